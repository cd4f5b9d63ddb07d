interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/apps/v1/namespaces/deadlines/deployments/render
  response:
    body:
      string: '{"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"render","namespace":"deadlines","uid":"4acc993b-3675-4231-82a8-866feb22c3ad","resourceVersion":"351","generation":1,"creationTimestamp":"2027-01-02T13:23:54Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:priorityClassName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":0,"selector":{"matchLabels":{"app":"render"}},"template":{"metadata":{"labels":{"app":"render"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","priorityClassName":"urgent"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2027-01-02T13:23:54Z","lastTransitionTime":"2027-01-02T13:23:54Z","reason":"MinimumReplicasAvailable","message":"Deployment
        has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T13:23:54Z","lastTransitionTime":"2027-01-02T13:23:54Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet
        \"render-64c785dcb9\" has successfully progressed."}]}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:55 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/deadlines
  response:
    body:
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"deadlines","uid":"d302c2bb-111c-4f75-91dc-a5d146e94d95","resourceVersion":"343","creationTimestamp":"2027-01-02T13:23:54Z","labels":{"kubernetes.io/metadata.name":"deadlines"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:55 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/deadlines/services?limit=500
  response:
    body:
      string: '{"kind":"ServiceList","apiVersion":"v1","metadata":{"resourceVersion":"351"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:55 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/apps/v1/namespaces/deadlines/deployments?limit=500
  response:
    body:
      string: '{"kind":"DeploymentList","apiVersion":"apps/v1","metadata":{"resourceVersion":"351"},"items":[{"metadata":{"name":"render","namespace":"deadlines","uid":"4acc993b-3675-4231-82a8-866feb22c3ad","resourceVersion":"351","generation":1,"creationTimestamp":"2027-01-02T13:23:54Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:priorityClassName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":0,"selector":{"matchLabels":{"app":"render"}},"template":{"metadata":{"labels":{"app":"render"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","priorityClassName":"urgent"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2027-01-02T13:23:54Z","lastTransitionTime":"2027-01-02T13:23:54Z","reason":"MinimumReplicasAvailable","message":"Deployment
        has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T13:23:54Z","lastTransitionTime":"2027-01-02T13:23:54Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet
        \"render-64c785dcb9\" has successfully progressed."}]}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:55 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"236cc61b-816e-4fb0-8330-916e1bff0ec7","resourceVersion":"259","creationTimestamp":"2027-01-02T13:23:51Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:23:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}},"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}}]},"data":{"config.yaml":"admission:
        {}\ncapacity:\n  enabled: true\nleaderElection: {}\nmigration:\n  enabled:
        true\nmode: enforce\noperatorAwareResizing:\n  enabled: false\n  resourceClasses:
        []\nprotection:\n  enabled: true\nquota:\n  enabled: true\nusage: {}\nvolumes:\n  enabled:
        true\n  policies: []\n  prometheusUrl: \"\"\n  source: prometheus\nwebhook:
        {}\n"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:55 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/deadlines/pods?limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"351"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:55 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/deadlines/limitranges?limit=500
  response:
    body:
      string: '{"kind":"LimitRangeList","apiVersion":"v1","metadata":{"resourceVersion":"351"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:55 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/deadlines/resourcequotas?limit=500
  response:
    body:
      string: '{"kind":"ResourceQuotaList","apiVersion":"v1","metadata":{"resourceVersion":"351"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:55 GMT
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
      string: '{"kind":"PriorityClassList","apiVersion":"scheduling.k8s.io/v1","metadata":{"resourceVersion":"351"},"items":[{"metadata":{"name":"coloc-batch","uid":"26f9ea72-a401-41e9-8c60-d2ff8aeeff44","resourceVersion":"252","generation":1,"creationTimestamp":"2027-01-02T13:23:51Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"scheduling.k8s.io/v1","time":"2027-01-02T13:23:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:description":{},"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}},"f:preemptionPolicy":{},"f:value":{}}}]},"value":-100,"description":"Batch
        pods, which run on what services leave idle.","preemptionPolicy":"Never"},{"metadata":{"name":"system-cluster-critical","uid":"077a813d-c901-4a7b-85d4-a5ad34f988c4","resourceVersion":"65","generation":1,"creationTimestamp":"2027-01-02T13:23:47Z","managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"scheduling.k8s.io/v1","time":"2027-01-02T13:23:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:description":{},"f:preemptionPolicy":{},"f:value":{}}}]},"value":2000000000,"description":"Used
        for system critical pods that must run in the cluster, but can be moved to
        another node if necessary.","preemptionPolicy":"PreemptLowerPriority"},{"metadata":{"name":"system-node-critical","uid":"b892d156-cbc3-41d0-b441-a873ddde7ffa","resourceVersion":"64","generation":1,"creationTimestamp":"2027-01-02T13:23:47Z","managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"scheduling.k8s.io/v1","time":"2027-01-02T13:23:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:description":{},"f:preemptionPolicy":{},"f:value":{}}}]},"value":2000001000,"description":"Used
        for system critical pods that must not be moved from their current node.","preemptionPolicy":"PreemptLowerPriority"},{"metadata":{"name":"urgent","uid":"f6f347a5-9ca0-4311-9c10-7752541780b7","resourceVersion":"346","generation":1,"creationTimestamp":"2027-01-02T13:23:54Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"scheduling.k8s.io/v1","time":"2027-01-02T13:23:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:preemptionPolicy":{},"f:value":{}}}]},"value":100,"preemptionPolicy":"PreemptLowerPriority"}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:55 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/autoscaling/v2/namespaces/deadlines/horizontalpodautoscalers?limit=500
  response:
    body:
      string: '{"kind":"HorizontalPodAutoscalerList","apiVersion":"autoscaling/v2","metadata":{"resourceVersion":"351"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:55 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"spec":{"template":{"metadata":{"labels":{"coloc.dev/class":"batch"},"annotations":{"coloc.dev/max-wait":"90s"}}}}}'
    headers: {}
    method: PATCH
    uri: https://cluster.test/apis/apps/v1/namespaces/deadlines/deployments/render?fieldManager=coloc&dryRun=All
  response:
    body:
      string: '{"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"render","namespace":"deadlines","uid":"4acc993b-3675-4231-82a8-866feb22c3ad","resourceVersion":"351","generation":2,"creationTimestamp":"2027-01-02T13:23:54Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:priorityClassName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"coloc","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{}},"f:labels":{"f:coloc.dev/class":{}}}}}}}]},"spec":{"replicas":0,"selector":{"matchLabels":{"app":"render"}},"template":{"metadata":{"labels":{"app":"render","coloc.dev/class":"batch"},"annotations":{"coloc.dev/max-wait":"90s"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","priorityClassName":"urgent"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2027-01-02T13:23:54Z","lastTransitionTime":"2027-01-02T13:23:54Z","reason":"MinimumReplicasAvailable","message":"Deployment
        has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T13:23:54Z","lastTransitionTime":"2027-01-02T13:23:54Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet
        \"render-64c785dcb9\" has successfully progressed."}]}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:55 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"metadata":{"labels":{"coloc.dev/class":"batch"},"annotations":{"coloc.dev/max-wait":"90s"}}}'
    headers: {}
    method: PATCH
    uri: https://cluster.test/api/v1/namespaces/deadlines?fieldManager=coloc&dryRun=All
  response:
    body:
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"deadlines","uid":"d302c2bb-111c-4f75-91dc-a5d146e94d95","resourceVersion":"343","creationTimestamp":"2027-01-02T13:23:54Z","labels":{"coloc.dev/class":"batch","kubernetes.io/metadata.name":"deadlines"},"annotations":{"coloc.dev/max-wait":"90s"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{}},"f:labels":{"f:coloc.dev/class":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:55 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"spec":{"template":{"metadata":{"labels":{"coloc.dev/class":"batch"},"annotations":{"coloc.dev/max-wait":"90s"}}}}}'
    headers: {}
    method: PATCH
    uri: https://cluster.test/apis/apps/v1/namespaces/deadlines/deployments/render?fieldManager=coloc
  response:
    body:
      string: '{"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"render","namespace":"deadlines","uid":"4acc993b-3675-4231-82a8-866feb22c3ad","resourceVersion":"352","generation":2,"creationTimestamp":"2027-01-02T13:23:54Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:priorityClassName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"coloc","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{}},"f:labels":{"f:coloc.dev/class":{}}}}}}}]},"spec":{"replicas":0,"selector":{"matchLabels":{"app":"render"}},"template":{"metadata":{"labels":{"app":"render","coloc.dev/class":"batch"},"annotations":{"coloc.dev/max-wait":"90s"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","priorityClassName":"urgent"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2027-01-02T13:23:54Z","lastTransitionTime":"2027-01-02T13:23:54Z","reason":"MinimumReplicasAvailable","message":"Deployment
        has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T13:23:54Z","lastTransitionTime":"2027-01-02T13:23:54Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet
        \"render-64c785dcb9\" has successfully progressed."}]}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:55 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"metadata":{"labels":{"coloc.dev/class":"batch"},"annotations":{"coloc.dev/max-wait":"90s"}}}'
    headers: {}
    method: PATCH
    uri: https://cluster.test/api/v1/namespaces/deadlines?fieldManager=coloc
  response:
    body:
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"deadlines","uid":"d302c2bb-111c-4f75-91dc-a5d146e94d95","resourceVersion":"356","creationTimestamp":"2027-01-02T13:23:54Z","labels":{"coloc.dev/class":"batch","kubernetes.io/metadata.name":"deadlines"},"annotations":{"coloc.dev/max-wait":"90s"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{}},"f:labels":{"f:coloc.dev/class":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:55 GMT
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
      - Sat, 02 Jan 2027 13:23:55 GMT
    status:
      code: 404
      message: Not Found
version: 1
