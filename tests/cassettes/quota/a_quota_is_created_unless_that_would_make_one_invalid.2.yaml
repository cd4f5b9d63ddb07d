interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?limit=500
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-04T13:14:53Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:max":{".":{},"f:count/jobs.batch":{}},"f:namespaces":{".":{},"v:\"a\"":{},"v:\"b\"":{}},"f:strict":{},"f:weight":{}}},"manager":"coloc","operation":"Update","time":"2027-01-04T13:14:53Z"}],"name":"first","resourceVersion":"3154","uid":"4936a249-9a6c-4bd0-9f1b-99c816f20645"},"spec":{"lend":true,"max":{"count/jobs.batch":"9"},"namespaces":["a","b"],"strict":false,"weight":1}}],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"3154"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 13:14:54 GMT
    status:
      code: 200
      message: OK
version: 1
