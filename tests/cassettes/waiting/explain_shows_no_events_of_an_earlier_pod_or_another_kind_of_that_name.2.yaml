interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/reused/events?fieldSelector=involvedObject.kind%3DPod%2CinvolvedObject.name%3Ddb&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"1155"},"items":[{"metadata":{"name":"earlier","namespace":"reused","uid":"d22f04e5-985e-4a1d-8dc9-603b328f5e6b","resourceVersion":"1144","creationTimestamp":"2027-01-02T12:25:03Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T12:25:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:involvedObject":{},"f:reason":{}}}]},"involvedObject":{"kind":"Pod","namespace":"reused","name":"db","uid":"a68d6ff6-1af4-4c73-816a-ca289d875b4f","apiVersion":"v1"},"reason":"Earlier","source":{},"firstTimestamp":null,"lastTimestamp":null,"eventTime":null,"reportingComponent":"","reportingInstance":""},{"metadata":{"name":"own","namespace":"reused","uid":"b8090a84-6ff6-4689-83b2-af89adbf7a29","resourceVersion":"1148","creationTimestamp":"2027-01-02T12:25:03Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T12:25:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:involvedObject":{},"f:reason":{}}}]},"involvedObject":{"kind":"Pod","namespace":"reused","name":"db","uid":"b91a613d-883e-4a8e-a4dd-f02d85b7685e","apiVersion":"v1"},"reason":"Own","source":{},"firstTimestamp":null,"lastTimestamp":null,"eventTime":null,"reportingComponent":"","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 12:25:05 GMT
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
      - Sat, 02 Jan 2027 12:25:05 GMT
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
      - Sat, 02 Jan 2027 12:25:05 GMT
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
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"1155"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 12:25:05 GMT
    status:
      code: 200
      message: OK
version: 1
