interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/placed/events?fieldSelector=involvedObject.kind%3DPod%2CinvolvedObject.name%3Dstateful&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"2078"},"items":[{"metadata":{"name":"stateful.18f6f676a9e32449","namespace":"placed","uid":"bd9dc750-dcfe-4684-89df-0efbe840e037","resourceVersion":"2077","creationTimestamp":"2027-01-02T13:21:30Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"events.k8s.io/v1","time":"2027-01-02T13:21:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:action":{},"f:eventTime":{},"f:note":{},"f:reason":{},"f:regarding":{},"f:reportingController":{},"f:reportingInstance":{},"f:type":{}}}]},"involvedObject":{"kind":"Pod","namespace":"placed","name":"stateful","uid":"dc12a1d7-f523-4084-9cef-1cd61f56ce94","apiVersion":"v1","resourceVersion":"2075"},"reason":"FailedScheduling","message":"0/2
        nodes are available: 1 Insufficient coloc.dev/batch-cpu, 1 node(s) didn''t
        match PersistentVolume''s node affinity. no new claims to deallocate, preemption:
        not eligible due to preemptionPolicy=Never.","source":{},"firstTimestamp":null,"lastTimestamp":null,"type":"Warning","eventTime":"2027-01-02T13:21:30.697895Z","action":"Scheduling","reportingComponent":"default-scheduler","reportingInstance":"default-scheduler-vm"}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:33 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/placed/pods/stateful
  response:
    body:
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"stateful","namespace":"placed","uid":"dc12a1d7-f523-4084-9cef-1cd61f56ce94","resourceVersion":"2076","generation":1,"creationTimestamp":"2027-01-02T13:21:30Z","labels":{"coloc.dev/class":"batch"},"annotations":{"coloc.dev/isolation":"yielding","coloc.dev/resources":"{\"containers\":
        {\"main\": {\"requests\": {\"cpu\": \"5\", \"memory\": \"1Gi\"}}}}"},"managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{},"f:volumes":{".":{},"k:{\"name\":\"data\"}":{".":{},"f:name":{},"f:persistentVolumeClaim":{".":{},"f:claimName":{}}}}}}}]},"spec":{"volumes":[{"name":"data","persistentVolumeClaim":{"claimName":"placed-node-a"}}],"containers":[{"name":"main","image":"localhost/box:1","resources":{"limits":{"coloc.dev/batch-cpu":"5k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"},"requests":{"coloc.dev/batch-cpu":"5k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priorityClassName":"coloc-batch","priority":-100,"enableServiceLinks":true,"preemptionPolicy":"Never","topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway","labelSelector":{"matchLabels":{"coloc.dev/class":"batch"}}},{"maxSkew":1,"topologyKey":"coloc.dev/lending","whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"coloc.dev/lending":"matches-no-pod"}}}]},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","observedGeneration":1,"status":"False","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:30Z","reason":"Unschedulable","message":"0/2
        nodes are available: 1 Insufficient coloc.dev/batch-cpu, 1 node(s) didn''t
        match PersistentVolume''s node affinity. no new claims to deallocate, preemption:
        not eligible due to preemptionPolicy=Never."}],"qosClass":"BestEffort"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:33 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/placed/pods/stateful
  response:
    body:
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"stateful","namespace":"placed","uid":"dc12a1d7-f523-4084-9cef-1cd61f56ce94","resourceVersion":"2076","generation":1,"creationTimestamp":"2027-01-02T13:21:30Z","labels":{"coloc.dev/class":"batch"},"annotations":{"coloc.dev/isolation":"yielding","coloc.dev/resources":"{\"containers\":
        {\"main\": {\"requests\": {\"cpu\": \"5\", \"memory\": \"1Gi\"}}}}"},"managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{},"f:volumes":{".":{},"k:{\"name\":\"data\"}":{".":{},"f:name":{},"f:persistentVolumeClaim":{".":{},"f:claimName":{}}}}}}}]},"spec":{"volumes":[{"name":"data","persistentVolumeClaim":{"claimName":"placed-node-a"}}],"containers":[{"name":"main","image":"localhost/box:1","resources":{"limits":{"coloc.dev/batch-cpu":"5k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"},"requests":{"coloc.dev/batch-cpu":"5k","coloc.dev/batch-memory":"1Gi","cpu":"0","memory":"0"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priorityClassName":"coloc-batch","priority":-100,"enableServiceLinks":true,"preemptionPolicy":"Never","topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway","labelSelector":{"matchLabels":{"coloc.dev/class":"batch"}}},{"maxSkew":1,"topologyKey":"coloc.dev/lending","whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"coloc.dev/lending":"matches-no-pod"}}}]},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","observedGeneration":1,"status":"False","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:30Z","reason":"Unschedulable","message":"0/2
        nodes are available: 1 Insufficient coloc.dev/batch-cpu, 1 node(s) didn''t
        match PersistentVolume''s node affinity. no new claims to deallocate, preemption:
        not eligible due to preemptionPolicy=Never."}],"qosClass":"BestEffort"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:33 GMT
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
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"2053"},"items":[{"metadata":{"name":"node-a","uid":"a887bfa4-f764-4996-b03b-b037935c2642","resourceVersion":"2043","creationTimestamp":"2027-01-02T13:20:59Z","labels":{"coloc.dev/lending":"true","kubernetes.io/hostname":"node-a","kubernetes.io/os":"linux"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":10000,\"allocatable\":10000,\"threshold\":100,\"services\":6000,\"requested\":2000,\"used\":6000},\"memory\":{\"capacity\":107374182400,\"allocatable\":107374182400,\"threshold\":65,\"requested\":1073741824,\"used\":0}}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/offer":{}},"f:labels":{"f:coloc.dev/lending":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"4k","coloc.dev/batch-memory":"69793218560","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"4k","coloc.dev/batch-memory":"69793218560","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:20:59Z","lastTransitionTime":"2027-01-02T13:20:59Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}},{"metadata":{"name":"node-b","uid":"6301475e-1f7c-4597-b6e7-d5a128cb3205","resourceVersion":"2053","creationTimestamp":"2027-01-02T13:21:01Z","labels":{"coloc.dev/lending":"true","kubernetes.io/hostname":"node-b","kubernetes.io/os":"linux"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":12000,\"allocatable\":12000,\"threshold\":100,\"used\":0},\"memory\":{\"capacity\":107374182400,\"allocatable\":107374182400,\"threshold\":65,\"used\":0}}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/offer":{}},"f:labels":{"f:coloc.dev/lending":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"12k","coloc.dev/batch-memory":"69793218560","cpu":"12","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"12k","coloc.dev/batch-memory":"69793218560","cpu":"12","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:21:01Z","lastTransitionTime":"2027-01-02T13:21:01Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:33 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/placed/persistentvolumeclaims/placed-node-a
  response:
    body:
      string: '{"kind":"PersistentVolumeClaim","apiVersion":"v1","metadata":{"name":"placed-node-a","namespace":"placed","uid":"fecad759-c705-44b6-8389-51f30e390c2f","resourceVersion":"2074","creationTimestamp":"2027-01-02T13:21:01Z","annotations":{"pv.kubernetes.io/bind-completed":"yes"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{},"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:pv.kubernetes.io/bind-completed":{}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"volumeName":"placed-node-a","storageClassName":"","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"1Gi"}}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:33 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/persistentvolumes/placed-node-a
  response:
    body:
      string: '{"kind":"PersistentVolume","apiVersion":"v1","metadata":{"name":"placed-node-a","uid":"71afb0e6-29ec-481b-9a75-c551afb8520d","resourceVersion":"2069","creationTimestamp":"2027-01-02T13:21:01Z","annotations":{"pv.kubernetes.io/bound-by-controller":"yes"},"finalizers":["kubernetes.io/pv-protection"],"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:local":{".":{},"f:path":{}},"f:nodeAffinity":{".":{},"f:required":{}},"f:persistentVolumeReclaimPolicy":{},"f:volumeMode":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:claimRef":{".":{},"f:apiVersion":{},"f:kind":{},"f:name":{},"f:namespace":{},"f:resourceVersion":{},"f:uid":{}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:phase":{}}},"subresource":"status"}]},"spec":{"capacity":{"storage":"1Gi"},"local":{"path":"/data"},"accessModes":["ReadWriteOnce"],"claimRef":{"kind":"PersistentVolumeClaim","namespace":"placed","name":"placed-node-a","uid":"fecad759-c705-44b6-8389-51f30e390c2f","apiVersion":"v1","resourceVersion":"2058"},"persistentVolumeReclaimPolicy":"Retain","volumeMode":"Filesystem","nodeAffinity":{"required":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"kubernetes.io/hostname","operator":"In","values":["node-a"]}]}]}}},"status":{"phase":"Bound","lastPhaseTransitionTime":"2027-01-02T13:21:15Z"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:33 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"46ec62d1-dca0-4647-87fb-01762a10f5ff","resourceVersion":"1898","creationTimestamp":"2027-01-02T13:15:32Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"60s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:33 GMT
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
      - Sat, 02 Jan 2027 13:21:33 GMT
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
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"8a93c6e6-e80d-4d29-b68b-0a290f302f8c","resourceVersion":"2078","creationTimestamp":"2027-01-02T13:21:00Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T13:21:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_3ace9b48","leaseDurationSeconds":60,"acquireTime":"2027-01-02T13:21:00.939745Z","renewTime":"2027-01-02T13:21:33.004837Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:33 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/placed/persistentvolumeclaims/placed-node-a
  response:
    body:
      string: '{"kind":"PersistentVolumeClaim","apiVersion":"v1","metadata":{"name":"placed-node-a","namespace":"placed","uid":"fecad759-c705-44b6-8389-51f30e390c2f","resourceVersion":"2074","creationTimestamp":"2027-01-02T13:21:01Z","annotations":{"pv.kubernetes.io/bind-completed":"yes"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{},"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:pv.kubernetes.io/bind-completed":{}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"volumeName":"placed-node-a","storageClassName":"","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"1Gi"}}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:33 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/persistentvolumes/placed-node-a
  response:
    body:
      string: '{"kind":"PersistentVolume","apiVersion":"v1","metadata":{"name":"placed-node-a","uid":"71afb0e6-29ec-481b-9a75-c551afb8520d","resourceVersion":"2069","creationTimestamp":"2027-01-02T13:21:01Z","annotations":{"pv.kubernetes.io/bound-by-controller":"yes"},"finalizers":["kubernetes.io/pv-protection"],"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:local":{".":{},"f:path":{}},"f:nodeAffinity":{".":{},"f:required":{}},"f:persistentVolumeReclaimPolicy":{},"f:volumeMode":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:claimRef":{".":{},"f:apiVersion":{},"f:kind":{},"f:name":{},"f:namespace":{},"f:resourceVersion":{},"f:uid":{}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:phase":{}}},"subresource":"status"}]},"spec":{"capacity":{"storage":"1Gi"},"local":{"path":"/data"},"accessModes":["ReadWriteOnce"],"claimRef":{"kind":"PersistentVolumeClaim","namespace":"placed","name":"placed-node-a","uid":"fecad759-c705-44b6-8389-51f30e390c2f","apiVersion":"v1","resourceVersion":"2058"},"persistentVolumeReclaimPolicy":"Retain","volumeMode":"Filesystem","nodeAffinity":{"required":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"kubernetes.io/hostname","operator":"In","values":["node-a"]}]}]}}},"status":{"phase":"Bound","lastPhaseTransitionTime":"2027-01-02T13:21:15Z"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:33 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"2078"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:33 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/placed
  response:
    body:
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"placed","uid":"ff7d7ac7-3133-4e69-bd03-26d8fb6430ac","resourceVersion":"2024","creationTimestamp":"2027-01-02T13:20:59Z","labels":{"coloc.dev/class":"batch","kubernetes.io/metadata.name":"placed"},"annotations":{"coloc.dev/max-wait":"never"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{}},"f:labels":{".":{},"f:coloc.dev/class":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:33 GMT
    status:
      code: 200
      message: OK
version: 1
