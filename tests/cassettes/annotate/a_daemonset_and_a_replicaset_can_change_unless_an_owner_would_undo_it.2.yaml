interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/apps/v1/namespaces/team/replicasets/owned
  response:
    body:
      string: '{"kind":"ReplicaSet","apiVersion":"apps/v1","metadata":{"name":"owned","namespace":"team","uid":"dfa35228-a4d8-4790-af56-a7b794f07f9a","resourceVersion":"468","generation":1,"creationTimestamp":"2027-01-02T13:24:05Z","ownerReferences":[{"apiVersion":"apps/v1","kind":"DaemonSet","name":"agent","uid":"db3e1f93-2b75-46eb-9810-d6a53a3e2ff2","controller":true}],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:24:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:observedGeneration":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"apps/v1","time":"2027-01-02T13:24:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:ownerReferences":{".":{},"k:{\"uid\":\"db3e1f93-2b75-46eb-9810-d6a53a3e2ff2\"}":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:limits":{".":{},"f:cpu":{}},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":0,"selector":{"matchLabels":{"app":"owned"}},"template":{"metadata":{"labels":{"app":"owned"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"limits":{"cpu":"1"},"requests":{"cpu":"500m"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}}},"status":{"replicas":0,"observedGeneration":1}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:24:07 GMT
    status:
      code: 200
      message: OK
version: 1
