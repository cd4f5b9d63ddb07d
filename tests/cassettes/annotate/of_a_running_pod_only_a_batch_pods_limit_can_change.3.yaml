interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/team/pods/batch
  response:
    body:
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"batch","namespace":"team","uid":"d3245ea4-eb0c-4fe5-b769-45ac6854e8ab","resourceVersion":"1176","generation":1,"creationTimestamp":"2027-01-02T13:24:46Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:24:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:24:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:limits":{".":{},"f:coloc.dev/batch-cpu":{},"f:cpu":{}},"f:requests":{".":{},"f:coloc.dev/batch-cpu":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"limits":{"coloc.dev/batch-cpu":"500","cpu":"1"},"requests":{"coloc.dev/batch-cpu":"500","cpu":"0"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","observedGeneration":1,"status":"False","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:24:46Z","reason":"Unschedulable","message":"no
        nodes available to schedule pods"}],"qosClass":"Burstable"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:24:49 GMT
    status:
      code: 200
      message: OK
version: 1
