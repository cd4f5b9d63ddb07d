interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?limit=500
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2026-12-27T10:36:29Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:max":{".":{},"f:coloc.dev/batch-cpu":{}},"f:namespaces":{".":{},"v:\"reserch\"":{}},"f:strict":{},"f:weight":{}}},"manager":"coloc","operation":"Update","time":"2026-12-27T10:36:29Z"}],"name":"doubted","resourceVersion":"365","uid":"9c71fa75-332e-4131-9e02-7bc9ab7afd14"},"spec":{"lend":true,"max":{"coloc.dev/batch-cpu":"40"},"namespaces":["reserch"],"strict":false,"weight":1}}],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"365"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:36:30 GMT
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
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"365"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:36:30 GMT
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
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"365"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:36:30 GMT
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
      - Sun, 27 Dec 2026 10:36:30 GMT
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
      string: '{"kind":"NamespaceList","apiVersion":"v1","metadata":{"resourceVersion":"365"},"items":[{"metadata":{"name":"coloc-system","uid":"6742d164-c190-48d7-9c55-ff77d0c78071","resourceVersion":"253","creationTimestamp":"2026-12-27T10:36:20Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc","kubernetes.io/metadata.name":"coloc-system","pod-security.kubernetes.io/enforce":"restricted"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2026-12-27T10:36:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{},"f:pod-security.kubernetes.io/enforce":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"completed-too","uid":"406e3ba6-d9e9-41b7-8774-a9d4b6b018fc","resourceVersion":"358","creationTimestamp":"2026-12-27T10:36:27Z","deletionTimestamp":"2026-12-27T10:36:28Z","labels":{"kubernetes.io/metadata.name":"completed-too"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Terminating"}},{"metadata":{"name":"default","uid":"b8766e4b-3a74-491b-ba0f-c819c3649ab9","resourceVersion":"23","creationTimestamp":"2026-12-27T10:36:16Z","labels":{"kubernetes.io/metadata.name":"default"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"kube-node-lease","uid":"62f7979d-87da-474f-8912-37a35d772389","resourceVersion":"27","creationTimestamp":"2026-12-27T10:36:16Z","labels":{"kubernetes.io/metadata.name":"kube-node-lease"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"kube-public","uid":"1ac5cd21-bc8e-4090-ba58-5869d7154936","resourceVersion":"18","creationTimestamp":"2026-12-27T10:36:16Z","labels":{"kubernetes.io/metadata.name":"kube-public"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"kube-system","uid":"4157dae1-6309-49f0-bb5e-2cb28bbda13c","resourceVersion":"4","creationTimestamp":"2026-12-27T10:36:16Z","labels":{"kubernetes.io/metadata.name":"kube-system"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"research","uid":"b7f1c477-2fc2-4b2f-b002-943c76937eaa","resourceVersion":"362","creationTimestamp":"2026-12-27T10:36:28Z","labels":{"kubernetes.io/metadata.name":"research"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"team-1","uid":"e8132587-6b43-4dc3-a5dc-4c300614fdcb","resourceVersion":"346","creationTimestamp":"2026-12-27T10:36:25Z","deletionTimestamp":"2026-12-27T10:36:27Z","labels":{"kubernetes.io/metadata.name":"team-1"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:36:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Terminating"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:36:30 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas/doubted
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2026-12-27T10:36:29Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:max":{".":{},"f:coloc.dev/batch-cpu":{}},"f:namespaces":{".":{},"v:\"reserch\"":{}},"f:strict":{},"f:weight":{}}},"manager":"coloc","operation":"Update","time":"2026-12-27T10:36:29Z"}],"name":"doubted","resourceVersion":"365","uid":"9c71fa75-332e-4131-9e02-7bc9ab7afd14"},"spec":{"lend":true,"max":{"coloc.dev/batch-cpu":"40"},"namespaces":["reserch"],"strict":false,"weight":1}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:36:31 GMT
    status:
      code: 200
      message: OK
- request:
    body: '[{"op":"test","path":"/metadata/generation","value":1},{"op":"replace","path":"/spec","value":{"namespaces":["research"],"max":{"coloc.dev/batch-cpu":"40000"}}}]'
    headers: {}
    method: PATCH
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas/doubted?fieldManager=coloc
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2026-12-27T10:36:29Z","generation":2,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:max":{".":{},"f:coloc.dev/batch-cpu":{}},"f:namespaces":{".":{},"v:\"research\"":{}},"f:strict":{},"f:weight":{}}},"manager":"coloc","operation":"Update","time":"2026-12-27T10:36:31Z"}],"name":"doubted","resourceVersion":"366","uid":"9c71fa75-332e-4131-9e02-7bc9ab7afd14"},"spec":{"lend":true,"max":{"coloc.dev/batch-cpu":"40000"},"namespaces":["research"],"strict":false,"weight":1}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:36:31 GMT
    status:
      code: 200
      message: OK
version: 1
