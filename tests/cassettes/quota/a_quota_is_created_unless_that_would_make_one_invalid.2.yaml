interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?limit=500
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2026-12-27T10:37:42Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:max":{".":{},"f:count/jobs.batch":{}},"f:namespaces":{".":{},"v:\"a\"":{},"v:\"b\"":{}},"f:strict":{},"f:weight":{}}},"manager":"coloc","operation":"Update","time":"2026-12-27T10:37:42Z"}],"name":"first","resourceVersion":"315","uid":"947d7ce0-b3e9-4a91-821b-63dc5309862a"},"spec":{"lend":true,"max":{"count/jobs.batch":"9"},"namespaces":["a","b"],"strict":false,"weight":1}}],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"315"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:37:44 GMT
    status:
      code: 200
      message: OK
version: 1
