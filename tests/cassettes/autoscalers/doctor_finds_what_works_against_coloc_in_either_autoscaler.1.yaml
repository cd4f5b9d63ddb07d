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
      - Sat, 02 Jan 2027 06:44:13 GMT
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
      - Sat, 02 Jan 2027 06:44:13 GMT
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
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"2822"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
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
      - Sat, 02 Jan 2027 06:44:13 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"d8e94a33-349c-4a8e-9980-1aab89ccadfc","resourceVersion":"2776","creationTimestamp":"2027-01-02T06:35:26Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T06:35:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:44:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"capacity\":
        {\"karpenter\": {\"enabled\": false}}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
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
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"2822"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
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
      - Sat, 02 Jan 2027 06:44:13 GMT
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
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: '{"apiVersion":"v1","kind":"Pod","metadata":{"generateName":"coloc-doctor-","labels":{"coloc.dev/class":"batch"}},"spec":{"securityContext":{"runAsNonRoot":true,"seccompProfile":{"type":"RuntimeDefault"}},"containers":[{"name":"probe","image":"never-pulled.invalid/probe:1","resources":{"limits":{"cpu":"100m","memory":"128Mi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}}}]}}'
    headers: {}
    method: POST
    uri: https://cluster.test/api/v1/namespaces/default/pods?fieldManager=coloc&dryRun=All
  response:
    body:
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"coloc-doctor-cbc8n","generateName":"coloc-doctor-","namespace":"default","uid":"4517603c-2d42-4f0c-8ed2-737e947d4ced","generation":1,"creationTimestamp":"2027-01-02T06:44:13Z","labels":{"coloc.dev/class":"batch"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:generateName":{},"f:labels":{".":{},"f:coloc.dev/class":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"probe\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:limits":{".":{},"f:cpu":{},"f:memory":{}},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:securityContext":{".":{},"f:allowPrivilegeEscalation":{},"f:capabilities":{".":{},"f:drop":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{".":{},"f:runAsNonRoot":{},"f:seccompProfile":{".":{},"f:type":{}}},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"containers":[{"name":"probe","image":"never-pulled.invalid/probe:1","resources":{"limits":{"cpu":"100m","memory":"128Mi"},"requests":{"cpu":"100m","memory":"128Mi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent","securityContext":{"capabilities":{"drop":["ALL"]},"allowPrivilegeEscalation":false}}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{"runAsNonRoot":true,"seccompProfile":{"type":"RuntimeDefault"}},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Pending","qosClass":"Guaranteed"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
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
      string: '{"kind":"MutatingWebhookConfigurationList","apiVersion":"admissionregistration.k8s.io/v1","metadata":{"resourceVersion":"2822"},"items":[{"metadata":{"name":"coloc","uid":"8bc0ae28-134a-4142-8038-676b186f938f","resourceVersion":"2692","generation":14,"creationTimestamp":"2027-01-02T06:35:28Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"annotations":{"admissions.enforcer/disabled":"true"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T06:35:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:admissions.enforcer/disabled":{}},"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}},"f:webhooks":{"k:{\"name\":\"batch-job.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"opted-in\"}":{".":{},"f:expression":{},"f:name":{}},"k:{\"name\":\"someone-reads-warnings\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:namespaceSelector":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}},"k:{\"name\":\"batch-namespace-job.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"someone-reads-warnings\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:namespaceSelector":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}},"k:{\"name\":\"batch-namespace.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:name":{},"f:namespaceSelector":{},"f:objectSelector":{},"f:reinvocationPolicy":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}},"k:{\"name\":\"batch-pod-edit.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"edits-its-size\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:namespaceSelector":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}},"k:{\"name\":\"batch-pod.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:name":{},"f:namespaceSelector":{},"f:objectSelector":{},"f:reinvocationPolicy":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T06:43:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:webhooks":{"k:{\"name\":\"batch-job.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}},"k:{\"name\":\"batch-namespace-job.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}},"k:{\"name\":\"batch-namespace.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}},"k:{\"name\":\"batch-pod-edit.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}},"k:{\"name\":\"batch-pod.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}}}}}]},"webhooks":[{"name":"batch-namespace.coloc.dev","clientConfig":{"url":"https://127.0.0.1:21029/batch-namespace.coloc.dev/8ebf82354d68bc794a251ddb3ca46dd4","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVZjBNRVVtWkZTd3JuSE9JbHhDalNnZExMcGl3d0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1EWXpOakkyTGpJM01qTTNPREFlRncweQpOekF4TURJd05qTXhNalphRncweU9EQXhNREl3TmpNMk1qWmFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZEQTJNell5Tmk0eU56SXpOemd3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFTdTVZc0RJWnhKVGw5OCtPVzY0Y0hPUGMySjNLc2xSYmZ3MlJ0SDkwa0ZsNjVOeWliT2pSUHJEL3BjSkhsMApscU1aL2pZVUlJb2NhVHZNQXhFeGJTVGxvMFV3UXpBZEJnTlZIUTRFRmdRVS9wclMrM1lPVk43enBSbkcwMkZtCkhveEFVcll3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ2ZmKzdmU2pieDd1TnNHd2FQcklQa1FLbGxiVmNBWHNRZEdObVg3NkgyRmdDSUI5Rwp2allGdDZHRFYxRHUwdVU0Y0IwcVZpSVBTaTJZYVh4K05KNmhsWHo4Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["CREATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["pods"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]},{"key":"coloc.dev/class","operator":"In","values":["batch"]}]},"objectSelector":{"matchExpressions":[{"key":"coloc.dev/class","operator":"NotIn","values":["service"]}]},"sideEffects":"NoneOnDryRun","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"IfNeeded"},{"name":"batch-pod.coloc.dev","clientConfig":{"url":"https://127.0.0.1:21029/batch-pod.coloc.dev/3e976e9ef8d794725009b9484b2fb877","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVZjBNRVVtWkZTd3JuSE9JbHhDalNnZExMcGl3d0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1EWXpOakkyTGpJM01qTTNPREFlRncweQpOekF4TURJd05qTXhNalphRncweU9EQXhNREl3TmpNMk1qWmFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZEQTJNell5Tmk0eU56SXpOemd3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFTdTVZc0RJWnhKVGw5OCtPVzY0Y0hPUGMySjNLc2xSYmZ3MlJ0SDkwa0ZsNjVOeWliT2pSUHJEL3BjSkhsMApscU1aL2pZVUlJb2NhVHZNQXhFeGJTVGxvMFV3UXpBZEJnTlZIUTRFRmdRVS9wclMrM1lPVk43enBSbkcwMkZtCkhveEFVcll3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ2ZmKzdmU2pieDd1TnNHd2FQcklQa1FLbGxiVmNBWHNRZEdObVg3NkgyRmdDSUI5Rwp2allGdDZHRFYxRHUwdVU0Y0IwcVZpSVBTaTJZYVh4K05KNmhsWHo4Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["CREATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["pods"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]},{"key":"coloc.dev/class","operator":"NotIn","values":["batch"]}]},"objectSelector":{"matchExpressions":[{"key":"coloc.dev/class","operator":"In","values":["batch"]}]},"sideEffects":"NoneOnDryRun","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"IfNeeded"},{"name":"batch-pod-edit.coloc.dev","clientConfig":{"url":"https://127.0.0.1:21029/batch-pod-edit.coloc.dev/b1df2da38867579b24c0695ea38a2bb8","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVZjBNRVVtWkZTd3JuSE9JbHhDalNnZExMcGl3d0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1EWXpOakkyTGpJM01qTTNPREFlRncweQpOekF4TURJd05qTXhNalphRncweU9EQXhNREl3TmpNMk1qWmFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZEQTJNell5Tmk0eU56SXpOemd3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFTdTVZc0RJWnhKVGw5OCtPVzY0Y0hPUGMySjNLc2xSYmZ3MlJ0SDkwa0ZsNjVOeWliT2pSUHJEL3BjSkhsMApscU1aL2pZVUlJb2NhVHZNQXhFeGJTVGxvMFV3UXpBZEJnTlZIUTRFRmdRVS9wclMrM1lPVk43enBSbkcwMkZtCkhveEFVcll3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ2ZmKzdmU2pieDd1TnNHd2FQcklQa1FLbGxiVmNBWHNRZEdObVg3NkgyRmdDSUI5Rwp2allGdDZHRFYxRHUwdVU0Y0IwcVZpSVBTaTJZYVh4K05KNmhsWHo4Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["UPDATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["pods"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]}]},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never","matchConditions":[{"name":"edits-its-size","expression":"oldObject.metadata.?annotations[?''coloc.dev/resources''].hasValue()
        \u0026\u0026 oldObject.metadata.?annotations[?''coloc.dev/resources''] !=
        object.metadata.?annotations[?''coloc.dev/resources'']"}]},{"name":"batch-job.coloc.dev","clientConfig":{"url":"https://127.0.0.1:21029/batch-job.coloc.dev/12261fb5ea0ea09323e489c7689e2e4e","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVZjBNRVVtWkZTd3JuSE9JbHhDalNnZExMcGl3d0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1EWXpOakkyTGpJM01qTTNPREFlRncweQpOekF4TURJd05qTXhNalphRncweU9EQXhNREl3TmpNMk1qWmFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZEQTJNell5Tmk0eU56SXpOemd3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFTdTVZc0RJWnhKVGw5OCtPVzY0Y0hPUGMySjNLc2xSYmZ3MlJ0SDkwa0ZsNjVOeWliT2pSUHJEL3BjSkhsMApscU1aL2pZVUlJb2NhVHZNQXhFeGJTVGxvMFV3UXpBZEJnTlZIUTRFRmdRVS9wclMrM1lPVk43enBSbkcwMkZtCkhveEFVcll3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ2ZmKzdmU2pieDd1TnNHd2FQcklQa1FLbGxiVmNBWHNRZEdObVg3NkgyRmdDSUI5Rwp2allGdDZHRFYxRHUwdVU0Y0IwcVZpSVBTaTJZYVh4K05KNmhsWHo4Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["CREATE"],"apiGroups":["batch"],"apiVersions":["v1"],"resources":["jobs","cronjobs"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]},{"key":"coloc.dev/class","operator":"NotIn","values":["batch"]}]},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never","matchConditions":[{"name":"someone-reads-warnings","expression":"!request.userInfo.username.startsWith(''system:serviceaccount:kube-system:'')"},{"name":"opted-in","expression":"object.?spec.?jobTemplate.?spec.or(object.?spec).?template.?metadata.?labels.orValue({})
        .exists(key, key in [''coloc.dev/class'', ''coloc.dev/preemptible''])"}]},{"name":"batch-namespace-job.coloc.dev","clientConfig":{"url":"https://127.0.0.1:21029/batch-namespace-job.coloc.dev/ee20dd90802071b285fa9d1b2306b1f0","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVZjBNRVVtWkZTd3JuSE9JbHhDalNnZExMcGl3d0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1EWXpOakkyTGpJM01qTTNPREFlRncweQpOekF4TURJd05qTXhNalphRncweU9EQXhNREl3TmpNMk1qWmFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZEQTJNell5Tmk0eU56SXpOemd3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFTdTVZc0RJWnhKVGw5OCtPVzY0Y0hPUGMySjNLc2xSYmZ3MlJ0SDkwa0ZsNjVOeWliT2pSUHJEL3BjSkhsMApscU1aL2pZVUlJb2NhVHZNQXhFeGJTVGxvMFV3UXpBZEJnTlZIUTRFRmdRVS9wclMrM1lPVk43enBSbkcwMkZtCkhveEFVcll3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ2ZmKzdmU2pieDd1TnNHd2FQcklQa1FLbGxiVmNBWHNRZEdObVg3NkgyRmdDSUI5Rwp2allGdDZHRFYxRHUwdVU0Y0IwcVZpSVBTaTJZYVh4K05KNmhsWHo4Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["CREATE"],"apiGroups":["batch"],"apiVersions":["v1"],"resources":["jobs","cronjobs"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]},{"key":"coloc.dev/class","operator":"In","values":["batch"]}]},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never","matchConditions":[{"name":"someone-reads-warnings","expression":"!request.userInfo.username.startsWith(''system:serviceaccount:kube-system:'')"}]}]},{"metadata":{"name":"coloc-migration","uid":"47d9536b-1b6e-4f1d-9b79-99b12ead159d","resourceVersion":"2693","generation":14,"creationTimestamp":"2027-01-02T06:35:28Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"annotations":{"admissions.enforcer/disabled":"true"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T06:35:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:admissions.enforcer/disabled":{}},"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}},"f:webhooks":{"k:{\"name\":\"migration-borrow.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"cannot-drain\"}":{".":{},"f:expression":{},"f:name":{}},"k:{\"name\":\"cannot-set-quotas\"}":{".":{},"f:expression":{},"f:name":{}},"k:{\"name\":\"of-a-pod\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}},"k:{\"name\":\"migration-steer.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:name":{},"f:namespaceSelector":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T06:43:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:webhooks":{"k:{\"name\":\"migration-borrow.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}},"k:{\"name\":\"migration-steer.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}}}}}]},"webhooks":[{"name":"migration-borrow.coloc.dev","clientConfig":{"url":"https://127.0.0.1:21029/migration-borrow.coloc.dev/bc55673167bb5cdc8ba96323b7639db3","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVZjBNRVVtWkZTd3JuSE9JbHhDalNnZExMcGl3d0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1EWXpOakkyTGpJM01qTTNPREFlRncweQpOekF4TURJd05qTXhNalphRncweU9EQXhNREl3TmpNMk1qWmFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZEQTJNell5Tmk0eU56SXpOemd3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFTdTVZc0RJWnhKVGw5OCtPVzY0Y0hPUGMySjNLc2xSYmZ3MlJ0SDkwa0ZsNjVOeWliT2pSUHJEL3BjSkhsMApscU1aL2pZVUlJb2NhVHZNQXhFeGJTVGxvMFV3UXpBZEJnTlZIUTRFRmdRVS9wclMrM1lPVk43enBSbkcwMkZtCkhveEFVcll3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ2ZmKzdmU2pieDd1TnNHd2FQcklQa1FLbGxiVmNBWHNRZEdObVg3NkgyRmdDSUI5Rwp2allGdDZHRFYxRHUwdVU0Y0IwcVZpSVBTaTJZYVh4K05KNmhsWHo4Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["CREATE"],"apiGroups":["coloc.dev"],"apiVersions":["v1alpha1"],"resources":["migrations"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never","matchConditions":[{"name":"of-a-pod","expression":"object.?spec.?subject.?kind.orValue('''')
        == ''Pod'' \u0026\u0026 !has(object.spec.borrow)"},{"name":"cannot-drain","expression":"![''patch'',
        ''update''].exists(verb, authorizer.group('''').resource(''nodes'').check(verb).allowed())"},{"name":"cannot-set-quotas","expression":"!authorizer.group('''').resource(''resourcequotas'').namespace(request.namespace).check(''patch'').allowed()"}]},{"name":"migration-steer.coloc.dev","clientConfig":{"url":"https://127.0.0.1:21029/migration-steer.coloc.dev/ec97c3a03adf735e83ea0bc488df5f22","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVZjBNRVVtWkZTd3JuSE9JbHhDalNnZExMcGl3d0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1EWXpOakkyTGpJM01qTTNPREFlRncweQpOekF4TURJd05qTXhNalphRncweU9EQXhNREl3TmpNMk1qWmFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZEQTJNell5Tmk0eU56SXpOemd3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFTdTVZc0RJWnhKVGw5OCtPVzY0Y0hPUGMySjNLc2xSYmZ3MlJ0SDkwa0ZsNjVOeWliT2pSUHJEL3BjSkhsMApscU1aL2pZVUlJb2NhVHZNQXhFeGJTVGxvMFV3UXpBZEJnTlZIUTRFRmdRVS9wclMrM1lPVk43enBSbkcwMkZtCkhveEFVcll3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ2ZmKzdmU2pieDd1TnNHd2FQcklQa1FLbGxiVmNBWHNRZEdObVg3NkgyRmdDSUI5Rwp2allGdDZHRFYxRHUwdVU0Y0IwcVZpSVBTaTJZYVh4K05KNmhsWHo4Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["CREATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["pods"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]},{"key":"coloc.dev/migrating","operator":"Exists"}]},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never"}]},{"metadata":{"name":"coloc-quota","uid":"6a5472df-7c7f-495e-a97d-f4fdb400b539","resourceVersion":"2694","generation":18,"creationTimestamp":"2027-01-02T06:35:28Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"annotations":{"admissions.enforcer/disabled":"true"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T06:35:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:admissions.enforcer/disabled":{}},"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}},"f:webhooks":{"k:{\"name\":\"gate.quota.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"can-be-gated\"}":{".":{},"f:expression":{},"f:name":{}},"k:{\"name\":\"not-a-system-namespace\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:reinvocationPolicy":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T06:43:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:webhooks":{"k:{\"name\":\"gate.quota.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}},"f:namespaceSelector":{}}}}}]},"webhooks":[{"name":"gate.quota.coloc.dev","clientConfig":{"url":"https://127.0.0.1:21029/gate.quota.coloc.dev/edcd0266f155851e963ba0df1ea77a00","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVZjBNRVVtWkZTd3JuSE9JbHhDalNnZExMcGl3d0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1EWXpOakkyTGpJM01qTTNPREFlRncweQpOekF4TURJd05qTXhNalphRncweU9EQXhNREl3TmpNMk1qWmFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZEQTJNell5Tmk0eU56SXpOemd3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFTdTVZc0RJWnhKVGw5OCtPVzY0Y0hPUGMySjNLc2xSYmZ3MlJ0SDkwa0ZsNjVOeWliT2pSUHJEL3BjSkhsMApscU1aL2pZVUlJb2NhVHZNQXhFeGJTVGxvMFV3UXpBZEJnTlZIUTRFRmdRVS9wclMrM1lPVk43enBSbkcwMkZtCkhveEFVcll3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ2ZmKzdmU2pieDd1TnNHd2FQcklQa1FLbGxiVmNBWHNRZEdObVg3NkgyRmdDSUI5Rwp2allGdDZHRFYxRHUwdVU0Y0IwcVZpSVBTaTJZYVh4K05KNmhsWHo4Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["CREATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["pods"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"DoesNotExist"}]},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"IfNeeded","matchConditions":[{"name":"not-a-system-namespace","expression":"!(request.namespace
        in [''kube-system'', ''coloc-system''])"},{"name":"can-be-gated","expression":"object.spec.?nodeName.orValue('''')
        == ''''"}]}]},{"metadata":{"name":"coloc-volumes","uid":"04c5f738-58d6-4f4e-8042-99f87fd97691","resourceVersion":"2695","generation":14,"creationTimestamp":"2027-01-02T06:35:28Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"annotations":{"admissions.enforcer/disabled":"true"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T06:35:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:admissions.enforcer/disabled":{}},"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}},"f:webhooks":{"k:{\"name\":\"pattern.volumes.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"asks-for-the-size-of-its-group\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:namespaceSelector":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T06:43:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:webhooks":{"k:{\"name\":\"pattern.volumes.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}}}}}]},"webhooks":[{"name":"pattern.volumes.coloc.dev","clientConfig":{"url":"https://127.0.0.1:21029/pattern.volumes.coloc.dev/e3922ff161605794ccfe2a521e988b94","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVZjBNRVVtWkZTd3JuSE9JbHhDalNnZExMcGl3d0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1EWXpOakkyTGpJM01qTTNPREFlRncweQpOekF4TURJd05qTXhNalphRncweU9EQXhNREl3TmpNMk1qWmFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZEQTJNell5Tmk0eU56SXpOemd3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFTdTVZc0RJWnhKVGw5OCtPVzY0Y0hPUGMySjNLc2xSYmZ3MlJ0SDkwa0ZsNjVOeWliT2pSUHJEL3BjSkhsMApscU1aL2pZVUlJb2NhVHZNQXhFeGJTVGxvMFV3UXpBZEJnTlZIUTRFRmdRVS9wclMrM1lPVk43enBSbkcwMkZtCkhveEFVcll3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ2ZmKzdmU2pieDd1TnNHd2FQcklQa1FLbGxiVmNBWHNRZEdObVg3NkgyRmdDSUI5Rwp2allGdDZHRFYxRHUwdVU0Y0IwcVZpSVBTaTJZYVh4K05KNmhsWHo4Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K"},"rules":[{"operations":["CREATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["persistentvolumeclaims"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"DoesNotExist"}]},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never","matchConditions":[{"name":"asks-for-the-size-of-its-group","expression":"object.metadata.?annotations[?''resize.topolvm.io/initial-resize-group-by''].orValue('''')
        != ''''"}]}]}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"create","group":"","resource":"events","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","resource":"events"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-runtime\" of ClusterRole \"coloc-runtime\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"create","group":"","resource":"pods","subresource":"eviction"}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","resource":"pods","subresource":"eviction"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-evictor\" of ClusterRole \"coloc-evictor\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"create","group":"","resource":"resourcequotas","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","resource":"resourcequotas"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"delete","group":"","resource":"pods","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"delete","resource":"pods"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-migration\" of ClusterRole \"coloc-migration\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"get","group":"","resource":"pods","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"get","resource":"pods"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-evictor\" of ClusterRole \"coloc-evictor\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"list","group":"metrics.k8s.io","resource":"nodes","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"metrics.k8s.io","resource":"nodes"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-protection\" of ClusterRole \"coloc-protection\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"list","group":"metrics.k8s.io","resource":"pods","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"metrics.k8s.io","resource":"pods"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-capacity\" of ClusterRole \"coloc-capacity\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"patch","group":"coloc.dev","resource":"elasticquotas","subresource":"status"}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","group":"coloc.dev","resource":"elasticquotas","subresource":"status"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"patch","group":"coordination.k8s.io","resource":"leases","subresource":"","name":"coloc-controller","namespace":"coloc-system"}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"coloc-system","verb":"patch","group":"coordination.k8s.io","resource":"leases","name":"coloc-controller"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"coloc-controller/coloc-system\" of Role \"coloc-controller\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"patch","group":"admissionregistration.k8s.io","resource":"mutatingwebhookconfigurations","subresource":"","name":"coloc","namespace":"coloc-system"}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"coloc-system","verb":"patch","group":"admissionregistration.k8s.io","resource":"mutatingwebhookconfigurations","name":"coloc"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-capacity\" of ClusterRole \"coloc-capacity\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"patch","group":"","resource":"nodes","subresource":"status"}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"nodes","subresource":"status"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-protection\" of ClusterRole \"coloc-protection\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"patch","group":"","resource":"pods","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"pods"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"patch","group":"","resource":"pods","subresource":"resize"}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"pods","subresource":"resize"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-protection\" of ClusterRole \"coloc-protection\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"patch","group":"","resource":"resourcequotas","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"resourcequotas"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-migration\" of ClusterRole \"coloc-migration\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"patch","group":"","resource":"secrets","subresource":"","name":"coloc-webhook-ca","namespace":"coloc-system"}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"coloc-system","verb":"patch","resource":"secrets","name":"coloc-webhook-ca"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"coloc-controller/coloc-system\" of Role \"coloc-controller\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"watch","group":"","resource":"configmaps","subresource":"","name":"coloc-pause","namespace":"coloc-system"}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"coloc-system","verb":"watch","resource":"configmaps","name":"coloc-pause"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"coloc-controller/coloc-system\" of Role \"coloc-controller\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"watch","group":"coloc.dev","resource":"elasticquotas","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"coloc.dev","resource":"elasticquotas"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"watch","group":"batch","resource":"jobs","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"batch","resource":"jobs"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-evictor\" of ClusterRole \"coloc-evictor\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"watch","group":"","resource":"limitranges","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"limitranges"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-capacity\" of ClusterRole \"coloc-capacity\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"watch","group":"coloc.dev","resource":"migrations","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"coloc.dev","resource":"migrations"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-migration\" of ClusterRole \"coloc-migration\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"watch","group":"","resource":"namespaces","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"namespaces"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-migration\" of ClusterRole \"coloc-migration\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"watch","group":"","resource":"nodes","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"nodes"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"watch","group":"","resource":"persistentvolumeclaims","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"persistentvolumeclaims"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-capacity\" of ClusterRole \"coloc-capacity\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"watch","group":"","resource":"persistentvolumes","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"persistentvolumes"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-capacity\" of ClusterRole \"coloc-capacity\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"watch","group":"scheduling.k8s.io","resource":"podgroups","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.k8s.io","resource":"podgroups"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"watch","group":"","resource":"pods","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"pods"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"resourceclaims","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"resourceclaims"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"storageclasses","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:44:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"storageclasses"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-volumes\" of ClusterRole \"coloc-volumes\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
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
      - Sat, 02 Jan 2027 06:44:13 GMT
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
      - Sat, 02 Jan 2027 06:44:13 GMT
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
      string: '{"kind":"PersistentVolumeClaimList","apiVersion":"v1","metadata":{"resourceVersion":"2822"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:13 GMT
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
      string: '{"kind":"LimitRangeList","apiVersion":"v1","metadata":{"resourceVersion":"2822"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:14 GMT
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
      string: '{"kind":"ResourceQuotaList","apiVersion":"v1","metadata":{"resourceVersion":"2822"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:14 GMT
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
      string: '{"kind":"DeploymentList","apiVersion":"apps/v1","metadata":{"resourceVersion":"2822"},"items":[{"metadata":{"name":"by-label","namespace":"scalers","uid":"c56d56eb-cdcc-4bc0-be8b-aff5c98cdedd","resourceVersion":"2814","generation":1,"creationTimestamp":"2027-01-02T06:44:11Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:44:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:44:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"by-label"}},"template":{"metadata":{"labels":{"app":"by-label"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups=true","--balancing-label","pool"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T06:44:11Z","lastTransitionTime":"2027-01-02T06:44:11Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T06:44:11Z","lastTransitionTime":"2027-01-02T06:44:11Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"by-label-677f46bf\" is progressing."}]}},{"metadata":{"name":"ignoring","namespace":"scalers","uid":"47661a93-cf65-46e9-b447-a20207f7b309","resourceVersion":"2819","generation":1,"creationTimestamp":"2027-01-02T06:44:11Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:44:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:44:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"ignoring"}},"template":{"metadata":{"labels":{"app":"ignoring"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups","--balancing-ignore-label=coloc.dev/lending"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T06:44:11Z","lastTransitionTime":"2027-01-02T06:44:11Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T06:44:11Z","lastTransitionTime":"2027-01-02T06:44:11Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"ignoring-69f9cf4fd4\" is progressing."}]}},{"metadata":{"name":"off","namespace":"scalers","uid":"5d7c70bd-2d8e-432a-9d79-8bf6ca37e4da","resourceVersion":"2818","generation":1,"creationTimestamp":"2027-01-02T06:44:11Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:44:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:44:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"off"}},"template":{"metadata":{"labels":{"app":"off"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups=false"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T06:44:11Z","lastTransitionTime":"2027-01-02T06:44:11Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T06:44:11Z","lastTransitionTime":"2027-01-02T06:44:11Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"off-554f8cdbbf\" is progressing."}]}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:14 GMT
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
      string: '{"kind":"APIGroupList","apiVersion":"v1","groups":[{"name":"apiregistration.k8s.io","versions":[{"groupVersion":"apiregistration.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"apiregistration.k8s.io/v1","version":"v1"}},{"name":"apps","versions":[{"groupVersion":"apps/v1","version":"v1"}],"preferredVersion":{"groupVersion":"apps/v1","version":"v1"}},{"name":"events.k8s.io","versions":[{"groupVersion":"events.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"events.k8s.io/v1","version":"v1"}},{"name":"authentication.k8s.io","versions":[{"groupVersion":"authentication.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"authentication.k8s.io/v1","version":"v1"}},{"name":"authorization.k8s.io","versions":[{"groupVersion":"authorization.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"authorization.k8s.io/v1","version":"v1"}},{"name":"autoscaling","versions":[{"groupVersion":"autoscaling/v2","version":"v2"},{"groupVersion":"autoscaling/v1","version":"v1"}],"preferredVersion":{"groupVersion":"autoscaling/v2","version":"v2"}},{"name":"batch","versions":[{"groupVersion":"batch/v1","version":"v1"}],"preferredVersion":{"groupVersion":"batch/v1","version":"v1"}},{"name":"certificates.k8s.io","versions":[{"groupVersion":"certificates.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"certificates.k8s.io/v1","version":"v1"}},{"name":"networking.k8s.io","versions":[{"groupVersion":"networking.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"networking.k8s.io/v1","version":"v1"}},{"name":"policy","versions":[{"groupVersion":"policy/v1","version":"v1"}],"preferredVersion":{"groupVersion":"policy/v1","version":"v1"}},{"name":"rbac.authorization.k8s.io","versions":[{"groupVersion":"rbac.authorization.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"rbac.authorization.k8s.io/v1","version":"v1"}},{"name":"storage.k8s.io","versions":[{"groupVersion":"storage.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"storage.k8s.io/v1","version":"v1"}},{"name":"admissionregistration.k8s.io","versions":[{"groupVersion":"admissionregistration.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"admissionregistration.k8s.io/v1","version":"v1"}},{"name":"apiextensions.k8s.io","versions":[{"groupVersion":"apiextensions.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"apiextensions.k8s.io/v1","version":"v1"}},{"name":"scheduling.k8s.io","versions":[{"groupVersion":"scheduling.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"scheduling.k8s.io/v1","version":"v1"}},{"name":"coordination.k8s.io","versions":[{"groupVersion":"coordination.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"coordination.k8s.io/v1","version":"v1"}},{"name":"node.k8s.io","versions":[{"groupVersion":"node.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"node.k8s.io/v1","version":"v1"}},{"name":"discovery.k8s.io","versions":[{"groupVersion":"discovery.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"discovery.k8s.io/v1","version":"v1"}},{"name":"resource.k8s.io","versions":[{"groupVersion":"resource.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"resource.k8s.io/v1","version":"v1"}},{"name":"flowcontrol.apiserver.k8s.io","versions":[{"groupVersion":"flowcontrol.apiserver.k8s.io/v1","version":"v1"}],"preferredVersion":{"groupVersion":"flowcontrol.apiserver.k8s.io/v1","version":"v1"}},{"name":"karpenter.sh","versions":[{"groupVersion":"karpenter.sh/v1","version":"v1"},{"groupVersion":"karpenter.sh/v1alpha1","version":"v1alpha1"}],"preferredVersion":{"groupVersion":"karpenter.sh/v1","version":"v1"}},{"name":"coloc.dev","versions":[{"groupVersion":"coloc.dev/v1alpha1","version":"v1alpha1"}],"preferredVersion":{"groupVersion":"coloc.dev/v1alpha1","version":"v1alpha1"}},{"name":"metrics.k8s.io","versions":[{"groupVersion":"metrics.k8s.io/v1beta1","version":"v1beta1"}],"preferredVersion":{"groupVersion":"metrics.k8s.io/v1beta1","version":"v1beta1"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:14 GMT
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
      string: '{"apiVersion":"karpenter.sh/v1alpha1","items":[{"apiVersion":"karpenter.sh/v1alpha1","kind":"NodeOverlay","metadata":{"creationTimestamp":"2027-01-02T06:44:11Z","generation":1,"managedFields":[{"apiVersion":"karpenter.sh/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:capacity":{".":{},"f:example.com/dongle":{}},"f:requirements":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T06:44:11Z"}],"name":"dongles","resourceVersion":"2781","uid":"86f5a122-a8fa-4b1b-a828-9d4936c16135"},"spec":{"capacity":{"example.com/dongle":4000},"requirements":[]}},{"apiVersion":"karpenter.sh/v1alpha1","kind":"NodeOverlay","metadata":{"creationTimestamp":"2027-01-02T06:44:11Z","generation":1,"managedFields":[{"apiVersion":"karpenter.sh/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:capacity":{".":{},"f:coloc.dev/batch-cpu":{}},"f:requirements":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T06:44:11Z"}],"name":"idle","resourceVersion":"2780","uid":"393f8467-0284-4a93-a49d-513a440f7c39"},"spec":{"capacity":{"coloc.dev/batch-cpu":4000},"requirements":[]}}],"kind":"NodeOverlayList","metadata":{"continue":"","resourceVersion":"2822"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:14 GMT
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
      string: '{"apiVersion":"karpenter.sh/v1","items":[{"apiVersion":"karpenter.sh/v1","kind":"NodePool","metadata":{"creationTimestamp":"2027-01-02T06:44:11Z","generation":1,"managedFields":[{"apiVersion":"karpenter.sh/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:disruption":{".":{},"f:budgets":{},"f:consolidateAfter":{},"f:consolidationPolicy":{}},"f:limits":{".":{},"f:coloc.dev/batch-cpu":{},"f:cpu":{}},"f:template":{".":{},"f:metadata":{".":{},"f:annotations":{".":{},"f:coloc.dev/cpu-threshold":{},"f:coloc.dev/memory-threshold":{},"f:coloc.dev/offer":{}},"f:labels":{}},"f:spec":{".":{},"f:expireAfter":{},"f:nodeClassRef":{".":{},"f:group":{},"f:kind":{},"f:name":{}},"f:requirements":{}}}}},"manager":"lab","operation":"Update","time":"2027-01-02T06:44:11Z"}],"name":"copied","resourceVersion":"2778","uid":"74699575-cd06-4301-9f91-dc87d1643bf0"},"spec":{"disruption":{"budgets":[{"nodes":"100%"}],"consolidateAfter":"0s","consolidationPolicy":"WhenEmptyOrUnderutilized"},"limits":{"coloc.dev/batch-cpu":8000,"cpu":"100"},"template":{"metadata":{"annotations":{"coloc.dev/cpu-threshold":"most","coloc.dev/memory-threshold":"80","coloc.dev/offer":"{}"},"labels":{"coloc.dev/lending":"true"}},"spec":{"expireAfter":"Never","nodeClassRef":{"group":"karpenter.kwok.sh","kind":"KWOKNodeClass","name":"lab"},"requirements":[{"key":"karpenter.sh/capacity-type","operator":"In","values":["on-demand"]},{"key":"node.kubernetes.io/instance-type","operator":"In","values":["lab-8x"]}]}}}},{"apiVersion":"karpenter.sh/v1","kind":"NodePool","metadata":{"creationTimestamp":"2027-01-02T06:44:11Z","generation":1,"managedFields":[{"apiVersion":"karpenter.sh/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:disruption":{".":{},"f:budgets":{},"f:consolidateAfter":{},"f:consolidationPolicy":{}},"f:template":{".":{},"f:spec":{".":{},"f:expireAfter":{},"f:nodeClassRef":{".":{},"f:group":{},"f:kind":{},"f:name":{}},"f:requirements":{}}}}},"manager":"lab","operation":"Update","time":"2027-01-02T06:44:11Z"}],"name":"sound","resourceVersion":"2779","uid":"5b1b4831-3e31-4a99-bc82-173c2cc7c4b9"},"spec":{"disruption":{"budgets":[{"nodes":"100%"}],"consolidateAfter":"0s","consolidationPolicy":"WhenEmptyOrUnderutilized"},"template":{"spec":{"expireAfter":"Never","nodeClassRef":{"group":"karpenter.kwok.sh","kind":"KWOKNodeClass","name":"lab"},"requirements":[{"key":"karpenter.sh/capacity-type","operator":"In","values":["on-demand"]},{"key":"node.kubernetes.io/instance-type","operator":"In","values":["lab-8x"]}]}}}}],"kind":"NodePoolList","metadata":{"continue":"","resourceVersion":"2822"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:14 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"2822"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:14 GMT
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
      string: '{"kind":"DeploymentList","apiVersion":"apps/v1","metadata":{"resourceVersion":"2822"},"items":[{"metadata":{"name":"by-label","namespace":"scalers","uid":"c56d56eb-cdcc-4bc0-be8b-aff5c98cdedd","resourceVersion":"2814","generation":1,"creationTimestamp":"2027-01-02T06:44:11Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:44:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:44:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"by-label"}},"template":{"metadata":{"labels":{"app":"by-label"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups=true","--balancing-label","pool"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T06:44:11Z","lastTransitionTime":"2027-01-02T06:44:11Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T06:44:11Z","lastTransitionTime":"2027-01-02T06:44:11Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"by-label-677f46bf\" is progressing."}]}},{"metadata":{"name":"ignoring","namespace":"scalers","uid":"47661a93-cf65-46e9-b447-a20207f7b309","resourceVersion":"2819","generation":1,"creationTimestamp":"2027-01-02T06:44:11Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:44:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:44:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"ignoring"}},"template":{"metadata":{"labels":{"app":"ignoring"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups","--balancing-ignore-label=coloc.dev/lending"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T06:44:11Z","lastTransitionTime":"2027-01-02T06:44:11Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T06:44:11Z","lastTransitionTime":"2027-01-02T06:44:11Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"ignoring-69f9cf4fd4\" is progressing."}]}},{"metadata":{"name":"off","namespace":"scalers","uid":"5d7c70bd-2d8e-432a-9d79-8bf6ca37e4da","resourceVersion":"2818","generation":1,"creationTimestamp":"2027-01-02T06:44:11Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:44:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:44:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"off"}},"template":{"metadata":{"labels":{"app":"off"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups=false"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T06:44:11Z","lastTransitionTime":"2027-01-02T06:44:11Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T06:44:11Z","lastTransitionTime":"2027-01-02T06:44:11Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"off-554f8cdbbf\" is progressing."}]}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:14 GMT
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
      string: '{"kind":"DeploymentList","apiVersion":"apps/v1","metadata":{"resourceVersion":"2822"},"items":[{"metadata":{"name":"by-label","namespace":"scalers","uid":"c56d56eb-cdcc-4bc0-be8b-aff5c98cdedd","resourceVersion":"2814","generation":1,"creationTimestamp":"2027-01-02T06:44:11Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:44:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:44:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"by-label"}},"template":{"metadata":{"labels":{"app":"by-label"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups=true","--balancing-label","pool"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T06:44:11Z","lastTransitionTime":"2027-01-02T06:44:11Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T06:44:11Z","lastTransitionTime":"2027-01-02T06:44:11Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"by-label-677f46bf\" is progressing."}]}},{"metadata":{"name":"ignoring","namespace":"scalers","uid":"47661a93-cf65-46e9-b447-a20207f7b309","resourceVersion":"2819","generation":1,"creationTimestamp":"2027-01-02T06:44:11Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:44:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:44:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"ignoring"}},"template":{"metadata":{"labels":{"app":"ignoring"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups","--balancing-ignore-label=coloc.dev/lending"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T06:44:11Z","lastTransitionTime":"2027-01-02T06:44:11Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T06:44:11Z","lastTransitionTime":"2027-01-02T06:44:11Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"ignoring-69f9cf4fd4\" is progressing."}]}},{"metadata":{"name":"off","namespace":"scalers","uid":"5d7c70bd-2d8e-432a-9d79-8bf6ca37e4da","resourceVersion":"2818","generation":1,"creationTimestamp":"2027-01-02T06:44:11Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:44:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:44:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"off"}},"template":{"metadata":{"labels":{"app":"off"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups=false"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T06:44:11Z","lastTransitionTime":"2027-01-02T06:44:11Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T06:44:11Z","lastTransitionTime":"2027-01-02T06:44:11Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"off-554f8cdbbf\" is progressing."}]}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:14 GMT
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
      string: '{"kind":"CronJobList","apiVersion":"batch/v1","metadata":{"resourceVersion":"2822"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:14 GMT
    status:
      code: 200
      message: OK
version: 1
