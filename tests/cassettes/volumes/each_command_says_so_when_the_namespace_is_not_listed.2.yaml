interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/outside/events?fieldSelector=involvedObject.kind%3DPersistentVolumeClaim%2CinvolvedObject.name%3Ddata&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"1233"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:52 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/outside/persistentvolumeclaims?limit=500
  response:
    body:
      string: '{"kind":"PersistentVolumeClaimList","apiVersion":"v1","metadata":{"resourceVersion":"1233"},"items":[{"metadata":{"name":"data","namespace":"outside","uid":"8513bedc-fcbd-4c7c-ad01-fc90b37ab53e","resourceVersion":"1217","creationTimestamp":"2027-01-02T13:19:47Z","annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/storage_limit":"100Gi"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/storage_limit":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"outside-data","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:52 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/storage.k8s.io/v1/storageclasses?limit=500
  response:
    body:
      string: '{"kind":"StorageClassList","apiVersion":"storage.k8s.io/v1","metadata":{"resourceVersion":"1233"},"items":[{"metadata":{"name":"archive","uid":"4421a13d-f702-4777-9968-73f8dcfff943","resourceVersion":"767","creationTimestamp":"2027-01-02T13:18:03Z","annotations":{"resize.topolvm.io/enabled":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"storage.k8s.io/v1","time":"2027-01-02T13:18:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:allowVolumeExpansion":{},"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/enabled":{}}},"f:provisioner":{},"f:reclaimPolicy":{},"f:volumeBindingMode":{}}}]},"provisioner":"lab.test/none","reclaimPolicy":"Delete","allowVolumeExpansion":false,"volumeBindingMode":"Immediate"},{"metadata":{"name":"ssd","uid":"3af969a2-e204-4d13-9f46-3399e10f218b","resourceVersion":"766","creationTimestamp":"2027-01-02T13:18:03Z","annotations":{"resize.topolvm.io/enabled":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"storage.k8s.io/v1","time":"2027-01-02T13:18:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:allowVolumeExpansion":{},"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/enabled":{}}},"f:provisioner":{},"f:reclaimPolicy":{},"f:volumeBindingMode":{}}}]},"provisioner":"lab.test/none","reclaimPolicy":"Delete","allowVolumeExpansion":true,"volumeBindingMode":"Immediate"}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:52 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"6fea9f3c-b090-4306-9f92-be9bedf355b0","resourceVersion":"1201","creationTimestamp":"2027-01-02T13:15:34Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"6s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}, \"mode\":
        \"enforce\", \"volumes\": {\"prometheusUrl\": \"http://127.0.0.1:27138\",
        \"interval\": \"200ms\", \"cooldown\": \"0\", \"policies\": [{\"name\": \"postgres\",
        \"selector\": \"cnpg.io/pvcRole=PG_DATA\", \"storageLimit\": \"50Gi\", \"increase\":
        \"50%\", \"targetResourceClass\": \"cnpg-data\", \"targetResourceNameLabel\":
        \"cnpg.io/cluster\"}], \"namespaces\": [\"shop\"]}, \"operatorAwareResizing\":
        {\"enabled\": true, \"resourceClasses\": [{\"name\": \"cnpg-data\", \"apiGroup\":
        \"postgresql.cnpg.io\", \"apiVersion\": \"v1\", \"kind\": \"Cluster\", \"resource\":
        \"clusters\", \"path\": \"/spec/storage/size\"}, {\"name\": \"cnpg-wal\",
        \"apiGroup\": \"postgresql.cnpg.io\", \"apiVersion\": \"v1\", \"kind\": \"Cluster\",
        \"resource\": \"clusters\", \"path\": \"/spec/walStorage/size\"}, {\"name\":
        \"cnpg-tablespace\", \"apiGroup\": \"postgresql.cnpg.io\", \"apiVersion\":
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
      - Sat, 02 Jan 2027 13:19:52 GMT
    status:
      code: 200
      message: OK
version: 1
