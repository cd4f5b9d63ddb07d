interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/reused/events?fieldSelector=involvedObject.kind%3DPod%2CinvolvedObject.name%3Ddb&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"1817"},"items":[{"metadata":{"name":"earlier","namespace":"reused","uid":"89a08466-207c-4c91-868a-388c6f22f701","resourceVersion":"1806","creationTimestamp":"2027-01-04T10:19:05Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-04T10:19:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:involvedObject":{},"f:reason":{}}}]},"involvedObject":{"kind":"Pod","namespace":"reused","name":"db","uid":"b77ab9b4-71f7-487a-8993-29a9cec97d51","apiVersion":"v1"},"reason":"Earlier","source":{},"firstTimestamp":null,"lastTimestamp":null,"eventTime":null,"reportingComponent":"","reportingInstance":""},{"metadata":{"name":"own","namespace":"reused","uid":"143c6a93-d5c4-4b5a-9355-0acb11a8b0da","resourceVersion":"1810","creationTimestamp":"2027-01-04T10:19:05Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-04T10:19:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:involvedObject":{},"f:reason":{}}}]},"involvedObject":{"kind":"Pod","namespace":"reused","name":"db","uid":"5ff94cbb-1a36-4a95-8edd-b86012fb752a","apiVersion":"v1"},"reason":"Own","source":{},"firstTimestamp":null,"lastTimestamp":null,"eventTime":null,"reportingComponent":"","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 10:19:07 GMT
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
      - Mon, 04 Jan 2027 10:19:07 GMT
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
      - Mon, 04 Jan 2027 10:19:07 GMT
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
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"1817"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 10:19:07 GMT
    status:
      code: 200
      message: OK
version: 1
