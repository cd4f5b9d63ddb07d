interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/training/events?fieldSelector=involvedObject.kind%3DPod%2CinvolvedObject.name%3Dwork-4c98l&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"2391"},"items":[{"metadata":{"name":"work-4c98l.18f6f67cdfb0235a","namespace":"training","uid":"32a1ec82-ff31-476a-a954-5e547539278e","resourceVersion":"2352","creationTimestamp":"2027-01-02T13:21:57Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"events.k8s.io/v1","time":"2027-01-02T13:21:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:action":{},"f:eventTime":{},"f:note":{},"f:reason":{},"f:regarding":{},"f:reportingController":{},"f:reportingInstance":{},"f:type":{}}}]},"involvedObject":{"kind":"Pod","namespace":"training","name":"work-4c98l","uid":"f2348314-111b-47ac-87eb-b93c36ebbfa8","apiVersion":"v1","resourceVersion":"2333"},"reason":"FailedScheduling","message":"0/2
        nodes are available: 2 Insufficient coloc.dev/batch-memory. no new claims
        to deallocate, preemption: not eligible due to preemptionPolicy=Never.","source":{},"firstTimestamp":null,"lastTimestamp":null,"type":"Warning","eventTime":"2027-01-02T13:21:57.370326Z","action":"Scheduling","reportingComponent":"default-scheduler","reportingInstance":"default-scheduler-vm"}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:04 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/training/pods/work-4c98l
  response:
    body:
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"work-4c98l","generateName":"work-","namespace":"training","uid":"f2348314-111b-47ac-87eb-b93c36ebbfa8","resourceVersion":"2350","generation":1,"creationTimestamp":"2027-01-02T13:21:57Z","labels":{"app":"work","batch.kubernetes.io/controller-uid":"0c02dad9-9ca7-48a9-9d91-b5e5fac647cb","batch.kubernetes.io/job-name":"work","coloc.dev/class":"batch","controller-uid":"0c02dad9-9ca7-48a9-9d91-b5e5fac647cb","job-name":"work"},"annotations":{"coloc.dev/isolation":"yielding","coloc.dev/resources":"{\"containers\":
        {\"main\": {\"requests\": {\"cpu\": \"100m\", \"memory\": \"5Gi\"}}}}","lab/usage":"cpu=100m,memory=5Gi"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"work","uid":"0c02dad9-9ca7-48a9-9d91-b5e5fac647cb","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:lab/usage":{}},"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"0c02dad9-9ca7-48a9-9d91-b5e5fac647cb\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"limits":{"coloc.dev/batch-cpu":"100","coloc.dev/batch-memory":"5Gi","cpu":"0","memory":"0"},"requests":{"coloc.dev/batch-cpu":"100","coloc.dev/batch-memory":"5Gi","cpu":"0","memory":"0"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priorityClassName":"coloc-batch","priority":-100,"enableServiceLinks":true,"preemptionPolicy":"Never","topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway","labelSelector":{"matchLabels":{"coloc.dev/class":"batch"}}},{"maxSkew":1,"topologyKey":"coloc.dev/lending","whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"coloc.dev/lending":"matches-no-pod"}}}]},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","observedGeneration":1,"status":"False","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:57Z","reason":"Unschedulable","message":"0/2
        nodes are available: 2 Insufficient coloc.dev/batch-memory. no new claims
        to deallocate, preemption: not eligible due to preemptionPolicy=Never."}],"qosClass":"BestEffort"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:04 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/training/pods/work-4c98l
  response:
    body:
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"work-4c98l","generateName":"work-","namespace":"training","uid":"f2348314-111b-47ac-87eb-b93c36ebbfa8","resourceVersion":"2350","generation":1,"creationTimestamp":"2027-01-02T13:21:57Z","labels":{"app":"work","batch.kubernetes.io/controller-uid":"0c02dad9-9ca7-48a9-9d91-b5e5fac647cb","batch.kubernetes.io/job-name":"work","coloc.dev/class":"batch","controller-uid":"0c02dad9-9ca7-48a9-9d91-b5e5fac647cb","job-name":"work"},"annotations":{"coloc.dev/isolation":"yielding","coloc.dev/resources":"{\"containers\":
        {\"main\": {\"requests\": {\"cpu\": \"100m\", \"memory\": \"5Gi\"}}}}","lab/usage":"cpu=100m,memory=5Gi"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"work","uid":"0c02dad9-9ca7-48a9-9d91-b5e5fac647cb","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:lab/usage":{}},"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"0c02dad9-9ca7-48a9-9d91-b5e5fac647cb\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"limits":{"coloc.dev/batch-cpu":"100","coloc.dev/batch-memory":"5Gi","cpu":"0","memory":"0"},"requests":{"coloc.dev/batch-cpu":"100","coloc.dev/batch-memory":"5Gi","cpu":"0","memory":"0"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priorityClassName":"coloc-batch","priority":-100,"enableServiceLinks":true,"preemptionPolicy":"Never","topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway","labelSelector":{"matchLabels":{"coloc.dev/class":"batch"}}},{"maxSkew":1,"topologyKey":"coloc.dev/lending","whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"coloc.dev/lending":"matches-no-pod"}}}]},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","observedGeneration":1,"status":"False","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:57Z","reason":"Unschedulable","message":"0/2
        nodes are available: 2 Insufficient coloc.dev/batch-memory. no new claims
        to deallocate, preemption: not eligible due to preemptionPolicy=Never."}],"qosClass":"BestEffort"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:04 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes?limit=500&resourceVersion=0
  response:
    body:
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"2372"},"items":[{"metadata":{"name":"node-a","uid":"2876148a-2ce7-4c82-bd4c-2fe37bdf7a14","resourceVersion":"2371","creationTimestamp":"2027-01-02T13:21:55Z","labels":{"coloc.dev/lending":"true","kubernetes.io/hostname":"node-a","kubernetes.io/os":"linux"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":20000,\"allocatable\":20000,\"threshold\":100,\"services\":1000,\"bound\":900,\"requested\":18000,\"used\":1900,\"batchUsed\":900},\"memory\":{\"capacity\":107374182400,\"allocatable\":107374182400,\"threshold\":65,\"services\":16106127360,\"bound\":53687091200,\"requested\":96636764160,\"used\":69793218560,\"batchUsed\":53687091200},\"batchPods\":9}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/offer":{}},"f:labels":{"f:coloc.dev/lending":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"19k","coloc.dev/batch-memory":"53687091200","cpu":"20","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"19k","coloc.dev/batch-memory":"53687091200","cpu":"20","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:21:55Z","lastTransitionTime":"2027-01-02T13:21:55Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}},{"metadata":{"name":"node-b","uid":"5a25f026-e5a5-41b0-9ac9-8dc952604565","resourceVersion":"2372","creationTimestamp":"2027-01-02T13:21:55Z","labels":{"coloc.dev/lending":"true","kubernetes.io/hostname":"node-b","kubernetes.io/os":"linux"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":20000,\"allocatable\":20000,\"threshold\":100,\"services\":1000,\"bound\":900,\"requested\":18000,\"used\":1900,\"batchUsed\":900},\"memory\":{\"capacity\":107374182400,\"allocatable\":107374182400,\"threshold\":65,\"services\":16106127360,\"bound\":53687091200,\"requested\":96636764160,\"used\":69793218560,\"batchUsed\":53687091200},\"batchPods\":9}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/offer":{}},"f:labels":{"f:coloc.dev/lending":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"19k","coloc.dev/batch-memory":"53687091200","cpu":"20","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"19k","coloc.dev/batch-memory":"53687091200","cpu":"20","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:21:55Z","lastTransitionTime":"2027-01-02T13:21:55Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:04 GMT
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
      - Sat, 02 Jan 2027 13:22:04 GMT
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
      - Sat, 02 Jan 2027 13:22:04 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coordination.k8s.io/v1/namespaces/coloc-system/leases/coloc-controller
  response:
    body:
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"7dd0cbdb-c7f6-4213-9ab6-e10f7ff967f3","resourceVersion":"2391","creationTimestamp":"2027-01-02T13:21:55Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T13:22:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_ba6291f5","leaseDurationSeconds":60,"acquireTime":"2027-01-02T13:21:55.355851Z","renewTime":"2027-01-02T13:22:03.383809Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:04 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"2391"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:04 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/training
  response:
    body:
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"training","uid":"c138a17e-a7a2-4f18-bd4f-250134781f42","resourceVersion":"2264","creationTimestamp":"2027-01-02T13:21:56Z","labels":{"coloc.dev/class":"batch","kubernetes.io/metadata.name":"training"},"annotations":{"coloc.dev/max-wait":"never"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{}},"f:labels":{".":{},"f:coloc.dev/class":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:04 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/training/jobs/work
  response:
    body:
      string: '{"kind":"Job","apiVersion":"batch/v1","metadata":{"name":"work","namespace":"training","uid":"0c02dad9-9ca7-48a9-9d91-b5e5fac647cb","resourceVersion":"2390","generation":1,"creationTimestamp":"2027-01-02T13:21:56Z","labels":{"app":"work"},"annotations":{"coloc.dev/added":"podFailurePolicy,podReplacementPolicy"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:21:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:annotations":{".":{},"f:lab/usage":{}},"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:21:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:active":{},"f:ready":{},"f:startTime":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"}]},"spec":{"parallelism":21,"completions":21,"podFailurePolicy":{"rules":[{"action":"Ignore","onPodConditions":[{"type":"DisruptionTarget","status":"True"}]}]},"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"0c02dad9-9ca7-48a9-9d91-b5e5fac647cb"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"work","batch.kubernetes.io/controller-uid":"0c02dad9-9ca7-48a9-9d91-b5e5fac647cb","batch.kubernetes.io/job-name":"work","controller-uid":"0c02dad9-9ca7-48a9-9d91-b5e5fac647cb","job-name":"work"},"annotations":{"lab/usage":"cpu=100m,memory=5Gi"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"100m","memory":"5Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":false,"podReplacementPolicy":"Failed"},"status":{"startTime":"2027-01-02T13:21:56Z","active":21,"terminating":0,"uncountedTerminatedPods":{},"ready":16}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:04 GMT
    status:
      code: 200
      message: OK
version: 1
