interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?limit=500
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"1782"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:14 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/shop/resourcequotas?limit=500
  response:
    body:
      string: '{"kind":"ResourceQuotaList","apiVersion":"v1","metadata":{"resourceVersion":"1782"},"items":[{"metadata":{"name":"compute","namespace":"shop","uid":"30eee81b-5795-4d3a-809a-9bea5a2d1433","resourceVersion":"1779","creationTimestamp":"2027-01-02T13:20:13Z","managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:used":{"f:pods":{},"f:requests.cpu":{}}}},"subresource":"status"},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:hard":{".":{},"f:pods":{},"f:requests.cpu":{}},"f:used":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:hard":{".":{},"f:pods":{},"f:requests.cpu":{}}}}}]},"spec":{"hard":{"pods":"1","requests.cpu":"4"}},"status":{"hard":{"pods":"1","requests.cpu":"4"},"used":{"pods":"1","requests.cpu":"1"}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:14 GMT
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
      - Sat, 02 Jan 2027 13:20:14 GMT
    status:
      code: 404
      message: Not Found
version: 1
