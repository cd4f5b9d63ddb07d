interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/capped/events?fieldSelector=involvedObject.kind%3DPod%2CinvolvedObject.name%3Dfirst&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"3001"},"items":[{"metadata":{"name":"first.5e58a0ceeb554bed","namespace":"capped","uid":"63be1a00-db01-428b-983e-d7039da60d91","resourceVersion":"2998","creationTimestamp":"2027-01-02T13:22:37Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Pod","namespace":"capped","name":"first","uid":"bd210c86-cf68-4455-b567-5432e48cc7fd","apiVersion":"v1"},"reason":"QuotaTooSmall","message":"The
        pod can never start: it needs 2 cpu, and quota capped uses 0 of its max of
        1","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:22:37Z","lastTimestamp":"2027-01-02T13:22:37Z","count":1,"type":"Warning","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:42 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/capped/pods/first
  response:
    body:
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"first","namespace":"capped","uid":"bd210c86-cf68-4455-b567-5432e48cc7fd","resourceVersion":"2973","generation":1,"creationTimestamp":"2027-01-02T13:22:35Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"2"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","schedulingGates":[{"name":"coloc.dev/quota"}]},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","status":"False","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:22:35Z","reason":"SchedulingGated","message":"Scheduling
        is blocked due to non-empty scheduling gates"}],"qosClass":"Burstable"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:42 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/capped/pods/first
  response:
    body:
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"first","namespace":"capped","uid":"bd210c86-cf68-4455-b567-5432e48cc7fd","resourceVersion":"2973","generation":1,"creationTimestamp":"2027-01-02T13:22:35Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"2"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","schedulingGates":[{"name":"coloc.dev/quota"}]},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","status":"False","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:22:35Z","reason":"SchedulingGated","message":"Scheduling
        is blocked due to non-empty scheduling gates"}],"qosClass":"Burstable"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:42 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?limit=500
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-02T13:22:35Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:max":{".":{},"f:cpu":{}},"f:min":{".":{},"f:cpu":{}},"f:namespaces":{".":{},"v:\"capped\"":{}},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:22:35Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"BatchCapped\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"MinGuaranteed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ResourcesAvailable\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"RoomForRollout\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Valid\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:demand":{".":{},"f:cpu":{}},"f:entitled":{".":{},"f:cpu":{}},"f:observedGeneration":{},"f:summary":{},"f:used":{".":{},"f:cpu":{}},"f:waiting":{}}},"manager":"coloc","operation":"Update","subresource":"status","time":"2027-01-02T13:22:36Z"}],"name":"capped","resourceVersion":"2997","uid":"419266c1-4e86-4f75-b7a5-72bd38691a7f"},"spec":{"lend":true,"max":{"cpu":"1"},"min":{"cpu":"1"},"namespaces":["capped"],"strict":false,"weight":1},"status":{"conditions":[{"lastTransitionTime":"2027-01-02T13:22:35Z","message":"","reason":"Valid","status":"True","type":"Valid"},{"lastTransitionTime":"2027-01-02T13:22:35Z","message":"","reason":"ResourcesAvailable","status":"True","type":"ResourcesAvailable"},{"lastTransitionTime":"2027-01-02T13:22:35Z","message":"","reason":"MinGuaranteed","status":"True","type":"MinGuaranteed"},{"lastTransitionTime":"2027-01-02T13:22:35Z","message":"","reason":"RoomForRollout","status":"True","type":"RoomForRollout"},{"lastTransitionTime":"2027-01-02T13:22:35Z","message":"","reason":"BatchCapped","status":"True","type":"BatchCapped"}],"demand":{"cpu":"1"},"entitled":{"cpu":"1"},"observedGeneration":1,"summary":"cpu=0/1/1","used":{"cpu":"0"},"waiting":3}}],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"3001"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:42 GMT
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
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"f9948de6-1f4c-4e54-9a83-89d0b42084ad","resourceVersion":"3001","creationTimestamp":"2027-01-02T13:22:30Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T13:22:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_8d7360b3","leaseDurationSeconds":60,"acquireTime":"2027-01-02T13:22:30.284338Z","renewTime":"2027-01-02T13:22:38.344016Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:42 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"46ec62d1-dca0-4647-87fb-01762a10f5ff","resourceVersion":"2214","creationTimestamp":"2027-01-02T13:15:32Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"60s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}, \"protection\":
        {\"evictionsPerMinute\": 100}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:42 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/capped/pods?limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"3001"},"items":[{"metadata":{"name":"first","namespace":"capped","uid":"bd210c86-cf68-4455-b567-5432e48cc7fd","resourceVersion":"2973","generation":1,"creationTimestamp":"2027-01-02T13:22:35Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"2"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","schedulingGates":[{"name":"coloc.dev/quota"}]},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","status":"False","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:22:35Z","reason":"SchedulingGated","message":"Scheduling
        is blocked due to non-empty scheduling gates"}],"qosClass":"Burstable"}},{"metadata":{"name":"second","namespace":"capped","uid":"c1663f8f-2824-49fe-96c2-728f0cd62e89","resourceVersion":"2974","generation":1,"creationTimestamp":"2027-01-02T13:22:35Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"2"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","schedulingGates":[{"name":"coloc.dev/quota"}]},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","status":"False","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:22:35Z","reason":"SchedulingGated","message":"Scheduling
        is blocked due to non-empty scheduling gates"}],"qosClass":"Burstable"}},{"metadata":{"name":"third","namespace":"capped","uid":"a596783e-5586-4353-821f-4804597d4cc8","resourceVersion":"2975","generation":1,"creationTimestamp":"2027-01-02T13:22:35Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"2"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","schedulingGates":[{"name":"coloc.dev/quota"}]},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","status":"False","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:22:35Z","reason":"SchedulingGated","message":"Scheduling
        is blocked due to non-empty scheduling gates"}],"qosClass":"Burstable"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:42 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/capped
  response:
    body:
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"capped","uid":"bed42510-77cd-4a1c-95fd-ceed6d18bb10","resourceVersion":"2967","creationTimestamp":"2027-01-02T13:22:35Z","labels":{"kubernetes.io/metadata.name":"capped"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:42 GMT
    status:
      code: 200
      message: OK
version: 1
