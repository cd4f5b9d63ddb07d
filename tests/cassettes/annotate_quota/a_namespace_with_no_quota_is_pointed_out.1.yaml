interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/ungated/jobs/train
  response:
    body:
      string: '{"kind":"Job","apiVersion":"batch/v1","metadata":{"name":"train","namespace":"ungated","uid":"873f2b39-4281-457b-840c-c6fea273a8fd","resourceVersion":"3130","generation":1,"creationTimestamp":"2027-01-02T13:22:56Z","labels":{"app":"train","batch.kubernetes.io/controller-uid":"873f2b39-4281-457b-840c-c6fea273a8fd","batch.kubernetes.io/job-name":"train","controller-uid":"873f2b39-4281-457b-840c-c6fea273a8fd","job-name":"train"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:22:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{},"f:ready":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:22:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"parallelism":4,"completions":4,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"873f2b39-4281-457b-840c-c6fea273a8fd"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"train","batch.kubernetes.io/controller-uid":"873f2b39-4281-457b-840c-c6fea273a8fd","batch.kubernetes.io/job-name":"train","controller-uid":"873f2b39-4281-457b-840c-c6fea273a8fd","job-name":"train"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":true,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"conditions":[{"type":"Suspended","status":"True","lastProbeTime":"2027-01-02T13:22:56Z","lastTransitionTime":"2027-01-02T13:22:56Z","reason":"JobSuspended","message":"Job
        suspended"}],"terminating":0,"uncountedTerminatedPods":{},"ready":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:57 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"3130"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:57 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/ungated
  response:
    body:
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"ungated","uid":"9400c520-6463-429a-99d9-c9cdbcf73db3","resourceVersion":"3125","creationTimestamp":"2027-01-02T13:22:56Z","labels":{"kubernetes.io/metadata.name":"ungated"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:57 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"spec":{"template":{"metadata":{"annotations":{"coloc.dev/gang-size":"4"}}}}}'
    headers: {}
    method: PATCH
    uri: https://cluster.test/apis/batch/v1/namespaces/ungated/jobs/train?fieldManager=coloc
  response:
    body:
      string: '{"kind":"Job","apiVersion":"batch/v1","metadata":{"name":"train","namespace":"ungated","uid":"873f2b39-4281-457b-840c-c6fea273a8fd","resourceVersion":"3131","generation":2,"creationTimestamp":"2027-01-02T13:22:56Z","labels":{"app":"train","batch.kubernetes.io/controller-uid":"873f2b39-4281-457b-840c-c6fea273a8fd","batch.kubernetes.io/job-name":"train","controller-uid":"873f2b39-4281-457b-840c-c6fea273a8fd","job-name":"train"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:22:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{},"f:ready":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:22:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"coloc","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:22:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}}}}}}}]},"spec":{"parallelism":4,"completions":4,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"873f2b39-4281-457b-840c-c6fea273a8fd"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"train","batch.kubernetes.io/controller-uid":"873f2b39-4281-457b-840c-c6fea273a8fd","batch.kubernetes.io/job-name":"train","controller-uid":"873f2b39-4281-457b-840c-c6fea273a8fd","job-name":"train"},"annotations":{"coloc.dev/gang-size":"4"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":true,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"conditions":[{"type":"Suspended","status":"True","lastProbeTime":"2027-01-02T13:22:56Z","lastTransitionTime":"2027-01-02T13:22:56Z","reason":"JobSuspended","message":"Job
        suspended"}],"terminating":0,"uncountedTerminatedPods":{},"ready":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:57 GMT
    status:
      code: 200
      message: OK
version: 1
