interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/default/events?fieldSelector=involvedObject.kind%3DNode%2CinvolvedObject.name%3Dpressed&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"2889"},"items":[{"metadata":{"name":"pressed.4d4d39c546c64345","namespace":"default","uid":"eb5155d1-1af4-4638-bbbe-5ff0be73f4b2","resourceVersion":"2848","creationTimestamp":"2027-01-02T13:23:17Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Node","name":"pressed","uid":"81f296ea-cc2d-4017-80d9-ae085313ccd3","apiVersion":"v1"},"reason":"BatchMemoryPressure","message":"Closed
        to new batch pods: the node uses 86Gi of 100Gi memory, past the high mark
        of 85Gi","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:23:17Z","lastTimestamp":"2027-01-02T13:23:17Z","count":1,"type":"Warning","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""},{"metadata":{"name":"pressed.e7b5c8efb03541f9","namespace":"default","uid":"018f2542-ad33-4bbc-9abb-a77aa07d0c7d","resourceVersion":"2869","creationTimestamp":"2027-01-02T13:23:17Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Node","name":"pressed","uid":"81f296ea-cc2d-4017-80d9-ae085313ccd3","apiVersion":"v1"},"reason":"BatchCPUPressure","message":"Closed
        to new batch pods: services and system use 7 of 10 CPU, past the high mark
        of 6; capped pods share 1","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:23:17Z","lastTimestamp":"2027-01-02T13:23:17Z","count":1,"type":"Warning","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""},{"metadata":{"name":"pressed.fa3bc7b548e74c29","namespace":"default","uid":"826f2aec-6019-452a-ae6e-9330529709cf","resourceVersion":"2821","creationTimestamp":"2027-01-02T13:23:16Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Node","name":"pressed","uid":"81f296ea-cc2d-4017-80d9-ae085313ccd3","apiVersion":"v1"},"reason":"NoUsage","message":"Lending
        nothing: no usage data","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:23:16Z","lastTimestamp":"2027-01-02T13:23:16Z","count":1,"type":"Warning","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:23 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes/pressed
  response:
    body:
      string: '{"kind":"Node","apiVersion":"v1","metadata":{"name":"pressed","uid":"81f296ea-cc2d-4017-80d9-ae085313ccd3","resourceVersion":"2871","creationTimestamp":"2027-01-02T13:23:16Z","labels":{"kubernetes.io/hostname":"pressed","kubernetes.io/os":"linux"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":10000,\"allocatable\":10000,\"threshold\":100,\"services\":7000,\"bound\":2000,\"requested\":8000,\"used\":10000,\"batchUsed\":3000},\"memory\":{\"capacity\":107374182400,\"allocatable\":107374182400,\"threshold\":65,\"services\":68719476736,\"bound\":2147483648,\"requested\":85899345920,\"used\":70866960384,\"batchUsed\":2147483648},\"batchPods\":2}","coloc.dev/pressure":"{\"cpu\":{\"used\":7000,\"capacity\":10000,\"highMark\":6000,\"lowMark\":5000,\"budget\":1000,\"sampled\":1798896197}}","coloc.dev/protection":"{\"pods\":[{\"pod\":\"protected/cut\",\"uid\":\"c77d759b-0606-4693-a085-cf6f644b430f\",\"limit\":1000,\"full\":4000},{\"pod\":\"protected/rigid\",\"uid\":\"3bce8d80-58f9-4ecc-86bf-2631b7980227\",\"trouble\":\"uncut\",\"detail\":\"container
        main has a resizePolicy that would restart it\",\"since\":1798896197}],\"evicted\":[{\"pod\":\"protected/hog\",\"uid\":\"359d1da8-4ebd-43db-b2b9-2abd91720ec4\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 86Gi of 100Gi memory, past the high mark of 85Gi; it uses 20Gi and
        requests 1Gi\",\"time\":1798896197}],\"guaranteedNeighbour\":\"protected/web\"}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/offer":{},"f:coloc.dev/pressure":{},"f:coloc.dev/protection":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"3k","coloc.dev/batch-memory":"2147483648","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"3k","coloc.dev/batch-memory":"2147483648","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:23:16Z","lastTransitionTime":"2027-01-02T13:23:16Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:23 GMT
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
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"4b16873e-967b-4088-9806-ddf48e3c4e66","resourceVersion":"2889","creationTimestamp":"2027-01-02T13:23:16Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T13:23:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_2b73914d","leaseDurationSeconds":6,"acquireTime":"2027-01-02T13:23:16.384635Z","renewTime":"2027-01-02T13:23:22.907553Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:23 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"6fea9f3c-b090-4306-9f92-be9bedf355b0","resourceVersion":"2810","creationTimestamp":"2027-01-02T13:15:34Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"6s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}, \"protection\":
        {\"cpu\": {\"highMark\": 60, \"lowMark\": 50, \"target\": 80}}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:23 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/pods?fieldSelector=spec.nodeName%3Dpressed&limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"2889"},"items":[{"metadata":{"name":"cut","namespace":"protected","uid":"c77d759b-0606-4693-a085-cf6f644b430f","resourceVersion":"2865","generation":2,"creationTimestamp":"2027-01-02T13:23:16Z","labels":{"app":"cut","coloc.dev/class":"batch"},"annotations":{"coloc.dev/isolation":"capped","coloc.dev/max-wait":"never","coloc.dev/resources":"{\"containers\":
        {\"main\": {\"requests\": {\"cpu\": \"1\", \"memory\": \"1Gi\"}, \"limits\":
        {\"cpu\": \"4\"}}}}","lab/usage":"cpu=1,memory=1Gi"},"managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/isolation":{},"f:coloc.dev/max-wait":{},"f:lab/usage":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/class":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:limits":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeSelector":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{"f:resources":{"f:limits":{"f:cpu":{}}}}}}},"subresource":"resize"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"limits":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"1"},"requests":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","nodeSelector":{"kubernetes.io/hostname":"pressed"},"nodeName":"pressed","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priorityClassName":"coloc-batch","priority":-100,"enableServiceLinks":true,"preemptionPolicy":"Never","topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway","labelSelector":{"matchLabels":{"coloc.dev/class":"batch"}}},{"maxSkew":1,"topologyKey":"coloc.dev/lending","whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"coloc.dev/lending":"matches-no-pod"}}}]},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"}],"startTime":"2027-01-02T13:23:16Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:23:16Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"},"resources":{"limits":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"1"},"requests":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"rigid","namespace":"protected","uid":"3bce8d80-58f9-4ecc-86bf-2631b7980227","resourceVersion":"2845","generation":1,"creationTimestamp":"2027-01-02T13:23:16Z","labels":{"app":"rigid"},"annotations":{"coloc.dev/resources":"{\"containers\":
        {\"main\": {\"requests\": {\"cpu\": \"1\", \"memory\": \"1Gi\"}, \"limits\":
        {\"cpu\": \"4\"}}}}","lab/usage":"cpu=2,memory=1Gi"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/resources":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:lab/usage":{}},"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resizePolicy":{},"f:resources":{".":{},"f:limits":{".":{},"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{},"f:cpu":{}},"f:requests":{".":{},"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeSelector":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"limits":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"4"},"requests":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0"}},"resizePolicy":[{"resourceName":"cpu","restartPolicy":"RestartContainer"}],"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","nodeSelector":{"kubernetes.io/hostname":"pressed"},"nodeName":"pressed","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"}],"startTime":"2027-01-02T13:23:16Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:23:16Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0"},"resources":{"limits":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"4"},"requests":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"web","namespace":"protected","uid":"44714000-9fec-45db-b8ef-b0dabed39e0d","resourceVersion":"2830","generation":1,"creationTimestamp":"2027-01-02T13:23:16Z","labels":{"app":"web"},"annotations":{"lab/usage":"cpu=1,memory=10Gi"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:lab/usage":{}},"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:limits":{".":{},"f:cpu":{},"f:memory":{}},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeSelector":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"limits":{"cpu":"8","memory":"80Gi"},"requests":{"cpu":"8","memory":"80Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","nodeSelector":{"kubernetes.io/hostname":"pressed"},"nodeName":"pressed","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"}],"startTime":"2027-01-02T13:23:16Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:23:16Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"8","memory":"80Gi"},"resources":{"limits":{"cpu":"8","memory":"80Gi"},"requests":{"cpu":"8","memory":"80Gi"}}}],"qosClass":"Guaranteed"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:23 GMT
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
      - Sat, 02 Jan 2027 13:23:23 GMT
    status:
      code: 404
      message: Not Found
version: 1
