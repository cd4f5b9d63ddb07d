interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/web/events?fieldSelector=involvedObject.kind%3DPod%2CinvolvedObject.name%3Dreport&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"1672"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:50 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/web/pods/report
  response:
    body:
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"report","namespace":"web","uid":"4ae9c9aa-cd28-4a4a-81ab-346deee4011e","resourceVersion":"1672","generation":1,"creationTimestamp":"2027-01-02T13:19:42Z","labels":{"coloc.dev/preemptible":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:schedulingGates":{".":{},"k:{\"name\":\"coloc.dev/quota\"}":{".":{},"f:name":{}}},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"4"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","schedulingGates":[{"name":"coloc.dev/quota"}]},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","status":"False","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:42Z","reason":"SchedulingGated","message":"Scheduling
        is blocked due to non-empty scheduling gates"}],"qosClass":"Burstable"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:50 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-02T13:19:41Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:min":{".":{},"f:cpu":{}},"f:namespaces":{".":{},"v:\"ml\"":{}},"f:parent":{},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:19:41Z"}],"name":"ml","resourceVersion":"1658","uid":"d8c6fe1a-17ad-46f6-af30-f8133a7109f5"},"spec":{"lend":true,"min":{"cpu":"4"},"namespaces":["ml"],"parent":"science","strict":false,"weight":1}},{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-02T13:19:41Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:max":{".":{},"f:coloc.dev/batch-cpu":{},"f:cpu":{}},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:19:41Z"}],"name":"science","resourceVersion":"1654","uid":"6c807c35-adc8-4fe8-85ad-363cc79df5bd"},"spec":{"lend":true,"max":{"coloc.dev/batch-cpu":"0","cpu":"8"},"strict":false,"weight":1}},{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-02T13:19:41Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:min":{".":{},"f:cpu":{}},"f:namespaces":{".":{},"v:\"web\"":{}},"f:parent":{},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:19:41Z"}],"name":"web","resourceVersion":"1662","uid":"8f1f47cc-13e0-4d57-bd1f-9145f0f42642"},"spec":{"lend":true,"min":{"cpu":"4"},"namespaces":["web"],"parent":"science","strict":false,"weight":1}}],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"1672"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:50 GMT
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
      - Sat, 02 Jan 2027 13:19:50 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes?limit=500
  response:
    body:
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"1672"},"items":[{"metadata":{"name":"quota-node","uid":"3aba9021-db77-4290-8f35-adc02f508e8b","resourceVersion":"1653","creationTimestamp":"2027-01-02T13:19:41Z","labels":{"kubernetes.io/hostname":"quota-node","kubernetes.io/os":"linux"},"annotations":{"node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}}]},"spec":{},"status":{"capacity":{"cpu":"8","ephemeral-storage":"100Gi","memory":"32Gi","pods":"110"},"allocatable":{"cpu":"8","ephemeral-storage":"100Gi","memory":"32Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:19:41Z","lastTransitionTime":"2027-01-02T13:19:41Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:50 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/pods?fieldSelector=status.phase%21%3DSucceeded%2Cstatus.phase%21%3DFailed&limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"1672"},"items":[{"metadata":{"name":"sweep-1","namespace":"ml","uid":"5fb46496-8d1f-4834-a6ec-03e14f33ef6d","resourceVersion":"1667","generation":1,"creationTimestamp":"2027-01-02T13:19:41Z","labels":{"coloc.dev/preemptible":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:schedulingGates":{".":{},"k:{\"name\":\"coloc.dev/quota\"}":{".":{},"f:name":{}}},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"2"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","schedulingGates":[{"name":"coloc.dev/quota"}]},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","status":"False","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:41Z","reason":"SchedulingGated","message":"Scheduling
        is blocked due to non-empty scheduling gates"}],"qosClass":"Burstable"}},{"metadata":{"name":"sweep-2","namespace":"ml","uid":"6c7669b9-266f-47a0-8224-fd3cf70172eb","resourceVersion":"1671","generation":1,"creationTimestamp":"2027-01-02T13:19:41Z","labels":{"coloc.dev/preemptible":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:schedulingGates":{".":{},"k:{\"name\":\"coloc.dev/quota\"}":{".":{},"f:name":{}}},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"2"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","schedulingGates":[{"name":"coloc.dev/quota"}]},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","status":"False","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:41Z","reason":"SchedulingGated","message":"Scheduling
        is blocked due to non-empty scheduling gates"}],"qosClass":"Burstable"}},{"metadata":{"name":"train","namespace":"ml","uid":"6b5f8666-4e90-447e-9d64-a2499c5db31e","resourceVersion":"1666","generation":1,"creationTimestamp":"2027-01-02T13:19:41Z","labels":{"coloc.dev/preemptible":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"4"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"quota-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:41Z"},{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:41Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:41Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:41Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:41Z"}],"startTime":"2027-01-02T13:19:41Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:19:41Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"4"},"resources":{"requests":{"cpu":"4"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"tune","namespace":"ml","uid":"91dad50d-1a80-4d09-8786-2d43e11cd80d","resourceVersion":"1669","generation":1,"creationTimestamp":"2027-01-02T13:19:41Z","labels":{"coloc.dev/preemptible":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"2"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"quota-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:41Z"},{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:41Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:41Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:41Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:41Z"}],"startTime":"2027-01-02T13:19:41Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:19:41Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"2"},"resources":{"requests":{"cpu":"2"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"front","namespace":"web","uid":"a2cdd0e8-168e-45f1-8dbd-66069ccfd190","resourceVersion":"1670","generation":1,"creationTimestamp":"2027-01-02T13:19:41Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"2"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"quota-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:41Z"},{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:41Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:41Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:41Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:41Z"}],"startTime":"2027-01-02T13:19:41Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:19:41Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"2"},"resources":{"requests":{"cpu":"2"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"report","namespace":"web","uid":"4ae9c9aa-cd28-4a4a-81ab-346deee4011e","resourceVersion":"1672","generation":1,"creationTimestamp":"2027-01-02T13:19:42Z","labels":{"coloc.dev/preemptible":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:schedulingGates":{".":{},"k:{\"name\":\"coloc.dev/quota\"}":{".":{},"f:name":{}}},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"4"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","schedulingGates":[{"name":"coloc.dev/quota"}]},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","status":"False","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:19:42Z","reason":"SchedulingGated","message":"Scheduling
        is blocked due to non-empty scheduling gates"}],"qosClass":"Burstable"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:50 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"46ec62d1-dca0-4647-87fb-01762a10f5ff","resourceVersion":"506","creationTimestamp":"2027-01-02T13:15:32Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:15:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"30s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:50 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/web/events?fieldSelector=involvedObject.uid%3D4ae9c9aa-cd28-4a4a-81ab-346deee4011e%2Creason%3DReclaimBlocked&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"1672"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:50 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/web
  response:
    body:
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"web","uid":"a8b5212c-b157-4ebc-8730-037df70f3eab","resourceVersion":"1659","creationTimestamp":"2027-01-02T13:19:41Z","labels":{"kubernetes.io/metadata.name":"web"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:50 GMT
    status:
      code: 200
      message: OK
version: 1
