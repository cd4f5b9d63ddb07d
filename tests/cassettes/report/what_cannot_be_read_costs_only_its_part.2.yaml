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
      - Mon, 04 Jan 2027 16:33:58 GMT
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
      - Mon, 04 Jan 2027 16:33:58 GMT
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
      - Mon, 04 Jan 2027 16:33:58 GMT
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
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"configmaps
        \"coloc-controller\" is forbidden: User \"nobody\" cannot get resource \"configmaps\"
        in API group \"\" in the namespace \"coloc-system\"","reason":"Forbidden","details":{"name":"coloc-controller","kind":"configmaps"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:33:58 GMT
    status:
      code: 403
      message: Forbidden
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
      - Mon, 04 Jan 2027 16:33:58 GMT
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
      - Mon, 04 Jan 2027 16:33:58 GMT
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
      - Mon, 04 Jan 2027 16:33:58 GMT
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
      - Mon, 04 Jan 2027 16:33:58 GMT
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
      - Mon, 04 Jan 2027 16:33:58 GMT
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
      - Mon, 04 Jan 2027 16:33:58 GMT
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
      - Mon, 04 Jan 2027 16:33:58 GMT
    status:
      code: 403
      message: Forbidden
version: 1
