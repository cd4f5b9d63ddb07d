interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/version
  response:
    body:
      string: "{\n  \"major\": \"1\",\n  \"minor\": \"34\",\n  \"emulationMajor\":
        \"1\",\n  \"emulationMinor\": \"34\",\n  \"minCompatibilityMajor\": \"1\",\n
        \ \"minCompatibilityMinor\": \"33\",\n  \"gitVersion\": \"v1.34.3\",\n  \"gitCommit\":
        \"df11db1c0f08fab3c0baee1e5ce6efbf816af7f1\",\n  \"gitTreeState\": \"archive\",\n
        \ \"buildDate\": \"2025-12-11T01:26:27Z\",\n  \"goVersion\": \"go1.25.5\",\n
        \ \"compiler\": \"gc\",\n  \"platform\": \"linux/amd64\"\n}"
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1
  response:
    body:
      string: '{"kind":"APIResourceList","groupVersion":"v1","resources":[{"name":"bindings","singularName":"binding","namespaced":true,"kind":"Binding","verbs":["create"]},{"name":"componentstatuses","singularName":"componentstatus","namespaced":false,"kind":"ComponentStatus","verbs":["get","list"],"shortNames":["cs"]},{"name":"configmaps","singularName":"configmap","namespaced":true,"kind":"ConfigMap","verbs":["create","delete","deletecollection","get","list","patch","update","watch"],"shortNames":["cm"],"storageVersionHash":"qFsyl6wFWjQ="},{"name":"endpoints","singularName":"endpoints","namespaced":true,"kind":"Endpoints","verbs":["create","delete","deletecollection","get","list","patch","update","watch"],"shortNames":["ep"],"storageVersionHash":"fWeeMqaN/OA="},{"name":"events","singularName":"event","namespaced":true,"kind":"Event","verbs":["create","delete","deletecollection","get","list","patch","update","watch"],"shortNames":["ev"],"storageVersionHash":"r2yiGXH7wu8="},{"name":"limitranges","singularName":"limitrange","namespaced":true,"kind":"LimitRange","verbs":["create","delete","deletecollection","get","list","patch","update","watch"],"shortNames":["limits"],"storageVersionHash":"EBKMFVe6cwo="},{"name":"namespaces","singularName":"namespace","namespaced":false,"kind":"Namespace","verbs":["create","delete","get","list","patch","update","watch"],"shortNames":["ns"],"storageVersionHash":"Q3oi5N2YM8M="},{"name":"namespaces/finalize","singularName":"","namespaced":false,"kind":"Namespace","verbs":["update"]},{"name":"namespaces/status","singularName":"","namespaced":false,"kind":"Namespace","verbs":["get","patch","update"]},{"name":"nodes","singularName":"node","namespaced":false,"kind":"Node","verbs":["create","delete","deletecollection","get","list","patch","update","watch"],"shortNames":["no"],"storageVersionHash":"XwShjMxG9Fs="},{"name":"nodes/proxy","singularName":"","namespaced":false,"kind":"NodeProxyOptions","verbs":["create","delete","get","patch","update"]},{"name":"nodes/status","singularName":"","namespaced":false,"kind":"Node","verbs":["get","patch","update"]},{"name":"persistentvolumeclaims","singularName":"persistentvolumeclaim","namespaced":true,"kind":"PersistentVolumeClaim","verbs":["create","delete","deletecollection","get","list","patch","update","watch"],"shortNames":["pvc"],"storageVersionHash":"QWTyNDq0dC4="},{"name":"persistentvolumeclaims/status","singularName":"","namespaced":true,"kind":"PersistentVolumeClaim","verbs":["get","patch","update"]},{"name":"persistentvolumes","singularName":"persistentvolume","namespaced":false,"kind":"PersistentVolume","verbs":["create","delete","deletecollection","get","list","patch","update","watch"],"shortNames":["pv"],"storageVersionHash":"HN/zwEC+JgM="},{"name":"persistentvolumes/status","singularName":"","namespaced":false,"kind":"PersistentVolume","verbs":["get","patch","update"]},{"name":"pods","singularName":"pod","namespaced":true,"kind":"Pod","verbs":["create","delete","deletecollection","get","list","patch","update","watch"],"shortNames":["po"],"categories":["all"],"storageVersionHash":"xPOwRZ+Yhw8="},{"name":"pods/attach","singularName":"","namespaced":true,"kind":"PodAttachOptions","verbs":["create","get"]},{"name":"pods/binding","singularName":"","namespaced":true,"kind":"Binding","verbs":["create"]},{"name":"pods/ephemeralcontainers","singularName":"","namespaced":true,"kind":"Pod","verbs":["get","patch","update"]},{"name":"pods/eviction","singularName":"","namespaced":true,"group":"policy","version":"v1","kind":"Eviction","verbs":["create"]},{"name":"pods/exec","singularName":"","namespaced":true,"kind":"PodExecOptions","verbs":["create","get"]},{"name":"pods/log","singularName":"","namespaced":true,"kind":"Pod","verbs":["get"]},{"name":"pods/portforward","singularName":"","namespaced":true,"kind":"PodPortForwardOptions","verbs":["create","get"]},{"name":"pods/proxy","singularName":"","namespaced":true,"kind":"PodProxyOptions","verbs":["create","delete","get","patch","update"]},{"name":"pods/resize","singularName":"","namespaced":true,"kind":"Pod","verbs":["get","patch","update"]},{"name":"pods/status","singularName":"","namespaced":true,"kind":"Pod","verbs":["get","patch","update"]},{"name":"podtemplates","singularName":"podtemplate","namespaced":true,"kind":"PodTemplate","verbs":["create","delete","deletecollection","get","list","patch","update","watch"],"storageVersionHash":"LIXB2x4IFpk="},{"name":"replicationcontrollers","singularName":"replicationcontroller","namespaced":true,"kind":"ReplicationController","verbs":["create","delete","deletecollection","get","list","patch","update","watch"],"shortNames":["rc"],"categories":["all"],"storageVersionHash":"Jond2If31h0="},{"name":"replicationcontrollers/scale","singularName":"","namespaced":true,"group":"autoscaling","version":"v1","kind":"Scale","verbs":["get","patch","update"]},{"name":"replicationcontrollers/status","singularName":"","namespaced":true,"kind":"ReplicationController","verbs":["get","patch","update"]},{"name":"resourcequotas","singularName":"resourcequota","namespaced":true,"kind":"ResourceQuota","verbs":["create","delete","deletecollection","get","list","patch","update","watch"],"shortNames":["quota"],"storageVersionHash":"8uhSgffRX6w="},{"name":"resourcequotas/status","singularName":"","namespaced":true,"kind":"ResourceQuota","verbs":["get","patch","update"]},{"name":"secrets","singularName":"secret","namespaced":true,"kind":"Secret","verbs":["create","delete","deletecollection","get","list","patch","update","watch"],"storageVersionHash":"S6u1pOWzb84="},{"name":"serviceaccounts","singularName":"serviceaccount","namespaced":true,"kind":"ServiceAccount","verbs":["create","delete","deletecollection","get","list","patch","update","watch"],"shortNames":["sa"],"storageVersionHash":"pbx9ZvyFpBE="},{"name":"serviceaccounts/token","singularName":"","namespaced":true,"group":"authentication.k8s.io","version":"v1","kind":"TokenRequest","verbs":["create"]},{"name":"services","singularName":"service","namespaced":true,"kind":"Service","verbs":["create","delete","deletecollection","get","list","patch","update","watch"],"shortNames":["svc"],"categories":["all"],"storageVersionHash":"0/CO1lhkEBI="},{"name":"services/proxy","singularName":"","namespaced":true,"kind":"ServiceProxyOptions","verbs":["create","delete","get","patch","update"]},{"name":"services/status","singularName":"","namespaced":true,"kind":"Service","verbs":["get","patch","update"]}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes?limit=500
  response:
    body:
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"2526"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/metrics.k8s.io/v1beta1/nodes?limit=500
  response:
    body:
      string: '{"kind":"NodeMetricsList","apiVersion":"metrics.k8s.io/v1beta1","metadata":{},"items":[]}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-controller
  response:
    body:
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"6fea9f3c-b090-4306-9f92-be9bedf355b0","resourceVersion":"2520","creationTimestamp":"2027-01-02T13:15:34Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1
  response:
    body:
      string: '{"kind":"APIResourceList","apiVersion":"v1","groupVersion":"coloc.dev/v1alpha1","resources":[{"name":"migrations","singularName":"migration","namespaced":true,"kind":"Migration","verbs":["delete","deletecollection","get","list","patch","create","update","watch"],"categories":["coloc"],"storageVersionHash":"oRHwFm/sCkQ="},{"name":"migrations/status","singularName":"","namespaced":true,"kind":"Migration","verbs":["get","patch","update"]},{"name":"elasticquotas","singularName":"elasticquota","namespaced":false,"kind":"ElasticQuota","verbs":["delete","deletecollection","get","list","patch","create","update","watch"],"shortNames":["equota"],"categories":["coloc"],"storageVersionHash":"Kddf+xT/Twc="},{"name":"elasticquotas/status","singularName":"","namespaced":false,"kind":"ElasticQuota","verbs":["get","patch","update"]}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coordination.k8s.io/v1/namespaces/coloc-system/leases/coloc-controller
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"leases.coordination.k8s.io
        \"coloc-controller\" not found","reason":"NotFound","details":{"name":"coloc-controller","group":"coordination.k8s.io","kind":"leases"},"code":404}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: '{"apiVersion":"v1","kind":"Pod","metadata":{"generateName":"coloc-doctor-","labels":{"coloc.dev/class":"batch"},"annotations":{"coloc.dev/max-wait":"never"}},"spec":{"securityContext":{"runAsNonRoot":true,"seccompProfile":{"type":"RuntimeDefault"}},"containers":[{"name":"probe","image":"never-pulled.invalid/probe:1","resources":{"limits":{"cpu":"100m","memory":"128Mi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}}}]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/api/v1/namespaces/default/pods?fieldManager=coloc&dryRun=All
  response:
    body:
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"coloc-doctor-ktz7s","generateName":"coloc-doctor-","namespace":"default","uid":"749cfe15-ea2d-442b-8564-f73fc8942493","generation":1,"creationTimestamp":"2027-01-02T13:22:41Z","labels":{"coloc.dev/class":"batch"},"annotations":{"coloc.dev/max-wait":"never"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{}},"f:generateName":{},"f:labels":{".":{},"f:coloc.dev/class":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"probe\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:limits":{".":{},"f:cpu":{},"f:memory":{}},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:securityContext":{".":{},"f:allowPrivilegeEscalation":{},"f:capabilities":{".":{},"f:drop":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{".":{},"f:runAsNonRoot":{},"f:seccompProfile":{".":{},"f:type":{}}},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"containers":[{"name":"probe","image":"never-pulled.invalid/probe:1","resources":{"limits":{"cpu":"100m","memory":"128Mi"},"requests":{"cpu":"100m","memory":"128Mi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent","securityContext":{"capabilities":{"drop":["ALL"]},"allowPrivilegeEscalation":false}}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{"runAsNonRoot":true,"seccompProfile":{"type":"RuntimeDefault"}},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Pending","qosClass":"Guaranteed"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations?labelSelector=app.kubernetes.io%2Fpart-of%3Dcoloc&limit=500
  response:
    body:
      string: '{"kind":"MutatingWebhookConfigurationList","apiVersion":"admissionregistration.k8s.io/v1","metadata":{"resourceVersion":"2526"},"items":[{"metadata":{"name":"coloc","uid":"b4fe3b1e-de7c-4455-ac35-de66b0eaf119","resourceVersion":"2388","generation":23,"creationTimestamp":"2027-01-02T13:15:35Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"annotations":{"admissions.enforcer/disabled":"true"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T13:15:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:admissions.enforcer/disabled":{}},"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}},"f:webhooks":{"k:{\"name\":\"batch-job.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"opted-in\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:namespaceSelector":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}},"k:{\"name\":\"batch-namespace-job.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{},"f:name":{},"f:namespaceSelector":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}},"k:{\"name\":\"batch-namespace.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:name":{},"f:namespaceSelector":{},"f:objectSelector":{},"f:reinvocationPolicy":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}},"k:{\"name\":\"batch-pod-edit.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"edits-its-size\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:namespaceSelector":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}},"k:{\"name\":\"batch-pod-end.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"is-disrupted\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:namespaceSelector":{},"f:objectSelector":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}},"k:{\"name\":\"batch-pod.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:name":{},"f:namespaceSelector":{},"f:objectSelector":{},"f:reinvocationPolicy":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}},"k:{\"name\":\"namespace.batch-pod-end.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"is-disrupted\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:namespaceSelector":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}},"k:{\"name\":\"preemptible.batch-pod-end.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"is-disrupted\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:namespaceSelector":{},"f:objectSelector":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T13:22:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:webhooks":{"k:{\"name\":\"batch-job.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}},"k:{\"name\":\"batch-namespace-job.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}},"k:{\"name\":\"batch-namespace.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}},"k:{\"name\":\"batch-pod-edit.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}},"k:{\"name\":\"batch-pod-end.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}},"k:{\"name\":\"batch-pod.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}},"k:{\"name\":\"namespace.batch-pod-end.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}},"k:{\"name\":\"preemptible.batch-pod-end.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}}}}}]},"webhooks":[{"name":"batch-namespace.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27126/batch-namespace.coloc.dev/6f7ac33f3fcab2ad463ba76357c3fe9a","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVUi95ZWlSNXdHa0ZDYzdYMUpiRW5reU9TR3JBd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1UTXhOVE01TGpVM01qVTNNREFlRncweQpOekF4TURJeE16RXdNemxhRncweU9EQXhNREl4TXpFMU16bGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZERXpNVFV6T1M0MU56STFOekF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFSUjdjbTVqUWdpdkpQbGlFOEQwTlMxNkkvYWU2MUZ5ZVZrLzZaSUl4M0tVQ1QxaTFtZkUwSjc1T3lpdjdsbQo4YzA1dSt4Y3dkZEJvOEl3bWJ2aDg4NTdvMFV3UXpBZEJnTlZIUTRFRmdRVTFTMTZkSXhWczNtb1hYNEh1Y1VKCjFjS0xqbmd3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ0pxTUVrNWc2a3RCYU03MERCNXI4aWVNK3gvdkVGQUhaY3FONUMvdTl5M3dDSUFIYQpja1QrdXpjRW1HTW5VYmN6UkdBV1JvYUxjdUhXaUJWNTRONkhCSyt5Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["CREATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["pods"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]},{"key":"coloc.dev/class","operator":"In","values":["batch"]}]},"objectSelector":{"matchExpressions":[{"key":"coloc.dev/class","operator":"NotIn","values":["service"]}]},"sideEffects":"NoneOnDryRun","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"IfNeeded"},{"name":"batch-pod.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27126/batch-pod.coloc.dev/523805e4a34230f0023d9690964631a5","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVUi95ZWlSNXdHa0ZDYzdYMUpiRW5reU9TR3JBd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1UTXhOVE01TGpVM01qVTNNREFlRncweQpOekF4TURJeE16RXdNemxhRncweU9EQXhNREl4TXpFMU16bGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZERXpNVFV6T1M0MU56STFOekF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFSUjdjbTVqUWdpdkpQbGlFOEQwTlMxNkkvYWU2MUZ5ZVZrLzZaSUl4M0tVQ1QxaTFtZkUwSjc1T3lpdjdsbQo4YzA1dSt4Y3dkZEJvOEl3bWJ2aDg4NTdvMFV3UXpBZEJnTlZIUTRFRmdRVTFTMTZkSXhWczNtb1hYNEh1Y1VKCjFjS0xqbmd3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ0pxTUVrNWc2a3RCYU03MERCNXI4aWVNK3gvdkVGQUhaY3FONUMvdTl5M3dDSUFIYQpja1QrdXpjRW1HTW5VYmN6UkdBV1JvYUxjdUhXaUJWNTRONkhCSyt5Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["CREATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["pods"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]},{"key":"coloc.dev/class","operator":"NotIn","values":["batch"]}]},"objectSelector":{"matchExpressions":[{"key":"coloc.dev/class","operator":"In","values":["batch"]}]},"sideEffects":"NoneOnDryRun","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"IfNeeded"},{"name":"batch-pod-edit.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27126/batch-pod-edit.coloc.dev/8f804e53e445251b08383e276a91811f","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVUi95ZWlSNXdHa0ZDYzdYMUpiRW5reU9TR3JBd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1UTXhOVE01TGpVM01qVTNNREFlRncweQpOekF4TURJeE16RXdNemxhRncweU9EQXhNREl4TXpFMU16bGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZERXpNVFV6T1M0MU56STFOekF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFSUjdjbTVqUWdpdkpQbGlFOEQwTlMxNkkvYWU2MUZ5ZVZrLzZaSUl4M0tVQ1QxaTFtZkUwSjc1T3lpdjdsbQo4YzA1dSt4Y3dkZEJvOEl3bWJ2aDg4NTdvMFV3UXpBZEJnTlZIUTRFRmdRVTFTMTZkSXhWczNtb1hYNEh1Y1VKCjFjS0xqbmd3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ0pxTUVrNWc2a3RCYU03MERCNXI4aWVNK3gvdkVGQUhaY3FONUMvdTl5M3dDSUFIYQpja1QrdXpjRW1HTW5VYmN6UkdBV1JvYUxjdUhXaUJWNTRONkhCSyt5Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["UPDATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["pods"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]}]},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never","matchConditions":[{"name":"edits-its-size","expression":"oldObject.metadata.?annotations[?''coloc.dev/resources''].hasValue()
        \u0026\u0026 oldObject.metadata.?annotations[?''coloc.dev/resources''] !=
        object.metadata.?annotations[?''coloc.dev/resources'']"}]},{"name":"batch-pod-end.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27126/batch-pod-end.coloc.dev/fc28e3812568ee7ba0c4c7c837dcc890","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVUi95ZWlSNXdHa0ZDYzdYMUpiRW5reU9TR3JBd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1UTXhOVE01TGpVM01qVTNNREFlRncweQpOekF4TURJeE16RXdNemxhRncweU9EQXhNREl4TXpFMU16bGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZERXpNVFV6T1M0MU56STFOekF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFSUjdjbTVqUWdpdkpQbGlFOEQwTlMxNkkvYWU2MUZ5ZVZrLzZaSUl4M0tVQ1QxaTFtZkUwSjc1T3lpdjdsbQo4YzA1dSt4Y3dkZEJvOEl3bWJ2aDg4NTdvMFV3UXpBZEJnTlZIUTRFRmdRVTFTMTZkSXhWczNtb1hYNEh1Y1VKCjFjS0xqbmd3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ0pxTUVrNWc2a3RCYU03MERCNXI4aWVNK3gvdkVGQUhaY3FONUMvdTl5M3dDSUFIYQpja1QrdXpjRW1HTW5VYmN6UkdBV1JvYUxjdUhXaUJWNTRONkhCSyt5Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["UPDATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["pods/status"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]},{"key":"coloc.dev/class","operator":"NotIn","values":["batch"]}]},"objectSelector":{"matchExpressions":[{"key":"coloc.dev/class","operator":"In","values":["batch","true"]}]},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never","matchConditions":[{"name":"is-disrupted","expression":"object.?status.?phase.orValue('''')
        == ''Failed'' \u0026\u0026 ''batch.kubernetes.io/job-tracking'' in object.metadata.?finalizers.orValue([])
        \u0026\u0026 object.status.?conditions.orValue([]).exists(each, each.type
        == ''DisruptionTarget'' \u0026\u0026 each.status == ''True'')"}]},{"name":"namespace.batch-pod-end.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27126/namespace.batch-pod-end.coloc.dev/6a4e89fbb16a778d6a51d7b3d4391960","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVUi95ZWlSNXdHa0ZDYzdYMUpiRW5reU9TR3JBd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1UTXhOVE01TGpVM01qVTNNREFlRncweQpOekF4TURJeE16RXdNemxhRncweU9EQXhNREl4TXpFMU16bGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZERXpNVFV6T1M0MU56STFOekF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFSUjdjbTVqUWdpdkpQbGlFOEQwTlMxNkkvYWU2MUZ5ZVZrLzZaSUl4M0tVQ1QxaTFtZkUwSjc1T3lpdjdsbQo4YzA1dSt4Y3dkZEJvOEl3bWJ2aDg4NTdvMFV3UXpBZEJnTlZIUTRFRmdRVTFTMTZkSXhWczNtb1hYNEh1Y1VKCjFjS0xqbmd3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ0pxTUVrNWc2a3RCYU03MERCNXI4aWVNK3gvdkVGQUhaY3FONUMvdTl5M3dDSUFIYQpja1QrdXpjRW1HTW5VYmN6UkdBV1JvYUxjdUhXaUJWNTRONkhCSyt5Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["UPDATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["pods/status"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]},{"key":"coloc.dev/class","operator":"In","values":["batch"]}]},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never","matchConditions":[{"name":"is-disrupted","expression":"object.?status.?phase.orValue('''')
        == ''Failed'' \u0026\u0026 ''batch.kubernetes.io/job-tracking'' in object.metadata.?finalizers.orValue([])
        \u0026\u0026 object.status.?conditions.orValue([]).exists(each, each.type
        == ''DisruptionTarget'' \u0026\u0026 each.status == ''True'')"}]},{"name":"preemptible.batch-pod-end.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27126/preemptible.batch-pod-end.coloc.dev/075aefb51988fd2e55173a8507298e80","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVUi95ZWlSNXdHa0ZDYzdYMUpiRW5reU9TR3JBd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1UTXhOVE01TGpVM01qVTNNREFlRncweQpOekF4TURJeE16RXdNemxhRncweU9EQXhNREl4TXpFMU16bGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZERXpNVFV6T1M0MU56STFOekF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFSUjdjbTVqUWdpdkpQbGlFOEQwTlMxNkkvYWU2MUZ5ZVZrLzZaSUl4M0tVQ1QxaTFtZkUwSjc1T3lpdjdsbQo4YzA1dSt4Y3dkZEJvOEl3bWJ2aDg4NTdvMFV3UXpBZEJnTlZIUTRFRmdRVTFTMTZkSXhWczNtb1hYNEh1Y1VKCjFjS0xqbmd3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ0pxTUVrNWc2a3RCYU03MERCNXI4aWVNK3gvdkVGQUhaY3FONUMvdTl5M3dDSUFIYQpja1QrdXpjRW1HTW5VYmN6UkdBV1JvYUxjdUhXaUJWNTRONkhCSyt5Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["UPDATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["pods/status"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]},{"key":"coloc.dev/class","operator":"NotIn","values":["batch"]}]},"objectSelector":{"matchExpressions":[{"key":"coloc.dev/preemptible","operator":"In","values":["batch","true"]}]},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never","matchConditions":[{"name":"is-disrupted","expression":"object.?status.?phase.orValue('''')
        == ''Failed'' \u0026\u0026 ''batch.kubernetes.io/job-tracking'' in object.metadata.?finalizers.orValue([])
        \u0026\u0026 object.status.?conditions.orValue([]).exists(each, each.type
        == ''DisruptionTarget'' \u0026\u0026 each.status == ''True'')"}]},{"name":"batch-job.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27126/batch-job.coloc.dev/31bbe63cead3e3ef27fe6a1f0a2169bf","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVUi95ZWlSNXdHa0ZDYzdYMUpiRW5reU9TR3JBd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1UTXhOVE01TGpVM01qVTNNREFlRncweQpOekF4TURJeE16RXdNemxhRncweU9EQXhNREl4TXpFMU16bGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZERXpNVFV6T1M0MU56STFOekF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFSUjdjbTVqUWdpdkpQbGlFOEQwTlMxNkkvYWU2MUZ5ZVZrLzZaSUl4M0tVQ1QxaTFtZkUwSjc1T3lpdjdsbQo4YzA1dSt4Y3dkZEJvOEl3bWJ2aDg4NTdvMFV3UXpBZEJnTlZIUTRFRmdRVTFTMTZkSXhWczNtb1hYNEh1Y1VKCjFjS0xqbmd3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ0pxTUVrNWc2a3RCYU03MERCNXI4aWVNK3gvdkVGQUhaY3FONUMvdTl5M3dDSUFIYQpja1QrdXpjRW1HTW5VYmN6UkdBV1JvYUxjdUhXaUJWNTRONkhCSyt5Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["CREATE"],"apiGroups":["batch"],"apiVersions":["v1"],"resources":["jobs","cronjobs"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]},{"key":"coloc.dev/class","operator":"NotIn","values":["batch"]}]},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never","matchConditions":[{"name":"opted-in","expression":"object.?spec.?jobTemplate.?spec.or(object.?spec).?template.?metadata.?labels.orValue({})
        .exists(key, key in [''coloc.dev/class'', ''coloc.dev/preemptible''])"}]},{"name":"batch-namespace-job.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27126/batch-namespace-job.coloc.dev/08caf0aab4bfd83d404c13a3e0b16a06","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVUi95ZWlSNXdHa0ZDYzdYMUpiRW5reU9TR3JBd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1UTXhOVE01TGpVM01qVTNNREFlRncweQpOekF4TURJeE16RXdNemxhRncweU9EQXhNREl4TXpFMU16bGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZERXpNVFV6T1M0MU56STFOekF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFSUjdjbTVqUWdpdkpQbGlFOEQwTlMxNkkvYWU2MUZ5ZVZrLzZaSUl4M0tVQ1QxaTFtZkUwSjc1T3lpdjdsbQo4YzA1dSt4Y3dkZEJvOEl3bWJ2aDg4NTdvMFV3UXpBZEJnTlZIUTRFRmdRVTFTMTZkSXhWczNtb1hYNEh1Y1VKCjFjS0xqbmd3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ0pxTUVrNWc2a3RCYU03MERCNXI4aWVNK3gvdkVGQUhaY3FONUMvdTl5M3dDSUFIYQpja1QrdXpjRW1HTW5VYmN6UkdBV1JvYUxjdUhXaUJWNTRONkhCSyt5Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["CREATE"],"apiGroups":["batch"],"apiVersions":["v1"],"resources":["jobs","cronjobs"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]},{"key":"coloc.dev/class","operator":"In","values":["batch"]}]},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never"}]},{"metadata":{"name":"coloc-migration","uid":"a5b868b1-c009-4d04-a9c9-ac9ad99b3d8e","resourceVersion":"2389","generation":23,"creationTimestamp":"2027-01-02T13:15:35Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"annotations":{"admissions.enforcer/disabled":"true"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T13:15:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:admissions.enforcer/disabled":{}},"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}},"f:webhooks":{"k:{\"name\":\"migration-borrow.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"cannot-drain\"}":{".":{},"f:expression":{},"f:name":{}},"k:{\"name\":\"cannot-set-quotas\"}":{".":{},"f:expression":{},"f:name":{}},"k:{\"name\":\"of-a-pod\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}},"k:{\"name\":\"migration-steer.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:name":{},"f:namespaceSelector":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T13:22:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:webhooks":{"k:{\"name\":\"migration-borrow.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}},"k:{\"name\":\"migration-steer.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}}}}}]},"webhooks":[{"name":"migration-borrow.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27126/migration-borrow.coloc.dev/a31af7402c184ce38f7bcbb3bde29e5c","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVUi95ZWlSNXdHa0ZDYzdYMUpiRW5reU9TR3JBd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1UTXhOVE01TGpVM01qVTNNREFlRncweQpOekF4TURJeE16RXdNemxhRncweU9EQXhNREl4TXpFMU16bGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZERXpNVFV6T1M0MU56STFOekF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFSUjdjbTVqUWdpdkpQbGlFOEQwTlMxNkkvYWU2MUZ5ZVZrLzZaSUl4M0tVQ1QxaTFtZkUwSjc1T3lpdjdsbQo4YzA1dSt4Y3dkZEJvOEl3bWJ2aDg4NTdvMFV3UXpBZEJnTlZIUTRFRmdRVTFTMTZkSXhWczNtb1hYNEh1Y1VKCjFjS0xqbmd3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ0pxTUVrNWc2a3RCYU03MERCNXI4aWVNK3gvdkVGQUhaY3FONUMvdTl5M3dDSUFIYQpja1QrdXpjRW1HTW5VYmN6UkdBV1JvYUxjdUhXaUJWNTRONkhCSyt5Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["CREATE"],"apiGroups":["coloc.dev"],"apiVersions":["v1alpha1"],"resources":["migrations"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never","matchConditions":[{"name":"of-a-pod","expression":"object.?spec.?subject.?kind.orValue('''')
        == ''Pod'' \u0026\u0026 !has(object.spec.borrow)"},{"name":"cannot-drain","expression":"![''patch'',
        ''update''].exists(verb, authorizer.group('''').resource(''nodes'').check(verb).allowed())"},{"name":"cannot-set-quotas","expression":"!authorizer.group('''').resource(''resourcequotas'').namespace(request.namespace).check(''patch'').allowed()"}]},{"name":"migration-steer.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27126/migration-steer.coloc.dev/a2bd56c04ad1bda66f99124b2aa94fb5","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVUi95ZWlSNXdHa0ZDYzdYMUpiRW5reU9TR3JBd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1UTXhOVE01TGpVM01qVTNNREFlRncweQpOekF4TURJeE16RXdNemxhRncweU9EQXhNREl4TXpFMU16bGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZERXpNVFV6T1M0MU56STFOekF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFSUjdjbTVqUWdpdkpQbGlFOEQwTlMxNkkvYWU2MUZ5ZVZrLzZaSUl4M0tVQ1QxaTFtZkUwSjc1T3lpdjdsbQo4YzA1dSt4Y3dkZEJvOEl3bWJ2aDg4NTdvMFV3UXpBZEJnTlZIUTRFRmdRVTFTMTZkSXhWczNtb1hYNEh1Y1VKCjFjS0xqbmd3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ0pxTUVrNWc2a3RCYU03MERCNXI4aWVNK3gvdkVGQUhaY3FONUMvdTl5M3dDSUFIYQpja1QrdXpjRW1HTW5VYmN6UkdBV1JvYUxjdUhXaUJWNTRONkhCSyt5Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["CREATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["pods"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]},{"key":"coloc.dev/migrating","operator":"Exists"}]},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never"}]},{"metadata":{"name":"coloc-quota","uid":"1a720f8f-e7f5-4476-8325-358258b71442","resourceVersion":"2390","generation":27,"creationTimestamp":"2027-01-02T13:15:35Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"annotations":{"admissions.enforcer/disabled":"true"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T13:15:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:admissions.enforcer/disabled":{}},"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}},"f:webhooks":{"k:{\"name\":\"gate.quota.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"can-be-gated\"}":{".":{},"f:expression":{},"f:name":{}},"k:{\"name\":\"not-a-system-namespace\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:reinvocationPolicy":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T13:22:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:webhooks":{"k:{\"name\":\"gate.quota.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}},"f:namespaceSelector":{}}}}}]},"webhooks":[{"name":"gate.quota.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27126/gate.quota.coloc.dev/5c879026c3faae59358e8c7167dcb1f5","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVUi95ZWlSNXdHa0ZDYzdYMUpiRW5reU9TR3JBd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1UTXhOVE01TGpVM01qVTNNREFlRncweQpOekF4TURJeE16RXdNemxhRncweU9EQXhNREl4TXpFMU16bGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZERXpNVFV6T1M0MU56STFOekF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFSUjdjbTVqUWdpdkpQbGlFOEQwTlMxNkkvYWU2MUZ5ZVZrLzZaSUl4M0tVQ1QxaTFtZkUwSjc1T3lpdjdsbQo4YzA1dSt4Y3dkZEJvOEl3bWJ2aDg4NTdvMFV3UXpBZEJnTlZIUTRFRmdRVTFTMTZkSXhWczNtb1hYNEh1Y1VKCjFjS0xqbmd3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ0pxTUVrNWc2a3RCYU03MERCNXI4aWVNK3gvdkVGQUhaY3FONUMvdTl5M3dDSUFIYQpja1QrdXpjRW1HTW5VYmN6UkdBV1JvYUxjdUhXaUJWNTRONkhCSyt5Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["CREATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["pods"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"DoesNotExist"}]},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"IfNeeded","matchConditions":[{"name":"not-a-system-namespace","expression":"!(request.namespace
        in [''kube-system'', ''coloc-system''])"},{"name":"can-be-gated","expression":"object.spec.?nodeName.orValue('''')
        == ''''"}]}]},{"metadata":{"name":"coloc-volumes","uid":"1934c651-17ff-461a-a91a-997233c3a77c","resourceVersion":"2391","generation":27,"creationTimestamp":"2027-01-02T13:15:35Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"annotations":{"admissions.enforcer/disabled":"true"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T13:15:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:admissions.enforcer/disabled":{}},"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}},"f:webhooks":{"k:{\"name\":\"pattern.volumes.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"asks-for-the-size-of-its-group\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:namespaceSelector":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T13:22:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:webhooks":{"k:{\"name\":\"pattern.volumes.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}}}}}]},"webhooks":[{"name":"pattern.volumes.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27126/pattern.volumes.coloc.dev/4fbeda8e3523da5ec5563c9e81ec17b2","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVUi95ZWlSNXdHa0ZDYzdYMUpiRW5reU9TR3JBd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1UTXhOVE01TGpVM01qVTNNREFlRncweQpOekF4TURJeE16RXdNemxhRncweU9EQXhNREl4TXpFMU16bGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZERXpNVFV6T1M0MU56STFOekF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFSUjdjbTVqUWdpdkpQbGlFOEQwTlMxNkkvYWU2MUZ5ZVZrLzZaSUl4M0tVQ1QxaTFtZkUwSjc1T3lpdjdsbQo4YzA1dSt4Y3dkZEJvOEl3bWJ2aDg4NTdvMFV3UXpBZEJnTlZIUTRFRmdRVTFTMTZkSXhWczNtb1hYNEh1Y1VKCjFjS0xqbmd3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ0pxTUVrNWc2a3RCYU03MERCNXI4aWVNK3gvdkVGQUhaY3FONUMvdTl5M3dDSUFIYQpja1QrdXpjRW1HTW5VYmN6UkdBV1JvYUxjdUhXaUJWNTRONkhCSyt5Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["CREATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["persistentvolumeclaims"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"DoesNotExist"}]},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never","matchConditions":[{"name":"asks-for-the-size-of-its-group","expression":"object.metadata.?annotations[?''resize.topolvm.io/initial-resize-group-by''].orValue('''')
        != ''''"}]}]}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"create","group":"","resource":"events","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","resource":"events"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-runtime\" of ClusterRole \"coloc-runtime\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"create","group":"","resource":"pods","subresource":"eviction"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","resource":"pods","subresource":"eviction"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-evictor\" of ClusterRole \"coloc-evictor\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"create","group":"","resource":"resourcequotas","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","resource":"resourcequotas"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-capacity\" of ClusterRole \"coloc-capacity\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"delete","group":"","resource":"pods","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"delete","resource":"pods"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-protection\" of ClusterRole \"coloc-protection\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"get","group":"","resource":"pods","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"get","resource":"pods"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"list","group":"metrics.k8s.io","resource":"nodes","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"metrics.k8s.io","resource":"nodes"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-protection\" of ClusterRole \"coloc-protection\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"list","group":"metrics.k8s.io","resource":"pods","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"metrics.k8s.io","resource":"pods"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-capacity\" of ClusterRole \"coloc-capacity\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"patch","group":"coloc.dev","resource":"elasticquotas","subresource":"status"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","group":"coloc.dev","resource":"elasticquotas","subresource":"status"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"patch","group":"coordination.k8s.io","resource":"leases","subresource":"","name":"coloc-controller","namespace":"coloc-system"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"coloc-system","verb":"patch","group":"coordination.k8s.io","resource":"leases","name":"coloc-controller"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"coloc-controller/coloc-system\" of Role \"coloc-controller\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"patch","group":"admissionregistration.k8s.io","resource":"mutatingwebhookconfigurations","subresource":"","name":"coloc","namespace":"coloc-system"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"coloc-system","verb":"patch","group":"admissionregistration.k8s.io","resource":"mutatingwebhookconfigurations","name":"coloc"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-capacity\" of ClusterRole \"coloc-capacity\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"patch","group":"","resource":"nodes","subresource":"status"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"nodes","subresource":"status"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-protection\" of ClusterRole \"coloc-protection\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"patch","group":"","resource":"pods","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"pods"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"patch","group":"","resource":"pods","subresource":"resize"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"pods","subresource":"resize"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-protection\" of ClusterRole \"coloc-protection\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"patch","group":"","resource":"pods","subresource":"status"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"pods","subresource":"status"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-protection\" of ClusterRole \"coloc-protection\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"patch","group":"","resource":"resourcequotas","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"resourcequotas"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-capacity\" of ClusterRole \"coloc-capacity\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"patch","group":"","resource":"secrets","subresource":"","name":"coloc-webhook-ca","namespace":"coloc-system"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"coloc-system","verb":"patch","resource":"secrets","name":"coloc-webhook-ca"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"coloc-controller/coloc-system\" of Role \"coloc-controller\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"watch","group":"","resource":"configmaps","subresource":"","name":"coloc-pause","namespace":"coloc-system"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"coloc-system","verb":"watch","resource":"configmaps","name":"coloc-pause"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"coloc-controller/coloc-system\" of Role \"coloc-controller\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"watch","group":"batch","resource":"cronjobs","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"batch","resource":"cronjobs"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-capacity\" of ClusterRole \"coloc-capacity\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"watch","group":"coloc.dev","resource":"elasticquotas","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"coloc.dev","resource":"elasticquotas"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"watch","group":"batch","resource":"jobs","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"batch","resource":"jobs"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-evictor\" of ClusterRole \"coloc-evictor\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"watch","group":"","resource":"limitranges","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"limitranges"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-capacity\" of ClusterRole \"coloc-capacity\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"watch","group":"coloc.dev","resource":"migrations","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"coloc.dev","resource":"migrations"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-migration\" of ClusterRole \"coloc-migration\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"watch","group":"","resource":"namespaces","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"namespaces"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-migration\" of ClusterRole \"coloc-migration\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"watch","group":"karpenter.sh","resource":"nodeclaims","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"karpenter.sh","resource":"nodeclaims"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-capacity\" of ClusterRole \"coloc-capacity\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"watch","group":"karpenter.sh","resource":"nodepools","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"karpenter.sh","resource":"nodepools"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-capacity\" of ClusterRole \"coloc-capacity\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"watch","group":"","resource":"nodes","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"nodes"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-migration\" of ClusterRole \"coloc-migration\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"watch","group":"","resource":"persistentvolumeclaims","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"persistentvolumeclaims"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-capacity\" of ClusterRole \"coloc-capacity\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"watch","group":"","resource":"persistentvolumes","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"persistentvolumes"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-capacity\" of ClusterRole \"coloc-capacity\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"watch","group":"policy","resource":"poddisruptionbudgets","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"policy","resource":"poddisruptionbudgets"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.k8s.io","resource":"podgroups","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.k8s.io","resource":"podgroups"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"watch","group":"","resource":"pods","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"pods"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-migration\" of ClusterRole \"coloc-migration\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"resourceclaims","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"resourceclaims"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"storageclasses","subresource":""},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:22:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"storageclasses"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-volumes\" of ClusterRole \"coloc-volumes\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 201
      message: Created
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/version
  response:
    body:
      string: "{\n  \"major\": \"1\",\n  \"minor\": \"34\",\n  \"emulationMajor\":
        \"1\",\n  \"emulationMinor\": \"34\",\n  \"minCompatibilityMajor\": \"1\",\n
        \ \"minCompatibilityMinor\": \"33\",\n  \"gitVersion\": \"v1.34.3\",\n  \"gitCommit\":
        \"df11db1c0f08fab3c0baee1e5ce6efbf816af7f1\",\n  \"gitTreeState\": \"archive\",\n
        \ \"buildDate\": \"2025-12-11T01:26:27Z\",\n  \"goVersion\": \"go1.25.5\",\n
        \ \"compiler\": \"gc\",\n  \"platform\": \"linux/amd64\"\n}"
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/security.openshift.io/v1
  response:
    body:
      string: '404 page not found

        '
    headers:
      Content-Type:
      - text/plain; charset=utf-8
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/persistentvolumeclaims?limit=500
  response:
    body:
      string: '{"kind":"PersistentVolumeClaimList","apiVersion":"v1","metadata":{"resourceVersion":"2526"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/limitranges?limit=500
  response:
    body:
      string: '{"kind":"LimitRangeList","apiVersion":"v1","metadata":{"resourceVersion":"2526"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/resourcequotas?limit=500
  response:
    body:
      string: '{"kind":"ResourceQuotaList","apiVersion":"v1","metadata":{"resourceVersion":"2526"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/apps/v1/deployments?limit=500
  response:
    body:
      string: '{"kind":"DeploymentList","apiVersion":"apps/v1","metadata":{"resourceVersion":"2526"},"items":[{"metadata":{"name":"by-label","namespace":"scalers","uid":"772d843f-7bc9-4285-80e3-abe237ffb2f7","resourceVersion":"2512","generation":1,"creationTimestamp":"2027-01-02T13:22:38Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:22:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:22:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"by-label"}},"template":{"metadata":{"labels":{"app":"by-label"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups=true","--balancing-label","pool"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T13:22:38Z","lastTransitionTime":"2027-01-02T13:22:38Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T13:22:38Z","lastTransitionTime":"2027-01-02T13:22:38Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"by-label-677f46bf\" is progressing."}]}},{"metadata":{"name":"off","namespace":"scalers","uid":"13d81737-2c8d-44b6-81e3-f5fde9d297e9","resourceVersion":"2516","generation":1,"creationTimestamp":"2027-01-02T13:22:38Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:22:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:22:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"off"}},"template":{"metadata":{"labels":{"app":"off"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups=false"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T13:22:38Z","lastTransitionTime":"2027-01-02T13:22:38Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T13:22:38Z","lastTransitionTime":"2027-01-02T13:22:38Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"off-554f8cdbbf\" is progressing."}]}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis
  response:
    body:
      string: '{"kind":"APIGroupList","apiVersion":"v1","groups":[{"name":"apiregistration.k8s.io","versions":[{"groupVersion":"apiregistration.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"apiregistration.k8s.io/v1","version":"v1"}},{"name":"apps","versions":[{"groupVersion":"apps/v1","version":"v1"}],"preferredVersion":{"groupVersion":"apps/v1","version":"v1"}},{"name":"events.k8s.io","versions":[{"groupVersion":"events.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"events.k8s.io/v1","version":"v1"}},{"name":"authentication.k8s.io","versions":[{"groupVersion":"authentication.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"authentication.k8s.io/v1","version":"v1"}},{"name":"authorization.k8s.io","versions":[{"groupVersion":"authorization.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"authorization.k8s.io/v1","version":"v1"}},{"name":"autoscaling","versions":[{"groupVersion":"autoscaling/v2","version":"v2"},{"groupVersion":"autoscaling/v1","version":"v1"}],"preferredVersion":{"groupVersion":"autoscaling/v2","version":"v2"}},{"name":"batch","versions":[{"groupVersion":"batch/v1","version":"v1"}],"preferredVersion":{"groupVersion":"batch/v1","version":"v1"}},{"name":"certificates.k8s.io","versions":[{"groupVersion":"certificates.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"certificates.k8s.io/v1","version":"v1"}},{"name":"networking.k8s.io","versions":[{"groupVersion":"networking.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"networking.k8s.io/v1","version":"v1"}},{"name":"policy","versions":[{"groupVersion":"policy/v1","version":"v1"}],"preferredVersion":{"groupVersion":"policy/v1","version":"v1"}},{"name":"rbac.authorization.k8s.io","versions":[{"groupVersion":"rbac.authorization.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"rbac.authorization.k8s.io/v1","version":"v1"}},{"name":"storage.k8s.io","versions":[{"groupVersion":"storage.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"storage.k8s.io/v1","version":"v1"}},{"name":"admissionregistration.k8s.io","versions":[{"groupVersion":"admissionregistration.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"admissionregistration.k8s.io/v1","version":"v1"}},{"name":"apiextensions.k8s.io","versions":[{"groupVersion":"apiextensions.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"apiextensions.k8s.io/v1","version":"v1"}},{"name":"scheduling.k8s.io","versions":[{"groupVersion":"scheduling.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"scheduling.k8s.io/v1","version":"v1"}},{"name":"coordination.k8s.io","versions":[{"groupVersion":"coordination.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"coordination.k8s.io/v1","version":"v1"}},{"name":"node.k8s.io","versions":[{"groupVersion":"node.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"node.k8s.io/v1","version":"v1"}},{"name":"discovery.k8s.io","versions":[{"groupVersion":"discovery.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"discovery.k8s.io/v1","version":"v1"}},{"name":"resource.k8s.io","versions":[{"groupVersion":"resource.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"resource.k8s.io/v1","version":"v1"}},{"name":"flowcontrol.apiserver.k8s.io","versions":[{"groupVersion":"flowcontrol.apiserver.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"flowcontrol.apiserver.k8s.io/v1","version":"v1"}},{"name":"kafka.strimzi.io","versions":[{"groupVersion":"kafka.strimzi.io/v1","version":"v1"},{"groupVersion":"kafka.strimzi.io/v1beta2","version":"v1beta2"}],"preferredVersion":{"groupVersion":"kafka.strimzi.io/v1","version":"v1"}},{"name":"karpenter.sh","versions":[{"groupVersion":"karpenter.sh/v1","version":"v1"},{"groupVersion":"karpenter.sh/v1alpha1","version":"v1alpha1"}],"preferredVersion":{"groupVersion":"karpenter.sh/v1","version":"v1"}},{"name":"postgresql.cnpg.io","versions":[{"groupVersion":"postgresql.cnpg.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"postgresql.cnpg.io/v1","version":"v1"}},{"name":"coloc.dev","versions":[{"groupVersion":"coloc.dev/v1alpha1","version":"v1alpha1"}],"preferredVersion":{"groupVersion":"coloc.dev/v1alpha1","version":"v1alpha1"}},{"name":"rabbitmq.com","versions":[{"groupVersion":"rabbitmq.com/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"rabbitmq.com/v1beta1","version":"v1beta1"}},{"name":"metrics.k8s.io","versions":[{"groupVersion":"metrics.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"metrics.k8s.io/v1beta1","version":"v1beta1"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/karpenter.sh/v1alpha1/nodeoverlays?limit=500
  response:
    body:
      string: '{"apiVersion":"karpenter.sh/v1alpha1","items":[{"apiVersion":"karpenter.sh/v1alpha1","kind":"NodeOverlay","metadata":{"creationTimestamp":"2027-01-02T13:22:37Z","generation":1,"managedFields":[{"apiVersion":"karpenter.sh/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:capacity":{".":{},"f:example.com/dongle":{}},"f:requirements":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:22:37Z"}],"name":"dongles","resourceVersion":"2477","uid":"a835e0bf-3916-4092-b4f7-cd55b152dd7f"},"spec":{"capacity":{"example.com/dongle":4000},"requirements":[]}}],"kind":"NodeOverlayList","metadata":{"continue":"","resourceVersion":"2526"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/karpenter.sh/v1/nodepools?limit=500
  response:
    body:
      string: '{"apiVersion":"karpenter.sh/v1","items":[{"apiVersion":"karpenter.sh/v1","kind":"NodePool","metadata":{"creationTimestamp":"2027-01-02T13:22:37Z","generation":1,"managedFields":[{"apiVersion":"karpenter.sh/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:disruption":{".":{},"f:budgets":{},"f:consolidateAfter":{},"f:consolidationPolicy":{}},"f:template":{".":{},"f:spec":{".":{},"f:expireAfter":{},"f:nodeClassRef":{".":{},"f:group":{},"f:kind":{},"f:name":{}},"f:requirements":{}}}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:22:37Z"}],"name":"sound","resourceVersion":"2475","uid":"96c4eaed-0f22-4152-aafa-19ec09624de0"},"spec":{"disruption":{"budgets":[{"nodes":"100%"}],"consolidateAfter":"0s","consolidationPolicy":"WhenEmptyOrUnderutilized"},"template":{"spec":{"expireAfter":"Never","nodeClassRef":{"group":"karpenter.kwok.sh","kind":"KWOKNodeClass","name":"lab"},"requirements":[{"key":"karpenter.sh/capacity-type","operator":"In","values":["on-demand"]},{"key":"node.kubernetes.io/instance-type","operator":"In","values":["lab-8x"]}]}}}}],"kind":"NodePoolList","metadata":{"continue":"","resourceVersion":"2526"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"2526"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/batch/v1/cronjobs?limit=500
  response:
    body:
      string: '{"kind":"CronJobList","apiVersion":"batch/v1","metadata":{"resourceVersion":"2526"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:41 GMT
    status:
      code: 200
      message: OK
version: 1
