interactions:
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
      - Sat, 02 Jan 2027 13:23:12 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/version
  response:
    body:
      string: "{\n  \"major\": \"1\",\n  \"minor\": \"34\",\n  \"emulationMajor\":
        \"1\",\n  \"emulationMinor\": \"34\",\n  \"minCompatibilityMajor\": \"1\",\n
        \ \"minCompatibilityMinor\": \"33\",\n  \"gitVersion\": \"v1.34.3\",\n  \"gitCommit\":
        \"df11db1c0f08fab3c0baee1e5ce6efbf816af7f1\",\n  \"gitTreeState\": \"archive\",\n
        \ \"buildDate\": \"2025-12-11T01:26:27Z\",\n  \"goVersion\": \"go1.25.5\",\n
        \ \"compiler\": \"gc\",\n  \"platform\": \"linux/amd64\"\n}"
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:12 GMT
    status:
      code: 200
      message: OK
version: 1
