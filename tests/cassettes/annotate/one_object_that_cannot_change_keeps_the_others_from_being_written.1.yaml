interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/apps/v1/namespaces/team/deployments/render
  response:
    body:
      string: '{"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"render","namespace":"team","uid":"617ab5e8-6a37-42d5-8aa2-0a25fcf88459","resourceVersion":"781","generation":1,"creationTimestamp":"2027-01-02T13:24:20Z","labels":{"tier":"offline"},"annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:24:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:tier":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:limits":{".":{},"f:cpu":{}},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:24:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"render"}},"template":{"metadata":{"labels":{"app":"render"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"limits":{"cpu":"1"},"requests":{"cpu":"500m"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":2,"updatedReplicas":2,"unavailableReplicas":2,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T13:24:21Z","lastTransitionTime":"2027-01-02T13:24:21Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T13:24:21Z","lastTransitionTime":"2027-01-02T13:24:21Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"render-75f65bdd47\" is progressing."}]}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:24:21 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/team/jobs/nightly
  response:
    body:
      string: '{"kind":"Job","apiVersion":"batch/v1","metadata":{"name":"nightly","namespace":"team","uid":"99e3d1f7-1019-4f0c-b97a-a7640566b876","resourceVersion":"762","generation":1,"creationTimestamp":"2027-01-02T13:24:21Z","labels":{"app":"nightly","batch.kubernetes.io/controller-uid":"99e3d1f7-1019-4f0c-b97a-a7640566b876","batch.kubernetes.io/job-name":"nightly","controller-uid":"99e3d1f7-1019-4f0c-b97a-a7640566b876","job-name":"nightly"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:24:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:active":{},"f:ready":{},"f:startTime":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:24:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"parallelism":1,"completions":1,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"99e3d1f7-1019-4f0c-b97a-a7640566b876"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"nightly","batch.kubernetes.io/controller-uid":"99e3d1f7-1019-4f0c-b97a-a7640566b876","batch.kubernetes.io/job-name":"nightly","controller-uid":"99e3d1f7-1019-4f0c-b97a-a7640566b876","job-name":"nightly"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":false,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"startTime":"2027-01-02T13:24:21Z","active":1,"terminating":0,"uncountedTerminatedPods":{},"ready":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:24:22 GMT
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
      string: '{"kind":"ServiceList","apiVersion":"v1","metadata":{"resourceVersion":"781"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:24:22 GMT
    status:
      code: 200
      message: OK
version: 1
