interactions:
- request:
    body: null
    headers:
      Impersonate-User:
      - nobody
    method: GET
    uri: https://cluster.test/api/v1/nodes?limit=500&resourceVersion=0
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"nodes
        is forbidden: User \"nobody\" cannot list resource \"nodes\" in API group
        \"\" at the cluster scope","reason":"Forbidden","details":{"kind":"nodes"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:54:05 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - nobody
    method: GET
    uri: https://cluster.test/api/v1/pods?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"pods
        is forbidden: User \"nobody\" cannot list resource \"pods\" in API group \"\"
        at the cluster scope","reason":"Forbidden","details":{"kind":"pods"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:54:05 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - nobody
    method: GET
    uri: https://cluster.test/api/v1/namespaces/default/pods?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"pods
        is forbidden: User \"nobody\" cannot list resource \"pods\" in API group \"\"
        in the namespace \"default\"","reason":"Forbidden","details":{"kind":"pods"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:54:05 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - nobody
    method: GET
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-controller
  response:
    body:
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"04fbfd11-10d7-4fc5-a606-1989ac2226ff","resourceVersion":"328","creationTimestamp":"2027-01-02T05:53:47Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T05:53:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:53:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"60s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:54:05 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Impersonate-User:
      - nobody
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/default/jobs?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"jobs.batch
        is forbidden: User \"nobody\" cannot list resource \"jobs\" in API group \"batch\"
        in the namespace \"default\"","reason":"Forbidden","details":{"group":"batch","kind":"jobs"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:54:05 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - nobody
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/default/cronjobs?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"cronjobs.batch
        is forbidden: User \"nobody\" cannot list resource \"cronjobs\" in API group
        \"batch\" in the namespace \"default\"","reason":"Forbidden","details":{"group":"batch","kind":"cronjobs"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:54:05 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - nobody
    method: GET
    uri: https://cluster.test/api/v1/namespaces/default/services?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"services
        is forbidden: User \"nobody\" cannot list resource \"services\" in API group
        \"\" in the namespace \"default\"","reason":"Forbidden","details":{"kind":"services"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:54:05 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - nobody
    method: GET
    uri: https://cluster.test/api/v1/namespaces/default
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"namespaces
        \"default\" is forbidden: User \"nobody\" cannot get resource \"namespaces\"
        in API group \"\" in the namespace \"default\"","reason":"Forbidden","details":{"name":"default","kind":"namespaces"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:54:05 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - nobody
    method: GET
    uri: https://cluster.test/api/v1/namespaces/default/limitranges?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"limitranges
        is forbidden: User \"nobody\" cannot list resource \"limitranges\" in API
        group \"\" in the namespace \"default\"","reason":"Forbidden","details":{"kind":"limitranges"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:54:05 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - nobody
    method: GET
    uri: https://cluster.test/api/v1/namespaces/default/resourcequotas?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"resourcequotas
        is forbidden: User \"nobody\" cannot list resource \"resourcequotas\" in API
        group \"\" in the namespace \"default\"","reason":"Forbidden","details":{"kind":"resourcequotas"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:54:05 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - nobody
    method: GET
    uri: https://cluster.test/apis/scheduling.k8s.io/v1/priorityclasses?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"priorityclasses.scheduling.k8s.io
        is forbidden: User \"nobody\" cannot list resource \"priorityclasses\" in
        API group \"scheduling.k8s.io\" at the cluster scope","reason":"Forbidden","details":{"group":"scheduling.k8s.io","kind":"priorityclasses"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:54:05 GMT
    status:
      code: 403
      message: Forbidden
version: 1
