interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/default/events?fieldSelector=involvedObject.kind%3DNode%2CinvolvedObject.name%3Dexplain-node&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"1629"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:00 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes/explain-node
  response:
    body:
      string: '{"kind":"Node","apiVersion":"v1","metadata":{"name":"explain-node","uid":"7266bb3b-eef2-4669-ab5b-2cb644e6e655","resourceVersion":"1596","creationTimestamp":"2027-01-02T13:20:56Z","labels":{"kubernetes.io/hostname":"explain-node","kubernetes.io/os":"linux"},"annotations":{"node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}}]},"spec":{},"status":{"capacity":{"cpu":"8","ephemeral-storage":"100Gi","memory":"32Gi","pods":"110"},"allocatable":{"cpu":"8","ephemeral-storage":"100Gi","memory":"32Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:20:56Z","lastTransitionTime":"2027-01-02T13:20:56Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:00 GMT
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
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"leases.coordination.k8s.io
        \"coloc-controller\" not found","reason":"NotFound","details":{"name":"coloc-controller","group":"coordination.k8s.io","kind":"leases"},"code":404}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:00 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/pods?fieldSelector=spec.nodeName%3Dexplain-node&limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"1629"},"items":[{"metadata":{"name":"serve","namespace":"speech","uid":"ac89a01f-5627-4892-a0f6-ddb771b76d3e","resourceVersion":"1610","generation":1,"creationTimestamp":"2027-01-02T13:20:56Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"explain-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:56Z"},{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:56Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:56Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:56Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:56Z"}],"startTime":"2027-01-02T13:20:56Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:20:56Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"1"},"resources":{"requests":{"cpu":"1"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"train","namespace":"vision","uid":"aee953a1-8129-41c0-bf35-5d9e4077838e","resourceVersion":"1607","generation":1,"creationTimestamp":"2027-01-02T13:20:56Z","labels":{"coloc.dev/preemptible":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"7"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"explain-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:56Z"},{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:56Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:56Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:56Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:56Z"}],"startTime":"2027-01-02T13:20:56Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:20:56Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"7"},"resources":{"requests":{"cpu":"7"}}}],"qosClass":"Burstable"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:00 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/metrics.k8s.io/v1beta1/nodes?limit=500
  response:
    body:
      string: '{"kind":"NodeMetricsList","apiVersion":"metrics.k8s.io/v1beta1","metadata":{},"items":[{"metadata":{"name":"explain-node","creationTimestamp":"2027-01-02T13:21:00Z","labels":{"kubernetes.io/hostname":"explain-node","kubernetes.io/os":"linux"}},"timestamp":"2027-01-02T13:21:00Z","window":"15s","usage":{"cpu":"0","memory":"0"}}]}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:00 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/metrics.k8s.io/v1beta1/pods?limit=500
  response:
    body:
      string: '{"kind":"PodMetricsList","apiVersion":"metrics.k8s.io/v1beta1","metadata":{},"items":[]}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:00 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"6fea9f3c-b090-4306-9f92-be9bedf355b0","resourceVersion":"1422","creationTimestamp":"2027-01-02T13:15:34Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"60s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}, \"quota\":
        {\"reclaimAfter\": \"1h\"}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:00 GMT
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
      string: '{"kind":"NamespaceList","apiVersion":"v1","metadata":{"resourceVersion":"1629"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:00 GMT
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
      - Sat, 02 Jan 2027 13:21:00 GMT
    status:
      code: 404
      message: Not Found
version: 1
