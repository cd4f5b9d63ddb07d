interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/default/events?fieldSelector=involvedObject.kind%3DNode%2CinvolvedObject.name%3Dnode-00&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"1707"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:16 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes/node-00
  response:
    body:
      string: '{"kind":"Node","apiVersion":"v1","metadata":{"name":"node-00","uid":"ba329356-0e94-4b6c-af09-862ea54ab110","resourceVersion":"1705","creationTimestamp":"2027-01-02T13:21:08Z","labels":{"coloc.dev/lending":"true","kubernetes.io/hostname":"node-00","kubernetes.io/os":"linux"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":20000,\"allocatable\":20000,\"threshold\":100,\"services\":1000,\"bound\":18500,\"requested\":18000,\"used\":7000,\"batchUsed\":6000},\"memory\":{\"capacity\":107374182400,\"allocatable\":107374182400,\"threshold\":65,\"services\":16106127360,\"bound\":5368709120,\"used\":20401094656,\"batchUsed\":4294967296},\"batchPods\":1}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/offer":{}},"f:labels":{"f:coloc.dev/lending":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"19k","coloc.dev/batch-memory":"53687091200","cpu":"20","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"19k","coloc.dev/batch-memory":"53687091200","cpu":"20","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:21:08Z","lastTransitionTime":"2027-01-02T13:21:08Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:16 GMT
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
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"33574014-5fb3-4616-a0ca-11f02249c1bd","resourceVersion":"1707","creationTimestamp":"2027-01-02T13:21:10Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T13:21:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_12c14196","leaseDurationSeconds":30,"acquireTime":"2027-01-02T13:21:10.858506Z","renewTime":"2027-01-02T13:21:14.884376Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:16 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"6fea9f3c-b090-4306-9f92-be9bedf355b0","resourceVersion":"1687","creationTimestamp":"2027-01-02T13:15:34Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"30s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:16 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/pods?fieldSelector=spec.nodeName%3Dnode-00&limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"1707"},"items":[{"metadata":{"name":"fits","namespace":"shop","uid":"75ed68e2-0d14-4113-855d-a33855117686","resourceVersion":"1701","generation":1,"creationTimestamp":"2027-01-02T13:21:11Z","labels":{"coloc.dev/class":"batch"},"annotations":{"coloc.dev/isolation":"yielding","coloc.dev/max-wait":"never","coloc.dev/resources":"{\"containers\":
        {\"main\": {\"requests\": {\"cpu\": \"18500m\", \"memory\": \"5Gi\"}}}}","lab/usage":"cpu=6,memory=4Gi"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{},"f:lab/usage":{}},"f:labels":{".":{},"f:coloc.dev/class":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"limits":{"coloc.dev/batch-cpu":"18500","coloc.dev/batch-memory":"5Gi","cpu":"0","memory":"0"},"requests":{"coloc.dev/batch-cpu":"18500","coloc.dev/batch-memory":"5Gi","cpu":"0","memory":"0"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"node-00","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priorityClassName":"coloc-batch","priority":-100,"enableServiceLinks":true,"preemptionPolicy":"Never","topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway","labelSelector":{"matchLabels":{"coloc.dev/class":"batch"}}},{"maxSkew":1,"topologyKey":"coloc.dev/lending","whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"coloc.dev/lending":"matches-no-pod"}}}]},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:11Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:11Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:11Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:11Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:11Z"}],"startTime":"2027-01-02T13:21:11Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:21:11Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"coloc.dev/batch-cpu":"18500","coloc.dev/batch-memory":"5Gi","cpu":"0","memory":"0"},"resources":{"limits":{"coloc.dev/batch-cpu":"18500","coloc.dev/batch-memory":"5Gi","cpu":"0","memory":"0"},"requests":{"coloc.dev/batch-cpu":"18500","coloc.dev/batch-memory":"5Gi","cpu":"0","memory":"0"}}}],"qosClass":"BestEffort"}},{"metadata":{"name":"web-0","namespace":"shop","uid":"7d657620-4b4d-456e-882a-14d63ac20ff9","resourceVersion":"1684","generation":1,"creationTimestamp":"2027-01-02T13:21:08Z","annotations":{"lab/usage":"cpu=1,memory=15Gi"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:lab/usage":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"18"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"node-00","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:08Z"},{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:08Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:08Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:08Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:08Z"}],"startTime":"2027-01-02T13:21:08Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:21:08Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"18"},"resources":{"requests":{"cpu":"18"}}}],"qosClass":"Burstable"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:16 GMT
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
      - Sat, 02 Jan 2027 13:21:16 GMT
    status:
      code: 404
      message: Not Found
version: 1
