interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/gangs/jobs/train
  response:
    body:
      string: '{"kind":"Job","apiVersion":"batch/v1","metadata":{"name":"train","namespace":"gangs","uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","resourceVersion":"3117","generation":1,"creationTimestamp":"2027-01-02T13:22:54Z","labels":{"app":"train","batch.kubernetes.io/controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","batch.kubernetes.io/job-name":"train","controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","job-name":"train"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{},"f:ready":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"parallelism":4,"completions":4,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"train","batch.kubernetes.io/controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","batch.kubernetes.io/job-name":"train","controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","job-name":"train"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":true,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"conditions":[{"type":"Suspended","status":"True","lastProbeTime":"2027-01-02T13:22:54Z","lastTransitionTime":"2027-01-02T13:22:54Z","reason":"JobSuspended","message":"Job
        suspended"}],"terminating":0,"uncountedTerminatedPods":{},"ready":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:54 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?limit=500
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-02T13:22:54Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:namespaces":{".":{},"v:\"gangs\"":{}},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:22:54Z"}],"name":"gangs","resourceVersion":"3114","uid":"ebd009f1-a20e-4a74-afc3-fc0d876c16f1"},"spec":{"lend":true,"namespaces":["gangs"],"strict":false,"weight":1}}],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"3118"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:54 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/gangs
  response:
    body:
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"gangs","uid":"a386a604-c420-421a-8f7c-9ce8f4f51d0f","resourceVersion":"3112","creationTimestamp":"2027-01-02T13:22:54Z","labels":{"kubernetes.io/metadata.name":"gangs"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:54 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"spec":{"template":{"metadata":{"labels":{"coloc.dev/preemptible":"true"},"annotations":{"coloc.dev/gang-size":"4"}}}}}'
    headers: {}
    method: PATCH
    uri: https://cluster.test/apis/batch/v1/namespaces/gangs/jobs/train?fieldManager=coloc
  response:
    body:
      string: '{"kind":"Job","apiVersion":"batch/v1","metadata":{"name":"train","namespace":"gangs","uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","resourceVersion":"3119","generation":2,"creationTimestamp":"2027-01-02T13:22:54Z","labels":{"app":"train","batch.kubernetes.io/controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","batch.kubernetes.io/job-name":"train","controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","job-name":"train"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:labels":{"f:coloc.dev/preemptible":{}}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{},"f:ready":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:22:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"parallelism":4,"completions":4,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"train","batch.kubernetes.io/controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","batch.kubernetes.io/job-name":"train","coloc.dev/preemptible":"true","controller-uid":"aa6ef1b9-c693-4e4b-87f2-b224447524d3","job-name":"train"},"annotations":{"coloc.dev/gang-size":"4"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":true,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"conditions":[{"type":"Suspended","status":"True","lastProbeTime":"2027-01-02T13:22:54Z","lastTransitionTime":"2027-01-02T13:22:54Z","reason":"JobSuspended","message":"Job
        suspended"}],"terminating":0,"uncountedTerminatedPods":{},"ready":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:54 GMT
    status:
      code: 200
      message: OK
version: 1
