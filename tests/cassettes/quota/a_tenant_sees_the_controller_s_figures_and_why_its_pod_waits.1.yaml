interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?limit=500
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-02T13:19:57Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:min":{".":{},"f:cpu":{}},"f:namespaces":{".":{},"v:\"ml\"":{}},"f:parent":{},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:19:57Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:borrowed":{".":{},"f:cpu":{}},"f:conditions":{".":{},"k:{\"type\":\"BatchCapped\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"MinGuaranteed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ResourcesAvailable\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"RoomForRollout\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Valid\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:demand":{".":{},"f:cpu":{}},"f:entitled":{".":{},"f:cpu":{}},"f:observedGeneration":{},"f:summary":{},"f:used":{".":{},"f:cpu":{}},"f:waiting":{}}},"manager":"coloc","operation":"Update","subresource":"status","time":"2027-01-02T13:20:00Z"}],"name":"ml","resourceVersion":"1727","uid":"a37947c5-9f3f-4ba4-a0aa-b8f49e08bfc6"},"spec":{"lend":true,"min":{"cpu":"4"},"namespaces":["ml"],"parent":"science","strict":false,"weight":1},"status":{"borrowed":{"cpu":"2"},"conditions":[{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"Valid","status":"True","type":"Valid"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"ResourcesAvailable","status":"True","type":"ResourcesAvailable"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"MinGuaranteed","status":"True","type":"MinGuaranteed"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"RoomForRollout","status":"True","type":"RoomForRollout"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"BatchCapped","status":"True","type":"BatchCapped"}],"demand":{"cpu":"10"},"entitled":{"cpu":"4"},"observedGeneration":1,"summary":"cpu=6/4/-","used":{"cpu":"6"},"waiting":2}},{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-02T13:19:51Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:max":{".":{},"f:coloc.dev/batch-cpu":{},"f:cpu":{}},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:19:51Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:borrowed":{".":{},"f:cpu":{}},"f:conditions":{".":{},"k:{\"type\":\"BatchCapped\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"MinGuaranteed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ResourcesAvailable\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"RoomForRollout\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Valid\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:demand":{".":{},"f:coloc.dev/batch-cpu":{},"f:cpu":{}},"f:entitled":{".":{},"f:coloc.dev/batch-cpu":{},"f:cpu":{}},"f:observedGeneration":{},"f:summary":{},"f:used":{".":{},"f:coloc.dev/batch-cpu":{},"f:cpu":{}},"f:waiting":{}}},"manager":"coloc","operation":"Update","subresource":"status","time":"2027-01-02T13:20:00Z"}],"name":"science","resourceVersion":"1725","uid":"7c28f06a-0623-4492-8689-e691832eb080"},"spec":{"lend":true,"max":{"coloc.dev/batch-cpu":"0","cpu":"8"},"strict":false,"weight":1},"status":{"borrowed":{"cpu":"8"},"conditions":[{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"Valid","status":"True","type":"Valid"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"ResourcesAvailable","status":"True","type":"ResourcesAvailable"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"MinGuaranteed","status":"True","type":"MinGuaranteed"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"RoomForRollout","status":"True","type":"RoomForRollout"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"BatchCapped","status":"True","type":"BatchCapped"}],"demand":{"coloc.dev/batch-cpu":"0","cpu":"8"},"entitled":{"coloc.dev/batch-cpu":"0","cpu":"8"},"observedGeneration":1,"summary":"cpu=8/-/8,coloc.dev/batch-cpu=0/-/0","used":{"coloc.dev/batch-cpu":"0","cpu":"8"},"waiting":3}},{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-02T13:19:57Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:min":{".":{},"f:cpu":{}},"f:namespaces":{".":{},"v:\"web\"":{}},"f:parent":{},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:19:57Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"BatchCapped\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"MinGuaranteed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ResourcesAvailable\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"RoomForRollout\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Valid\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:demand":{".":{},"f:cpu":{}},"f:entitled":{".":{},"f:cpu":{}},"f:observedGeneration":{},"f:summary":{},"f:used":{".":{},"f:cpu":{}},"f:waiting":{}}},"manager":"coloc","operation":"Update","subresource":"status","time":"2027-01-02T13:20:00Z"}],"name":"web","resourceVersion":"1728","uid":"1b6514ed-fd05-4200-8a53-023f6a365ebf"},"spec":{"lend":true,"min":{"cpu":"4"},"namespaces":["web"],"parent":"science","strict":false,"weight":1},"status":{"conditions":[{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"Valid","status":"True","type":"Valid"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"ResourcesAvailable","status":"True","type":"ResourcesAvailable"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"MinGuaranteed","status":"True","type":"MinGuaranteed"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"RoomForRollout","status":"True","type":"RoomForRollout"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"BatchCapped","status":"True","type":"BatchCapped"}],"demand":{"cpu":"6"},"entitled":{"cpu":"4"},"observedGeneration":1,"summary":"cpu=2/4/-","used":{"cpu":"2"},"waiting":1}}],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"1740"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:05 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coordination.k8s.io/v1/namespaces/coloc-system/leases/coloc-controller
  response:
    body:
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"3792abcc-8170-401c-8b9c-3bd8af8bba16","resourceVersion":"1721","creationTimestamp":"2027-01-02T13:20:00Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T13:20:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_2e5a2b46","leaseDurationSeconds":60,"acquireTime":"2027-01-02T13:20:00.201841Z","renewTime":"2027-01-02T13:20:00.201841Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:05 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-controller
  response:
    body:
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"46ec62d1-dca0-4647-87fb-01762a10f5ff","resourceVersion":"1720","creationTimestamp":"2027-01-02T13:15:32Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"60s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}, \"quota\":
        {\"reclaimAfter\": \"1h\"}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:05 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/resourcequotas?limit=500
  response:
    body:
      string: '{"kind":"ResourceQuotaList","apiVersion":"v1","metadata":{"resourceVersion":"1740"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:05 GMT
    status:
      code: 200
      message: OK
version: 1
