interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/db/persistentvolumeclaims/cold
  response:
    body:
      string: '{"kind":"PersistentVolumeClaim","apiVersion":"v1","metadata":{"name":"cold","namespace":"db","uid":"06c1a9fd-70be-46aa-90df-69e231afcf16","resourceVersion":"1263","creationTimestamp":"2027-01-02T13:19:57Z","labels":{"cnpg.io/cluster":"pg","cnpg.io/pvcRole":"PG_TABLESPACE","cnpg.io/tablespaceName":"cold"},"annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:cnpg.io/cluster":{},"f:cnpg.io/pvcRole":{},"f:cnpg.io/tablespaceName":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"db-cold","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:11 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/storage.k8s.io/v1/storageclasses/ssd
  response:
    body:
      string: '{"kind":"StorageClass","apiVersion":"storage.k8s.io/v1","metadata":{"name":"ssd","uid":"3af969a2-e204-4d13-9f46-3399e10f218b","resourceVersion":"766","creationTimestamp":"2027-01-02T13:18:03Z","annotations":{"resize.topolvm.io/enabled":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"storage.k8s.io/v1","time":"2027-01-02T13:18:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:allowVolumeExpansion":{},"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/enabled":{}}},"f:provisioner":{},"f:reclaimPolicy":{},"f:volumeBindingMode":{}}}]},"provisioner":"lab.test/none","reclaimPolicy":"Delete","allowVolumeExpansion":true,"volumeBindingMode":"Immediate"}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:11 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"6fea9f3c-b090-4306-9f92-be9bedf355b0","resourceVersion":"1243","creationTimestamp":"2027-01-02T13:15:34Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"6s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}, \"mode\":
        \"enforce\", \"volumes\": {\"prometheusUrl\": \"http://127.0.0.1:27138\",
        \"interval\": \"200ms\", \"cooldown\": \"0\", \"policies\": [{\"name\": \"postgres\",
        \"selector\": \"cnpg.io/pvcRole=PG_DATA\", \"storageLimit\": \"50Gi\", \"increase\":
        \"50%\", \"targetResourceClass\": \"cnpg-data\", \"targetResourceNameLabel\":
        \"cnpg.io/cluster\"}]}, \"operatorAwareResizing\": {\"enabled\": true, \"resourceClasses\":
        [{\"name\": \"cnpg-data\", \"apiGroup\": \"postgresql.cnpg.io\", \"apiVersion\":
        \"v1\", \"kind\": \"Cluster\", \"resource\": \"clusters\", \"path\": \"/spec/storage/size\"},
        {\"name\": \"cnpg-wal\", \"apiGroup\": \"postgresql.cnpg.io\", \"apiVersion\":
        \"v1\", \"kind\": \"Cluster\", \"resource\": \"clusters\", \"path\": \"/spec/walStorage/size\"},
        {\"name\": \"cnpg-tablespace\", \"apiGroup\": \"postgresql.cnpg.io\", \"apiVersion\":
        \"v1\", \"kind\": \"Cluster\", \"resource\": \"clusters\", \"path\": \"/spec/tablespaces[name=?]/storage/size\"},
        {\"name\": \"rabbitmq\", \"apiGroup\": \"rabbitmq.com\", \"apiVersion\": \"v1beta1\",
        \"kind\": \"RabbitmqCluster\", \"resource\": \"rabbitmqclusters\", \"path\":
        \"/spec/persistence/storage\", \"threshold\": \"3Gi\"}, {\"name\": \"kafka\",
        \"apiGroup\": \"kafka.strimzi.io\", \"apiVersion\": \"v1beta2\", \"kind\":
        \"Kafka\", \"resource\": \"kafkas\", \"path\": \"/spec/kafka/storage/size\"},
        {\"name\": \"kafka-node-pool\", \"apiGroup\": \"kafka.strimzi.io\", \"apiVersion\":
        \"v1\", \"kind\": \"KafkaNodePool\", \"resource\": \"kafkanodepools\", \"path\":
        \"/spec/storage/size\"}, {\"name\": \"kafka-node-pool-jbod\", \"apiGroup\":
        \"kafka.strimzi.io\", \"apiVersion\": \"v1\", \"kind\": \"KafkaNodePool\",
        \"resource\": \"kafkanodepools\", \"path\": \"/spec/storage/volumes[id=?]/size\"}]}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:11 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/postgresql.cnpg.io/v1/namespaces/db/clusters/pg
  response:
    body:
      string: '{"apiVersion":"postgresql.cnpg.io/v1","kind":"Cluster","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"db:x"},"creationTimestamp":"2027-01-02T13:19:57Z","generation":1,"managedFields":[{"apiVersion":"postgresql.cnpg.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{}}},"f:spec":{".":{},"f:tablespaces":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:19:57Z"}],"name":"pg","namespace":"db","resourceVersion":"1256","uid":"d365d9e0-b006-4b28-ade8-372adf22fbe7"},"spec":{"tablespaces":[{"name":"hot","storage":{"size":"10Gi"}},{"name":"cold","storage":{"size":"10Gi"}}]}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:11 GMT
    status:
      code: 200
      message: OK
version: 1
