interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?limit=500
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-03T01:45:48Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:namespaces":{".":{},"v:\"sel-listed\"":{}},"f:strict":{},"f:weight":{}}},"manager":"lab","operation":"Update","time":"2027-01-03T01:45:48Z"}],"name":"older","resourceVersion":"621","uid":"20c8cacf-5263-4337-aa18-d58777ca2dd4"},"spec":{"lend":true,"namespaces":["sel-listed"],"strict":false,"weight":1}}],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"623"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 03 Jan 2027 01:45:49 GMT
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
      string: '{"kind":"NamespaceList","apiVersion":"v1","metadata":{"resourceVersion":"623"},"items":[{"metadata":{"name":"coloc-system","uid":"3bc64f0b-899e-40d6-8efc-f1fde7786ee8","resourceVersion":"253","creationTimestamp":"2027-01-03T01:45:18Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc","kubernetes.io/metadata.name":"coloc-system","pod-security.kubernetes.io/enforce":"restricted"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-03T01:45:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{},"f:pod-security.kubernetes.io/enforce":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"default","uid":"dae5012d-0f4e-4286-9117-aae82468faac","resourceVersion":"30","creationTimestamp":"2027-01-03T01:45:16Z","labels":{"kubernetes.io/metadata.name":"default"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2027-01-03T01:45:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"kube-node-lease","uid":"0c121c3e-ce0c-45ec-9594-b253febab8bd","resourceVersion":"36","creationTimestamp":"2027-01-03T01:45:16Z","labels":{"kubernetes.io/metadata.name":"kube-node-lease"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2027-01-03T01:45:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"kube-public","uid":"3527dd94-c34f-4b89-acf9-7eedcbfc6074","resourceVersion":"20","creationTimestamp":"2027-01-03T01:45:16Z","labels":{"kubernetes.io/metadata.name":"kube-public"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2027-01-03T01:45:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"kube-system","uid":"5f4e2323-ced0-48bd-80a3-bf4e26257592","resourceVersion":"7","creationTimestamp":"2027-01-03T01:45:15Z","labels":{"kubernetes.io/metadata.name":"kube-system"},"managedFields":[{"manager":"kube-apiserver","operation":"Update","apiVersion":"v1","time":"2027-01-03T01:45:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"ml","uid":"8c9154fb-e971-4c6f-bfeb-055318195775","resourceVersion":"593","creationTimestamp":"2027-01-03T01:45:45Z","deletionTimestamp":"2027-01-03T01:45:46Z","labels":{"kubernetes.io/metadata.name":"ml"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-03T01:45:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Terminating"}},{"metadata":{"name":"research","uid":"f8b8e891-fa2b-463d-ab01-55347cb2f5b5","resourceVersion":"612","creationTimestamp":"2027-01-03T01:45:47Z","deletionTimestamp":"2027-01-03T01:45:48Z","labels":{"kubernetes.io/metadata.name":"research"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-03T01:45:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Terminating"}},{"metadata":{"name":"sel-a","uid":"360c05d8-03a9-403d-9748-03c1368aa9be","resourceVersion":"614","creationTimestamp":"2027-01-03T01:45:48Z","labels":{"dept":"vision","kubernetes.io/metadata.name":"sel-a"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-03T01:45:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:dept":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"sel-b","uid":"db4fea2e-d3e0-4ee6-8441-42251d37d4da","resourceVersion":"615","creationTimestamp":"2027-01-03T01:45:48Z","labels":{"dept":"vision","kubernetes.io/metadata.name":"sel-b"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-03T01:45:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:dept":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"sel-listed","uid":"b3b9cd98-3aa9-4f53-a93e-8a3892448259","resourceVersion":"618","creationTimestamp":"2027-01-03T01:45:48Z","labels":{"dept":"vision","kubernetes.io/metadata.name":"sel-listed"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-03T01:45:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:dept":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}},{"metadata":{"name":"web","uid":"55b0e6ae-b891-46af-aa46-375fcbfdf129","resourceVersion":"590","creationTimestamp":"2027-01-03T01:45:45Z","deletionTimestamp":"2027-01-03T01:45:46Z","labels":{"kubernetes.io/metadata.name":"web"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-03T01:45:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Terminating"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 03 Jan 2027 01:45:49 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes?limit=500
  response:
    body:
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"623"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 03 Jan 2027 01:45:49 GMT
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
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"623"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 03 Jan 2027 01:45:49 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/configmaps?fieldSelector=metadata.name%3Dcluster-autoscaler-status&limit=500
  response:
    body:
      string: '{"kind":"ConfigMapList","apiVersion":"v1","metadata":{"resourceVersion":"623"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 03 Jan 2027 01:45:49 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"6676fb30-ba5c-4708-bbdd-78d88d032b82","resourceVersion":"259","creationTimestamp":"2027-01-03T01:45:18Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-03T01:45:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}},"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}}]},"data":{"config.yaml":"admission:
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
      - Sun, 03 Jan 2027 01:45:49 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"name":"selecting"},"spec":{"namespaceSelector":{"matchLabels":{"dept":"vision"},"matchExpressions":[{"key":"canary","operator":"DoesNotExist"}]}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?fieldManager=coloc&dryRun=All
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-03T01:45:49Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:namespaceSelector":{},"f:strict":{},"f:weight":{}}},"manager":"coloc","operation":"Update","time":"2027-01-03T01:45:49Z"}],"name":"selecting","uid":"af8655b3-ea2d-4444-8e9d-741547f4102a"},"spec":{"lend":true,"namespaceSelector":{"matchExpressions":[{"key":"canary","operator":"DoesNotExist"}],"matchLabels":{"dept":"vision"}},"strict":false,"weight":1}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 03 Jan 2027 01:45:49 GMT
    status:
      code: 201
      message: Created
- request:
    body: '{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"name":"selecting"},"spec":{"namespaceSelector":{"matchLabels":{"dept":"vision"},"matchExpressions":[{"key":"canary","operator":"DoesNotExist"}]}}}'
    headers: {}
    method: POST
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?fieldManager=coloc
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","kind":"ElasticQuota","metadata":{"creationTimestamp":"2027-01-03T01:45:49Z","generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:lend":{},"f:namespaceSelector":{},"f:strict":{},"f:weight":{}}},"manager":"coloc","operation":"Update","time":"2027-01-03T01:45:49Z"}],"name":"selecting","resourceVersion":"624","uid":"51fc3a5d-33f6-456f-98be-1aac0ba68b4b"},"spec":{"lend":true,"namespaceSelector":{"matchExpressions":[{"key":"canary","operator":"DoesNotExist"}],"matchLabels":{"dept":"vision"}},"strict":false,"weight":1}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 03 Jan 2027 01:45:49 GMT
    status:
      code: 201
      message: Created
version: 1
