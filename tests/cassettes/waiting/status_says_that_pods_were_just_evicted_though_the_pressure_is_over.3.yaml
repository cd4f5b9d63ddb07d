interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes?limit=500&resourceVersion=0
  response:
    body:
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"2829"},"items":[{"metadata":{"name":"spiky","uid":"d88143b4-a439-45a1-b6d3-61181669f0b6","resourceVersion":"2829","creationTimestamp":"2027-01-02T13:22:18Z","labels":{"kubernetes.io/hostname":"spiky","kubernetes.io/os":"linux"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":20000,\"allocatable\":20000,\"threshold\":100,\"services\":1000,\"requested\":18000,\"used\":1000},\"memory\":{\"capacity\":107374182400,\"allocatable\":107374182400,\"threshold\":65,\"services\":90194313216,\"requested\":96636764160,\"used\":90194313216}}","coloc.dev/pressure":"{\"calmSince\":1798896142}","coloc.dev/protection":"{\"evicted\":[{\"pod\":\"renders/work-8kvw5\",\"uid\":\"bfa66417-ffcf-411a-a74b-6041e5cb1e39\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 124Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798896140},{\"pod\":\"renders/work-9p9m8\",\"uid\":\"eb60c6f6-744e-424a-8499-281eb7e6aba2\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 120Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798896140},{\"pod\":\"renders/work-bq668\",\"uid\":\"38d0919c-dc1e-45d5-b1d4-a3c72afe0845\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 116Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798896140},{\"pod\":\"renders/work-cn6v4\",\"uid\":\"c5059930-3716-493b-b38e-82cd0e01123b\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 112Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798896140},{\"pod\":\"renders/work-gtlgk\",\"uid\":\"f1250a78-6c54-483e-bb09-9160726fb0ce\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 108Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798896140},{\"pod\":\"renders/work-mdkbd\",\"uid\":\"8cb131da-5a83-4ad8-b8cc-396a99f52e64\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 104Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798896141},{\"pod\":\"renders/work-p9kpj\",\"uid\":\"8f66bb37-8c14-4caf-8d22-a04276a3d88c\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 100Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798896141},{\"pod\":\"renders/work-q8tcp\",\"uid\":\"c5f48f4d-bed3-4abf-965c-8fd1a034b65e\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 96Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798896141},{\"pod\":\"renders/work-vghzk\",\"uid\":\"12e673ca-aca6-4d22-917b-bfafe0afd874\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 92Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798896141},{\"pod\":\"renders/work-xm5wr\",\"uid\":\"94432062-0008-42fd-9993-67129facee76\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 88Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798896141}]}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/offer":{},"f:coloc.dev/pressure":{},"f:coloc.dev/protection":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"20k","coloc.dev/batch-memory":"0","cpu":"20","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"20k","coloc.dev/batch-memory":"0","cpu":"20","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:22:18Z","lastTransitionTime":"2027-01-02T13:22:18Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:27 GMT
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
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"1756b72a-aea5-47ce-9c85-006e93b2a096","resourceVersion":"2830","creationTimestamp":"2027-01-02T13:22:14Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T13:22:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_4417e113","leaseDurationSeconds":60,"acquireTime":"2027-01-02T13:22:14.773060Z","renewTime":"2027-01-02T13:22:22.799666Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:27 GMT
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
      - Sat, 02 Jan 2027 13:22:27 GMT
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
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"2836"},"items":[{"metadata":{"name":"web-spiky","namespace":"store","uid":"63fe786f-1269-4ec3-957d-966c4fbf486a","resourceVersion":"2587","generation":1,"creationTimestamp":"2027-01-02T13:22:18Z","annotations":{"lab/usage":"cpu=1,memory=15Gi"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:lab/usage":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"18","memory":"90Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"spiky","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:22:18Z"},{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:22:18Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:22:18Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:22:18Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:22:18Z"}],"startTime":"2027-01-02T13:22:18Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:22:18Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"18","memory":"90Gi"},"resources":{"requests":{"cpu":"18","memory":"90Gi"}}}],"qosClass":"Burstable"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:27 GMT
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
      string: '{"kind":"NamespaceList","apiVersion":"v1","metadata":{"resourceVersion":"2836"},"items":[{"metadata":{"name":"renders","uid":"dfae5d8f-2570-4ef8-b3b9-93fc000717f2","resourceVersion":"2590","creationTimestamp":"2027-01-02T13:22:18Z","labels":{"coloc.dev/class":"batch","kubernetes.io/metadata.name":"renders"},"annotations":{"coloc.dev/max-wait":"never"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{}},"f:labels":{".":{},"f:coloc.dev/class":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:27 GMT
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
      - Sat, 02 Jan 2027 13:22:27 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"2836"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:27 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"MigrationList","metadata":{"continue":"","resourceVersion":"2836"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:27 GMT
    status:
      code: 200
      message: OK
version: 1
