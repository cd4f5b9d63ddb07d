interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-pause
  response:
    body:
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-pause","namespace":"coloc-system","uid":"13cf82c1-d0bd-473b-b367-15b6cbe58929","resourceVersion":"590","creationTimestamp":"2027-01-02T13:17:00Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:17:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:nodes-073cae4f0295":{},"f:nodes-48a98b678453":{},"f:nodes-e493b8aa5695":{}}}}]},"data":{"nodes-073cae4f0295":"{\"selector\":\"pool=c\",\"evict\":false,\"since\":1798895820}","nodes-48a98b678453":"{\"selector\":\"pool=a\",\"evict\":false,\"since\":1798895828}","nodes-e493b8aa5695":"{\"selector\":\"pool
        in (a, b)\",\"evict\":false,\"since\":1798895822}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:17:10 GMT
    status:
      code: 200
      message: OK
version: 1
