interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/default/events?fieldSelector=involvedObject.kind%3DNode%2CinvolvedObject.name%3Dmarked&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"594"},"items":[{"metadata":{"name":"marked.81f1d7cd13bf4aad","namespace":"default","uid":"22acf6ff-b989-4236-8868-aedd54ef3dee","resourceVersion":"592","creationTimestamp":"2026-12-26T19:42:08Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:42:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Node","name":"marked","uid":"d8f21a78-a45c-4cf8-9541-74fb72497def","apiVersion":"v1"},"reason":"Vacating","message":"Closed
        to new batch pods: an autoscaler has marked it for removal","source":{"component":"coloc-controller"},"firstTimestamp":"2026-12-26T19:42:08Z","lastTimestamp":"2026-12-26T19:42:08Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 19:42:11 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes/marked
  response:
    body:
      string: '{"kind":"Node","apiVersion":"v1","metadata":{"name":"marked","uid":"d8f21a78-a45c-4cf8-9541-74fb72497def","resourceVersion":"593","creationTimestamp":"2026-12-26T19:42:01Z","labels":{"kubernetes.io/hostname":"marked","kubernetes.io/os":"linux"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":8000,\"allocatable\":8000,\"threshold\":60,\"bound\":100,\"used\":0,\"ceiling\":0},\"memory\":{\"capacity\":34359738368,\"allocatable\":34359738368,\"threshold\":65,\"bound\":134217728,\"used\":0,\"ceiling\":0},\"batchPods\":1,\"withheld\":\"being
        vacated\"}","coloc.dev/vacate":"{\"reason\":\"marked\",\"since\":1798314128}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:42:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:42:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/offer":{},"f:coloc.dev/vacate":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:42:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}},"f:spec":{"f:taints":{}}}}]},"spec":{"taints":[{"key":"DeletionCandidateOfClusterAutoscaler","effect":"PreferNoSchedule"}]},"status":{"capacity":{"coloc.dev/batch-cpu":"100","coloc.dev/batch-memory":"134217728","cpu":"8","ephemeral-storage":"100Gi","memory":"32Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"100","coloc.dev/batch-memory":"134217728","cpu":"8","ephemeral-storage":"100Gi","memory":"32Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2026-12-26T19:42:01Z","lastTransitionTime":"2026-12-26T19:42:01Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 19:42:11 GMT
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
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"a31c9a31-94b0-41ea-940f-baabbcb5164d","resourceVersion":"569","creationTimestamp":"2026-12-26T19:42:07Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.1.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2026-12-26T19:42:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_4b346eea","leaseDurationSeconds":60,"acquireTime":"2026-12-26T19:42:07.783524Z","renewTime":"2026-12-26T19:42:07.783524Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 19:42:11 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"48f63d54-6692-4ca2-a92b-3989c797fe85","resourceVersion":"563","creationTimestamp":"2026-12-26T19:40:12Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2026-12-26T19:40:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:42:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"60s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\", \"sparePodSlots\":
        50}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 19:42:11 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/pods?fieldSelector=spec.nodeName%3Dmarked&limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"594"},"items":[{"metadata":{"name":"once-jtrcx","generateName":"once-","namespace":"work","uid":"fa87d946-a8af-4edc-a6f1-4c961c2ec70b","resourceVersion":"585","generation":1,"creationTimestamp":"2026-12-26T19:42:08Z","labels":{"app":"once","batch.kubernetes.io/controller-uid":"4a31ec52-7fdb-4ef0-b696-1e87abca0044","batch.kubernetes.io/job-name":"once","coloc.dev/class":"batch","controller-uid":"4a31ec52-7fdb-4ef0-b696-1e87abca0044","job-name":"once"},"annotations":{"coloc.dev/isolation":"capped","coloc.dev/resources":"{\"containers\":
        {\"main\": {\"requests\": {\"cpu\": \"100m\", \"memory\": \"128Mi\"}, \"limits\":
        {\"cpu\": \"1\"}}}}"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"once","uid":"4a31ec52-7fdb-4ef0-b696-1e87abca0044","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:42:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:coloc.dev/class":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"4a31ec52-7fdb-4ef0-b696-1e87abca0044\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeSelector":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:42:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"limits":{"coloc.dev/batch-cpu":"100","coloc.dev/batch-memory":"128Mi","cpu":"1"},"requests":{"coloc.dev/batch-cpu":"100","coloc.dev/batch-memory":"128Mi","cpu":"0","memory":"0"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeSelector":{"kubernetes.io/hostname":"marked"},"nodeName":"marked","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priorityClassName":"coloc-batch","priority":-100,"enableServiceLinks":true,"preemptionPolicy":"Never","topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway","labelSelector":{"matchLabels":{"coloc.dev/class":"batch"}}},{"maxSkew":1,"topologyKey":"coloc.dev/lending","whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"coloc.dev/lending":"matches-no-pod"}}}]},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:42:08Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:42:08Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:42:08Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:42:08Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:42:08Z"}],"startTime":"2026-12-26T19:42:08Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2026-12-26T19:42:08Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"coloc.dev/batch-cpu":"100","coloc.dev/batch-memory":"128Mi","cpu":"0","memory":"0"},"resources":{"limits":{"coloc.dev/batch-cpu":"100","coloc.dev/batch-memory":"128Mi","cpu":"1"},"requests":{"coloc.dev/batch-cpu":"100","coloc.dev/batch-memory":"128Mi","cpu":"0","memory":"0"}}}],"qosClass":"Burstable"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 19:42:11 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/work/jobs?limit=500
  response:
    body:
      string: '{"kind":"JobList","apiVersion":"batch/v1","metadata":{"resourceVersion":"594"},"items":[{"metadata":{"name":"once","namespace":"work","uid":"4a31ec52-7fdb-4ef0-b696-1e87abca0044","resourceVersion":"594","generation":1,"creationTimestamp":"2026-12-26T19:42:08Z","labels":{"app":"once","batch.kubernetes.io/controller-uid":"4a31ec52-7fdb-4ef0-b696-1e87abca0044","batch.kubernetes.io/job-name":"once","coloc.dev/class":"batch","controller-uid":"4a31ec52-7fdb-4ef0-b696-1e87abca0044","job-name":"once"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2026-12-26T19:42:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:app":{},"f:coloc.dev/class":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{},"f:coloc.dev/class":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:nodeSelector":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2026-12-26T19:42:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:active":{},"f:ready":{},"f:startTime":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"}]},"spec":{"parallelism":1,"completions":1,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"4a31ec52-7fdb-4ef0-b696-1e87abca0044"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"once","batch.kubernetes.io/controller-uid":"4a31ec52-7fdb-4ef0-b696-1e87abca0044","batch.kubernetes.io/job-name":"once","coloc.dev/class":"batch","controller-uid":"4a31ec52-7fdb-4ef0-b696-1e87abca0044","job-name":"once"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeSelector":{"kubernetes.io/hostname":"marked"},"securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":false,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"startTime":"2026-12-26T19:42:08Z","active":1,"terminating":0,"uncountedTerminatedPods":{},"ready":1}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 19:42:11 GMT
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
      - Sat, 26 Dec 2026 19:42:11 GMT
    status:
      code: 404
      message: Not Found
version: 1
