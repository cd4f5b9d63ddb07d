interactions:
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/api/v1/nodes?limit=500&resourceVersion=0
  response:
    body:
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"1900"},"items":[{"metadata":{"name":"node-00","uid":"7990eb13-b8c1-4416-a313-8b384a611b09","resourceVersion":"1896","creationTimestamp":"2027-01-02T13:21:38Z","labels":{"kubernetes.io/hostname":"node-00","kubernetes.io/os":"linux"},"annotations":{"node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}}]},"spec":{},"status":{"capacity":{"cpu":"20","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"cpu":"20","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:21:38Z","lastTransitionTime":"2027-01-02T13:21:38Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}},{"metadata":{"name":"node-01","uid":"1193f1c2-84ab-4c4e-8677-3889f1bca6b5","resourceVersion":"1900","creationTimestamp":"2027-01-02T13:21:38Z","labels":{"kubernetes.io/hostname":"node-01","kubernetes.io/os":"linux"},"annotations":{"node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}}]},"spec":{},"status":{"capacity":{"cpu":"20","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"cpu":"20","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:21:38Z","lastTransitionTime":"2027-01-02T13:21:38Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:39 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/apis/coordination.k8s.io/v1/namespaces/coloc-system/leases/coloc-controller
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"leases.coordination.k8s.io
        \"coloc-controller\" is forbidden: User \"ada\" cannot get resource \"leases\"
        in API group \"coordination.k8s.io\" in the namespace \"coloc-system\"","reason":"Forbidden","details":{"name":"coloc-controller","group":"coordination.k8s.io","kind":"leases"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:39 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/api/v1/pods?fieldSelector=spec.nodeName%3Dnode-00&limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"pods
        is forbidden: User \"ada\" cannot list resource \"pods\" in API group \"\"
        at the cluster scope","reason":"Forbidden","details":{"kind":"pods"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:39 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-controller
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"configmaps
        \"coloc-controller\" is forbidden: User \"ada\" cannot get resource \"configmaps\"
        in API group \"\" in the namespace \"coloc-system\"","reason":"Forbidden","details":{"name":"coloc-controller","kind":"configmaps"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:39 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/api/v1/pods?fieldSelector=spec.nodeName%3D&limit=500&resourceVersion=0
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"pods
        is forbidden: User \"ada\" cannot list resource \"pods\" in API group \"\"
        at the cluster scope","reason":"Forbidden","details":{"kind":"pods"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:39 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/api/v1/namespaces/default/pods?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"pods
        is forbidden: User \"ada\" cannot list resource \"pods\" in API group \"\"
        in the namespace \"default\"","reason":"Forbidden","details":{"kind":"pods"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:39 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-pause
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"configmaps
        \"coloc-pause\" is forbidden: User \"ada\" cannot get resource \"configmaps\"
        in API group \"\" in the namespace \"coloc-system\"","reason":"Forbidden","details":{"name":"coloc-pause","kind":"configmaps"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:39 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"elasticquotas.coloc.dev
        is forbidden: User \"ada\" cannot list resource \"elasticquotas\" in API group
        \"coloc.dev\" at the cluster scope","reason":"Forbidden","details":{"group":"coloc.dev","kind":"elasticquotas"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:39 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/migrations?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"migrations.coloc.dev
        is forbidden: User \"ada\" cannot list resource \"migrations\" in API group
        \"coloc.dev\" at the cluster scope","reason":"Forbidden","details":{"group":"coloc.dev","kind":"migrations"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:39 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/namespaces/default/migrations?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"migrations.coloc.dev
        is forbidden: User \"ada\" cannot list resource \"migrations\" in API group
        \"coloc.dev\" in the namespace \"default\"","reason":"Forbidden","details":{"group":"coloc.dev","kind":"migrations"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:39 GMT
    status:
      code: 403
      message: Forbidden
version: 1
