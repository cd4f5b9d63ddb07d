interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/default/events?fieldSelector=involvedObject.kind%3DElasticQuota%2CinvolvedObject.name%3Dlabs&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"1385"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:29 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-02T13:20:21Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:min":{".":{},"f:cpu":{}},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:20:21Z"}],"name":"lab","resourceVersion":"1348","uid":"65614a23-e9da-4ddc-b493-0c5b29eb5bc1"},"spec":{"lend":true,"min":{"cpu":"8"},"strict":false,"weight":1}},{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-02T13:20:27Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:min":{".":{},"f:cpu":{}},"f:namespaces":{".":{},"v:\"speech\"":{}},"f:parent":{},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:20:27Z"}],"name":"speech","resourceVersion":"1376","uid":"c4174714-d66f-4eda-95ec-c6fa9f31bb30"},"spec":{"lend":true,"min":{"cpu":"4"},"namespaces":["speech"],"parent":"lab","strict":false,"weight":1}},{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-02T13:20:27Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:min":{".":{},"f:cpu":{}},"f:namespaces":{".":{},"v:\"vision\"":{}},"f:parent":{},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:20:27Z"}],"name":"vision","resourceVersion":"1373","uid":"630b4be7-4da0-4006-b073-8dd72744fc5d"},"spec":{"lend":true,"min":{"cpu":"4"},"namespaces":["vision"],"parent":"lab","strict":false,"weight":1}}],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"1385"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:29 GMT
    status:
      code: 200
      message: OK
version: 1
