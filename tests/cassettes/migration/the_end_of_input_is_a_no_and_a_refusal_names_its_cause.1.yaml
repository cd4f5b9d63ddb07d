interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coordination.k8s.io/v1/namespaces/coloc-system/leases/coloc-controller
  response:
    body:
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"2b73fb4f-2790-4b4f-9393-c8502deb0ef7","resourceVersion":"2071","creationTimestamp":"2027-01-02T13:21:50Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T13:21:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_4fcd6e45","leaseDurationSeconds":6,"acquireTime":"2027-01-02T13:21:50.754888Z","renewTime":"2027-01-02T13:21:54.118068Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:54 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"6fea9f3c-b090-4306-9f92-be9bedf355b0","resourceVersion":"1915","creationTimestamp":"2027-01-02T13:15:34Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"6s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}, \"migration\":
        {\"maxPerNode\": 100, \"maxLoan\": {\"memory\": \"64Gi\"}}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:54 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/namespaces/refusals/migrations?limit=500
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"MigrationList","metadata":{"continue":"","resourceVersion":"2071"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:54 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"apiVersion":"authorization.k8s.io/v1","kind":"SelfSubjectAccessReview","spec":{"resourceAttributes":{"verb":"patch","resource":"nodes"}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/authorization.k8s.io/v1/selfsubjectaccessreviews?fieldManager=coloc
  response:
    body:
      string: '{"kind":"SelfSubjectAccessReview","apiVersion":"authorization.k8s.io/v1","metadata":{"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"authorization.k8s.io/v1","time":"2027-01-02T13:21:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:resourceAttributes":{".":{},"f:resource":{},"f:verb":{}}}}}]},"spec":{"resourceAttributes":{"verb":"patch","resource":"nodes"}},"status":{"allowed":true}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:54 GMT
    status:
      code: 201
      message: Created
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes?limit=500
  response:
    body:
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"2071"},"items":[{"metadata":{"name":"new","uid":"05f4aca3-82f3-4128-87b3-557ca01f3db5","resourceVersion":"2055","creationTimestamp":"2027-01-02T13:21:51Z","labels":{"coloc.dev/lending":"true","kubernetes.io/hostname":"new","kubernetes.io/os":"linux"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":8000,\"allocatable\":8000,\"threshold\":100,\"used\":0},\"memory\":{\"capacity\":34359738368,\"allocatable\":34359738368,\"threshold\":65,\"used\":0}}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/offer":{}},"f:labels":{"f:coloc.dev/lending":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"8k","coloc.dev/batch-memory":"22333829939","cpu":"8","ephemeral-storage":"100Gi","memory":"32Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"8k","coloc.dev/batch-memory":"22333829939","cpu":"8","ephemeral-storage":"100Gi","memory":"32Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:21:51Z","lastTransitionTime":"2027-01-02T13:21:51Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}},{"metadata":{"name":"old","uid":"8d1f9212-fef3-4183-aca9-2d6135622842","resourceVersion":"2056","creationTimestamp":"2027-01-02T13:21:51Z","labels":{"coloc.dev/lending":"true","kubernetes.io/hostname":"old","kubernetes.io/os":"linux"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":8000,\"allocatable\":8000,\"threshold\":100,\"services\":2000,\"requested\":2000,\"used\":0},\"memory\":{\"capacity\":34359738368,\"allocatable\":34359738368,\"threshold\":65,\"services\":2147483648,\"requested\":2147483648,\"used\":0}}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/offer":{}},"f:labels":{"f:coloc.dev/lending":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"6k","coloc.dev/batch-memory":"22333829939","cpu":"8","ephemeral-storage":"100Gi","memory":"32Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"6k","coloc.dev/batch-memory":"22333829939","cpu":"8","ephemeral-storage":"100Gi","memory":"32Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:21:51Z","lastTransitionTime":"2027-01-02T13:21:51Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:54 GMT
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
      string: '{"kind":"NamespaceList","apiVersion":"v1","metadata":{"resourceVersion":"2071"},"items":[{"metadata":{"name":"coloc-system","uid":"90252461-1656-41a5-b638-f7e37031b130","resourceVersion":"253","creationTimestamp":"2027-01-02T13:15:33Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc","kubernetes.io/metadata.name":"coloc-system","pod-security.kubernetes.io/enforce":"restricted"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{},"f:pod-security.kubernetes.io/enforce":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"default","uid":"f4545de4-9214-497e-bc2d-d1999ccc28de","resourceVersion":"15","creationTimestamp":"2027-01-02T13:15:26Z","labels":{"kubernetes.io/metadata.name":"default"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:15:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"kube-node-lease","uid":"a1556096-3b94-49c8-a79d-1509299bf1eb","resourceVersion":"21","creationTimestamp":"2027-01-02T13:15:26Z","labels":{"kubernetes.io/metadata.name":"kube-node-lease"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:15:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"kube-public","uid":"9d125e61-fd7f-44ff-99f1-068f17dd5847","resourceVersion":"6","creationTimestamp":"2027-01-02T13:15:26Z","labels":{"kubernetes.io/metadata.name":"kube-public"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:15:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"kube-system","uid":"8185313a-e0b4-4ddb-9158-270cdf4be51b","resourceVersion":"4","creationTimestamp":"2027-01-02T13:15:26Z","labels":{"kubernetes.io/metadata.name":"kube-system"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:15:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"refusals","uid":"fda0bd97-98e3-4643-a266-750f4bbc3800","resourceVersion":"2012","creationTimestamp":"2027-01-02T13:21:51Z","labels":{"kubernetes.io/metadata.name":"refusals"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:54 GMT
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
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"2071"},"items":[{"metadata":{"name":"db-0","generateName":"db-","namespace":"refusals","uid":"893aced1-ac53-4a10-8f9f-8da5d10ff745","resourceVersion":"2024","generation":1,"creationTimestamp":"2027-01-02T13:21:51Z","labels":{"app":"db","apps.kubernetes.io/pod-index":"0","controller-revision-hash":"db-59ffd97b88","statefulset.kubernetes.io/pod-name":"db-0"},"ownerReferences":[{"apiVersion":"apps/v1","kind":"StatefulSet","name":"db","uid":"9ff9df8b-05ca-4486-b565-76a7a7b28041","controller":true,"blockOwnerDeletion":true}],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:apps.kubernetes.io/pod-index":{},"f:controller-revision-hash":{},"f:statefulset.kubernetes.io/pod-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"9ff9df8b-05ca-4486-b565-76a7a7b28041\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:hostname":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{},"f:volumes":{".":{},"k:{\"name\":\"scratch\"}":{".":{},"f:emptyDir":{},"f:name":{}}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"volumes":[{"name":"scratch","emptyDir":{}}],"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"old","securityContext":{},"hostname":"db-0","schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"}],"startTime":"2027-01-02T13:21:51Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:21:51Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"1","memory":"1Gi"},"resources":{"requests":{"cpu":"1","memory":"1Gi"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"debug","namespace":"refusals","uid":"ff9ef207-d9ce-4772-8c2e-81b9d4c43d01","resourceVersion":"2045","generation":1,"creationTimestamp":"2027-01-02T13:21:51Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"0"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"old","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"}],"startTime":"2027-01-02T13:21:51Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:21:51Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"0"},"resources":{"requests":{"cpu":"0"}}}],"qosClass":"BestEffort"}},{"metadata":{"name":"web-657c995c7c-cgskz","generateName":"web-657c995c7c-","namespace":"refusals","uid":"499dfb0d-525f-4199-9ba0-66d42d377f11","resourceVersion":"2040","generation":1,"creationTimestamp":"2027-01-02T13:21:51Z","labels":{"app":"web","pod-template-hash":"657c995c7c"},"annotations":{"controller.kubernetes.io/pod-deletion-cost":"1","lab/never-ready":"true"},"ownerReferences":[{"apiVersion":"apps/v1","kind":"ReplicaSet","name":"web-657c995c7c","uid":"716879e5-cdc6-49a7-81d8-243c8234c7e4","controller":true,"blockOwnerDeletion":true}],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:lab/never-ready":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:pod-template-hash":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"716879e5-cdc6-49a7-81d8-243c8234c7e4\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:controller.kubernetes.io/pod-deletion-cost":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"old","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"},{"type":"ContainersReady","status":"False","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"},{"type":"Ready","status":"False","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"}],"startTime":"2027-01-02T13:21:51Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:21:51Z"}},"lastState":{},"ready":false,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"1","memory":"1Gi"},"resources":{"requests":{"cpu":"1","memory":"1Gi"}}}],"qosClass":"Burstable"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:54 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/refusals/pods/db-0
  response:
    body:
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"db-0","generateName":"db-","namespace":"refusals","uid":"893aced1-ac53-4a10-8f9f-8da5d10ff745","resourceVersion":"2024","generation":1,"creationTimestamp":"2027-01-02T13:21:51Z","labels":{"app":"db","apps.kubernetes.io/pod-index":"0","controller-revision-hash":"db-59ffd97b88","statefulset.kubernetes.io/pod-name":"db-0"},"ownerReferences":[{"apiVersion":"apps/v1","kind":"StatefulSet","name":"db","uid":"9ff9df8b-05ca-4486-b565-76a7a7b28041","controller":true,"blockOwnerDeletion":true}],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:apps.kubernetes.io/pod-index":{},"f:controller-revision-hash":{},"f:statefulset.kubernetes.io/pod-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"9ff9df8b-05ca-4486-b565-76a7a7b28041\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:hostname":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{},"f:volumes":{".":{},"k:{\"name\":\"scratch\"}":{".":{},"f:emptyDir":{},"f:name":{}}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"volumes":[{"name":"scratch","emptyDir":{}}],"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"old","securityContext":{},"hostname":"db-0","schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:21:51Z"}],"startTime":"2027-01-02T13:21:51Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:21:51Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"1","memory":"1Gi"},"resources":{"requests":{"cpu":"1","memory":"1Gi"}}}],"qosClass":"Burstable"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:54 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/apps/v1/namespaces/refusals/statefulsets/db
  response:
    body:
      string: '{"kind":"StatefulSet","apiVersion":"apps/v1","metadata":{"name":"db","namespace":"refusals","uid":"9ff9df8b-05ca-4486-b565-76a7a7b28041","resourceVersion":"2028","generation":1,"creationTimestamp":"2027-01-02T13:21:51Z","managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:availableReplicas":{},"f:collisionCount":{},"f:currentReplicas":{},"f:currentRevision":{},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updateRevision":{},"f:updatedReplicas":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:persistentVolumeClaimRetentionPolicy":{".":{},"f:whenDeleted":{},"f:whenScaled":{}},"f:podManagementPolicy":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{},"f:volumes":{".":{},"k:{\"name\":\"scratch\"}":{".":{},"f:emptyDir":{},"f:name":{}}}}},"f:updateStrategy":{"f:rollingUpdate":{".":{},"f:partition":{}},"f:type":{}}}}}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"db"}},"template":{"metadata":{"labels":{"app":"db"}},"spec":{"volumes":[{"name":"scratch","emptyDir":{}}],"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"serviceName":"","podManagementPolicy":"OrderedReady","updateStrategy":{"type":"RollingUpdate","rollingUpdate":{"partition":0}},"revisionHistoryLimit":10,"persistentVolumeClaimRetentionPolicy":{"whenDeleted":"Retain","whenScaled":"Retain"}},"status":{"observedGeneration":1,"replicas":1,"readyReplicas":1,"currentReplicas":1,"updatedReplicas":1,"currentRevision":"db-59ffd97b88","updateRevision":"db-59ffd97b88","collisionCount":0,"availableReplicas":1}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:54 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/refusals/resourcequotas?limit=500
  response:
    body:
      string: '{"kind":"ResourceQuotaList","apiVersion":"v1","metadata":{"resourceVersion":"2071"},"items":[{"metadata":{"name":"coloc-batch-compute","namespace":"refusals","uid":"f89a60ea-2377-4d8f-b438-ed824dba43ac","resourceVersion":"2050","creationTimestamp":"2027-01-02T13:21:51Z","labels":{"coloc.dev/companion":"true"},"ownerReferences":[{"apiVersion":"v1","kind":"ResourceQuota","name":"compute","uid":"1c837478-87bd-4a8f-8f07-4916bab937a6"}],"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:coloc.dev/companion":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"1c837478-87bd-4a8f-8f07-4916bab937a6\"}":{}}},"f:spec":{"f:hard":{".":{},"f:requests.coloc.dev/batch-cpu":{}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:hard":{".":{},"f:requests.coloc.dev/batch-cpu":{}},"f:used":{".":{},"f:requests.coloc.dev/batch-cpu":{}}}},"subresource":"status"}]},"spec":{"hard":{"requests.coloc.dev/batch-cpu":"2k"}},"status":{"hard":{"requests.coloc.dev/batch-cpu":"2k"},"used":{"requests.coloc.dev/batch-cpu":"0"}}},{"metadata":{"name":"compute","namespace":"refusals","uid":"1c837478-87bd-4a8f-8f07-4916bab937a6","resourceVersion":"2047","creationTimestamp":"2027-01-02T13:21:51Z","managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:hard":{".":{},"f:cpu":{}},"f:used":{".":{},"f:cpu":{}}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:21:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:hard":{".":{},"f:cpu":{}}}}}]},"spec":{"hard":{"cpu":"2"}},"status":{"hard":{"cpu":"2"},"used":{"cpu":"2"}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:54 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/policy/v1/namespaces/refusals/poddisruptionbudgets?limit=500
  response:
    body:
      string: '{"kind":"PodDisruptionBudgetList","apiVersion":"policy/v1","metadata":{"resourceVersion":"2071"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:54 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"apiVersion":"v1","kind":"Pod","metadata":{"generateName":"coloc-rehearsal-","labels":{"app":"db"},"annotations":{"coloc.dev/migration-role":"rehearsal"},"ownerReferences":[{"apiVersion":"apps/v1","kind":"StatefulSet","name":"db","uid":"9ff9df8b-05ca-4486-b565-76a7a7b28041","controller":true}]},"spec":{"volumes":[{"name":"scratch","emptyDir":{}}],"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}}'
    headers: {}
    method: POST
    uri: https://cluster.test/api/v1/namespaces/refusals/pods?fieldManager=coloc&dryRun=All
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"pods
        \"coloc-rehearsal-9pvrt\" is forbidden: exceeded quota: compute, requested:
        cpu=1, used: cpu=2, limited: cpu=2","reason":"Forbidden","details":{"name":"coloc-rehearsal-9pvrt","kind":"pods"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:21:54 GMT
    status:
      code: 403
      message: Forbidden
version: 1
