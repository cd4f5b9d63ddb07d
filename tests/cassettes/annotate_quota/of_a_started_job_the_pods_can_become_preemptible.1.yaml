interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/started/jobs/train
  response:
    body:
      string: '{"kind":"Job","apiVersion":"batch/v1","metadata":{"name":"train","namespace":"started","uid":"0fdadb82-0e72-46a6-b5a1-166b8008f8cf","resourceVersion":"3142","generation":1,"creationTimestamp":"2027-01-02T13:22:57Z","labels":{"app":"train","batch.kubernetes.io/controller-uid":"0fdadb82-0e72-46a6-b5a1-166b8008f8cf","batch.kubernetes.io/job-name":"train","controller-uid":"0fdadb82-0e72-46a6-b5a1-166b8008f8cf","job-name":"train"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:22:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:active":{},"f:ready":{},"f:startTime":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:22:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"parallelism":1,"completions":1,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"0fdadb82-0e72-46a6-b5a1-166b8008f8cf"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"train","batch.kubernetes.io/controller-uid":"0fdadb82-0e72-46a6-b5a1-166b8008f8cf","batch.kubernetes.io/job-name":"train","controller-uid":"0fdadb82-0e72-46a6-b5a1-166b8008f8cf","job-name":"train"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":false,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"startTime":"2027-01-02T13:22:57Z","active":1,"terminating":0,"uncountedTerminatedPods":{},"ready":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:58 GMT
    status:
      code: 200
      message: OK
version: 1
