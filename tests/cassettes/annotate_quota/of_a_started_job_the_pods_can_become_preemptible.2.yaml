interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/started/pods?labelSelector=job-name%3Dtrain&limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"354"},"items":[{"metadata":{"name":"train-fnxks","generateName":"train-","namespace":"started","uid":"48141ed8-8247-4998-8aa4-965f27d1d839","resourceVersion":"346","generation":1,"creationTimestamp":"2026-12-27T10:28:56Z","labels":{"app":"train","batch.kubernetes.io/controller-uid":"01d5e414-13af-4c12-83f3-70512bd9e7d7","batch.kubernetes.io/job-name":"train","controller-uid":"01d5e414-13af-4c12-83f3-70512bd9e7d7","job-name":"train"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"train","uid":"01d5e414-13af-4c12-83f3-70512bd9e7d7","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:28:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"01d5e414-13af-4c12-83f3-70512bd9e7d7\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:28:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","observedGeneration":1,"status":"False","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:28:56Z","reason":"Unschedulable","message":"no
        nodes available to schedule pods"}],"qosClass":"BestEffort"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:29:01 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?limit=500
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2026-12-27T10:28:56Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:namespaces":{".":{},"v:\"started\"":{}},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2026-12-27T10:28:56Z"}],"name":"started","resourceVersion":"338","uid":"c7eee956-5ddc-430f-b9e0-027d327095b8"},"spec":{"lend":true,"namespaces":["started"],"strict":false,"weight":1}}],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"354"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:29:01 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/started
  response:
    body:
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"started","uid":"7357cf2f-181e-4fd8-b091-b7f2ff7c5298","resourceVersion":"337","creationTimestamp":"2026-12-27T10:28:56Z","labels":{"kubernetes.io/metadata.name":"started"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:28:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:29:01 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"metadata":{"labels":{"coloc.dev/preemptible":"true"}}}'
    headers: {}
    method: PATCH
    uri: https://cluster.test/api/v1/namespaces/started/pods/train-fnxks?fieldManager=coloc
  response:
    body:
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"train-fnxks","generateName":"train-","namespace":"started","uid":"48141ed8-8247-4998-8aa4-965f27d1d839","resourceVersion":"356","generation":1,"creationTimestamp":"2026-12-27T10:28:56Z","labels":{"app":"train","batch.kubernetes.io/controller-uid":"01d5e414-13af-4c12-83f3-70512bd9e7d7","batch.kubernetes.io/job-name":"train","coloc.dev/preemptible":"true","controller-uid":"01d5e414-13af-4c12-83f3-70512bd9e7d7","job-name":"train"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"train","uid":"01d5e414-13af-4c12-83f3-70512bd9e7d7","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:28:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"01d5e414-13af-4c12-83f3-70512bd9e7d7\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"kube-scheduler","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:28:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"PodScheduled\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}},"subresource":"status"},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:29:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:coloc.dev/preemptible":{}}}}}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Pending","conditions":[{"type":"PodScheduled","observedGeneration":1,"status":"False","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:28:56Z","reason":"Unschedulable","message":"no
        nodes available to schedule pods"}],"qosClass":"BestEffort"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:29:01 GMT
    status:
      code: 200
      message: OK
version: 1
