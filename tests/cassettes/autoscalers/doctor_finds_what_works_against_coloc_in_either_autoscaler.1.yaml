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
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"531"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"9e6cb18f-05d0-49a7-8b4a-2c5c0c31dad6","resourceVersion":"485","creationTimestamp":"2027-01-02T06:00:09Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T06:00:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:01:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"capacity\":
        {\"karpenter\": {\"enabled\": false}}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"531"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"coloc-doctor-qhffq","generateName":"coloc-doctor-","namespace":"default","uid":"8d9b2d0e-89b8-4166-82b9-3449457ee985","generation":1,"creationTimestamp":"2027-01-02T06:01:21Z","labels":{"coloc.dev/class":"batch"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:generateName":{},"f:labels":{".":{},"f:coloc.dev/class":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"probe\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:limits":{".":{},"f:cpu":{},"f:memory":{}},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:securityContext":{".":{},"f:allowPrivilegeEscalation":{},"f:capabilities":{".":{},"f:drop":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{".":{},"f:runAsNonRoot":{},"f:seccompProfile":{".":{},"f:type":{}}},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"containers":[{"name":"probe","image":"never-pulled.invalid/probe:1","resources":{"limits":{"cpu":"100m","memory":"128Mi"},"requests":{"cpu":"100m","memory":"128Mi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent","securityContext":{"capabilities":{"drop":["ALL"]},"allowPrivilegeEscalation":false}}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{"runAsNonRoot":true,"seccompProfile":{"type":"RuntimeDefault"}},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Pending","qosClass":"Guaranteed"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"MutatingWebhookConfigurationList","apiVersion":"admissionregistration.k8s.io/v1","metadata":{"resourceVersion":"531"},"items":[{"metadata":{"name":"coloc","uid":"b88eb8cb-150a-4b58-a657-7d4deaf037ca","resourceVersion":"406","generation":3,"creationTimestamp":"2027-01-02T06:00:10Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"annotations":{"admissions.enforcer/disabled":"true"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T06:00:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:admissions.enforcer/disabled":{}},"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}},"f:webhooks":{"k:{\"name\":\"batch-job.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"not-openshift\"}":{".":{},"f:expression":{},"f:name":{}},"k:{\"name\":\"opted-in\"}":{".":{},"f:expression":{},"f:name":{}},"k:{\"name\":\"someone-reads-warnings\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:namespaceSelector":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}},"k:{\"name\":\"batch-namespace-job.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"not-openshift\"}":{".":{},"f:expression":{},"f:name":{}},"k:{\"name\":\"someone-reads-warnings\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:namespaceSelector":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}},"k:{\"name\":\"batch-namespace.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:name":{},"f:namespaceSelector":{},"f:objectSelector":{},"f:reinvocationPolicy":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}},"k:{\"name\":\"batch-pod-edit.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"edits-its-size\"}":{".":{},"f:expression":{},"f:name":{}},"k:{\"name\":\"not-openshift\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:namespaceSelector":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}},"k:{\"name\":\"batch-pod.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:name":{},"f:namespaceSelector":{},"f:objectSelector":{},"f:reinvocationPolicy":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T06:00:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:webhooks":{"k:{\"name\":\"batch-job.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}},"k:{\"name\":\"batch-namespace-job.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}},"k:{\"name\":\"batch-namespace.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}},"k:{\"name\":\"batch-pod-edit.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}},"k:{\"name\":\"batch-pod.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}}}}}]},"webhooks":[{"name":"batch-namespace.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27268/batch-namespace","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtekNDQVVHZ0F3SUJBZ0lVU0hJSGYvUS9PQ3VZM1lacjNBMVVQSW9zRnprd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1EWXdNREU1TGpZM01ESXlNREFlRncweQpOekF4TURJd05UVTFNVGxhRncweU9EQXhNREl3TmpBd01UbGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZEQTJNREF4T1M0Mk56QXlNakF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFRMnJOTDhpM0VQS0UrOG8xVS9HRlQ4Q1JpcWFhWHJYSEUwZnZyVUpQNWxVRFBmTlBHcDNvQTVibnI5SlJmUwpNcmZYWmt2TUZqVWtUaHFWbmp5TUJDUE1vMFV3UXpBZEJnTlZIUTRFRmdRVU9kaEh3bVA4OHBxSjBwT3ZPU0V4CnNoR1lkcDh3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURTQUF3UlFJZ1IxMTFjT2FXQUZjWDFMcVNRT3kzdHloOHNnYlJhQkVWSlFUL1ZxcXBDUmdDSVFDcApsMEsvQVZ0d2dodkljSkU3cnl5dnhBdnVMU1NjemNOSzdjejJydnBxbHc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="},"rules":[{"operations":["CREATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["pods"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]},{"key":"coloc.dev/class","operator":"In","values":["batch"]}]},"objectSelector":{"matchExpressions":[{"key":"coloc.dev/class","operator":"NotIn","values":["service"]}]},"sideEffects":"NoneOnDryRun","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"IfNeeded"},{"name":"batch-pod.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27268/batch-pod","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtekNDQVVHZ0F3SUJBZ0lVU0hJSGYvUS9PQ3VZM1lacjNBMVVQSW9zRnprd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1EWXdNREU1TGpZM01ESXlNREFlRncweQpOekF4TURJd05UVTFNVGxhRncweU9EQXhNREl3TmpBd01UbGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZEQTJNREF4T1M0Mk56QXlNakF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFRMnJOTDhpM0VQS0UrOG8xVS9HRlQ4Q1JpcWFhWHJYSEUwZnZyVUpQNWxVRFBmTlBHcDNvQTVibnI5SlJmUwpNcmZYWmt2TUZqVWtUaHFWbmp5TUJDUE1vMFV3UXpBZEJnTlZIUTRFRmdRVU9kaEh3bVA4OHBxSjBwT3ZPU0V4CnNoR1lkcDh3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURTQUF3UlFJZ1IxMTFjT2FXQUZjWDFMcVNRT3kzdHloOHNnYlJhQkVWSlFUL1ZxcXBDUmdDSVFDcApsMEsvQVZ0d2dodkljSkU3cnl5dnhBdnVMU1NjemNOSzdjejJydnBxbHc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="},"rules":[{"operations":["CREATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["pods"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]},{"key":"coloc.dev/class","operator":"NotIn","values":["batch"]}]},"objectSelector":{"matchExpressions":[{"key":"coloc.dev/class","operator":"In","values":["batch"]}]},"sideEffects":"NoneOnDryRun","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"IfNeeded"},{"name":"batch-pod-edit.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27268/batch-pod-edit","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtekNDQVVHZ0F3SUJBZ0lVU0hJSGYvUS9PQ3VZM1lacjNBMVVQSW9zRnprd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1EWXdNREU1TGpZM01ESXlNREFlRncweQpOekF4TURJd05UVTFNVGxhRncweU9EQXhNREl3TmpBd01UbGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZEQTJNREF4T1M0Mk56QXlNakF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFRMnJOTDhpM0VQS0UrOG8xVS9HRlQ4Q1JpcWFhWHJYSEUwZnZyVUpQNWxVRFBmTlBHcDNvQTVibnI5SlJmUwpNcmZYWmt2TUZqVWtUaHFWbmp5TUJDUE1vMFV3UXpBZEJnTlZIUTRFRmdRVU9kaEh3bVA4OHBxSjBwT3ZPU0V4CnNoR1lkcDh3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURTQUF3UlFJZ1IxMTFjT2FXQUZjWDFMcVNRT3kzdHloOHNnYlJhQkVWSlFUL1ZxcXBDUmdDSVFDcApsMEsvQVZ0d2dodkljSkU3cnl5dnhBdnVMU1NjemNOSzdjejJydnBxbHc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="},"rules":[{"operations":["UPDATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["pods"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]}]},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never","matchConditions":[{"name":"not-openshift","expression":"request.namespace
        != ''openshift'' \u0026\u0026 !request.namespace.startsWith(''openshift-'')"},{"name":"edits-its-size","expression":"oldObject.metadata.?annotations[?''coloc.dev/resources''].hasValue()
        \u0026\u0026 oldObject.metadata.?annotations[?''coloc.dev/resources''] !=
        object.metadata.?annotations[?''coloc.dev/resources'']"}]},{"name":"batch-job.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27268/batch-job","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtekNDQVVHZ0F3SUJBZ0lVU0hJSGYvUS9PQ3VZM1lacjNBMVVQSW9zRnprd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1EWXdNREU1TGpZM01ESXlNREFlRncweQpOekF4TURJd05UVTFNVGxhRncweU9EQXhNREl3TmpBd01UbGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZEQTJNREF4T1M0Mk56QXlNakF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFRMnJOTDhpM0VQS0UrOG8xVS9HRlQ4Q1JpcWFhWHJYSEUwZnZyVUpQNWxVRFBmTlBHcDNvQTVibnI5SlJmUwpNcmZYWmt2TUZqVWtUaHFWbmp5TUJDUE1vMFV3UXpBZEJnTlZIUTRFRmdRVU9kaEh3bVA4OHBxSjBwT3ZPU0V4CnNoR1lkcDh3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURTQUF3UlFJZ1IxMTFjT2FXQUZjWDFMcVNRT3kzdHloOHNnYlJhQkVWSlFUL1ZxcXBDUmdDSVFDcApsMEsvQVZ0d2dodkljSkU3cnl5dnhBdnVMU1NjemNOSzdjejJydnBxbHc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="},"rules":[{"operations":["CREATE"],"apiGroups":["batch"],"apiVersions":["v1"],"resources":["jobs","cronjobs"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]},{"key":"coloc.dev/class","operator":"NotIn","values":["batch"]}]},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never","matchConditions":[{"name":"not-openshift","expression":"request.namespace
        != ''openshift'' \u0026\u0026 !request.namespace.startsWith(''openshift-'')"},{"name":"someone-reads-warnings","expression":"!request.userInfo.username.startsWith(''system:serviceaccount:kube-system:'')"},{"name":"opted-in","expression":"object.?spec.?jobTemplate.?spec.or(object.?spec).?template.?metadata.?labels.orValue({})
        .exists(key, key in [''coloc.dev/class'', ''coloc.dev/preemptible''])"}]},{"name":"batch-namespace-job.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27268/batch-namespace-job","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtekNDQVVHZ0F3SUJBZ0lVU0hJSGYvUS9PQ3VZM1lacjNBMVVQSW9zRnprd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1EWXdNREU1TGpZM01ESXlNREFlRncweQpOekF4TURJd05UVTFNVGxhRncweU9EQXhNREl3TmpBd01UbGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZEQTJNREF4T1M0Mk56QXlNakF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFRMnJOTDhpM0VQS0UrOG8xVS9HRlQ4Q1JpcWFhWHJYSEUwZnZyVUpQNWxVRFBmTlBHcDNvQTVibnI5SlJmUwpNcmZYWmt2TUZqVWtUaHFWbmp5TUJDUE1vMFV3UXpBZEJnTlZIUTRFRmdRVU9kaEh3bVA4OHBxSjBwT3ZPU0V4CnNoR1lkcDh3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURTQUF3UlFJZ1IxMTFjT2FXQUZjWDFMcVNRT3kzdHloOHNnYlJhQkVWSlFUL1ZxcXBDUmdDSVFDcApsMEsvQVZ0d2dodkljSkU3cnl5dnhBdnVMU1NjemNOSzdjejJydnBxbHc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="},"rules":[{"operations":["CREATE"],"apiGroups":["batch"],"apiVersions":["v1"],"resources":["jobs","cronjobs"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]},{"key":"coloc.dev/class","operator":"In","values":["batch"]}]},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never","matchConditions":[{"name":"not-openshift","expression":"request.namespace
        != ''openshift'' \u0026\u0026 !request.namespace.startsWith(''openshift-'')"},{"name":"someone-reads-warnings","expression":"!request.userInfo.username.startsWith(''system:serviceaccount:kube-system:'')"}]}]},{"metadata":{"name":"coloc-migration","uid":"1aa254cd-4b9a-4f56-9754-a949e1eefe2a","resourceVersion":"407","generation":3,"creationTimestamp":"2027-01-02T06:00:10Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"annotations":{"admissions.enforcer/disabled":"true"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T06:00:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:admissions.enforcer/disabled":{}},"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}},"f:webhooks":{"k:{\"name\":\"migration-steer.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"not-openshift\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:namespaceSelector":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T06:00:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:webhooks":{"k:{\"name\":\"migration-steer.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}}}}}]},"webhooks":[{"name":"migration-steer.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27268/migration-steer","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtekNDQVVHZ0F3SUJBZ0lVU0hJSGYvUS9PQ3VZM1lacjNBMVVQSW9zRnprd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1EWXdNREU1TGpZM01ESXlNREFlRncweQpOekF4TURJd05UVTFNVGxhRncweU9EQXhNREl3TmpBd01UbGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZEQTJNREF4T1M0Mk56QXlNakF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFRMnJOTDhpM0VQS0UrOG8xVS9HRlQ4Q1JpcWFhWHJYSEUwZnZyVUpQNWxVRFBmTlBHcDNvQTVibnI5SlJmUwpNcmZYWmt2TUZqVWtUaHFWbmp5TUJDUE1vMFV3UXpBZEJnTlZIUTRFRmdRVU9kaEh3bVA4OHBxSjBwT3ZPU0V4CnNoR1lkcDh3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURTQUF3UlFJZ1IxMTFjT2FXQUZjWDFMcVNRT3kzdHloOHNnYlJhQkVWSlFUL1ZxcXBDUmdDSVFDcApsMEsvQVZ0d2dodkljSkU3cnl5dnhBdnVMU1NjemNOSzdjejJydnBxbHc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="},"rules":[{"operations":["CREATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["pods"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"NotIn","values":["kube-system","coloc-system"]},{"key":"coloc.dev/migrating","operator":"Exists"}]},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never","matchConditions":[{"name":"not-openshift","expression":"request.namespace
        != ''openshift'' \u0026\u0026 !request.namespace.startsWith(''openshift-'')"}]}]},{"metadata":{"name":"coloc-quota","uid":"db18d2b7-63e6-46fc-bd33-142b65129cf5","resourceVersion":"408","generation":4,"creationTimestamp":"2027-01-02T06:00:10Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"annotations":{"admissions.enforcer/disabled":"true"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T06:00:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:admissions.enforcer/disabled":{}},"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}},"f:webhooks":{"k:{\"name\":\"gate.quota.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"can-be-gated\"}":{".":{},"f:expression":{},"f:name":{}},"k:{\"name\":\"not-a-system-namespace\"}":{".":{},"f:expression":{},"f:name":{}},"k:{\"name\":\"not-openshift\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:reinvocationPolicy":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T06:00:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:webhooks":{"k:{\"name\":\"gate.quota.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}},"f:namespaceSelector":{}}}}}]},"webhooks":[{"name":"gate.quota.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27268/quota-gate","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtekNDQVVHZ0F3SUJBZ0lVU0hJSGYvUS9PQ3VZM1lacjNBMVVQSW9zRnprd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1EWXdNREU1TGpZM01ESXlNREFlRncweQpOekF4TURJd05UVTFNVGxhRncweU9EQXhNREl3TmpBd01UbGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZEQTJNREF4T1M0Mk56QXlNakF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFRMnJOTDhpM0VQS0UrOG8xVS9HRlQ4Q1JpcWFhWHJYSEUwZnZyVUpQNWxVRFBmTlBHcDNvQTVibnI5SlJmUwpNcmZYWmt2TUZqVWtUaHFWbmp5TUJDUE1vMFV3UXpBZEJnTlZIUTRFRmdRVU9kaEh3bVA4OHBxSjBwT3ZPU0V4CnNoR1lkcDh3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURTQUF3UlFJZ1IxMTFjT2FXQUZjWDFMcVNRT3kzdHloOHNnYlJhQkVWSlFUL1ZxcXBDUmdDSVFDcApsMEsvQVZ0d2dodkljSkU3cnl5dnhBdnVMU1NjemNOSzdjejJydnBxbHc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="},"rules":[{"operations":["CREATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["pods"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"DoesNotExist"}]},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"IfNeeded","matchConditions":[{"name":"not-openshift","expression":"request.namespace
        != ''openshift'' \u0026\u0026 !request.namespace.startsWith(''openshift-'')"},{"name":"not-a-system-namespace","expression":"!(request.namespace
        in [''kube-system'', ''coloc-system''])"},{"name":"can-be-gated","expression":"object.spec.?nodeName.orValue('''')
        == ''''"}]}]},{"metadata":{"name":"coloc-volumes","uid":"39d6e0cc-7e72-4838-a745-fb907d4f2187","resourceVersion":"409","generation":3,"creationTimestamp":"2027-01-02T06:00:10Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"annotations":{"admissions.enforcer/disabled":"true"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T06:00:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:admissions.enforcer/disabled":{}},"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}},"f:webhooks":{"k:{\"name\":\"pattern.volumes.coloc.dev\"}":{".":{},"f:admissionReviewVersions":{},"f:failurePolicy":{},"f:matchConditions":{"k:{\"name\":\"asks-for-the-size-of-its-group\"}":{".":{},"f:expression":{},"f:name":{}},"k:{\"name\":\"not-openshift\"}":{".":{},"f:expression":{},"f:name":{}}},"f:name":{},"f:namespaceSelector":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"admissionregistration.k8s.io/v1","time":"2027-01-02T06:00:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:webhooks":{"k:{\"name\":\"pattern.volumes.coloc.dev\"}":{"f:clientConfig":{"f:caBundle":{},"f:url":{}}}}}}]},"webhooks":[{"name":"pattern.volumes.coloc.dev","clientConfig":{"url":"https://127.0.0.1:27268/claim-size","caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtekNDQVVHZ0F3SUJBZ0lVU0hJSGYvUS9PQ3VZM1lacjNBMVVQSW9zRnprd0NnWUlLb1pJemowRUF3SXcKS2pFb01DWUdBMVVFQXd3ZlkyOXNiMk10WTJFdE1qQXlOekF4TURKVU1EWXdNREU1TGpZM01ESXlNREFlRncweQpOekF4TURJd05UVTFNVGxhRncweU9EQXhNREl3TmpBd01UbGFNQ294S0RBbUJnTlZCQU1NSDJOdmJHOWpMV05oCkxUSXdNamN3TVRBeVZEQTJNREF4T1M0Mk56QXlNakF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkMKQUFRMnJOTDhpM0VQS0UrOG8xVS9HRlQ4Q1JpcWFhWHJYSEUwZnZyVUpQNWxVRFBmTlBHcDNvQTVibnI5SlJmUwpNcmZYWmt2TUZqVWtUaHFWbmp5TUJDUE1vMFV3UXpBZEJnTlZIUTRFRmdRVU9kaEh3bVA4OHBxSjBwT3ZPU0V4CnNoR1lkcDh3RWdZRFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBT0JnTlZIUThCQWY4RUJBTUNBUVl3Q2dZSUtvWkkKemowRUF3SURTQUF3UlFJZ1IxMTFjT2FXQUZjWDFMcVNRT3kzdHloOHNnYlJhQkVWSlFUL1ZxcXBDUmdDSVFDcApsMEsvQVZ0d2dodkljSkU3cnl5dnhBdnVMU1NjemNOSzdjejJydnBxbHc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="},"rules":[{"operations":["CREATE"],"apiGroups":[""],"apiVersions":["v1"],"resources":["persistentvolumeclaims"],"scope":"Namespaced"}],"failurePolicy":"Ignore","matchPolicy":"Equivalent","namespaceSelector":{"matchExpressions":[{"key":"kubernetes.io/metadata.name","operator":"DoesNotExist"}]},"objectSelector":{},"sideEffects":"None","timeoutSeconds":3,"admissionReviewVersions":["v1"],"reinvocationPolicy":"Never","matchConditions":[{"name":"not-openshift","expression":"request.namespace
        != ''openshift'' \u0026\u0026 !request.namespace.startsWith(''openshift-'')"},{"name":"asks-for-the-size-of-its-group","expression":"object.metadata.?annotations[?''resize.topolvm.io/initial-resize-group-by''].orValue('''')
        != ''''"}]}]}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","resource":"events"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-runtime\" of ClusterRole \"coloc-runtime\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","resource":"pods","subresource":"eviction"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-evictor\" of ClusterRole \"coloc-evictor\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"create","resource":"resourcequotas"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-capacity\" of ClusterRole \"coloc-capacity\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"delete","resource":"pods"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"get","resource":"pods"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-evictor\" of ClusterRole \"coloc-evictor\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"metrics.k8s.io","resource":"nodes"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-protection\" of ClusterRole \"coloc-protection\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"list","group":"metrics.k8s.io","resource":"pods"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-protection\" of ClusterRole \"coloc-protection\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","group":"coloc.dev","resource":"elasticquotas","subresource":"status"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"coloc-system","verb":"patch","group":"coordination.k8s.io","resource":"leases","name":"coloc-controller"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"coloc-controller/coloc-system\" of Role \"coloc-controller\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"coloc-system","verb":"patch","group":"admissionregistration.k8s.io","resource":"mutatingwebhookconfigurations","name":"coloc"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-capacity\" of ClusterRole \"coloc-capacity\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"nodes","subresource":"status"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-protection\" of ClusterRole \"coloc-protection\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SubjectAccessReview","spec":{"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"],"resourceAttributes":{"verb":"patch","group":"","resource":"persistentvolumeclaims","subresource":""}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/subjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"persistentvolumeclaims"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-volumes\" of ClusterRole \"coloc-volumes\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"pods"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-migration\" of ClusterRole \"coloc-migration\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:subresource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"pods","subresource":"resize"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-protection\" of ClusterRole \"coloc-protection\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"resourcequotas"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-capacity\" of ClusterRole \"coloc-capacity\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"coloc-system","verb":"patch","resource":"secrets","name":"coloc-webhook-ca"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"coloc-controller/coloc-system\" of Role \"coloc-controller\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:name":{},"f:namespace":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"namespace":"coloc-system","verb":"watch","resource":"configmaps","name":"coloc-pause"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by RoleBinding \"coloc-controller/coloc-system\" of Role \"coloc-controller\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"coloc.dev","resource":"elasticquotas"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"batch","resource":"jobs"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-evictor\" of ClusterRole \"coloc-evictor\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"limitranges"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-volumes\" of ClusterRole \"coloc-volumes\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"coloc.dev","resource":"migrations"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-migration\" of ClusterRole \"coloc-migration\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"namespaces"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-migration\" of ClusterRole \"coloc-migration\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"nodes"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-migration\" of ClusterRole \"coloc-migration\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"persistentvolumeclaims"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-volumes\" of ClusterRole \"coloc-volumes\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"persistentvolumes"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-capacity\" of ClusterRole \"coloc-capacity\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:21 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"scheduling.k8s.io","resource":"podgroups"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:22 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","resource":"pods"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-migration\" of ClusterRole \"coloc-migration\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:22 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"resource.k8s.io","resource":"resourceclaims"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-quota\" of ClusterRole \"coloc-quota\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:22 GMT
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
      string: '{"kind":"SubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T06:01:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:groups":{},"f:resourceAttributes":{".":{},"f:group":{},"f:resource":{},"f:verb":{}},"f:user":{}}}}]},"spec":{"resourceAttributes":{"verb":"watch","group":"storage.k8s.io","resource":"storageclasses"},"user":"system:serviceaccount:coloc-system:coloc-controller","groups":["system:serviceaccounts","system:serviceaccounts:coloc-system","system:authenticated"]},"status":{"allowed":true,"reason":"RBAC:
        allowed by ClusterRoleBinding \"coloc-volumes\" of ClusterRole \"coloc-volumes\"
        to ServiceAccount \"coloc-controller/coloc-system\""}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:22 GMT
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
      - Sat, 02 Jan 2027 06:01:22 GMT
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
      - Sat, 02 Jan 2027 06:01:22 GMT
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
      string: '{"kind":"PersistentVolumeClaimList","apiVersion":"v1","metadata":{"resourceVersion":"532"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:22 GMT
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
      string: '{"kind":"LimitRangeList","apiVersion":"v1","metadata":{"resourceVersion":"532"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:22 GMT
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
      string: '{"kind":"ResourceQuotaList","apiVersion":"v1","metadata":{"resourceVersion":"532"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:22 GMT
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
      string: '{"kind":"DeploymentList","apiVersion":"apps/v1","metadata":{"resourceVersion":"532"},"items":[{"metadata":{"name":"by-label","namespace":"scalers","uid":"89aa6560-a4bf-48e2-b234-4e7d51bfde3c","resourceVersion":"526","generation":1,"creationTimestamp":"2027-01-02T06:01:17Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:01:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:01:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"by-label"}},"template":{"metadata":{"labels":{"app":"by-label"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups=true","--balancing-label","pool"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T06:01:18Z","lastTransitionTime":"2027-01-02T06:01:18Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T06:01:18Z","lastTransitionTime":"2027-01-02T06:01:17Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"by-label-677f46bf\" is progressing."}]}},{"metadata":{"name":"ignoring","namespace":"scalers","uid":"97edb3a2-1cc2-4676-8973-9693f62509bf","resourceVersion":"525","generation":1,"creationTimestamp":"2027-01-02T06:01:17Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:01:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:01:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"ignoring"}},"template":{"metadata":{"labels":{"app":"ignoring"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups","--balancing-ignore-label=coloc.dev/lending"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T06:01:18Z","lastTransitionTime":"2027-01-02T06:01:18Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T06:01:18Z","lastTransitionTime":"2027-01-02T06:01:17Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"ignoring-69f9cf4fd4\" is progressing."}]}},{"metadata":{"name":"off","namespace":"scalers","uid":"b5adceaf-58de-4e76-aee2-04ecc6d92ce4","resourceVersion":"528","generation":1,"creationTimestamp":"2027-01-02T06:01:17Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:01:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:01:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"off"}},"template":{"metadata":{"labels":{"app":"off"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups=false"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T06:01:18Z","lastTransitionTime":"2027-01-02T06:01:18Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T06:01:18Z","lastTransitionTime":"2027-01-02T06:01:17Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"off-554f8cdbbf\" is progressing."}]}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:22 GMT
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
      - Sat, 02 Jan 2027 06:01:22 GMT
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
      string: '{"apiVersion":"karpenter.sh/v1alpha1","items":[{"apiVersion":"karpenter.sh/v1alpha1","kind":"NodeOverlay","metadata":{"creationTimestamp":"2027-01-02T06:01:17Z","generation":1,"managedFields":[{"apiVersion":"karpenter.sh/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:capacity":{".":{},"f:example.com/dongle":{}},"f:requirements":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T06:01:17Z"}],"name":"dongles","resourceVersion":"489","uid":"042b2ceb-3dee-435e-a681-d4d81821291c"},"spec":{"capacity":{"example.com/dongle":4000},"requirements":[]}},{"apiVersion":"karpenter.sh/v1alpha1","kind":"NodeOverlay","metadata":{"creationTimestamp":"2027-01-02T06:01:17Z","generation":1,"managedFields":[{"apiVersion":"karpenter.sh/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:capacity":{".":{},"f:coloc.dev/batch-cpu":{}},"f:requirements":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T06:01:17Z"}],"name":"idle","resourceVersion":"488","uid":"7e953f41-d531-4834-8101-b87953f314c8"},"spec":{"capacity":{"coloc.dev/batch-cpu":4000},"requirements":[]}}],"kind":"NodeOverlayList","metadata":{"continue":"","resourceVersion":"532"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:22 GMT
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
      string: '{"apiVersion":"karpenter.sh/v1","items":[{"apiVersion":"karpenter.sh/v1","kind":"NodePool","metadata":{"creationTimestamp":"2027-01-02T06:01:17Z","generation":1,"managedFields":[{"apiVersion":"karpenter.sh/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:disruption":{".":{},"f:budgets":{},"f:consolidateAfter":{},"f:consolidationPolicy":{}},"f:limits":{".":{},"f:coloc.dev/batch-cpu":{},"f:cpu":{}},"f:template":{".":{},"f:metadata":{".":{},"f:annotations":{".":{},"f:coloc.dev/cpu-threshold":{},"f:coloc.dev/memory-threshold":{},"f:coloc.dev/offer":{}},"f:labels":{}},"f:spec":{".":{},"f:expireAfter":{},"f:nodeClassRef":{".":{},"f:group":{},"f:kind":{},"f:name":{}},"f:requirements":{}}}}},"manager":"lab","operation":"Update","time":"2027-01-02T06:01:17Z"}],"name":"copied","resourceVersion":"486","uid":"99e700c2-d1b1-4da2-9bc5-f754c51d2381"},"spec":{"disruption":{"budgets":[{"nodes":"100%"}],"consolidateAfter":"0s","consolidationPolicy":"WhenEmptyOrUnderutilized"},"limits":{"coloc.dev/batch-cpu":8000,"cpu":"100"},"template":{"metadata":{"annotations":{"coloc.dev/cpu-threshold":"most","coloc.dev/memory-threshold":"80","coloc.dev/offer":"{}"},"labels":{"coloc.dev/lending":"true"}},"spec":{"expireAfter":"Never","nodeClassRef":{"group":"karpenter.kwok.sh","kind":"KWOKNodeClass","name":"lab"},"requirements":[{"key":"karpenter.sh/capacity-type","operator":"In","values":["on-demand"]},{"key":"node.kubernetes.io/instance-type","operator":"In","values":["lab-8x"]}]}}}},{"apiVersion":"karpenter.sh/v1","kind":"NodePool","metadata":{"creationTimestamp":"2027-01-02T06:01:17Z","generation":1,"managedFields":[{"apiVersion":"karpenter.sh/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:disruption":{".":{},"f:budgets":{},"f:consolidateAfter":{},"f:consolidationPolicy":{}},"f:template":{".":{},"f:spec":{".":{},"f:expireAfter":{},"f:nodeClassRef":{".":{},"f:group":{},"f:kind":{},"f:name":{}},"f:requirements":{}}}}},"manager":"lab","operation":"Update","time":"2027-01-02T06:01:17Z"}],"name":"sound","resourceVersion":"487","uid":"b9ffd4a5-f332-4295-8e24-39ecb6463526"},"spec":{"disruption":{"budgets":[{"nodes":"100%"}],"consolidateAfter":"0s","consolidationPolicy":"WhenEmptyOrUnderutilized"},"template":{"spec":{"expireAfter":"Never","nodeClassRef":{"group":"karpenter.kwok.sh","kind":"KWOKNodeClass","name":"lab"},"requirements":[{"key":"karpenter.sh/capacity-type","operator":"In","values":["on-demand"]},{"key":"node.kubernetes.io/instance-type","operator":"In","values":["lab-8x"]}]}}}}],"kind":"NodePoolList","metadata":{"continue":"","resourceVersion":"532"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:22 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"532"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:22 GMT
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
      string: '{"kind":"DeploymentList","apiVersion":"apps/v1","metadata":{"resourceVersion":"532"},"items":[{"metadata":{"name":"by-label","namespace":"scalers","uid":"89aa6560-a4bf-48e2-b234-4e7d51bfde3c","resourceVersion":"526","generation":1,"creationTimestamp":"2027-01-02T06:01:17Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:01:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:01:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"by-label"}},"template":{"metadata":{"labels":{"app":"by-label"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups=true","--balancing-label","pool"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T06:01:18Z","lastTransitionTime":"2027-01-02T06:01:18Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T06:01:18Z","lastTransitionTime":"2027-01-02T06:01:17Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"by-label-677f46bf\" is progressing."}]}},{"metadata":{"name":"ignoring","namespace":"scalers","uid":"97edb3a2-1cc2-4676-8973-9693f62509bf","resourceVersion":"525","generation":1,"creationTimestamp":"2027-01-02T06:01:17Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:01:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:01:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"ignoring"}},"template":{"metadata":{"labels":{"app":"ignoring"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups","--balancing-ignore-label=coloc.dev/lending"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T06:01:18Z","lastTransitionTime":"2027-01-02T06:01:18Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T06:01:18Z","lastTransitionTime":"2027-01-02T06:01:17Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"ignoring-69f9cf4fd4\" is progressing."}]}},{"metadata":{"name":"off","namespace":"scalers","uid":"b5adceaf-58de-4e76-aee2-04ecc6d92ce4","resourceVersion":"528","generation":1,"creationTimestamp":"2027-01-02T06:01:17Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:01:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:01:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"off"}},"template":{"metadata":{"labels":{"app":"off"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups=false"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T06:01:18Z","lastTransitionTime":"2027-01-02T06:01:18Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T06:01:18Z","lastTransitionTime":"2027-01-02T06:01:17Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"off-554f8cdbbf\" is progressing."}]}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:22 GMT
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
      string: '{"kind":"DeploymentList","apiVersion":"apps/v1","metadata":{"resourceVersion":"532"},"items":[{"metadata":{"name":"by-label","namespace":"scalers","uid":"89aa6560-a4bf-48e2-b234-4e7d51bfde3c","resourceVersion":"526","generation":1,"creationTimestamp":"2027-01-02T06:01:17Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:01:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:01:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"by-label"}},"template":{"metadata":{"labels":{"app":"by-label"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups=true","--balancing-label","pool"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T06:01:18Z","lastTransitionTime":"2027-01-02T06:01:18Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T06:01:18Z","lastTransitionTime":"2027-01-02T06:01:17Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"by-label-677f46bf\" is progressing."}]}},{"metadata":{"name":"ignoring","namespace":"scalers","uid":"97edb3a2-1cc2-4676-8973-9693f62509bf","resourceVersion":"525","generation":1,"creationTimestamp":"2027-01-02T06:01:17Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:01:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:01:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"ignoring"}},"template":{"metadata":{"labels":{"app":"ignoring"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups","--balancing-ignore-label=coloc.dev/lending"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T06:01:18Z","lastTransitionTime":"2027-01-02T06:01:18Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T06:01:18Z","lastTransitionTime":"2027-01-02T06:01:17Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"ignoring-69f9cf4fd4\" is progressing."}]}},{"metadata":{"name":"off","namespace":"scalers","uid":"b5adceaf-58de-4e76-aee2-04ecc6d92ce4","resourceVersion":"528","generation":1,"creationTimestamp":"2027-01-02T06:01:17Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:01:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:command":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T06:01:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"off"}},"template":{"metadata":{"labels":{"app":"off"}},"spec":{"containers":[{"name":"main","image":"a.test/cluster-autoscaler:1","command":["./cluster-autoscaler"],"args":["--balance-similar-node-groups=false"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"unavailableReplicas":1,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T06:01:18Z","lastTransitionTime":"2027-01-02T06:01:18Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T06:01:18Z","lastTransitionTime":"2027-01-02T06:01:17Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"off-554f8cdbbf\" is progressing."}]}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:22 GMT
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
      string: '{"kind":"CronJobList","apiVersion":"batch/v1","metadata":{"resourceVersion":"532"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:01:22 GMT
    status:
      code: 200
      message: OK
version: 1
