interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-pause
  response:
    body:
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-pause","namespace":"coloc-system","uid":"201df2b2-b471-4aba-b8c2-d73901237f9d","resourceVersion":"390","creationTimestamp":"2027-01-02T13:15:45Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:15:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:nodes-48a98b678453":{}}}}]},"data":{"nodes-48a98b678453":"{\"selector\":\"pool=a\",\"evict\":true,\"since\":1798895745}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:16:03 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"data":{"nodes-48a98b678453":null},"metadata":{"resourceVersion":"390"}}'
    headers: {}
    method: PATCH
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-pause?fieldManager=coloc
  response:
    body:
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-pause","namespace":"coloc-system","uid":"201df2b2-b471-4aba-b8c2-d73901237f9d","resourceVersion":"408","creationTimestamp":"2027-01-02T13:15:45Z"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:16:03 GMT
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
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"408"},"items":[{"metadata":{"name":"node-a","uid":"20788e34-4458-4101-a22d-b1e7254e29c4","resourceVersion":"407","creationTimestamp":"2027-01-02T13:15:40Z","labels":{"kubernetes.io/hostname":"node-a","kubernetes.io/os":"linux","pool":"a"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":10000,\"allocatable\":10000,\"threshold\":100,\"used\":0},\"memory\":{\"capacity\":107374182400,\"allocatable\":107374182400,\"threshold\":65,\"used\":0}}","coloc.dev/pressure":"{\"paused\":{\"evict\":true}}","coloc.dev/protection":"{\"evicted\":[{\"pod\":\"pool-a/capped\",\"uid\":\"9de0b097-85f2-40d7-ba58-a28f91efe358\",\"cause\":\"paused\",\"detail\":\"batch
        work is paused\",\"time\":1798895757},{\"pod\":\"pool-a/yielding\",\"uid\":\"eebfb143-e264-4055-9786-1b9d3cb3fd6a\",\"cause\":\"paused\",\"detail\":\"batch
        work is paused\",\"time\":1798895758}]}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:15:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:15:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{},"f:pool":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:15:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/offer":{},"f:coloc.dev/pressure":{},"f:coloc.dev/protection":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"10k","coloc.dev/batch-memory":"69793218560","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"10k","coloc.dev/batch-memory":"69793218560","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:15:40Z","lastTransitionTime":"2027-01-02T13:15:40Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:16:03 GMT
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
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"5932aa1d-d368-4612-b2d9-a17fedf5839f","resourceVersion":"388","creationTimestamp":"2027-01-02T13:15:39Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T13:15:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_604e07e3","leaseDurationSeconds":60,"acquireTime":"2027-01-02T13:15:39.467060Z","renewTime":"2027-01-02T13:15:55.550569Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:16:03 GMT
    status:
      code: 200
      message: OK
version: 1
