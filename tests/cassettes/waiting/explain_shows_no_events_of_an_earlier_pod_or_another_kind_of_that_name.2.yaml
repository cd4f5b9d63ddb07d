interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/reused/events?fieldSelector=involvedObject.kind%3DPod%2CinvolvedObject.name%3Ddb&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"3104"},"items":[{"metadata":{"name":"earlier","namespace":"reused","uid":"8ecde7ca-b6c9-4090-a230-4a7e772a628f","resourceVersion":"3093","creationTimestamp":"2027-01-02T13:22:50Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:involvedObject":{},"f:reason":{}}}]},"involvedObject":{"kind":"Pod","namespace":"reused","name":"db","uid":"fe23027d-4d33-4c45-8cf8-60d8c49db9de","apiVersion":"v1"},"reason":"Earlier","source":{},"firstTimestamp":null,"lastTimestamp":null,"eventTime":null,"reportingComponent":"","reportingInstance":""},{"metadata":{"name":"own","namespace":"reused","uid":"cc7531ea-ef83-4a5d-972b-c635abd6fbb1","resourceVersion":"3097","creationTimestamp":"2027-01-02T13:22:51Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:involvedObject":{},"f:reason":{}}}]},"involvedObject":{"kind":"Pod","namespace":"reused","name":"db","uid":"4fa424f9-eec9-45ba-8813-636b0c86f2cb","apiVersion":"v1"},"reason":"Own","source":{},"firstTimestamp":null,"lastTimestamp":null,"eventTime":null,"reportingComponent":"","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:53 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/reused/pods/db
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"pods
        \"db\" not found","reason":"NotFound","details":{"name":"db","kind":"pods"},"code":404}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:53 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/reused/pods/db
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"pods
        \"db\" not found","reason":"NotFound","details":{"name":"db","kind":"pods"},"code":404}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:53 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes?limit=500
  response:
    body:
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"3104"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:53 GMT
    status:
      code: 200
      message: OK
version: 1
