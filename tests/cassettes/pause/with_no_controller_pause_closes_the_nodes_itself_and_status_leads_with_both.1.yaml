interactions:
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
      - Sat, 02 Jan 2027 13:16:15 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-controller
  response:
    body:
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"6fea9f3c-b090-4306-9f92-be9bedf355b0","resourceVersion":"343","creationTimestamp":"2027-01-02T13:15:34Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:15:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"60s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:16:15 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes?labelSelector=pool%3Da&limit=500
  response:
    body:
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"466"},"items":[{"metadata":{"name":"node-a","uid":"de78a079-2497-428b-9b38-b7d77794b351","resourceVersion":"465","creationTimestamp":"2027-01-02T13:16:12Z","labels":{"coloc.dev/lending":"true","kubernetes.io/hostname":"node-a","kubernetes.io/os":"linux","pool":"a"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":10000,\"allocatable\":10000,\"threshold\":100,\"bound\":2000,\"used\":2000,\"batchUsed\":2000},\"memory\":{\"capacity\":107374182400,\"allocatable\":107374182400,\"threshold\":65,\"bound\":2147483648,\"used\":1073741824,\"batchUsed\":1073741824},\"batchPods\":2}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:16:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:16:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{},"f:pool":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:16:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/offer":{}},"f:labels":{"f:coloc.dev/lending":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"10k","coloc.dev/batch-memory":"69793218560","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"10k","coloc.dev/batch-memory":"69793218560","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:16:12Z","lastTransitionTime":"2027-01-02T13:16:12Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:16:15 GMT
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
      - Sat, 02 Jan 2027 13:16:15 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"coloc-pause"},"data":{"nodes-48a98b678453":"{\"selector\":\"pool=a\",\"evict\":true,\"since\":1798895775}"}}'
    headers: {}
    method: POST
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps?fieldManager=coloc
  response:
    body:
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-pause","namespace":"coloc-system","uid":"c2b91438-307d-4587-a41b-ce76e3e350dc","resourceVersion":"467","creationTimestamp":"2027-01-02T13:16:15Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:16:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:nodes-48a98b678453":{}}}}]},"data":{"nodes-48a98b678453":"{\"selector\":\"pool=a\",\"evict\":true,\"since\":1798895775}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:16:15 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"metadata":{"labels":{"coloc.dev/lending":null}}}'
    headers: {}
    method: PATCH
    uri: https://cluster.test/api/v1/nodes/node-a/status?fieldManager=coloc
  response:
    body:
      string: '{"kind":"Node","apiVersion":"v1","metadata":{"name":"node-a","uid":"de78a079-2497-428b-9b38-b7d77794b351","resourceVersion":"468","creationTimestamp":"2027-01-02T13:16:12Z","labels":{"kubernetes.io/hostname":"node-a","kubernetes.io/os":"linux","pool":"a"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":10000,\"allocatable\":10000,\"threshold\":100,\"bound\":2000,\"used\":2000,\"batchUsed\":2000},\"memory\":{\"capacity\":107374182400,\"allocatable\":107374182400,\"threshold\":65,\"bound\":2147483648,\"used\":1073741824,\"batchUsed\":1073741824},\"batchPods\":2}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:16:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:16:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{},"f:pool":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:16:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/offer":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"10k","coloc.dev/batch-memory":"69793218560","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"10k","coloc.dev/batch-memory":"69793218560","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:16:12Z","lastTransitionTime":"2027-01-02T13:16:12Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:16:15 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/pods?fieldSelector=spec.nodeName%3Dnode-a&limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"468"},"items":[{"metadata":{"name":"capped","namespace":"pool-a","uid":"10da0040-e7d9-4d06-b3bb-3b5b394981d5","resourceVersion":"460","generation":1,"creationTimestamp":"2027-01-02T13:16:13Z","labels":{"app":"capped","coloc.dev/class":"batch"},"annotations":{"coloc.dev/isolation":"capped","coloc.dev/max-wait":"never","coloc.dev/resources":"{\"containers\":
        {\"main\": {\"requests\": {\"cpu\": \"1\", \"memory\": \"1Gi\"}, \"limits\":
        {\"cpu\": \"4\"}}}}","lab/usage":"cpu=2,memory=1Gi"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:16:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/isolation":{},"f:coloc.dev/max-wait":{},"f:lab/usage":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/class":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:limits":{".":{},"f:cpu":{}},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeSelector":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:16:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"limits":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"4"},"requests":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","nodeSelector":{"kubernetes.io/hostname":"node-a"},"nodeName":"node-a","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priorityClassName":"coloc-batch","priority":-100,"enableServiceLinks":true,"preemptionPolicy":"Never","topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway","labelSelector":{"matchLabels":{"coloc.dev/class":"batch"}}},{"maxSkew":1,"topologyKey":"coloc.dev/lending","whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"coloc.dev/lending":"matches-no-pod"}}}]},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:16:13Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:16:13Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:16:13Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:16:13Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:16:13Z"}],"startTime":"2027-01-02T13:16:13Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:16:13Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"},"resources":{"limits":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"4"},"requests":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"yielding","namespace":"pool-a","uid":"ba9cfbb7-712d-4da0-b7db-c21d3bb0fc77","resourceVersion":"464","generation":1,"creationTimestamp":"2027-01-02T13:16:13Z","labels":{"app":"yielding","coloc.dev/class":"batch"},"annotations":{"coloc.dev/isolation":"yielding","coloc.dev/max-wait":"never","coloc.dev/resources":"{\"containers\":
        {\"main\": {\"requests\": {\"cpu\": \"1\", \"memory\": \"1Gi\"}, \"limits\":
        {\"cpu\": \"4\"}}}}","lab/usage":"cpu=1,memory=1Gi"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:16:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{},"f:lab/usage":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/class":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:limits":{".":{},"f:cpu":{}},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeSelector":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:16:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","env":[{"name":"PYTHON_CPU_COUNT","value":"4"},{"name":"RAYON_NUM_THREADS","value":"4"},{"name":"TOKIO_WORKER_THREADS","value":"4"},{"name":"DOTNET_PROCESSOR_COUNT","value":"4"},{"name":"GOMAXPROCS","value":"4"},{"name":"_JAVA_OPTIONS","value":"-XX:+IgnoreUnrecognizedVMOptions
        -XX:ActiveProcessorCount=4"}],"resources":{"limits":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"},"requests":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","nodeSelector":{"kubernetes.io/hostname":"node-a"},"nodeName":"node-a","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priorityClassName":"coloc-batch","priority":-100,"enableServiceLinks":true,"preemptionPolicy":"Never","topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway","labelSelector":{"matchLabels":{"coloc.dev/class":"batch"}}},{"maxSkew":1,"topologyKey":"coloc.dev/lending","whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"coloc.dev/lending":"matches-no-pod"}}}]},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:16:13Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:16:13Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:16:13Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:16:13Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:16:13Z"}],"startTime":"2027-01-02T13:16:13Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:16:13Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"},"resources":{"limits":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"},"requests":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"}}}],"qosClass":"BestEffort"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:16:15 GMT
    status:
      code: 200
      message: OK
version: 1
