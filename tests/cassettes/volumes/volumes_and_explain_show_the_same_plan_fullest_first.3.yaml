interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/shop/persistentvolumeclaims?limit=500
  response:
    body:
      string: '{"kind":"PersistentVolumeClaimList","apiVersion":"v1","metadata":{"resourceVersion":"876"},"items":[{"metadata":{"name":"dumps","namespace":"shop","uid":"d095bd6e-b8f2-4b29-a267-dd3aee315efe","resourceVersion":"830","creationTimestamp":"2027-01-02T13:18:10Z","annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/storage_limit":"10Gi"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/storage_limit":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"shop-dumps","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"logs","namespace":"shop","uid":"aacd7617-5777-47be-8eff-68b01f111ee5","resourceVersion":"798","creationTimestamp":"2027-01-02T13:18:09Z","labels":{"team":"a"},"annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/storage_limit":"100Gi"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/storage_limit":{}},"f:labels":{".":{},"f:team":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"shop-logs","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"mail","namespace":"shop","uid":"92566fe1-68e3-466a-9c84-0597ed8b70ad","resourceVersion":"806","creationTimestamp":"2027-01-02T13:18:09Z","annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/storage_limit":"100Gi"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/storage_limit":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"shop-mail","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"pg-1","namespace":"shop","uid":"089e01b8-8710-4fcd-b5e3-7f32e497560e","resourceVersion":"833","creationTimestamp":"2027-01-02T13:18:10Z","labels":{"cnpg.io/cluster":"pg","cnpg.io/pvcRole":"PG_DATA"},"annotations":{"coloc.dev/bytes-before":"10737418239/10737418240","coloc.dev/inodes-before":"990/1000","coloc.dev/resized-at":"2027-01-02T13:18:10Z","coloc.dev/resized-to":"15Gi","pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/pre_capacity_bytes":"10737418240"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/bytes-before":{},"f:coloc.dev/inodes-before":{},"f:coloc.dev/resized-at":{},"f:coloc.dev/resized-to":{},"f:resize.topolvm.io/pre_capacity_bytes":{}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:cnpg.io/cluster":{},"f:cnpg.io/pvcRole":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"shop-pg-1","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"plain","namespace":"shop","uid":"e2d17bd0-8343-41d4-9d37-16a263b86283","resourceVersion":"850","creationTimestamp":"2027-01-02T13:18:10Z","annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"shop-plain","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"unmounted","namespace":"shop","uid":"39d32fef-e128-4763-8e15-28267cbbfc1f","resourceVersion":"842","creationTimestamp":"2027-01-02T13:18:10Z","annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/storage_limit":"100Gi"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/storage_limit":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"shop-unmounted","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"uploads","namespace":"shop","uid":"29b9cd1a-9f43-48c1-b3c0-5ffc74cd6686","resourceVersion":"825","creationTimestamp":"2027-01-02T13:18:10Z","annotations":{"coloc.dev/bytes-before":"10737418239/10737418240","coloc.dev/inodes-before":"990/1000","coloc.dev/resized-at":"2027-01-02T13:18:10Z","coloc.dev/resized-to":"15Gi","pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/increase":"5Gi","resize.topolvm.io/pre_capacity_bytes":"10737418240","resize.topolvm.io/storage_limit":"100Gi"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/bytes-before":{},"f:coloc.dev/inodes-before":{},"f:coloc.dev/resized-at":{},"f:coloc.dev/resized-to":{},"f:resize.topolvm.io/pre_capacity_bytes":{}}},"f:spec":{"f:resources":{"f:requests":{"f:storage":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/increase":{},"f:resize.topolvm.io/storage_limit":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"15Gi"}},"volumeName":"shop-uploads","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:18:31 GMT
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
      string: '{"kind":"StorageClassList","apiVersion":"storage.k8s.io/v1","metadata":{"resourceVersion":"876"},"items":[{"metadata":{"name":"archive","uid":"4421a13d-f702-4777-9968-73f8dcfff943","resourceVersion":"767","creationTimestamp":"2027-01-02T13:18:03Z","annotations":{"resize.topolvm.io/enabled":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"storage.k8s.io/v1","time":"2027-01-02T13:18:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:allowVolumeExpansion":{},"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/enabled":{}}},"f:provisioner":{},"f:reclaimPolicy":{},"f:volumeBindingMode":{}}}]},"provisioner":"lab.test/none","reclaimPolicy":"Delete","allowVolumeExpansion":false,"volumeBindingMode":"Immediate"},{"metadata":{"name":"ssd","uid":"3af969a2-e204-4d13-9f46-3399e10f218b","resourceVersion":"766","creationTimestamp":"2027-01-02T13:18:03Z","annotations":{"resize.topolvm.io/enabled":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"storage.k8s.io/v1","time":"2027-01-02T13:18:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:allowVolumeExpansion":{},"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/enabled":{}}},"f:provisioner":{},"f:reclaimPolicy":{},"f:volumeBindingMode":{}}}]},"provisioner":"lab.test/none","reclaimPolicy":"Delete","allowVolumeExpansion":true,"volumeBindingMode":"Immediate"}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:18:31 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"6fea9f3c-b090-4306-9f92-be9bedf355b0","resourceVersion":"771","creationTimestamp":"2027-01-02T13:15:34Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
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
      - Sat, 02 Jan 2027 13:18:31 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=timestamp%28kubelet_volume_stats_available_bytes%7Bnamespace%3D%22shop%22%7D%29&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"dumps"},"value":[1798895912.108,"1798895912.057"]},{"metric":{"cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"logs"},"value":[1798895912.108,"1798895912.057"]},{"metric":{"cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"mail"},"value":[1798895912.108,"1798895912.057"]},{"metric":{"cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"pg-1"},"value":[1798895912.108,"1798895912.057"]},{"metric":{"cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"plain"},"value":[1798895912.108,"1798895912.057"]},{"metric":{"cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"uploads"},"value":[1798895912.108,"1798895912.057"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:18:32 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=kubelet_volume_stats_capacity_bytes%7Bnamespace%3D%22shop%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_capacity_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"dumps"},"value":[1798895912.145,"10737418240"]},{"metric":{"__name__":"kubelet_volume_stats_capacity_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"logs"},"value":[1798895912.145,"10737418240"]},{"metric":{"__name__":"kubelet_volume_stats_capacity_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"mail"},"value":[1798895912.145,"10737418240"]},{"metric":{"__name__":"kubelet_volume_stats_capacity_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"pg-1"},"value":[1798895912.145,"10737418240"]},{"metric":{"__name__":"kubelet_volume_stats_capacity_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"plain"},"value":[1798895912.145,"10737418240"]},{"metric":{"__name__":"kubelet_volume_stats_capacity_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"uploads"},"value":[1798895912.145,"10737418240"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:18:32 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=kubelet_volume_stats_available_bytes%7Bnamespace%3D%22shop%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_available_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"dumps"},"value":[1798895912.181,"107374182"]},{"metric":{"__name__":"kubelet_volume_stats_available_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"logs"},"value":[1798895912.181,"6442450944"]},{"metric":{"__name__":"kubelet_volume_stats_available_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"mail"},"value":[1798895912.181,"9663676416"]},{"metric":{"__name__":"kubelet_volume_stats_available_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"pg-1"},"value":[1798895912.181,"429496729"]},{"metric":{"__name__":"kubelet_volume_stats_available_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"plain"},"value":[1798895912.181,"107374182"]},{"metric":{"__name__":"kubelet_volume_stats_available_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"uploads"},"value":[1798895912.181,"751619276"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:18:32 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=kubelet_volume_stats_inodes%7Bnamespace%3D%22shop%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_inodes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"dumps"},"value":[1798895912.231,"1000"]},{"metric":{"__name__":"kubelet_volume_stats_inodes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"logs"},"value":[1798895912.231,"1000"]},{"metric":{"__name__":"kubelet_volume_stats_inodes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"mail"},"value":[1798895912.231,"1000"]},{"metric":{"__name__":"kubelet_volume_stats_inodes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"pg-1"},"value":[1798895912.231,"1000"]},{"metric":{"__name__":"kubelet_volume_stats_inodes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"plain"},"value":[1798895912.231,"1000"]},{"metric":{"__name__":"kubelet_volume_stats_inodes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"uploads"},"value":[1798895912.231,"1000"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:18:32 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=kubelet_volume_stats_inodes_free%7Bnamespace%3D%22shop%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_inodes_free","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"dumps"},"value":[1798895912.269,"990"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_free","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"logs"},"value":[1798895912.269,"990"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_free","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"mail"},"value":[1798895912.269,"200"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_free","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"pg-1"},"value":[1798895912.269,"990"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_free","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"plain"},"value":[1798895912.269,"990"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_free","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"uploads"},"value":[1798895912.269,"990"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:18:32 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=kubelet_volume_stats_used_bytes%7Bnamespace%3D%22shop%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_used_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"dumps"},"value":[1798895912.307,"10630044057"]},{"metric":{"__name__":"kubelet_volume_stats_used_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"logs"},"value":[1798895912.307,"4294967296"]},{"metric":{"__name__":"kubelet_volume_stats_used_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"mail"},"value":[1798895912.307,"1073741824"]},{"metric":{"__name__":"kubelet_volume_stats_used_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"pg-1"},"value":[1798895912.307,"10307921510"]},{"metric":{"__name__":"kubelet_volume_stats_used_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"plain"},"value":[1798895912.307,"10630044057"]},{"metric":{"__name__":"kubelet_volume_stats_used_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"uploads"},"value":[1798895912.307,"9985798963"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:18:32 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=kubelet_volume_stats_inodes_used%7Bnamespace%3D%22shop%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_inodes_used","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"dumps"},"value":[1798895912.324,"10"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_used","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"logs"},"value":[1798895912.324,"10"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_used","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"mail"},"value":[1798895912.324,"800"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_used","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"pg-1"},"value":[1798895912.324,"10"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_used","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"plain"},"value":[1798895912.324,"10"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_used","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"shop","persistentvolumeclaim":"uploads"},"value":[1798895912.324,"10"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:18:32 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/shop/events?fieldSelector=involvedObject.kind%3DPersistentVolumeClaim%2Csource%3Dcoloc-controller&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"877"},"items":[{"metadata":{"name":"dumps.05f6427ede344b9e","namespace":"shop","uid":"f8d9db3b-fb31-4e54-abca-9796b41c5ed5","resourceVersion":"843","creationTimestamp":"2027-01-02T13:18:10Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"PersistentVolumeClaim","namespace":"shop","name":"dumps","uid":"d095bd6e-b8f2-4b29-a267-dd3aee315efe","apiVersion":"v1"},"reason":"ResizeLimitReached","message":"it
        needs to grow, but has reached its limit of 10Gi. Free some space, or raise
        resize.topolvm.io/storage_limit on pvc/dumps.","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:18:10Z","lastTimestamp":"2027-01-02T13:18:10Z","count":1,"type":"Warning","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""},{"metadata":{"name":"pg-1.87edc90e7f00490a","namespace":"shop","uid":"2e6e0a34-b4be-4ff3-be92-3818519012b1","resourceVersion":"837","creationTimestamp":"2027-01-02T13:18:10Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"PersistentVolumeClaim","namespace":"shop","name":"pg-1","uid":"089e01b8-8710-4fcd-b5e3-7f32e497560e","apiVersion":"v1"},"reason":"ResizedCR","message":"Raised
        /spec/storage/size of Cluster/pg from 10Gi to 15Gi: 410Mi of 10Gi is free,
        below 10%","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:18:10Z","lastTimestamp":"2027-01-02T13:18:10Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""},{"metadata":{"name":"uploads.08a4728a29d44825","namespace":"shop","uid":"f2ff2f05-11ca-4cac-bcb4-8ac35f32ac07","resourceVersion":"829","creationTimestamp":"2027-01-02T13:18:10Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:18:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"PersistentVolumeClaim","namespace":"shop","name":"uploads","uid":"29b9cd1a-9f43-48c1-b3c0-5ffc74cd6686","apiVersion":"v1"},"reason":"Resized","message":"Growing
        from 10Gi to 15Gi: 717Mi of 10Gi is free, below 10%","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:18:10Z","lastTimestamp":"2027-01-02T13:18:10Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:18:32 GMT
    status:
      code: 200
      message: OK
version: 1
