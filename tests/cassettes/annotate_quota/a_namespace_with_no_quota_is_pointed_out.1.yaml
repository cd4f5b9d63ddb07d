interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/ungated/jobs/train
  response:
    body:
      string: '{"kind":"Job","apiVersion":"batch/v1","metadata":{"name":"train","namespace":"ungated","uid":"a40e6bf1-3c2f-407e-821c-bd78121f0993","resourceVersion":"2889","generation":1,"creationTimestamp":"2027-01-02T06:44:26Z","labels":{"app":"train","batch.kubernetes.io/controller-uid":"a40e6bf1-3c2f-407e-821c-bd78121f0993","batch.kubernetes.io/job-name":"train","controller-uid":"a40e6bf1-3c2f-407e-821c-bd78121f0993","job-name":"train"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T06:44:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{},"f:ready":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T06:44:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"parallelism":4,"completions":4,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"a40e6bf1-3c2f-407e-821c-bd78121f0993"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"train","batch.kubernetes.io/controller-uid":"a40e6bf1-3c2f-407e-821c-bd78121f0993","batch.kubernetes.io/job-name":"train","controller-uid":"a40e6bf1-3c2f-407e-821c-bd78121f0993","job-name":"train"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":true,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"conditions":[{"type":"Suspended","status":"True","lastProbeTime":"2027-01-02T06:44:26Z","lastTransitionTime":"2027-01-02T06:44:26Z","reason":"JobSuspended","message":"Job
        suspended"}],"terminating":0,"uncountedTerminatedPods":{},"ready":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:29 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"2890"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:29 GMT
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
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"ungated","uid":"76ea71d0-c5d0-4280-9fbf-9c082b3eed78","resourceVersion":"2885","creationTimestamp":"2027-01-02T06:44:26Z","labels":{"kubernetes.io/metadata.name":"ungated"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:44:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:29 GMT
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
      string: '{"kind":"Job","apiVersion":"batch/v1","metadata":{"name":"train","namespace":"ungated","uid":"a40e6bf1-3c2f-407e-821c-bd78121f0993","resourceVersion":"2891","generation":2,"creationTimestamp":"2027-01-02T06:44:26Z","labels":{"app":"train","batch.kubernetes.io/controller-uid":"a40e6bf1-3c2f-407e-821c-bd78121f0993","batch.kubernetes.io/job-name":"train","controller-uid":"a40e6bf1-3c2f-407e-821c-bd78121f0993","job-name":"train"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T06:44:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{},"f:ready":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T06:44:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"coloc","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T06:44:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}}}}}}}]},"spec":{"parallelism":4,"completions":4,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"a40e6bf1-3c2f-407e-821c-bd78121f0993"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"train","batch.kubernetes.io/controller-uid":"a40e6bf1-3c2f-407e-821c-bd78121f0993","batch.kubernetes.io/job-name":"train","controller-uid":"a40e6bf1-3c2f-407e-821c-bd78121f0993","job-name":"train"},"annotations":{"coloc.dev/gang-size":"4"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":true,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"conditions":[{"type":"Suspended","status":"True","lastProbeTime":"2027-01-02T06:44:26Z","lastTransitionTime":"2027-01-02T06:44:26Z","reason":"JobSuspended","message":"Job
        suspended"}],"terminating":0,"uncountedTerminatedPods":{},"ready":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:29 GMT
    status:
      code: 200
      message: OK
version: 1
