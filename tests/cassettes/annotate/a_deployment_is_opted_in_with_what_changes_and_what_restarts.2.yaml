interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/apps/v1/namespaces/team/deployments/render
  response:
    body:
      string: '{"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"render","namespace":"team","uid":"5358914b-36ce-447d-9d60-30feeef949f1","resourceVersion":"396","generation":2,"creationTimestamp":"2027-01-02T13:23:54Z","labels":{"tier":"offline"},"annotations":{"deployment.kubernetes.io/revision":"2"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:tier":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:limits":{".":{},"f:cpu":{}},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"coloc","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/resources":{},"f:coloc.dev/resources-base":{}},"f:labels":{"f:coloc.dev/class":{}}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:23:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"render"}},"template":{"metadata":{"labels":{"app":"render","coloc.dev/class":"batch"},"annotations":{"coloc.dev/resources":"{\"containers\":
        {\"main\": {\"requests\": {\"cpu\": \"500m\"}, \"limits\": {\"cpu\": \"2\"}}}}","coloc.dev/resources-base":"{\"containers\":
        {\"main\": {\"requests\": {\"cpu\": \"500m\"}, \"limits\": {\"cpu\": \"1\"}}}}"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"limits":{"cpu":"1"},"requests":{"cpu":"500m"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":2,"replicas":3,"updatedReplicas":1,"unavailableReplicas":3,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2027-01-02T13:23:54Z","lastTransitionTime":"2027-01-02T13:23:54Z","reason":"MinimumReplicasUnavailable","message":"Deployment
        does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2027-01-02T13:23:55Z","lastTransitionTime":"2027-01-02T13:23:54Z","reason":"ReplicaSetUpdated","message":"ReplicaSet
        \"render-5747dfbd9f\" is progressing."}]}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:57 GMT
    status:
      code: 200
      message: OK
version: 1
