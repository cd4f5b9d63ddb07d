interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes?limit=500&resourceVersion=0
  response:
    body:
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"614"},"items":[{"metadata":{"name":"spiky","uid":"f595c3db-7c59-493b-be78-adb5a891f4f8","resourceVersion":"614","creationTimestamp":"2027-01-02T12:25:54Z","labels":{"kubernetes.io/hostname":"spiky","kubernetes.io/os":"linux"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":20000,\"allocatable\":20000,\"threshold\":100,\"services\":1000,\"requested\":18000,\"used\":1000},\"memory\":{\"capacity\":107374182400,\"allocatable\":107374182400,\"threshold\":65,\"services\":90194313216,\"requested\":96636764160,\"used\":90194313216}}","coloc.dev/pressure":"{\"calmSince\":1798892760}","coloc.dev/protection":"{\"evicted\":[{\"pod\":\"renders/work-dptz2\",\"uid\":\"76052d8d-4447-4132-b5fe-772032b72025\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 124Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798892758},{\"pod\":\"renders/work-f7w45\",\"uid\":\"2648f6a3-b469-4b36-a024-83452adb33c8\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 120Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798892758},{\"pod\":\"renders/work-fbcpx\",\"uid\":\"efd67dac-4898-443a-a740-c4ba002cb4c1\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 116Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798892758},{\"pod\":\"renders/work-g8f8f\",\"uid\":\"ae1e7c66-8346-47ea-9742-9d0ffa6130d4\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 112Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798892758},{\"pod\":\"renders/work-gzp6c\",\"uid\":\"fdbf4ad2-ce95-48c8-9375-9128016db2e1\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 108Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798892759},{\"pod\":\"renders/work-hggv5\",\"uid\":\"7bedbafb-33a8-4f61-8fe0-565c6e85b9a3\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 104Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798892759},{\"pod\":\"renders/work-pdfc9\",\"uid\":\"a3f0bf04-a432-411c-aae3-3165364ab1d1\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 100Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798892759},{\"pod\":\"renders/work-rz46f\",\"uid\":\"f3df3a6e-038e-440c-98c5-0b4573f12bd3\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 96Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798892759},{\"pod\":\"renders/work-snwkz\",\"uid\":\"32419de4-8332-4e4a-9497-3f1a52713862\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 92Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798892760},{\"pod\":\"renders/work-v67vg\",\"uid\":\"b6775202-cfc1-4a0d-9d6c-889f382af7d3\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 88Gi of 100Gi memory, past the high mark of 85Gi; it uses 4Gi and
        requests 4Gi\",\"time\":1798892760}]}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T12:25:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T12:25:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T12:26:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/offer":{},"f:coloc.dev/pressure":{},"f:coloc.dev/protection":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"20k","coloc.dev/batch-memory":"0","cpu":"20","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"20k","coloc.dev/batch-memory":"0","cpu":"20","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T12:25:54Z","lastTransitionTime":"2027-01-02T12:25:54Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 12:26:09 GMT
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
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"6e569207-6d8a-4091-95af-4ebad671776c","resourceVersion":"622","creationTimestamp":"2027-01-02T12:25:53Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T12:26:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_1580296e","leaseDurationSeconds":60,"acquireTime":"2027-01-02T12:25:53.739984Z","renewTime":"2027-01-02T12:26:01.816449Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 12:26:09 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"9cd021bc-a5f8-4bac-a5bb-6ade751f8133","resourceVersion":"343","creationTimestamp":"2027-01-02T12:25:50Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T12:25:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T12:25:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"60s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}, \"protection\":
        {\"evictionsPerMinute\": 100}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 12:26:09 GMT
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
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"623"},"items":[{"metadata":{"name":"web-spiky","namespace":"store","uid":"ac611688-61cc-4c7b-8a6a-2a221b088063","resourceVersion":"363","generation":1,"creationTimestamp":"2027-01-02T12:25:54Z","annotations":{"lab/usage":"cpu=1,memory=15Gi"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T12:25:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:lab/usage":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T12:25:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"18","memory":"90Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"spiky","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T12:25:54Z"},{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T12:25:54Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T12:25:54Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T12:25:54Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T12:25:54Z"}],"startTime":"2027-01-02T12:25:54Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T12:25:54Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"18","memory":"90Gi"},"resources":{"requests":{"cpu":"18","memory":"90Gi"}}}],"qosClass":"Burstable"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 12:26:09 GMT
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
      string: '{"kind":"NamespaceList","apiVersion":"v1","metadata":{"resourceVersion":"623"},"items":[{"metadata":{"name":"renders","uid":"77d969a6-c5a4-4d2f-a59e-829f5fc70829","resourceVersion":"367","creationTimestamp":"2027-01-02T12:25:55Z","labels":{"coloc.dev/class":"batch","kubernetes.io/metadata.name":"renders"},"annotations":{"coloc.dev/max-wait":"never"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T12:25:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{}},"f:labels":{".":{},"f:coloc.dev/class":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 12:26:09 GMT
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
      - Sat, 02 Jan 2027 12:26:09 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"623"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 12:26:09 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"MigrationList","metadata":{"continue":"","resourceVersion":"623"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 12:26:09 GMT
    status:
      code: 200
      message: OK
version: 1
