interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/gangs/jobs/train
  response:
    body:
      string: '{"kind":"Job","apiVersion":"batch/v1","metadata":{"name":"train","namespace":"gangs","uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","resourceVersion":"3119","generation":2,"creationTimestamp":"2027-01-02T13:22:54Z","labels":{"app":"train","batch.kubernetes.io/controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","batch.kubernetes.io/job-name":"train","controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","job-name":"train"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:labels":{"f:coloc.dev/preemptible":{}}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{},"f:ready":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"parallelism":4,"completions":4,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"train","batch.kubernetes.io/controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","batch.kubernetes.io/job-name":"train","coloc.dev/preemptible":"true","controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","job-name":"train"},"annotations":{"coloc.dev/gang-size":"4"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":true,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"conditions":[{"type":"Suspended","status":"True","lastProbeTime":"2027-01-02T13:22:54Z","lastTransitionTime":"2027-01-02T13:22:54Z","reason":"JobSuspended","message":"Job
        suspended"}],"terminating":0,"uncountedTerminatedPods":{},"ready":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:55 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"spec":{"template":{"metadata":{"annotations":{"coloc.dev/gang-size":null}}}}}'
    headers: {}
    method: PATCH
    uri: https://cluster.test/apis/batch/v1/namespaces/gangs/jobs/train?fieldManager=coloc
  response:
    body:
      string: '{"kind":"Job","apiVersion":"batch/v1","metadata":{"name":"train","namespace":"gangs","uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","resourceVersion":"3120","generation":3,"creationTimestamp":"2027-01-02T13:22:54Z","labels":{"app":"train","batch.kubernetes.io/controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","batch.kubernetes.io/job-name":"train","controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","job-name":"train"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:template":{"f:metadata":{"f:labels":{"f:coloc.dev/preemptible":{}}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{},"f:ready":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"parallelism":4,"completions":4,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"train","batch.kubernetes.io/controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","batch.kubernetes.io/job-name":"train","coloc.dev/preemptible":"true","controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","job-name":"train"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":true,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"conditions":[{"type":"Suspended","status":"True","lastProbeTime":"2027-01-02T13:22:54Z","lastTransitionTime":"2027-01-02T13:22:54Z","reason":"JobSuspended","message":"Job
        suspended"}],"terminating":0,"uncountedTerminatedPods":{},"ready":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:55 GMT
    status:
      code: 200
      message: OK
version: 1
