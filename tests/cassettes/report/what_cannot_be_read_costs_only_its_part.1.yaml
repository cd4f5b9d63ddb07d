interactions:
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/api/v1/nodes?limit=500&resourceVersion=0
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"nodes
        is forbidden: User \"ada\" cannot list resource \"nodes\" in API group \"\"
        at the cluster scope","reason":"Forbidden","details":{"kind":"nodes"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:33:58 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/api/v1/namespaces/builds/pods?limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"665"},"items":[{"metadata":{"name":"runner-0","namespace":"builds","uid":"66e6e93f-3865-4956-87b2-318ad2f1ecc1","resourceVersion":"633","generation":1,"creationTimestamp":"2027-01-04T16:33:56Z","labels":{"actions-ephemeral-runner":"True","actions.github.com/scale-set-name":"linux"},"annotations":{"lab/usage":"cpu=4,memory=16Gi"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-04T16:33:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:lab/usage":{}},"f:labels":{".":{},"f:actions-ephemeral-runner":{},"f:actions.github.com/scale-set-name":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-04T16:33:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"5","memory":"20Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"work-0","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-04T16:33:56Z"},{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-04T16:33:56Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-04T16:33:56Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-04T16:33:56Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-04T16:33:56Z"}],"startTime":"2027-01-04T16:33:56Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-04T16:33:56Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"5","memory":"20Gi"},"resources":{"requests":{"cpu":"5","memory":"20Gi"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"runner-1","namespace":"builds","uid":"4a95c474-577e-4901-a2d6-d3858cc660e4","resourceVersion":"637","generation":1,"creationTimestamp":"2027-01-04T16:33:56Z","labels":{"actions-ephemeral-runner":"True","actions.github.com/scale-set-name":"linux"},"annotations":{"lab/usage":"cpu=4,memory=16Gi"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-04T16:33:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:lab/usage":{}},"f:labels":{".":{},"f:actions-ephemeral-runner":{},"f:actions.github.com/scale-set-name":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:nodeName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-04T16:33:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"5","memory":"20Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"work-1","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-04T16:33:56Z"},{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-04T16:33:56Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-04T16:33:56Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-04T16:33:56Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-04T16:33:56Z"}],"startTime":"2027-01-04T16:33:56Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-04T16:33:56Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"5","memory":"20Gi"},"resources":{"requests":{"cpu":"5","memory":"20Gi"}}}],"qosClass":"Burstable"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:33:58 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/apis/metrics.k8s.io/v1beta1/nodes?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"nodes.metrics.k8s.io
        is forbidden: User \"ada\" cannot list resource \"nodes\" in API group \"metrics.k8s.io\"
        at the cluster scope","reason":"Forbidden","details":{"group":"metrics.k8s.io","kind":"nodes"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:33:58 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-controller
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"configmaps
        \"coloc-controller\" is forbidden: User \"ada\" cannot get resource \"configmaps\"
        in API group \"\" in the namespace \"coloc-system\"","reason":"Forbidden","details":{"name":"coloc-controller","kind":"configmaps"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:33:58 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/builds/jobs?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"jobs.batch
        is forbidden: User \"ada\" cannot list resource \"jobs\" in API group \"batch\"
        in the namespace \"builds\"","reason":"Forbidden","details":{"group":"batch","kind":"jobs"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:33:58 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/builds/cronjobs?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"cronjobs.batch
        is forbidden: User \"ada\" cannot list resource \"cronjobs\" in API group
        \"batch\" in the namespace \"builds\"","reason":"Forbidden","details":{"group":"batch","kind":"cronjobs"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:33:58 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/api/v1/namespaces/builds/services?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"services
        is forbidden: User \"ada\" cannot list resource \"services\" in API group
        \"\" in the namespace \"builds\"","reason":"Forbidden","details":{"kind":"services"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:33:58 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/api/v1/namespaces/builds
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"namespaces
        \"builds\" is forbidden: User \"ada\" cannot get resource \"namespaces\" in
        API group \"\" in the namespace \"builds\"","reason":"Forbidden","details":{"name":"builds","kind":"namespaces"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:33:58 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/api/v1/namespaces/builds/limitranges?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"limitranges
        is forbidden: User \"ada\" cannot list resource \"limitranges\" in API group
        \"\" in the namespace \"builds\"","reason":"Forbidden","details":{"kind":"limitranges"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:33:58 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/api/v1/namespaces/builds/resourcequotas?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"resourcequotas
        is forbidden: User \"ada\" cannot list resource \"resourcequotas\" in API
        group \"\" in the namespace \"builds\"","reason":"Forbidden","details":{"kind":"resourcequotas"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:33:58 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/apis/scheduling.k8s.io/v1/priorityclasses?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"priorityclasses.scheduling.k8s.io
        is forbidden: User \"ada\" cannot list resource \"priorityclasses\" in API
        group \"scheduling.k8s.io\" at the cluster scope","reason":"Forbidden","details":{"group":"scheduling.k8s.io","kind":"priorityclasses"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:33:58 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - ada
    method: GET
    uri: https://cluster.test/apis/coordination.k8s.io/v1/namespaces/coloc-system/leases/coloc-controller
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"leases.coordination.k8s.io
        \"coloc-controller\" is forbidden: User \"ada\" cannot get resource \"leases\"
        in API group \"coordination.k8s.io\" in the namespace \"coloc-system\"","reason":"Forbidden","details":{"name":"coloc-controller","group":"coordination.k8s.io","kind":"leases"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:33:58 GMT
    status:
      code: 403
      message: Forbidden
version: 1
