interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?limit=500
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2026-12-27T10:36:34Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:namespaces":{".":{},"v:\"sel-listed\"":{}},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2026-12-27T10:36:34Z"}],"name":"older","resourceVersion":"385","uid":"e6496450-d676-43ed-8d83-b3db1cf421fc"},"spec":{"lend":true,"namespaces":["sel-listed"],"strict":false,"weight":1}}],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"387"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:36:36 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces?limit=500
  response:
    body:
      string: '{"kind":"NamespaceList","apiVersion":"v1","metadata":{"resourceVersion":"387"},"items":[{"metadata":{"name":"coloc-system","uid":"6742d164-c190-48d7-9c55-ff77d0c78071","resourceVersion":"253","creationTimestamp":"2026-12-27T10:36:20Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc","kubernetes.io/metadata.name":"coloc-system","pod-security.kubernetes.io/enforce":"restricted"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2026-12-27T10:36:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{},"f:pod-security.kubernetes.io/enforce":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"default","uid":"b8766e4b-3a74-491b-ba0f-c819c3649ab9","resourceVersion":"23","creationTimestamp":"2026-12-27T10:36:16Z","labels":{"kubernetes.io/metadata.name":"default"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"kube-node-lease","uid":"62f7979d-87da-474f-8912-37a35d772389","resourceVersion":"27","creationTimestamp":"2026-12-27T10:36:16Z","labels":{"kubernetes.io/metadata.name":"kube-node-lease"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"kube-public","uid":"1ac5cd21-bc8e-4090-ba58-5869d7154936","resourceVersion":"18","creationTimestamp":"2026-12-27T10:36:16Z","labels":{"kubernetes.io/metadata.name":"kube-public"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"kube-system","uid":"4157dae1-6309-49f0-bb5e-2cb28bbda13c","resourceVersion":"4","creationTimestamp":"2026-12-27T10:36:16Z","labels":{"kubernetes.io/metadata.name":"kube-system"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"research","uid":"b7f1c477-2fc2-4b2f-b002-943c76937eaa","resourceVersion":"376","creationTimestamp":"2026-12-27T10:36:28Z","deletionTimestamp":"2026-12-27T10:36:34Z","labels":{"kubernetes.io/metadata.name":"research"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Terminating"}},{"metadata":{"name":"sel-a","uid":"655814f3-1375-428a-bb95-20482033a98a","resourceVersion":"378","creationTimestamp":"2026-12-27T10:36:34Z","labels":{"dept":"vision","kubernetes.io/metadata.name":"sel-a"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:dept":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"sel-b","uid":"496dc5cf-d2a7-4638-bf8d-7e1357e92d08","resourceVersion":"381","creationTimestamp":"2026-12-27T10:36:34Z","labels":{"dept":"vision","kubernetes.io/metadata.name":"sel-b"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:dept":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"sel-listed","uid":"8f96add8-e6f0-4ba4-9199-b121dbf345e2","resourceVersion":"383","creationTimestamp":"2026-12-27T10:36:34Z","labels":{"dept":"vision","kubernetes.io/metadata.name":"sel-listed"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:dept":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:36:36 GMT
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
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"387"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:36:36 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/pods?fieldSelector=status.phase%21%3DSucceeded%2Cstatus.phase%21%3DFailed&limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"387"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:36:36 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"28b621f0-5e35-4e60-8524-ff927cd8adc9","resourceVersion":"317","creationTimestamp":"2026-12-27T10:36:20Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2026-12-27T10:36:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"6s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}, \"quota\":
        {\"reclaimAfter\": \"500ms\"}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:36:36 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces?limit=500
  response:
    body:
      string: '{"kind":"NamespaceList","apiVersion":"v1","metadata":{"resourceVersion":"387"},"items":[{"metadata":{"name":"coloc-system","uid":"6742d164-c190-48d7-9c55-ff77d0c78071","resourceVersion":"253","creationTimestamp":"2026-12-27T10:36:20Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc","kubernetes.io/metadata.name":"coloc-system","pod-security.kubernetes.io/enforce":"restricted"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2026-12-27T10:36:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{},"f:pod-security.kubernetes.io/enforce":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"default","uid":"b8766e4b-3a74-491b-ba0f-c819c3649ab9","resourceVersion":"23","creationTimestamp":"2026-12-27T10:36:16Z","labels":{"kubernetes.io/metadata.name":"default"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"kube-node-lease","uid":"62f7979d-87da-474f-8912-37a35d772389","resourceVersion":"27","creationTimestamp":"2026-12-27T10:36:16Z","labels":{"kubernetes.io/metadata.name":"kube-node-lease"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"kube-public","uid":"1ac5cd21-bc8e-4090-ba58-5869d7154936","resourceVersion":"18","creationTimestamp":"2026-12-27T10:36:16Z","labels":{"kubernetes.io/metadata.name":"kube-public"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"kube-system","uid":"4157dae1-6309-49f0-bb5e-2cb28bbda13c","resourceVersion":"4","creationTimestamp":"2026-12-27T10:36:16Z","labels":{"kubernetes.io/metadata.name":"kube-system"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"research","uid":"b7f1c477-2fc2-4b2f-b002-943c76937eaa","resourceVersion":"376","creationTimestamp":"2026-12-27T10:36:28Z","deletionTimestamp":"2026-12-27T10:36:34Z","labels":{"kubernetes.io/metadata.name":"research"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Terminating"}},{"metadata":{"name":"sel-a","uid":"655814f3-1375-428a-bb95-20482033a98a","resourceVersion":"378","creationTimestamp":"2026-12-27T10:36:34Z","labels":{"dept":"vision","kubernetes.io/metadata.name":"sel-a"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:dept":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"sel-b","uid":"496dc5cf-d2a7-4638-bf8d-7e1357e92d08","resourceVersion":"381","creationTimestamp":"2026-12-27T10:36:34Z","labels":{"dept":"vision","kubernetes.io/metadata.name":"sel-b"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:dept":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"sel-listed","uid":"8f96add8-e6f0-4ba4-9199-b121dbf345e2","resourceVersion":"383","creationTimestamp":"2026-12-27T10:36:34Z","labels":{"dept":"vision","kubernetes.io/metadata.name":"sel-listed"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:dept":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:36:36 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"name":"selecting"},"spec":{"namespaceSelector":{"matchLabels":{"dept":"vision"},"matchExpressions":[{"key":"canary","operator":"DoesNotExist"}]}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?fieldManager=coloc&dryRun=All
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2026-12-27T10:36:36Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:namespaceSelector":{},"f:strict":{},"f:weight":{}}},"manager":"coloc","operation":"Update","time":"2026-12-27T10:36:36Z"}],"name":"selecting","uid":"c3c70384-df8f-4c0d-89d4-ca14aa3810ed"},"spec":{"lend":true,"namespaceSelector":{"matchExpressions":[{"key":"canary","operator":"DoesNotExist"}],"matchLabels":{"dept":"vision"}},"strict":false,"weight":1}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:36:36 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"name":"selecting"},"spec":{"namespaceSelector":{"matchLabels":{"dept":"vision"},"matchExpressions":[{"key":"canary","operator":"DoesNotExist"}]}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?fieldManager=coloc
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2026-12-27T10:36:36Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:namespaceSelector":{},"f:strict":{},"f:weight":{}}},"manager":"coloc","operation":"Update","time":"2026-12-27T10:36:36Z"}],"name":"selecting","resourceVersion":"388","uid":"25567507-a432-45de-981a-13a7a8a7b402"},"spec":{"lend":true,"namespaceSelector":{"matchExpressions":[{"key":"canary","operator":"DoesNotExist"}],"matchLabels":{"dept":"vision"}},"strict":false,"weight":1}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:36:36 GMT
    status:
      code: 201
      message: Created
version: 1
