interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?limit=500
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-02T13:20:32Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:max":{".":{},"f:count/jobs.batch":{}},"f:namespaces":{".":{},"v:\"a\"":{},"v:\"b\"":{}},"f:strict":{},"f:weight":{}}},"manager":"coloc","operation":"Update","time":"2027-01-02T13:20:32Z"}],"name":"first","resourceVersion":"1888","uid":"2a0c2e57-e077-4c95-bcc8-1fac3de74136"},"spec":{"lend":true,"max":{"count/jobs.batch":"9"},"namespaces":["a","b"],"strict":false,"weight":1}}],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"1889"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:34 GMT
    status:
      code: 200
      message: OK
version: 1
