interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes?limit=500&resourceVersion=0
  response:
    body:
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"1525"},"items":[{"metadata":{"name":"spiky","uid":"2eb3a3af-1b3c-44ad-bc3f-308dca2cf137","resourceVersion":"1525","creationTimestamp":"2027-01-04T10:18:42Z","labels":{"coloc.dev/held":"true","kubernetes.io/hostname":"spiky","kubernetes.io/os":"linux"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":20000,\"allocatable\":20000,\"threshold\":100,\"services\":1000,\"requested\":18000,\"used\":1000,\"busyAt\":13000},\"memory\":{\"capacity\":107374182400,\"allocatable\":107374182400,\"threshold\":85.0,\"services\":90194313216,\"requested\":96636764160,\"used\":90194313216,\"margin\":21474836480},\"held\":true,\"learned\":{\"latest\":690},\"marginFrom\":\"default\"}","coloc.dev/pressure":"{\"calmSince\":1799057923}","coloc.dev/protection":"{\"evicted\":[{\"pod\":\"renders/work-7bprd\",\"uid\":\"021acdc5-9363-4da4-82e0-948e20a287b3\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 124Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1799057923},{\"pod\":\"renders/work-8xkxp\",\"uid\":\"6dc1c03b-9207-454b-b2ee-eee9220cec77\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 120Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1799057923},{\"pod\":\"renders/work-94cv9\",\"uid\":\"d9a93b01-42f9-4408-8689-f9b77e15439d\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 116Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1799057923},{\"pod\":\"renders/work-cxzkw\",\"uid\":\"9871e364-57b1-4116-ad9e-94cfb8a74ae3\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 112Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1799057923},{\"pod\":\"renders/work-g5bml\",\"uid\":\"f6b3db0e-23b4-443b-83a2-702162467bc8\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 108Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1799057923},{\"pod\":\"renders/work-g8jfp\",\"uid\":\"c94cf718-e77b-4695-bcc0-339ac49cd1a7\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 104Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1799057923},{\"pod\":\"renders/work-gs4mc\",\"uid\":\"da852943-4abd-4a92-b0ff-4b6d30f75385\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 100Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1799057923},{\"pod\":\"renders/work-gv8mg\",\"uid\":\"70d2ad02-8972-4fd0-a671-f2736a6ef0c5\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 96Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1799057923},{\"pod\":\"renders/work-pnsk9\",\"uid\":\"6b7da54f-5cf4-41ee-9d75-2e57a4985355\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 92Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1799057923},{\"pod\":\"renders/work-wgsv2\",\"uid\":\"d8adee01-a81b-4873-a385-f5aa4752c50c\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 88Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1799057923}]}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-04T10:18:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-04T10:18:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-04T10:18:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/offer":{},"f:coloc.dev/pressure":{},"f:coloc.dev/protection":{}},"f:labels":{"f:coloc.dev/held":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"19k","coloc.dev/batch-memory":"0","cpu":"20","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"19k","coloc.dev/batch-memory":"0","cpu":"20","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-04T10:18:42Z","lastTransitionTime":"2027-01-04T10:18:42Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 10:18:47 GMT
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
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"902c19a0-a632-494a-aca8-17fe810f4fc0","resourceVersion":"1554","creationTimestamp":"2027-01-04T10:18:38Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-04T10:18:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_7b4c41d4","leaseDurationSeconds":60,"acquireTime":"2027-01-04T10:18:38.589670Z","renewTime":"2027-01-04T10:18:46.607227Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 10:18:47 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"48b42cb2-1f5d-449e-a07d-c8b48a8af051","resourceVersion":"983","creationTimestamp":"2027-01-04T10:17:35Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-04T10:17:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-04T10:18:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"60s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\", \"warmUp\":
        \"0s\"}, \"protection\": {\"evictionsPerMinute\": 100}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 10:18:47 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/store/pods?limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"1554"},"items":[{"metadata":{"name":"web-spiky","namespace":"store","uid":"8d1dcdff-e52e-49fe-af34-109ea2e9af22","resourceVersion":"1320","generation":1,"creationTimestamp":"2027-01-04T10:18:42Z","annotations":{"lab/usage":"cpu=1,memory=15Gi"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-04T10:18:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:lab/usage":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-04T10:18:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"18","memory":"90Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"spiky","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-04T10:18:42Z"},{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-04T10:18:42Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-04T10:18:42Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-04T10:18:42Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-04T10:18:42Z"}],"startTime":"2027-01-04T10:18:42Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-04T10:18:42Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"18","memory":"90Gi"},"resources":{"requests":{"cpu":"18","memory":"90Gi"}}}],"qosClass":"Burstable"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 10:18:47 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces?labelSelector=coloc.dev%2Fclass%3Dbatch&limit=500
  response:
    body:
      string: '{"kind":"NamespaceList","apiVersion":"v1","metadata":{"resourceVersion":"1554"},"items":[{"metadata":{"name":"renders","uid":"235f25bf-a00c-4356-9329-3e72972f3e3c","resourceVersion":"1322","creationTimestamp":"2027-01-04T10:18:42Z","labels":{"coloc.dev/class":"batch","kubernetes.io/metadata.name":"renders"},"annotations":{"coloc.dev/max-wait":"never"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-04T10:18:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{}},"f:labels":{".":{},"f:coloc.dev/class":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 10:18:47 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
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
      - Mon, 04 Jan 2027 10:18:47 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?limit=500
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"1554"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 10:18:47 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/namespaces/store/migrations?limit=500
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"MigrationList","metadata":{"continue":"","resourceVersion":"1554"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 10:18:47 GMT
    status:
      code: 200
      message: OK
version: 1
