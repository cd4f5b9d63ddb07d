interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-pause
  response:
    body:
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-pause","namespace":"coloc-system","uid":"cd743e39-2f23-4588-bec0-c4077df9a9a4","resourceVersion":"358","creationTimestamp":"2026-12-25T22:25:13Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2026-12-25T22:25:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:nodes-48a98b678453":{}}}}]},"data":{"nodes-48a98b678453":"{\"selector\":\"pool=a\",\"evict\":true,\"since\":1798237513}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 22:25:24 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"data":{"nodes-48a98b678453":null},"metadata":{"resourceVersion":"358"}}'
    headers: {}
    method: PATCH
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-pause?fieldManager=coloc
  response:
    body:
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-pause","namespace":"coloc-system","uid":"cd743e39-2f23-4588-bec0-c4077df9a9a4","resourceVersion":"377","creationTimestamp":"2026-12-25T22:25:13Z"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 22:25:25 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes?labelSelector=pool%3Da&limit=500
  response:
    body:
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"377"},"items":[{"metadata":{"name":"node-a","uid":"5af9827c-09dc-47d0-a16f-6722a670c9dc","resourceVersion":"376","creationTimestamp":"2026-12-25T22:25:10Z","labels":{"kubernetes.io/hostname":"node-a","kubernetes.io/os":"linux","pool":"a"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":10000,\"allocatable\":10000,\"threshold\":60,\"used\":0},\"memory\":{\"capacity\":107374182400,\"allocatable\":107374182400,\"threshold\":65,\"used\":0}}","coloc.dev/pressure":"{\"paused\":{\"evict\":true}}","coloc.dev/protection":"{\"evicted\":[{\"pod\":\"pool-a/capped\",\"uid\":\"4a85a474-4cd7-43fb-bb9d-d5dcbd5afea4\",\"cause\":\"paused\",\"detail\":\"batch
        work is paused\",\"time\":1798237520},{\"pod\":\"pool-a/yielding\",\"uid\":\"5a83f312-49bc-4ffe-a30b-8f83a273721f\",\"cause\":\"paused\",\"detail\":\"batch
        work is paused\",\"time\":1798237520}]}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-25T22:25:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-25T22:25:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{},"f:pool":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2026-12-25T22:25:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/offer":{},"f:coloc.dev/pressure":{},"f:coloc.dev/protection":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"6k","coloc.dev/batch-memory":"69793218560","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"6k","coloc.dev/batch-memory":"69793218560","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2026-12-25T22:25:10Z","lastTransitionTime":"2026-12-25T22:25:10Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 22:25:25 GMT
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
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"985f1dd9-804e-44c1-817b-244cdf1589d3","resourceVersion":"356","creationTimestamp":"2026-12-25T22:25:09Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.1.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2026-12-25T22:25:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_fe6331dc","leaseDurationSeconds":60,"acquireTime":"2026-12-25T22:25:09.654759Z","renewTime":"2026-12-25T22:25:17.710817Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 22:25:25 GMT
    status:
      code: 200
      message: OK
version: 1
