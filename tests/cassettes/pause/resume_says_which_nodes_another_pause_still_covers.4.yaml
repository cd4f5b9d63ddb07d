interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-pause
  response:
    body:
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-pause","namespace":"coloc-system","uid":"634d6c3c-9171-48fc-8d5c-d916f528c008","resourceVersion":"469","creationTimestamp":"2026-12-25T22:13:20Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2026-12-25T22:13:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:nodes-073cae4f0295":{},"f:nodes-48a98b678453":{},"f:nodes-e493b8aa5695":{}}}}]},"data":{"nodes-073cae4f0295":"{\"selector\":\"pool=c\",\"evict\":false,\"since\":1798236800}","nodes-48a98b678453":"{\"selector\":\"pool=a\",\"evict\":false,\"since\":1798236807}","nodes-e493b8aa5695":"{\"selector\":\"pool
        in (a, b)\",\"evict\":false,\"since\":1798236804}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 22:13:31 GMT
    status:
      code: 200
      message: OK
version: 1
