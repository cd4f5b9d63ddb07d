interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/jobs/jobs/report
  response:
    body:
      string: '{"kind":"Job","apiVersion":"batch/v1","metadata":{"name":"report","namespace":"jobs","uid":"e2946d49-ea78-40e9-ae7c-962d53cb405e","resourceVersion":"2146","generation":1,"creationTimestamp":"2027-01-02T06:42:42Z","labels":{"app":"report","batch.kubernetes.io/controller-uid":"e2946d49-ea78-40e9-ae7c-962d53cb405e","batch.kubernetes.io/job-name":"report","controller-uid":"e2946d49-ea78-40e9-ae7c-962d53cb405e","job-name":"report"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T06:42:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{}},"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T06:42:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:active":{},"f:ready":{},"f:startTime":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"}]},"spec":{"parallelism":1,"completions":1,"backoffLimit":0,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"e2946d49-ea78-40e9-ae7c-962d53cb405e"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"report","batch.kubernetes.io/controller-uid":"e2946d49-ea78-40e9-ae7c-962d53cb405e","batch.kubernetes.io/job-name":"report","controller-uid":"e2946d49-ea78-40e9-ae7c-962d53cb405e","job-name":"report"},"annotations":{"coloc.dev/max-wait":"1s"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"5","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":false,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"startTime":"2027-01-02T06:42:42Z","active":1,"terminating":0,"uncountedTerminatedPods":{},"ready":1}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:42:50 GMT
    status:
      code: 200
      message: OK
version: 1
