interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/apps/v1/namespaces/deadlines/deployments/render
  response:
    body:
      string: '{"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"render","namespace":"deadlines","uid":"4acc993b-3675-4231-82a8-866feb22c3ad","resourceVersion":"357","generation":2,"creationTimestamp":"2027-01-02T13:23:54Z","annotations":{"deployment.kubernetes.io/revision":"2"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:priorityClassName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"coloc","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{}},"f:labels":{"f:coloc.dev/class":{}}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{}}},"subresource":"status"}]},"spec":{"replicas":0,"selector":{"matchLabels":{"app":"render"}},"template":{"metadata":{"labels":{"app":"render","coloc.dev/class":"batch"},"annotations":{"coloc.dev/max-wait":"90s"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","priorityClassName":"urgent"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":2,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2027-01-02T13:23:54Z","lastTransitionTime":"2027-01-02T13:23:54Z","reason":"MinimumReplicasAvailable","message":"Deployment
        has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T13:23:55Z","lastTransitionTime":"2027-01-02T13:23:54Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet
        \"render-69db9956f6\" has successfully progressed."}]}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:58 GMT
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
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"deadlines","uid":"d302c2bb-111c-4f75-91dc-a5d146e94d95","resourceVersion":"356","creationTimestamp":"2027-01-02T13:23:54Z","labels":{"coloc.dev/class":"batch","kubernetes.io/metadata.name":"deadlines"},"annotations":{"coloc.dev/max-wait":"90s"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/max-wait":{}},"f:labels":{"f:coloc.dev/class":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:58 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"spec":{"template":{"metadata":{"labels":{"coloc.dev/class":null},"annotations":{"coloc.dev/max-wait":null}}}}}'
    headers: {}
    method: PATCH
    uri: https://cluster.test/apis/apps/v1/namespaces/deadlines/deployments/render?fieldManager=coloc&dryRun=All
  response:
    body:
      string: '{"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"render","namespace":"deadlines","uid":"4acc993b-3675-4231-82a8-866feb22c3ad","resourceVersion":"357","generation":3,"creationTimestamp":"2027-01-02T13:23:54Z","annotations":{"deployment.kubernetes.io/revision":"2"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:priorityClassName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{}}},"subresource":"status"}]},"spec":{"replicas":0,"selector":{"matchLabels":{"app":"render"}},"template":{"metadata":{"labels":{"app":"render"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","priorityClassName":"urgent"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":2,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2027-01-02T13:23:54Z","lastTransitionTime":"2027-01-02T13:23:54Z","reason":"MinimumReplicasAvailable","message":"Deployment
        has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T13:23:55Z","lastTransitionTime":"2027-01-02T13:23:54Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet
        \"render-69db9956f6\" has successfully progressed."}]}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:58 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"metadata":{"labels":{"coloc.dev/class":null},"annotations":{"coloc.dev/max-wait":null}}}'
    headers: {}
    method: PATCH
    uri: https://cluster.test/api/v1/namespaces/deadlines?fieldManager=coloc&dryRun=All
  response:
    body:
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"deadlines","uid":"d302c2bb-111c-4f75-91dc-a5d146e94d95","resourceVersion":"356","creationTimestamp":"2027-01-02T13:23:54Z","labels":{"kubernetes.io/metadata.name":"deadlines"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:58 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"spec":{"template":{"metadata":{"labels":{"coloc.dev/class":null},"annotations":{"coloc.dev/max-wait":null}}}}}'
    headers: {}
    method: PATCH
    uri: https://cluster.test/apis/apps/v1/namespaces/deadlines/deployments/render?fieldManager=coloc
  response:
    body:
      string: '{"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"render","namespace":"deadlines","uid":"4acc993b-3675-4231-82a8-866feb22c3ad","resourceVersion":"359","generation":3,"creationTimestamp":"2027-01-02T13:23:54Z","annotations":{"deployment.kubernetes.io/revision":"2"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{},"f:memory":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:priorityClassName":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{}}},"subresource":"status"}]},"spec":{"replicas":0,"selector":{"matchLabels":{"app":"render"}},"template":{"metadata":{"labels":{"app":"render"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1","memory":"1Gi"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","priorityClassName":"urgent"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":2,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2027-01-02T13:23:54Z","lastTransitionTime":"2027-01-02T13:23:54Z","reason":"MinimumReplicasAvailable","message":"Deployment
        has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T13:23:55Z","lastTransitionTime":"2027-01-02T13:23:54Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet
        \"render-69db9956f6\" has successfully progressed."}]}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:58 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"metadata":{"labels":{"coloc.dev/class":null},"annotations":{"coloc.dev/max-wait":null}}}'
    headers: {}
    method: PATCH
    uri: https://cluster.test/api/v1/namespaces/deadlines?fieldManager=coloc
  response:
    body:
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"deadlines","uid":"d302c2bb-111c-4f75-91dc-a5d146e94d95","resourceVersion":"361","creationTimestamp":"2027-01-02T13:23:54Z","labels":{"kubernetes.io/metadata.name":"deadlines"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:58 GMT
    status:
      code: 200
      message: OK
version: 1
