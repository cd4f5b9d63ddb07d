interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/jobs/jobs/report
  response:
    body:
      string: '{"kind":"Job","apiVersion":"batch/v1","metadata":{"name":"report","namespace":"jobs","uid":"846d5992-612e-4b1c-8e7b-30a9ef505cb2","resourceVersion":"2145","generation":1,"creationTimestamp":"2027-01-02T13:21:35Z","labels":{"app":"report"},"annotations":{"coloc.dev/added":"podFailurePolicy,podReplacementPolicy"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:21:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{}},"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:21:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:active":{},"f:ready":{},"f:startTime":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"}]},"spec":{"parallelism":1,"completions":1,"podFailurePolicy":{"rules":[{"action":"Ignore","onPodConditions":[{"type":"DisruptionTarget","status":"True"}]}]},"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"846d5992-612e-4b1c-8e7b-30a9ef505cb2"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"report","batch.kubernetes.io/controller-uid":"846d5992-612e-4b1c-8e7b-30a9ef505cb2","batch.kubernetes.io/job-name":"report","controller-uid":"846d5992-612e-4b1c-8e7b-30a9ef505cb2","job-name":"report"},"annotations":{"coloc.dev/max-wait":"2s"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"5","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":false,"podReplacementPolicy":"Failed"},"status":{"startTime":"2027-01-02T13:21:35Z","active":1,"terminating":0,"uncountedTerminatedPods":{},"ready":1}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:43 GMT
    status:
      code: 200
      message: OK
version: 1
