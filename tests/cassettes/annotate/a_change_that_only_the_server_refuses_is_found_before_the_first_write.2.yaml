interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/apps/v1/namespaces/team/deployments/render
  response:
    body:
      string: '{"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"render","namespace":"team","uid":"94078e8f-924a-4b73-8846-aecaad4aa5d3","resourceVersion":"880","generation":1,"creationTimestamp":"2027-01-02T13:24:25Z","labels":{"tier":"offline"},"annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:24:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:tier":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:limits":{".":{},"f:cpu":{}},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:24:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"render"}},"template":{"metadata":{"labels":{"app":"render"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"limits":{"cpu":"1"},"requests":{"cpu":"500m"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":2,"updatedReplicas":2,"unavailableReplicas":2,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T13:24:25Z","lastTransitionTime":"2027-01-02T13:24:25Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T13:24:26Z","lastTransitionTime":"2027-01-02T13:24:25Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"render-75f65bdd47\" is progressing."}]}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:24:27 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/team/services?limit=500
  response:
    body:
      string: '{"kind":"ServiceList","apiVersion":"v1","metadata":{"resourceVersion":"892"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:24:27 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/team
  response:
    body:
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"team","uid":"22b04ac9-288d-4bb7-8f98-8111b4d38b06","resourceVersion":"844","creationTimestamp":"2027-01-02T13:24:25Z","labels":{"kubernetes.io/metadata.name":"team"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:24:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:24:27 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/team/limitranges?limit=500
  response:
    body:
      string: '{"kind":"LimitRangeList","apiVersion":"v1","metadata":{"resourceVersion":"892"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:24:27 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/team/resourcequotas?limit=500
  response:
    body:
      string: '{"kind":"ResourceQuotaList","apiVersion":"v1","metadata":{"resourceVersion":"892"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:24:27 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"8f09a1c8-eaeb-4813-aca1-6bd864f1b6a6","resourceVersion":"259","creationTimestamp":"2027-01-02T13:23:52Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:23:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}},"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}}]},"data":{"config.yaml":"admission:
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
      - Sat, 02 Jan 2027 13:24:27 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/autoscaling/v2/namespaces/team/horizontalpodautoscalers?limit=500
  response:
    body:
      string: '{"kind":"HorizontalPodAutoscalerList","apiVersion":"autoscaling/v2","metadata":{"resourceVersion":"892"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:24:27 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"spec":{"template":{"metadata":{"labels":{"coloc.dev/class":"batch"}}}}}'
    headers: {}
    method: PATCH
    uri: https://cluster.test/apis/apps/v1/namespaces/team/deployments/render?fieldManager=coloc
  response:
    body:
      string: '{"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"render","namespace":"team","uid":"94078e8f-924a-4b73-8846-aecaad4aa5d3","resourceVersion":"893","generation":2,"creationTimestamp":"2027-01-02T13:24:25Z","labels":{"tier":"offline"},"annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:24:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:tier":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:limits":{".":{},"f:cpu":{}},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:24:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"},{"manager":"coloc","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:24:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:template":{"f:metadata":{"f:labels":{"f:coloc.dev/class":{}}}}}}}]},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"render"}},"template":{"metadata":{"labels":{"app":"render","coloc.dev/class":"batch"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"limits":{"cpu":"1"},"requests":{"cpu":"500m"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":2,"updatedReplicas":2,"unavailableReplicas":2,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T13:24:25Z","lastTransitionTime":"2027-01-02T13:24:25Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T13:24:26Z","lastTransitionTime":"2027-01-02T13:24:25Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"render-75f65bdd47\" is progressing."}]}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:24:27 GMT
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
      - Sat, 02 Jan 2027 13:24:27 GMT
    status:
      code: 404
      message: Not Found
version: 1
