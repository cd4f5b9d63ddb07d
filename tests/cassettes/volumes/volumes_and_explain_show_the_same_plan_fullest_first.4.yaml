interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/shop/events?fieldSelector=involvedObject.kind%3DPersistentVolumeClaim%2CinvolvedObject.name%3Dpg-1&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"432"},"items":[{"metadata":{"name":"pg-1.8167adc614954475","namespace":"shop","uid":"9433afe6-6ae7-4c1a-b1cf-384e254f8aa0","resourceVersion":"418","creationTimestamp":"2027-01-02T05:56:58Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"PersistentVolumeClaim","namespace":"shop","name":"pg-1","uid":"546cf58a-9ad4-41e8-b6cb-39d703a6922c","apiVersion":"v1"},"reason":"ResizedCR","message":"Raised
        /spec/storage/size of Cluster/pg from 10Gi to 15Gi: 410Mi of 10Gi is free,
        below 10%","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T05:56:58Z","lastTimestamp":"2027-01-02T05:56:58Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:57:08 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/shop/persistentvolumeclaims?limit=500
  response:
    body:
      string: '{"kind":"PersistentVolumeClaimList","apiVersion":"v1","metadata":{"resourceVersion":"432"},"items":[{"metadata":{"name":"dumps","namespace":"shop","uid":"73e0fe7f-6f46-4011-8f41-62fc98059057","resourceVersion":"398","creationTimestamp":"2027-01-02T05:56:58Z","annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/storage_limit":"10Gi"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/storage_limit":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"shop-dumps","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"logs","namespace":"shop","uid":"76003585-07de-4b03-8101-0f56339023a4","resourceVersion":"369","creationTimestamp":"2027-01-02T05:56:57Z","labels":{"team":"a"},"annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/storage_limit":"100Gi"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/storage_limit":{}},"f:labels":{".":{},"f:team":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"shop-logs","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"mail","namespace":"shop","uid":"bf5a5e62-3eab-43cf-a0a7-d4700b93d967","resourceVersion":"376","creationTimestamp":"2027-01-02T05:56:57Z","annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/storage_limit":"100Gi"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/storage_limit":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"shop-mail","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"pg-1","namespace":"shop","uid":"546cf58a-9ad4-41e8-b6cb-39d703a6922c","resourceVersion":"417","creationTimestamp":"2027-01-02T05:56:58Z","labels":{"cnpg.io/cluster":"pg","cnpg.io/pvcRole":"PG_DATA"},"annotations":{"coloc.dev/bytes-before":"10737418239/10737418240","coloc.dev/inodes-before":"990/1000","coloc.dev/resized-at":"2027-01-02T05:56:58Z","coloc.dev/resized-to":"15Gi","pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/pre_capacity_bytes":"10737418240"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/bytes-before":{},"f:coloc.dev/inodes-before":{},"f:coloc.dev/resized-at":{},"f:coloc.dev/resized-to":{},"f:resize.topolvm.io/pre_capacity_bytes":{}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:cnpg.io/cluster":{},"f:cnpg.io/pvcRole":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"shop-pg-1","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"plain","namespace":"shop","uid":"0deaf900-5fb7-43fa-9c8c-b55737e65f18","resourceVersion":"412","creationTimestamp":"2027-01-02T05:56:58Z","annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"shop-plain","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"unmounted","namespace":"shop","uid":"d32e8f0f-e150-48f0-b8d3-27c28dc98029","resourceVersion":"405","creationTimestamp":"2027-01-02T05:56:58Z","annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/storage_limit":"100Gi"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/storage_limit":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"shop-unmounted","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"uploads","namespace":"shop","uid":"5886da38-6ba7-420f-9d6c-fa79b19f8ca3","resourceVersion":"413","creationTimestamp":"2027-01-02T05:56:57Z","annotations":{"coloc.dev/bytes-before":"10737418239/10737418240","coloc.dev/inodes-before":"990/1000","coloc.dev/resized-at":"2027-01-02T05:56:58Z","coloc.dev/resized-to":"15Gi","pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/increase":"5Gi","resize.topolvm.io/pre_capacity_bytes":"10737418240","resize.topolvm.io/storage_limit":"100Gi"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/increase":{},"f:resize.topolvm.io/storage_limit":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{}},"f:storageClassName":{},"f:volumeMode":{}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/bytes-before":{},"f:coloc.dev/inodes-before":{},"f:coloc.dev/resized-at":{},"f:coloc.dev/resized-to":{},"f:resize.topolvm.io/pre_capacity_bytes":{}}},"f:spec":{"f:resources":{"f:requests":{"f:storage":{}}}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"15Gi"}},"volumeName":"shop-uploads","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:57:08 GMT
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
      string: '{"kind":"StorageClassList","apiVersion":"storage.k8s.io/v1","metadata":{"resourceVersion":"432"},"items":[{"metadata":{"name":"archive","uid":"b643fab1-7a68-4758-999e-1df50c30c773","resourceVersion":"345","creationTimestamp":"2027-01-02T05:56:54Z","annotations":{"resize.topolvm.io/enabled":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"storage.k8s.io/v1","time":"2027-01-02T05:56:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:allowVolumeExpansion":{},"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/enabled":{}}},"f:provisioner":{},"f:reclaimPolicy":{},"f:volumeBindingMode":{}}}]},"provisioner":"lab.test/none","reclaimPolicy":"Delete","allowVolumeExpansion":false,"volumeBindingMode":"Immediate"},{"metadata":{"name":"ssd","uid":"eda05c7c-9594-47dc-827a-b6b3f2e7a1b3","resourceVersion":"344","creationTimestamp":"2027-01-02T05:56:54Z","annotations":{"resize.topolvm.io/enabled":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"storage.k8s.io/v1","time":"2027-01-02T05:56:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:allowVolumeExpansion":{},"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/enabled":{}}},"f:provisioner":{},"f:reclaimPolicy":{},"f:volumeBindingMode":{}}}]},"provisioner":"lab.test/none","reclaimPolicy":"Delete","allowVolumeExpansion":true,"volumeBindingMode":"Immediate"}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:57:08 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"d19c1662-f068-45b6-8c62-8dafd4f7effe","resourceVersion":"349","creationTimestamp":"2027-01-02T05:56:51Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T05:56:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"6s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}, \"mode\":
        \"enforce\", \"volumes\": {\"prometheusUrl\": \"http://127.0.0.1:24597\",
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
      - Sat, 02 Jan 2027 05:57:08 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:24597/api/v1/query?query=timestamp%28kubelet_volume_stats_available_bytes%7Bnamespace%3D%22shop%22%7D%29&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"dumps"},"value":[1798869428.5,"1798869428.305"]},{"metric":{"cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"logs"},"value":[1798869428.5,"1798869428.305"]},{"metric":{"cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"mail"},"value":[1798869428.5,"1798869428.305"]},{"metric":{"cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"pg-1"},"value":[1798869428.5,"1798869428.305"]},{"metric":{"cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"plain"},"value":[1798869428.5,"1798869428.305"]},{"metric":{"cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"uploads"},"value":[1798869428.5,"1798869428.305"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:57:08 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:24597/api/v1/query?query=kubelet_volume_stats_capacity_bytes%7Bnamespace%3D%22shop%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_capacity_bytes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"dumps"},"value":[1798869428.504,"10737418240"]},{"metric":{"__name__":"kubelet_volume_stats_capacity_bytes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"logs"},"value":[1798869428.504,"10737418240"]},{"metric":{"__name__":"kubelet_volume_stats_capacity_bytes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"mail"},"value":[1798869428.504,"10737418240"]},{"metric":{"__name__":"kubelet_volume_stats_capacity_bytes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"pg-1"},"value":[1798869428.504,"10737418240"]},{"metric":{"__name__":"kubelet_volume_stats_capacity_bytes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"plain"},"value":[1798869428.504,"10737418240"]},{"metric":{"__name__":"kubelet_volume_stats_capacity_bytes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"uploads"},"value":[1798869428.504,"10737418240"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:57:08 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:24597/api/v1/query?query=kubelet_volume_stats_available_bytes%7Bnamespace%3D%22shop%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_available_bytes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"dumps"},"value":[1798869428.514,"107374182"]},{"metric":{"__name__":"kubelet_volume_stats_available_bytes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"logs"},"value":[1798869428.514,"6442450944"]},{"metric":{"__name__":"kubelet_volume_stats_available_bytes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"mail"},"value":[1798869428.514,"9663676416"]},{"metric":{"__name__":"kubelet_volume_stats_available_bytes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"pg-1"},"value":[1798869428.514,"429496729"]},{"metric":{"__name__":"kubelet_volume_stats_available_bytes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"plain"},"value":[1798869428.514,"107374182"]},{"metric":{"__name__":"kubelet_volume_stats_available_bytes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"uploads"},"value":[1798869428.514,"751619276"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:57:08 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:24597/api/v1/query?query=kubelet_volume_stats_inodes%7Bnamespace%3D%22shop%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_inodes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"dumps"},"value":[1798869428.518,"1000"]},{"metric":{"__name__":"kubelet_volume_stats_inodes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"logs"},"value":[1798869428.518,"1000"]},{"metric":{"__name__":"kubelet_volume_stats_inodes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"mail"},"value":[1798869428.518,"1000"]},{"metric":{"__name__":"kubelet_volume_stats_inodes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"pg-1"},"value":[1798869428.518,"1000"]},{"metric":{"__name__":"kubelet_volume_stats_inodes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"plain"},"value":[1798869428.518,"1000"]},{"metric":{"__name__":"kubelet_volume_stats_inodes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"uploads"},"value":[1798869428.518,"1000"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:57:08 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:24597/api/v1/query?query=kubelet_volume_stats_inodes_free%7Bnamespace%3D%22shop%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_inodes_free","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"dumps"},"value":[1798869428.524,"990"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_free","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"logs"},"value":[1798869428.524,"990"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_free","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"mail"},"value":[1798869428.524,"200"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_free","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"pg-1"},"value":[1798869428.524,"990"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_free","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"plain"},"value":[1798869428.524,"990"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_free","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"uploads"},"value":[1798869428.524,"990"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:57:08 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:24597/api/v1/query?query=kubelet_volume_stats_used_bytes%7Bnamespace%3D%22shop%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_used_bytes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"dumps"},"value":[1798869428.53,"10630044057"]},{"metric":{"__name__":"kubelet_volume_stats_used_bytes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"logs"},"value":[1798869428.53,"4294967296"]},{"metric":{"__name__":"kubelet_volume_stats_used_bytes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"mail"},"value":[1798869428.53,"1073741824"]},{"metric":{"__name__":"kubelet_volume_stats_used_bytes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"pg-1"},"value":[1798869428.53,"10307921510"]},{"metric":{"__name__":"kubelet_volume_stats_used_bytes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"plain"},"value":[1798869428.53,"10630044057"]},{"metric":{"__name__":"kubelet_volume_stats_used_bytes","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"uploads"},"value":[1798869428.53,"9985798963"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:57:08 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:24597/api/v1/query?query=kubelet_volume_stats_inodes_used%7Bnamespace%3D%22shop%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_inodes_used","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"dumps"},"value":[1798869428.534,"10"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_used","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"logs"},"value":[1798869428.534,"10"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_used","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"mail"},"value":[1798869428.534,"800"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_used","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"pg-1"},"value":[1798869428.534,"10"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_used","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"plain"},"value":[1798869428.534,"10"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_used","cluster":"lab","instance":"127.0.0.1:39359","job":"kubelet","namespace":"shop","persistentvolumeclaim":"uploads"},"value":[1798869428.534,"10"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:57:08 GMT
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
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"432"},"items":[{"metadata":{"name":"dumps.fb8acab84e34454f","namespace":"shop","uid":"056c8c5d-2fe1-4c22-b484-1a505c01e209","resourceVersion":"419","creationTimestamp":"2027-01-02T05:56:58Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"PersistentVolumeClaim","namespace":"shop","name":"dumps","uid":"73e0fe7f-6f46-4011-8f41-62fc98059057","apiVersion":"v1"},"reason":"ResizeLimitReached","message":"it
        needs to grow, but has reached its limit of 10Gi. Free some space, or raise
        resize.topolvm.io/storage_limit on pvc/dumps.","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T05:56:58Z","lastTimestamp":"2027-01-02T05:56:58Z","count":1,"type":"Warning","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""},{"metadata":{"name":"pg-1.8167adc614954475","namespace":"shop","uid":"9433afe6-6ae7-4c1a-b1cf-384e254f8aa0","resourceVersion":"418","creationTimestamp":"2027-01-02T05:56:58Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"PersistentVolumeClaim","namespace":"shop","name":"pg-1","uid":"546cf58a-9ad4-41e8-b6cb-39d703a6922c","apiVersion":"v1"},"reason":"ResizedCR","message":"Raised
        /spec/storage/size of Cluster/pg from 10Gi to 15Gi: 410Mi of 10Gi is free,
        below 10%","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T05:56:58Z","lastTimestamp":"2027-01-02T05:56:58Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""},{"metadata":{"name":"uploads.55cea508b08a4964","namespace":"shop","uid":"460ee14d-f48c-4236-a13d-9ca1f57a5ecc","resourceVersion":"415","creationTimestamp":"2027-01-02T05:56:58Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T05:56:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"PersistentVolumeClaim","namespace":"shop","name":"uploads","uid":"5886da38-6ba7-420f-9d6c-fa79b19f8ca3","apiVersion":"v1"},"reason":"Resized","message":"Growing
        from 10Gi to 15Gi: 717Mi of 10Gi is free, below 10%","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T05:56:58Z","lastTimestamp":"2027-01-02T05:56:58Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:57:08 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/postgresql.cnpg.io/v1/namespaces/shop/clusters/pg
  response:
    body:
      string: '{"apiVersion":"postgresql.cnpg.io/v1","kind":"Cluster","metadata":{"creationTimestamp":"2027-01-02T05:56:57Z","generation":2,"managedFields":[{"apiVersion":"postgresql.cnpg.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:storage":{}}},"manager":"lab","operation":"Update","time":"2027-01-02T05:56:57Z"},{"apiVersion":"postgresql.cnpg.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:storage":{"f:size":{}}}},"manager":"coloc","operation":"Update","time":"2027-01-02T05:56:58Z"}],"name":"pg","namespace":"shop","resourceVersion":"414","uid":"bb02892c-6bc2-4e7b-ad88-f7adef91e85a"},"spec":{"storage":{"size":"15Gi"}}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:57:08 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coordination.k8s.io/v1/namespaces/coloc-system/leases/coloc-controller
  response:
    body:
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"3238cfc5-cb64-417d-800a-726a17aa431d","resourceVersion":"432","creationTimestamp":"2027-01-02T05:56:57Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T05:57:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_abbe1934","leaseDurationSeconds":6,"acquireTime":"2027-01-02T05:56:57.247890Z","renewTime":"2027-01-02T05:57:08.046707Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 05:57:08 GMT
    status:
      code: 200
      message: OK
version: 1
