interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes?limit=500&resourceVersion=0
  response:
    body:
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"701"},"items":[{"metadata":{"name":"empty","uid":"dedba8a3-1c38-4411-ab3d-256d070e575c","resourceVersion":"701","creationTimestamp":"2027-01-04T16:34:01Z","labels":{"kubernetes.io/hostname":"empty","kubernetes.io/os":"linux"},"annotations":{"node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-04T16:34:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-04T16:34:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}}]},"spec":{},"status":{"capacity":{"cpu":"8","ephemeral-storage":"100Gi","memory":"32Gi","pods":"110"},"allocatable":{"cpu":"8","ephemeral-storage":"100Gi","memory":"32Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-04T16:34:01Z","lastTransitionTime":"2027-01-04T16:34:01Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:34:02 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/pods?limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"701"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:34:02 GMT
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
      string: '{"kind":"NodeMetricsList","apiVersion":"metrics.k8s.io/v1beta1","metadata":{},"items":[{"metadata":{"name":"empty","creationTimestamp":"2027-01-04T16:34:02Z","labels":{"kubernetes.io/hostname":"empty","kubernetes.io/os":"linux"}},"timestamp":"2027-01-04T16:34:02Z","window":"15s","usage":{"cpu":"0","memory":"0"}}]}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:34:02 GMT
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
      - Mon, 04 Jan 2027 16:34:02 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"9c1c96e6-179c-41b3-b98a-0f10834ab686","resourceVersion":"508","creationTimestamp":"2027-01-04T16:33:36Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-04T16:33:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-04T16:33:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"30s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\", \"warmUp\":
        \"0s\"}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:34:02 GMT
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
      - Mon, 04 Jan 2027 16:34:02 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces?labelSelector=coloc.dev%2Fclass%3Dbatch&limit=500
  response:
    body:
      string: '{"kind":"NamespaceList","apiVersion":"v1","metadata":{"resourceVersion":"701"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:34:02 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/batch/v1/jobs?limit=500
  response:
    body:
      string: '{"kind":"JobList","apiVersion":"batch/v1","metadata":{"resourceVersion":"701"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:34:02 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/batch/v1/cronjobs?limit=500
  response:
    body:
      string: '{"kind":"CronJobList","apiVersion":"batch/v1","metadata":{"resourceVersion":"701"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:34:02 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/services?limit=500
  response:
    body:
      string: '{"kind":"ServiceList","apiVersion":"v1","metadata":{"resourceVersion":"701"},"items":[{"metadata":{"name":"notebook","namespace":"data","uid":"f630f127-d101-4bc6-ae52-50a0f7162780","resourceVersion":"646","creationTimestamp":"2027-01-04T16:33:56Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-04T16:33:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:internalTrafficPolicy":{},"f:ports":{".":{},"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:port":{},"f:protocol":{},"f:targetPort":{}}},"f:selector":{},"f:sessionAffinity":{},"f:type":{}}}}]},"spec":{"ports":[{"protocol":"TCP","port":80,"targetPort":80}],"selector":{"app":"notebook"},"clusterIP":"127.96.225.33","clusterIPs":["127.96.225.33"],"type":"ClusterIP","sessionAffinity":"None","ipFamilies":["IPv4"],"ipFamilyPolicy":"SingleStack","internalTrafficPolicy":"Cluster"},"status":{"loadBalancer":{}}},{"metadata":{"name":"kubernetes","namespace":"default","uid":"08935257-301e-4a7d-86bd-fa7e1accbcfa","resourceVersion":"198","creationTimestamp":"2027-01-04T16:33:35Z","labels":{"component":"apiserver","provider":"kubernetes"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2027-01-04T16:33:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:component":{},"f:provider":{}}},"f:spec":{"f:clusterIP":{},"f:internalTrafficPolicy":{},"f:ipFamilyPolicy":{},"f:ports":{".":{},"k:{\"port\":443,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{},"f:protocol":{},"f:targetPort":{}}},"f:sessionAffinity":{},"f:type":{}}}}]},"spec":{"ports":[{"name":"https","protocol":"TCP","port":443,"targetPort":26931}],"clusterIP":"127.96.0.1","clusterIPs":["127.96.0.1"],"type":"ClusterIP","sessionAffinity":"None","ipFamilies":["IPv4"],"ipFamilyPolicy":"SingleStack","internalTrafficPolicy":"Cluster"},"status":{"loadBalancer":{}}},{"metadata":{"name":"metrics-server","namespace":"kube-system","uid":"f06ef094-7f26-4a04-9135-51e72fb520e4","resourceVersion":"249","creationTimestamp":"2027-01-04T16:33:35Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-04T16:33:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:externalName":{},"f:sessionAffinity":{},"f:type":{}}}}]},"spec":{"type":"ExternalName","sessionAffinity":"None","externalName":"localhost"},"status":{"loadBalancer":{}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:34:02 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces?limit=500
  response:
    body:
      string: '{"kind":"NamespaceList","apiVersion":"v1","metadata":{"resourceVersion":"701"},"items":[{"metadata":{"name":"builds","uid":"2d1011bf-8dce-4d6e-a49d-c4bdb5a0e23f","resourceVersion":"683","creationTimestamp":"2027-01-04T16:33:56Z","deletionTimestamp":"2027-01-04T16:34:01Z","labels":{"kubernetes.io/metadata.name":"builds"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-04T16:33:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Terminating"}},{"metadata":{"name":"coloc-system","uid":"eaf448db-38fc-4789-93a5-7ae4f10e78a7","resourceVersion":"253","creationTimestamp":"2027-01-04T16:33:36Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc","kubernetes.io/metadata.name":"coloc-system","pod-security.kubernetes.io/enforce":"restricted"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-04T16:33:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{},"f:pod-security.kubernetes.io/enforce":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"data","uid":"5c8c6a5e-2878-4be0-bf78-a7be8511d018","resourceVersion":"666","creationTimestamp":"2027-01-04T16:33:56Z","deletionTimestamp":"2027-01-04T16:34:01Z","labels":{"kubernetes.io/metadata.name":"data"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-04T16:33:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Terminating"}},{"metadata":{"name":"default","uid":"bb8c2a53-ab01-40bd-93b1-d7dac2c1a88e","resourceVersion":"13","creationTimestamp":"2027-01-04T16:33:33Z","labels":{"kubernetes.io/metadata.name":"default"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2027-01-04T16:33:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"kube-node-lease","uid":"149bc465-9163-4032-a4f4-4c029a5a60af","resourceVersion":"27","creationTimestamp":"2027-01-04T16:33:33Z","labels":{"kubernetes.io/metadata.name":"kube-node-lease"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2027-01-04T16:33:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"kube-public","uid":"aaefc047-b42b-4885-a629-27efa55cc3e7","resourceVersion":"5","creationTimestamp":"2027-01-04T16:33:33Z","labels":{"kubernetes.io/metadata.name":"kube-public"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2027-01-04T16:33:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"kube-system","uid":"fead0fdb-0862-4d92-8bd1-09238521206d","resourceVersion":"3","creationTimestamp":"2027-01-04T16:33:33Z","labels":{"kubernetes.io/metadata.name":"kube-system"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2027-01-04T16:33:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"store","uid":"b649e837-296d-4f48-ad42-790edb8ed59e","resourceVersion":"688","creationTimestamp":"2027-01-04T16:33:56Z","deletionTimestamp":"2027-01-04T16:34:01Z","labels":{"kubernetes.io/metadata.name":"store"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-04T16:33:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Terminating"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:34:02 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/limitranges?limit=500
  response:
    body:
      string: '{"kind":"LimitRangeList","apiVersion":"v1","metadata":{"resourceVersion":"701"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:34:02 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/resourcequotas?limit=500
  response:
    body:
      string: '{"kind":"ResourceQuotaList","apiVersion":"v1","metadata":{"resourceVersion":"701"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:34:02 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/scheduling.k8s.io/v1/priorityclasses?limit=500
  response:
    body:
      string: '{"kind":"PriorityClassList","apiVersion":"scheduling.k8s.io/v1","metadata":{"resourceVersion":"701"},"items":[{"metadata":{"name":"coloc-batch","uid":"c0052aa2-ef1e-49e3-81a0-94d360a623e0","resourceVersion":"252","generation":1,"creationTimestamp":"2027-01-04T16:33:36Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"scheduling.k8s.io/v1","time":"2027-01-04T16:33:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:description":{},"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}},"f:preemptionPolicy":{},"f:value":{}}}]},"value":-100,"description":"Batch
        pods, which run on what services leave idle.","preemptionPolicy":"Never"},{"metadata":{"name":"system-cluster-critical","uid":"2c976225-6602-4885-b077-bda9ff1784fc","resourceVersion":"65","generation":1,"creationTimestamp":"2027-01-04T16:33:34Z","managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"scheduling.k8s.io/v1","time":"2027-01-04T16:33:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:description":{},"f:preemptionPolicy":{},"f:value":{}}}]},"value":2000000000,"description":"Used
        for system critical pods that must run in the cluster, but can be moved to
        another node if necessary.","preemptionPolicy":"PreemptLowerPriority"},{"metadata":{"name":"system-node-critical","uid":"1626d46d-b0d0-4bc4-a02d-18d34e2a97ef","resourceVersion":"64","generation":1,"creationTimestamp":"2027-01-04T16:33:34Z","managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"scheduling.k8s.io/v1","time":"2027-01-04T16:33:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:description":{},"f:preemptionPolicy":{},"f:value":{}}}]},"value":2000001000,"description":"Used
        for system critical pods that must not be moved from their current node.","preemptionPolicy":"PreemptLowerPriority"}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Mon, 04 Jan 2027 16:34:02 GMT
    status:
      code: 200
      message: OK
version: 1
