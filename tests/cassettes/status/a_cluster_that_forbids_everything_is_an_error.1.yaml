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
      - Mon, 04 Jan 2027 10:18:29 GMT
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
      - Mon, 04 Jan 2027 10:18:29 GMT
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
      - Mon, 04 Jan 2027 10:18:29 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - nobody
    method: GET
    uri: https://cluster.test/apis/coordination.k8s.io/v1/namespaces/coloc-system/leases/coloc-controller
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"leases.coordination.k8s.io
        \"coloc-controller\" is forbidden: User \"nobody\" cannot get resource \"leases\"
        in API group \"coordination.k8s.io\" in the namespace \"coloc-system\"","reason":"Forbidden","details":{"name":"coloc-controller","group":"coordination.k8s.io","kind":"leases"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 10:18:29 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - nobody
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"elasticquotas.coloc.dev
        is forbidden: User \"nobody\" cannot list resource \"elasticquotas\" in API
        group \"coloc.dev\" at the cluster scope","reason":"Forbidden","details":{"group":"coloc.dev","kind":"elasticquotas"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 10:18:29 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - nobody
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/migrations?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"migrations.coloc.dev
        is forbidden: User \"nobody\" cannot list resource \"migrations\" in API group
        \"coloc.dev\" at the cluster scope","reason":"Forbidden","details":{"group":"coloc.dev","kind":"migrations"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 10:18:29 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - nobody
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/namespaces/default/migrations?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"migrations.coloc.dev
        is forbidden: User \"nobody\" cannot list resource \"migrations\" in API group
        \"coloc.dev\" in the namespace \"default\"","reason":"Forbidden","details":{"group":"coloc.dev","kind":"migrations"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 10:18:29 GMT
    status:
      code: 403
      message: Forbidden
version: 1
