interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/jobs/events?fieldSelector=involvedObject.kind%3DJob%2CinvolvedObject.name%3Dreport&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"484"},"items":[{"metadata":{"name":"report.18f4e522b0e627e6","namespace":"jobs","uid":"647c7fae-48b7-43a1-82ab-dba31a32af31","resourceVersion":"465","creationTimestamp":"2026-12-26T19:41:28Z","managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:41:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Job","namespace":"jobs","name":"report","uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","apiVersion":"batch/v1","resourceVersion":"463"},"reason":"SuccessfulCreate","message":"Created
        pod: report-9fn55","source":{"component":"job-controller"},"firstTimestamp":"2026-12-26T19:41:28Z","lastTimestamp":"2026-12-26T19:41:28Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"job-controller","reportingInstance":""},{"metadata":{"name":"report.18f4e523541bb391","namespace":"jobs","uid":"e7cde737-c7c5-4a6c-8818-aa15e1d07158","resourceVersion":"478","creationTimestamp":"2026-12-26T19:41:31Z","managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:41:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Job","namespace":"jobs","name":"report","uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","apiVersion":"batch/v1","resourceVersion":"467"},"reason":"SuccessfulCreate","message":"Created
        pod: report-2wsnd","source":{"component":"job-controller"},"firstTimestamp":"2026-12-26T19:41:31Z","lastTimestamp":"2026-12-26T19:41:31Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"job-controller","reportingInstance":""},{"metadata":{"name":"report.822457afa0684f9e","namespace":"jobs","uid":"21c7d056-4906-4988-a210-9c48a8f6d1c0","resourceVersion":"474","creationTimestamp":"2026-12-26T19:41:30Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:41:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Job","namespace":"jobs","name":"report","uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","apiVersion":"batch/v1"},"reason":"PodEvicted","message":"Evicted
        report-9fn55 (not counted as a failure): it has waited 1s for idle capacity,
        so an ordinary pod replaces it","source":{"component":"coloc-controller"},"firstTimestamp":"2026-12-26T19:41:30Z","lastTimestamp":"2026-12-26T19:41:30Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 19:41:34 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/jobs/jobs/report
  response:
    body:
      string: '{"kind":"Job","apiVersion":"batch/v1","metadata":{"name":"report","namespace":"jobs","uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","resourceVersion":"483","generation":1,"creationTimestamp":"2026-12-26T19:41:28Z","labels":{"app":"report","batch.kubernetes.io/controller-uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","batch.kubernetes.io/job-name":"report","controller-uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","job-name":"report"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2026-12-26T19:41:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{}},"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2026-12-26T19:41:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:active":{},"f:ready":{},"f:startTime":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"}]},"spec":{"parallelism":1,"completions":1,"backoffLimit":0,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"report","batch.kubernetes.io/controller-uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","batch.kubernetes.io/job-name":"report","controller-uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","job-name":"report"},"annotations":{"coloc.dev/max-wait":"1s"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"5","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":false,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"startTime":"2026-12-26T19:41:28Z","active":1,"terminating":0,"uncountedTerminatedPods":{},"ready":1}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 19:41:34 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/jobs/pods?labelSelector=batch.kubernetes.io%2Fcontroller-uid%3Dc06dea07-a639-46e4-b1cf-e0cbadd9509d&limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"484"},"items":[{"metadata":{"name":"report-2wsnd","generateName":"report-","namespace":"jobs","uid":"dc3d845e-c9c4-4161-b625-15bb535fc26c","resourceVersion":"479","generation":1,"creationTimestamp":"2026-12-26T19:41:31Z","labels":{"app":"report","batch.kubernetes.io/controller-uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","batch.kubernetes.io/job-name":"report","controller-uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","job-name":"report"},"annotations":{"coloc.dev/fallback":"waited-too-long","coloc.dev/max-wait":"1s"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"report","uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:41:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{}},"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"c06dea07-a639-46e4-b1cf-e0cbadd9509d\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:41:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"5","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"node-a","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:31Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:31Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:31Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:31Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:31Z"}],"startTime":"2026-12-26T19:41:31Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2026-12-26T19:41:31Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"5","memory":"1Gi"},"resources":{"requests":{"cpu":"5","memory":"1Gi"}}}],"qosClass":"Burstable"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 19:41:34 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/jobs/jobs/report
  response:
    body:
      string: '{"kind":"Job","apiVersion":"batch/v1","metadata":{"name":"report","namespace":"jobs","uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","resourceVersion":"483","generation":1,"creationTimestamp":"2026-12-26T19:41:28Z","labels":{"app":"report","batch.kubernetes.io/controller-uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","batch.kubernetes.io/job-name":"report","controller-uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","job-name":"report"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2026-12-26T19:41:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{}},"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2026-12-26T19:41:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:active":{},"f:ready":{},"f:startTime":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"}]},"spec":{"parallelism":1,"completions":1,"backoffLimit":0,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"report","batch.kubernetes.io/controller-uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","batch.kubernetes.io/job-name":"report","controller-uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","job-name":"report"},"annotations":{"coloc.dev/max-wait":"1s"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"5","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":false,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"startTime":"2026-12-26T19:41:28Z","active":1,"terminating":0,"uncountedTerminatedPods":{},"ready":1}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 19:41:35 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/jobs/events?fieldSelector=involvedObject.uid%3Dc06dea07-a639-46e4-b1cf-e0cbadd9509d%2Creason%3DPodEvicted&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"484"},"items":[{"metadata":{"name":"report.822457afa0684f9e","namespace":"jobs","uid":"21c7d056-4906-4988-a210-9c48a8f6d1c0","resourceVersion":"474","creationTimestamp":"2026-12-26T19:41:30Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:41:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Job","namespace":"jobs","name":"report","uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","apiVersion":"batch/v1"},"reason":"PodEvicted","message":"Evicted
        report-9fn55 (not counted as a failure): it has waited 1s for idle capacity,
        so an ordinary pod replaces it","source":{"component":"coloc-controller"},"firstTimestamp":"2026-12-26T19:41:30Z","lastTimestamp":"2026-12-26T19:41:30Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 19:41:35 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes/node-a
  response:
    body:
      string: '{"kind":"Node","apiVersion":"v1","metadata":{"name":"node-a","uid":"5d878187-6c32-4e79-8dcf-ae49ac8bfc5d","resourceVersion":"482","creationTimestamp":"2026-12-26T19:41:22Z","labels":{"kubernetes.io/hostname":"node-a","kubernetes.io/os":"linux"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":10000,\"allocatable\":10000,\"threshold\":60,\"services\":7000,\"requested\":7000,\"used\":2000},\"memory\":{\"capacity\":107374182400,\"allocatable\":107374182400,\"threshold\":65,\"services\":1073741824,\"requested\":2147483648,\"used\":0},\"fellBack\":1}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:41:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:41:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:41:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/offer":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"0","coloc.dev/batch-memory":"69793218560","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"0","coloc.dev/batch-memory":"69793218560","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2026-12-26T19:41:22Z","lastTransitionTime":"2026-12-26T19:41:22Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 19:41:35 GMT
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
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"484"},"items":[{"metadata":{"name":"report-2wsnd","generateName":"report-","namespace":"jobs","uid":"dc3d845e-c9c4-4161-b625-15bb535fc26c","resourceVersion":"479","generation":1,"creationTimestamp":"2026-12-26T19:41:31Z","labels":{"app":"report","batch.kubernetes.io/controller-uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","batch.kubernetes.io/job-name":"report","controller-uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","job-name":"report"},"annotations":{"coloc.dev/fallback":"waited-too-long","coloc.dev/max-wait":"1s"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"report","uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:41:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{}},"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"c06dea07-a639-46e4-b1cf-e0cbadd9509d\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:41:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"5","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"node-a","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:31Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:31Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:31Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:31Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:31Z"}],"startTime":"2026-12-26T19:41:31Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2026-12-26T19:41:31Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"5","memory":"1Gi"},"resources":{"requests":{"cpu":"5","memory":"1Gi"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"web","namespace":"jobs","uid":"90f9fd89-c9c5-45c8-8167-f4243331d33e","resourceVersion":"449","generation":1,"creationTimestamp":"2026-12-26T19:41:22Z","labels":{"coloc.dev/class":"service"},"annotations":{"lab/usage":"cpu=2"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:41:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:lab/usage":{}},"f:labels":{".":{},"f:coloc.dev/class":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:41:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"2","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"node-a","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:22Z"},{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:22Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:22Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:22Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:22Z"}],"startTime":"2026-12-26T19:41:22Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2026-12-26T19:41:22Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"2","memory":"1Gi"},"resources":{"requests":{"cpu":"2","memory":"1Gi"}}}],"qosClass":"Burstable"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 19:41:35 GMT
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
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"791ddba3-802f-4667-870a-42ae83f29acd","resourceVersion":"453","creationTimestamp":"2026-12-26T19:41:27Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.1.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2026-12-26T19:41:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_c4f9aa27","leaseDurationSeconds":60,"acquireTime":"2026-12-26T19:41:27.679931Z","renewTime":"2026-12-26T19:41:27.679931Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 19:41:35 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"48f63d54-6692-4ca2-a92b-3989c797fe85","resourceVersion":"322","creationTimestamp":"2026-12-26T19:40:12Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2026-12-26T19:40:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:40:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"60s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 19:41:35 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/jobs/pods/report-2wsnd
  response:
    body:
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"report-2wsnd","generateName":"report-","namespace":"jobs","uid":"dc3d845e-c9c4-4161-b625-15bb535fc26c","resourceVersion":"479","generation":1,"creationTimestamp":"2026-12-26T19:41:31Z","labels":{"app":"report","batch.kubernetes.io/controller-uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","batch.kubernetes.io/job-name":"report","controller-uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","job-name":"report"},"annotations":{"coloc.dev/fallback":"waited-too-long","coloc.dev/max-wait":"1s"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"report","uid":"c06dea07-a639-46e4-b1cf-e0cbadd9509d","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:41:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{}},"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"c06dea07-a639-46e4-b1cf-e0cbadd9509d\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-26T19:41:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"5","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"node-a","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:31Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:31Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:31Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:31Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-26T19:41:31Z"}],"startTime":"2026-12-26T19:41:31Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2026-12-26T19:41:31Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"5","memory":"1Gi"},"resources":{"requests":{"cpu":"5","memory":"1Gi"}}}],"qosClass":"Burstable"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 19:41:35 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"484"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 26 Dec 2026 19:41:35 GMT
    status:
      code: 200
      message: OK
version: 1
