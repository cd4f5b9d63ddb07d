interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/broken
  response:
    body:
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"broken","uid":"5d9c5467-1323-405a-99d9-7071f3a93c00","resourceVersion":"1479","creationTimestamp":"2027-01-02T13:20:42Z","labels":{"kubernetes.io/metadata.name":"broken"},"annotations":{"coloc.dev/isolation":"soft"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/isolation":{}},"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:43 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/broken/limitranges?limit=500
  response:
    body:
      string: '{"kind":"LimitRangeList","apiVersion":"v1","metadata":{"resourceVersion":"1484"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:43 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/broken/resourcequotas?limit=500
  response:
    body:
      string: '{"kind":"ResourceQuotaList","apiVersion":"v1","metadata":{"resourceVersion":"1484"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:43 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"6fea9f3c-b090-4306-9f92-be9bedf355b0","resourceVersion":"1422","creationTimestamp":"2027-01-02T13:15:34Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"60s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}, \"quota\":
        {\"reclaimAfter\": \"1h\"}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:44 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"1485"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:44 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/broken/pods?fieldSelector=spec.nodeName%3D%2Cstatus.phase%3DPending&limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"1485"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:44 GMT
    status:
      code: 200
      message: OK
version: 1
