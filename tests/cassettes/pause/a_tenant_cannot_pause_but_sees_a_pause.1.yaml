interactions:
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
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
      - Sat, 02 Jan 2027 13:17:50 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-controller
  response:
    body:
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"6fea9f3c-b090-4306-9f92-be9bedf355b0","resourceVersion":"679","creationTimestamp":"2027-01-02T13:15:34Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:17:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"60s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:17:50 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/api/v1/nodes?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"nodes
        is forbidden: User \"ada\" cannot list resource \"nodes\" in API group \"\"
        at the cluster scope","reason":"Forbidden","details":{"kind":"nodes"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:17:50 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-pause
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"configmaps
        \"coloc-pause\" not found","reason":"NotFound","details":{"name":"coloc-pause","kind":"configmaps"},"code":404}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:17:50 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"coloc-pause"},"data":{"all":"{\"selector\":\"\",\"evict\":false,\"since\":1798895870}"}}'
    headers:
      Impersonate-User:
      - ada
    method: POST
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps?fieldManager=coloc
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"configmaps
        is forbidden: User \"ada\" cannot create resource \"configmaps\" in API group
        \"\" in the namespace \"coloc-system\"","reason":"Forbidden","details":{"kind":"configmaps"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:17:50 GMT
    status:
      code: 403
      message: Forbidden
version: 1
