interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/protected/events?fieldSelector=involvedObject.kind%3DPod%2CinvolvedObject.name%3Dcut&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"2886"},"items":[{"metadata":{"name":"cut.0a09cd2d9d5a4411","namespace":"protected","uid":"fb39fdce-491a-45f5-8683-0389daf4d7ee","resourceVersion":"2867","creationTimestamp":"2027-01-02T13:23:17Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Pod","namespace":"protected","name":"cut","uid":"c77d759b-0606-4693-a085-cf6f644b430f","apiVersion":"v1"},"reason":"Throttled","message":"Set
        the CPU limit to 1 of 4: services and system use 7 of 10 CPU, past the high
        mark of 6; capped pods share 1","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:23:17Z","lastTimestamp":"2027-01-02T13:23:17Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""},{"metadata":{"name":"cut.18f6f68f5d26662e","namespace":"protected","uid":"9ad7d98d-34d5-4548-96a5-e7ccf59146de","resourceVersion":"2833","creationTimestamp":"2027-01-02T13:23:16Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"events.k8s.io/v1","time":"2027-01-02T13:23:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:action":{},"f:eventTime":{},"f:note":{},"f:reason":{},"f:regarding":{},"f:reportingController":{},"f:reportingInstance":{},"f:type":{}}}]},"involvedObject":{"kind":"Pod","namespace":"protected","name":"cut","uid":"c77d759b-0606-4693-a085-cf6f644b430f","apiVersion":"v1","resourceVersion":"2831"},"reason":"FailedScheduling","message":"0/1
        nodes are available: 1 Insufficient coloc.dev/batch-cpu, 1 Insufficient coloc.dev/batch-memory.
        no new claims to deallocate, preemption: not eligible due to preemptionPolicy=Never.","source":{},"firstTimestamp":null,"lastTimestamp":null,"type":"Warning","eventTime":"2027-01-02T13:23:16.784640Z","action":"Scheduling","reportingComponent":"default-scheduler","reportingInstance":"default-scheduler-vm"},{"metadata":{"name":"cut.18f6f68f5fcf4416","namespace":"protected","uid":"3a16eadb-f739-4a99-b009-b58fb83b31ce","resourceVersion":"2836","creationTimestamp":"2027-01-02T13:23:16Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"events.k8s.io/v1","time":"2027-01-02T13:23:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:action":{},"f:eventTime":{},"f:note":{},"f:reason":{},"f:regarding":{},"f:reportingController":{},"f:reportingInstance":{},"f:type":{}}}]},"involvedObject":{"kind":"Pod","namespace":"protected","name":"cut","uid":"c77d759b-0606-4693-a085-cf6f644b430f","apiVersion":"v1","resourceVersion":"2832"},"reason":"Scheduled","message":"Successfully
        assigned protected/cut to pressed","source":{},"firstTimestamp":null,"lastTimestamp":null,"type":"Normal","eventTime":"2027-01-02T13:23:16.829247Z","action":"Binding","reportingComponent":"default-scheduler","reportingInstance":"default-scheduler-vm"}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:21 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/protected/pods/cut
  response:
    body:
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"cut","namespace":"protected","uid":"c77d759b-0606-4693-a085-cf6f644b430f","resourceVersion":"2865","generation":2,"creationTimestamp":"2027-01-02T13:23:16Z","labels":{"app":"cut","coloc.dev/class":"batch"},"annotations":{"coloc.dev/isolation":"capped","coloc.dev/max-wait":"never","coloc.dev/resources":"{\"containers\":
        {\"main\": {\"requests\": {\"cpu\": \"1\", \"memory\": \"1Gi\"}, \"limits\":
        {\"cpu\": \"4\"}}}}","lab/usage":"cpu=1,memory=1Gi"},"managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/isolation":{},"f:coloc.dev/max-wait":{},"f:lab/usage":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/class":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:limits":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeSelector":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{"f:resources":{"f:limits":{"f:cpu":{}}}}}}},"subresource":"resize"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"limits":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"1"},"requests":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","nodeSelector":{"kubernetes.io/hostname":"pressed"},"nodeName":"pressed","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priorityClassName":"coloc-batch","priority":-100,"enableServiceLinks":true,"preemptionPolicy":"Never","topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway","labelSelector":{"matchLabels":{"coloc.dev/class":"batch"}}},{"maxSkew":1,"topologyKey":"coloc.dev/lending","whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"coloc.dev/lending":"matches-no-pod"}}}]},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"}],"startTime":"2027-01-02T13:23:16Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:23:16Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"},"resources":{"limits":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"1"},"requests":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"}}}],"qosClass":"Burstable"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:21 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/protected/pods/cut
  response:
    body:
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"cut","namespace":"protected","uid":"c77d759b-0606-4693-a085-cf6f644b430f","resourceVersion":"2865","generation":2,"creationTimestamp":"2027-01-02T13:23:16Z","labels":{"app":"cut","coloc.dev/class":"batch"},"annotations":{"coloc.dev/isolation":"capped","coloc.dev/max-wait":"never","coloc.dev/resources":"{\"containers\":
        {\"main\": {\"requests\": {\"cpu\": \"1\", \"memory\": \"1Gi\"}, \"limits\":
        {\"cpu\": \"4\"}}}}","lab/usage":"cpu=1,memory=1Gi"},"managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/isolation":{},"f:coloc.dev/max-wait":{},"f:lab/usage":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/class":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:limits":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeSelector":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{"f:resources":{"f:limits":{"f:cpu":{}}}}}}},"subresource":"resize"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"limits":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"1"},"requests":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","nodeSelector":{"kubernetes.io/hostname":"pressed"},"nodeName":"pressed","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priorityClassName":"coloc-batch","priority":-100,"enableServiceLinks":true,"preemptionPolicy":"Never","topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway","labelSelector":{"matchLabels":{"coloc.dev/class":"batch"}}},{"maxSkew":1,"topologyKey":"coloc.dev/lending","whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"coloc.dev/lending":"matches-no-pod"}}}]},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:23:16Z"}],"startTime":"2027-01-02T13:23:16Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:23:16Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"},"resources":{"limits":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"1"},"requests":{"coloc.dev/batch-cpu":"1k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"}}}],"qosClass":"Burstable"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:21 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"2886"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:21 GMT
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
      - Sat, 02 Jan 2027 13:23:21 GMT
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
      - Sat, 02 Jan 2027 13:23:21 GMT
    status:
      code: 200
      message: OK
version: 1
