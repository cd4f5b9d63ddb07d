interactions:
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/api/v1/namespaces/speech
  response:
    body:
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"speech","uid":"866376b1-9f09-466f-b01a-d5c827f66f60","resourceVersion":"1413","creationTimestamp":"2027-01-02T13:20:32Z","labels":{"kubernetes.io/metadata.name":"speech"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:38 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/api/v1/namespaces/speech/limitranges?limit=500
  response:
    body:
      string: '{"kind":"LimitRangeList","apiVersion":"v1","metadata":{"resourceVersion":"1441"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:38 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/api/v1/namespaces/speech/resourcequotas?limit=500
  response:
    body:
      string: '{"kind":"ResourceQuotaList","apiVersion":"v1","metadata":{"resourceVersion":"1441"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:38 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-controller
  response:
    body:
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"6fea9f3c-b090-4306-9f92-be9bedf355b0","resourceVersion":"1422","creationTimestamp":"2027-01-02T13:15:34Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"60s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}, \"quota\":
        {\"reclaimAfter\": \"1h\"}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:38 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/apis/coordination.k8s.io/v1/namespaces/coloc-system/leases/coloc-controller
  response:
    body:
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"184e1b22-a689-4e52-979d-744e3af96774","resourceVersion":"1424","creationTimestamp":"2027-01-02T13:20:34Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T13:20:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_ad251b28","leaseDurationSeconds":60,"acquireTime":"2027-01-02T13:20:34.635592Z","renewTime":"2027-01-02T13:20:34.635592Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:38 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?limit=500
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-02T13:20:30Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:min":{".":{},"f:cpu":{}},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:20:30Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"BatchCapped\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"MinGuaranteed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ResourcesAvailable\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"RoomForRollout\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Valid\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:demand":{".":{},"f:cpu":{}},"f:entitled":{".":{},"f:cpu":{}},"f:observedGeneration":{},"f:summary":{},"f:used":{".":{},"f:cpu":{}},"f:waiting":{}}},"manager":"coloc","operation":"Update","subresource":"status","time":"2027-01-02T13:20:34Z"}],"name":"lab","resourceVersion":"1429","uid":"268a9a89-0584-4453-8970-cfb1bccc0f8d"},"spec":{"lend":true,"min":{"cpu":"8"},"strict":false,"weight":1},"status":{"conditions":[{"lastTransitionTime":"2027-01-02T13:20:34Z","message":"","reason":"Valid","status":"True","type":"Valid"},{"lastTransitionTime":"2027-01-02T13:20:34Z","message":"","reason":"ResourcesAvailable","status":"True","type":"ResourcesAvailable"},{"lastTransitionTime":"2027-01-02T13:20:34Z","message":"","reason":"MinGuaranteed","status":"True","type":"MinGuaranteed"},{"lastTransitionTime":"2027-01-02T13:20:34Z","message":"","reason":"RoomForRollout","status":"True","type":"RoomForRollout"},{"lastTransitionTime":"2027-01-02T13:20:34Z","message":"","reason":"BatchCapped","status":"True","type":"BatchCapped"}],"demand":{"cpu":"10"},"entitled":{"cpu":"8"},"observedGeneration":1,"summary":"cpu=8/8/-","used":{"cpu":"8"},"waiting":1}},{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-02T13:20:32Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:min":{".":{},"f:cpu":{}},"f:namespaces":{".":{},"v:\"speech\"":{}},"f:parent":{},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:20:32Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"BatchCapped\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"MinGuaranteed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ResourcesAvailable\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"RoomForRollout\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Valid\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:demand":{".":{},"f:cpu":{}},"f:entitled":{".":{},"f:cpu":{}},"f:observedGeneration":{},"f:summary":{},"f:used":{".":{},"f:cpu":{}},"f:waiting":{}}},"manager":"coloc","operation":"Update","subresource":"status","time":"2027-01-02T13:20:34Z"}],"name":"speech","resourceVersion":"1431","uid":"31f6c2c3-c16e-4e56-b4a5-7565cd99e715"},"spec":{"lend":true,"min":{"cpu":"4"},"namespaces":["speech"],"parent":"lab","strict":false,"weight":1},"status":{"conditions":[{"lastTransitionTime":"2027-01-02T13:20:34Z","message":"","reason":"Valid","status":"True","type":"Valid"},{"lastTransitionTime":"2027-01-02T13:20:34Z","message":"","reason":"ResourcesAvailable","status":"True","type":"ResourcesAvailable"},{"lastTransitionTime":"2027-01-02T13:20:34Z","message":"","reason":"MinGuaranteed","status":"True","type":"MinGuaranteed"},{"lastTransitionTime":"2027-01-02T13:20:34Z","message":"","reason":"RoomForRollout","status":"True","type":"RoomForRollout"},{"lastTransitionTime":"2027-01-02T13:20:34Z","message":"","reason":"BatchCapped","status":"True","type":"BatchCapped"}],"demand":{"cpu":"1"},"entitled":{"cpu":"1"},"observedGeneration":1,"summary":"cpu=1/4/-","used":{"cpu":"1"},"waiting":0}},{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-02T13:20:32Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:min":{".":{},"f:cpu":{}},"f:namespaces":{".":{},"v:\"vision\"":{}},"f:parent":{},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:20:32Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:borrowed":{".":{},"f:cpu":{}},"f:conditions":{".":{},"k:{\"type\":\"BatchCapped\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"MinGuaranteed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ResourcesAvailable\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"RoomForRollout\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Valid\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:demand":{".":{},"f:cpu":{}},"f:entitled":{".":{},"f:cpu":{}},"f:observedGeneration":{},"f:summary":{},"f:used":{".":{},"f:cpu":{}},"f:waiting":{}}},"manager":"coloc","operation":"Update","subresource":"status","time":"2027-01-02T13:20:34Z"}],"name":"vision","resourceVersion":"1432","uid":"63b44e0a-c188-409f-b756-252b4a768e08"},"spec":{"lend":true,"min":{"cpu":"4"},"namespaces":["vision"],"parent":"lab","strict":false,"weight":1},"status":{"borrowed":{"cpu":"3"},"conditions":[{"lastTransitionTime":"2027-01-02T13:20:34Z","message":"","reason":"Valid","status":"True","type":"Valid"},{"lastTransitionTime":"2027-01-02T13:20:34Z","message":"","reason":"ResourcesAvailable","status":"True","type":"ResourcesAvailable"},{"lastTransitionTime":"2027-01-02T13:20:34Z","message":"","reason":"MinGuaranteed","status":"True","type":"MinGuaranteed"},{"lastTransitionTime":"2027-01-02T13:20:34Z","message":"","reason":"RoomForRollout","status":"True","type":"RoomForRollout"},{"lastTransitionTime":"2027-01-02T13:20:34Z","message":"","reason":"BatchCapped","status":"True","type":"BatchCapped"}],"demand":{"cpu":"9"},"entitled":{"cpu":"7"},"observedGeneration":1,"summary":"cpu=7/4/-","used":{"cpu":"7"},"waiting":1}}],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"1441"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:38 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/api/v1/namespaces/speech/pods?fieldSelector=spec.nodeName%3D%2Cstatus.phase%3DPending&limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"1441"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:38 GMT
    status:
      code: 200
      message: OK
version: 1
