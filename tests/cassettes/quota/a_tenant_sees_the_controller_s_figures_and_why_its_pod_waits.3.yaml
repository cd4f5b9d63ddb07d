interactions:
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/api/v1/namespaces/web/events?fieldSelector=involvedObject.kind%3DPod%2CinvolvedObject.name%3Dreport&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"1741"},"items":[{"metadata":{"name":"report.102396d6c268481d","namespace":"web","uid":"774a60f9-e2d3-469b-a867-b2c743a819d0","resourceVersion":"1738","creationTimestamp":"2027-01-02T13:20:02Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Pod","namespace":"web","name":"report","uid":"e0bc9c88-c0b7-4686-8102-64670c02c805","apiVersion":"v1"},"reason":"WaitingForQuota","message":"The
        pod waits in quota web: it needs 4 cpu, and quota science uses 8 of its max
        of 8","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:20:02Z","lastTimestamp":"2027-01-02T13:20:02Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:10 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/api/v1/namespaces/web/pods/report
  response:
    body:
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"report","namespace":"web","uid":"e0bc9c88-c0b7-4686-8102-64670c02c805","resourceVersion":"1719","generation":1,"creationTimestamp":"2027-01-02T13:19:57Z","labels":{"coloc.dev/preemptible":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:schedulingGates":{".":{},"k:{\"name\":\"coloc.dev/quota\"}":{".":{},"f:name":{}}},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"4"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","schedulingGates":[{"name":"coloc.dev/quota"}]},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","status":"False","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:57Z","reason":"SchedulingGated","message":"Scheduling
        is blocked due to non-empty scheduling gates"}],"qosClass":"Burstable"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:10 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/api/v1/namespaces/web/pods/report
  response:
    body:
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"report","namespace":"web","uid":"e0bc9c88-c0b7-4686-8102-64670c02c805","resourceVersion":"1719","generation":1,"creationTimestamp":"2027-01-02T13:19:57Z","labels":{"coloc.dev/preemptible":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:schedulingGates":{".":{},"k:{\"name\":\"coloc.dev/quota\"}":{".":{},"f:name":{}}},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"4"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","schedulingGates":[{"name":"coloc.dev/quota"}]},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","status":"False","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:57Z","reason":"SchedulingGated","message":"Scheduling
        is blocked due to non-empty scheduling gates"}],"qosClass":"Burstable"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:10 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-02T13:19:57Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:min":{".":{},"f:cpu":{}},"f:namespaces":{".":{},"v:\"ml\"":{}},"f:parent":{},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:19:57Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:borrowed":{".":{},"f:cpu":{}},"f:conditions":{".":{},"k:{\"type\":\"BatchCapped\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"MinGuaranteed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ResourcesAvailable\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"RoomForRollout\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Valid\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:demand":{".":{},"f:cpu":{}},"f:entitled":{".":{},"f:cpu":{}},"f:observedGeneration":{},"f:summary":{},"f:used":{".":{},"f:cpu":{}},"f:waiting":{}}},"manager":"coloc","operation":"Update","subresource":"status","time":"2027-01-02T13:20:00Z"}],"name":"ml","resourceVersion":"1727","uid":"a37947c5-9f3f-4ba4-a0aa-b8f49e08bfc6"},"spec":{"lend":true,"min":{"cpu":"4"},"namespaces":["ml"],"parent":"science","strict":false,"weight":1},"status":{"borrowed":{"cpu":"2"},"conditions":[{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"Valid","status":"True","type":"Valid"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"ResourcesAvailable","status":"True","type":"ResourcesAvailable"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"MinGuaranteed","status":"True","type":"MinGuaranteed"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"RoomForRollout","status":"True","type":"RoomForRollout"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"BatchCapped","status":"True","type":"BatchCapped"}],"demand":{"cpu":"10"},"entitled":{"cpu":"4"},"observedGeneration":1,"summary":"cpu=6/4/-","used":{"cpu":"6"},"waiting":2}},{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-02T13:19:51Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:max":{".":{},"f:coloc.dev/batch-cpu":{},"f:cpu":{}},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:19:51Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:borrowed":{".":{},"f:cpu":{}},"f:conditions":{".":{},"k:{\"type\":\"BatchCapped\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"MinGuaranteed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ResourcesAvailable\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"RoomForRollout\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Valid\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:demand":{".":{},"f:coloc.dev/batch-cpu":{},"f:cpu":{}},"f:entitled":{".":{},"f:coloc.dev/batch-cpu":{},"f:cpu":{}},"f:observedGeneration":{},"f:summary":{},"f:used":{".":{},"f:coloc.dev/batch-cpu":{},"f:cpu":{}},"f:waiting":{}}},"manager":"coloc","operation":"Update","subresource":"status","time":"2027-01-02T13:20:00Z"}],"name":"science","resourceVersion":"1725","uid":"7c28f06a-0623-4492-8689-e691832eb080"},"spec":{"lend":true,"max":{"coloc.dev/batch-cpu":"0","cpu":"8"},"strict":false,"weight":1},"status":{"borrowed":{"cpu":"8"},"conditions":[{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"Valid","status":"True","type":"Valid"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"ResourcesAvailable","status":"True","type":"ResourcesAvailable"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"MinGuaranteed","status":"True","type":"MinGuaranteed"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"RoomForRollout","status":"True","type":"RoomForRollout"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"BatchCapped","status":"True","type":"BatchCapped"}],"demand":{"coloc.dev/batch-cpu":"0","cpu":"8"},"entitled":{"coloc.dev/batch-cpu":"0","cpu":"8"},"observedGeneration":1,"summary":"cpu=8/-/8,coloc.dev/batch-cpu=0/-/0","used":{"coloc.dev/batch-cpu":"0","cpu":"8"},"waiting":3}},{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-02T13:19:57Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:min":{".":{},"f:cpu":{}},"f:namespaces":{".":{},"v:\"web\"":{}},"f:parent":{},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:19:57Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"BatchCapped\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"MinGuaranteed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ResourcesAvailable\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"RoomForRollout\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Valid\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:demand":{".":{},"f:cpu":{}},"f:entitled":{".":{},"f:cpu":{}},"f:observedGeneration":{},"f:summary":{},"f:used":{".":{},"f:cpu":{}},"f:waiting":{}}},"manager":"coloc","operation":"Update","subresource":"status","time":"2027-01-02T13:20:00Z"}],"name":"web","resourceVersion":"1728","uid":"1b6514ed-fd05-4200-8a53-023f6a365ebf"},"spec":{"lend":true,"min":{"cpu":"4"},"namespaces":["web"],"parent":"science","strict":false,"weight":1},"status":{"conditions":[{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"Valid","status":"True","type":"Valid"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"ResourcesAvailable","status":"True","type":"ResourcesAvailable"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"MinGuaranteed","status":"True","type":"MinGuaranteed"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"RoomForRollout","status":"True","type":"RoomForRollout"},{"lastTransitionTime":"2027-01-02T13:20:00Z","message":"","reason":"BatchCapped","status":"True","type":"BatchCapped"}],"demand":{"cpu":"6"},"entitled":{"cpu":"4"},"observedGeneration":1,"summary":"cpu=2/4/-","used":{"cpu":"2"},"waiting":1}}],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"1741"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:10 GMT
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
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"3792abcc-8170-401c-8b9c-3bd8af8bba16","resourceVersion":"1741","creationTimestamp":"2027-01-02T13:20:00Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T13:20:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_2e5a2b46","leaseDurationSeconds":60,"acquireTime":"2027-01-02T13:20:00.201841Z","renewTime":"2027-01-02T13:20:08.245193Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:10 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"46ec62d1-dca0-4647-87fb-01762a10f5ff","resourceVersion":"1720","creationTimestamp":"2027-01-02T13:15:32Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"60s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}, \"quota\":
        {\"reclaimAfter\": \"1h\"}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:10 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/api/v1/namespaces/web/pods?limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"1741"},"items":[{"metadata":{"name":"front","namespace":"web","uid":"af9c2bd1-54ec-4a2a-985d-d72d39369ad7","resourceVersion":"1717","generation":1,"creationTimestamp":"2027-01-02T13:19:57Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"2"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"quota-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:57Z"},{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:57Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:57Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:57Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:57Z"}],"startTime":"2027-01-02T13:19:57Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:19:57Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"2"},"resources":{"requests":{"cpu":"2"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"report","namespace":"web","uid":"e0bc9c88-c0b7-4686-8102-64670c02c805","resourceVersion":"1719","generation":1,"creationTimestamp":"2027-01-02T13:19:57Z","labels":{"coloc.dev/preemptible":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:schedulingGates":{".":{},"k:{\"name\":\"coloc.dev/quota\"}":{".":{},"f:name":{}}},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"4"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","schedulingGates":[{"name":"coloc.dev/quota"}]},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","status":"False","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:57Z","reason":"SchedulingGated","message":"Scheduling
        is blocked due to non-empty scheduling gates"}],"qosClass":"Burstable"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:10 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/api/v1/namespaces/web/events?fieldSelector=involvedObject.uid%3De0bc9c88-c0b7-4686-8102-64670c02c805%2Creason%3DReclaimBlocked&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"1741"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:10 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/api/v1/namespaces/web
  response:
    body:
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"web","uid":"a5f089aa-8ca9-48f6-ba88-c70c8e0d1196","resourceVersion":"1707","creationTimestamp":"2027-01-02T13:19:57Z","labels":{"kubernetes.io/metadata.name":"web"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:10 GMT
    status:
      code: 200
      message: OK
version: 1
