interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-pause
  response:
    body:
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-pause","namespace":"coloc-system","uid":"13cf82c1-d0bd-473b-b367-15b6cbe58929","resourceVersion":"592","creationTimestamp":"2027-01-02T13:17:00Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:17:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:nodes-073cae4f0295":{},"f:nodes-48a98b678453":{}}}}]},"data":{"nodes-073cae4f0295":"{\"selector\":\"pool=c\",\"evict\":false,\"since\":1798895820}","nodes-48a98b678453":"{\"selector\":\"pool=a\",\"evict\":false,\"since\":1798895828}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:17:17 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"data":{"nodes-073cae4f0295":null,"nodes-48a98b678453":null},"metadata":{"resourceVersion":"592"}}'
    headers: {}
    method: PATCH
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-pause?fieldManager=coloc
  response:
    body:
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-pause","namespace":"coloc-system","uid":"13cf82c1-d0bd-473b-b367-15b6cbe58929","resourceVersion":"593","creationTimestamp":"2027-01-02T13:17:00Z"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:17:17 GMT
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
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"593"},"items":[{"metadata":{"name":"node-a","uid":"bb65c0fe-dc15-4033-b6de-7cf60539dad6","resourceVersion":"588","creationTimestamp":"2027-01-02T13:16:54Z","labels":{"kubernetes.io/hostname":"node-a","kubernetes.io/os":"linux","pool":"a"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":10000,\"allocatable\":10000,\"threshold\":100,\"bound\":2000,\"used\":2000,\"batchUsed\":2000},\"memory\":{\"capacity\":107374182400,\"allocatable\":107374182400,\"threshold\":65,\"bound\":2147483648,\"used\":1073741824,\"batchUsed\":1073741824},\"batchPods\":2}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:16:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:16:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{},"f:pool":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:16:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/offer":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"10k","coloc.dev/batch-memory":"69793218560","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"10k","coloc.dev/batch-memory":"69793218560","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:16:54Z","lastTransitionTime":"2027-01-02T13:16:54Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}},{"metadata":{"name":"node-b","uid":"f34a9fbf-3431-4c5b-abe4-f2d54246159b","resourceVersion":"589","creationTimestamp":"2027-01-02T13:16:54Z","labels":{"kubernetes.io/hostname":"node-b","kubernetes.io/os":"linux","pool":"b"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":10000,\"allocatable\":10000,\"threshold\":100,\"used\":0},\"memory\":{\"capacity\":107374182400,\"allocatable\":107374182400,\"threshold\":65,\"used\":0}}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:16:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:16:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{},"f:pool":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:16:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/offer":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"10k","coloc.dev/batch-memory":"69793218560","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"10k","coloc.dev/batch-memory":"69793218560","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:16:54Z","lastTransitionTime":"2027-01-02T13:16:54Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:17:17 GMT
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
      - Sat, 02 Jan 2027 13:17:17 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-controller
  response:
    body:
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"6fea9f3c-b090-4306-9f92-be9bedf355b0","resourceVersion":"343","creationTimestamp":"2027-01-02T13:15:34Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:15:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"60s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:17:17 GMT
    status:
      code: 200
      message: OK
version: 1
