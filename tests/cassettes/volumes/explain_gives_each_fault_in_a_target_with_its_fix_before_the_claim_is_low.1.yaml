interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/faults/events?fieldSelector=involvedObject.kind%3DPersistentVolumeClaim%2CinvolvedObject.name%3Dlost&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"988"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:07 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/faults/persistentvolumeclaims?limit=500
  response:
    body:
      string: '{"kind":"PersistentVolumeClaimList","apiVersion":"v1","metadata":{"resourceVersion":"988"},"items":[{"metadata":{"name":"lost","namespace":"faults","uid":"41ea519a-0eba-4056-bf10-3b17fae73480","resourceVersion":"957","creationTimestamp":"2027-01-02T13:19:00Z","annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/storage_limit":"100Gi","resize.topolvm.io/target-resource-class":"cnpg-data","resize.topolvm.io/target-resource-name":"gone"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/storage_limit":{},"f:resize.topolvm.io/target-resource-class":{},"f:resize.topolvm.io/target-resource-name":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"faults-lost","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"odd","namespace":"faults","uid":"bcce5379-cce6-4eb5-a7fb-914c8ec60395","resourceVersion":"978","creationTimestamp":"2027-01-02T13:19:00Z","annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/storage_limit":"100Gi","resize.topolvm.io/target-resource-class":"foo","resize.topolvm.io/target-resource-name":"pg"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/storage_limit":{},"f:resize.topolvm.io/target-resource-class":{},"f:resize.topolvm.io/target-resource-name":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"faults-odd","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:07 GMT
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
      string: '{"kind":"StorageClassList","apiVersion":"storage.k8s.io/v1","metadata":{"resourceVersion":"988"},"items":[{"metadata":{"name":"archive","uid":"4421a13d-f702-4777-9968-73f8dcfff943","resourceVersion":"767","creationTimestamp":"2027-01-02T13:18:03Z","annotations":{"resize.topolvm.io/enabled":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"storage.k8s.io/v1","time":"2027-01-02T13:18:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:allowVolumeExpansion":{},"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/enabled":{}}},"f:provisioner":{},"f:reclaimPolicy":{},"f:volumeBindingMode":{}}}]},"provisioner":"lab.test/none","reclaimPolicy":"Delete","allowVolumeExpansion":false,"volumeBindingMode":"Immediate"},{"metadata":{"name":"ssd","uid":"3af969a2-e204-4d13-9f46-3399e10f218b","resourceVersion":"766","creationTimestamp":"2027-01-02T13:18:03Z","annotations":{"resize.topolvm.io/enabled":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"storage.k8s.io/v1","time":"2027-01-02T13:18:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:allowVolumeExpansion":{},"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/enabled":{}}},"f:provisioner":{},"f:reclaimPolicy":{},"f:volumeBindingMode":{}}}]},"provisioner":"lab.test/none","reclaimPolicy":"Delete","allowVolumeExpansion":true,"volumeBindingMode":"Immediate"}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:07 GMT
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
      - Sat, 02 Jan 2027 13:19:07 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=timestamp%28kubelet_volume_stats_available_bytes%7Bnamespace%3D%22faults%22%7D%29&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"faults","persistentvolumeclaim":"lost"},"value":[1798895947.133,"1798895947.057"]},{"metric":{"cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"faults","persistentvolumeclaim":"odd"},"value":[1798895947.133,"1798895947.057"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:07 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=kubelet_volume_stats_capacity_bytes%7Bnamespace%3D%22faults%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_capacity_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"faults","persistentvolumeclaim":"lost"},"value":[1798895947.151,"10737418240"]},{"metric":{"__name__":"kubelet_volume_stats_capacity_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"faults","persistentvolumeclaim":"odd"},"value":[1798895947.151,"10737418240"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:07 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=kubelet_volume_stats_available_bytes%7Bnamespace%3D%22faults%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_available_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"faults","persistentvolumeclaim":"lost"},"value":[1798895947.161,"9663676416"]},{"metric":{"__name__":"kubelet_volume_stats_available_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"faults","persistentvolumeclaim":"odd"},"value":[1798895947.161,"9663676416"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:07 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=kubelet_volume_stats_inodes%7Bnamespace%3D%22faults%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_inodes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"faults","persistentvolumeclaim":"lost"},"value":[1798895947.184,"1000"]},{"metric":{"__name__":"kubelet_volume_stats_inodes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"faults","persistentvolumeclaim":"odd"},"value":[1798895947.184,"1000"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:07 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=kubelet_volume_stats_inodes_free%7Bnamespace%3D%22faults%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_inodes_free","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"faults","persistentvolumeclaim":"lost"},"value":[1798895947.192,"990"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_free","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"faults","persistentvolumeclaim":"odd"},"value":[1798895947.192,"990"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:07 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=kubelet_volume_stats_used_bytes%7Bnamespace%3D%22faults%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_used_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"faults","persistentvolumeclaim":"lost"},"value":[1798895947.215,"1073741824"]},{"metric":{"__name__":"kubelet_volume_stats_used_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"faults","persistentvolumeclaim":"odd"},"value":[1798895947.215,"1073741824"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:07 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=kubelet_volume_stats_inodes_used%7Bnamespace%3D%22faults%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_inodes_used","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"faults","persistentvolumeclaim":"lost"},"value":[1798895947.229,"10"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_used","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"faults","persistentvolumeclaim":"odd"},"value":[1798895947.229,"10"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:07 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/faults/events?fieldSelector=involvedObject.kind%3DPersistentVolumeClaim%2Csource%3Dcoloc-controller&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"988"},"items":[{"metadata":{"name":"odd.fc0d9bfe4c27440b","namespace":"faults","uid":"d7d684c2-cbf2-4f89-914d-76fe86ce9a55","resourceVersion":"977","creationTimestamp":"2027-01-02T13:19:00Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"PersistentVolumeClaim","namespace":"faults","name":"odd","uid":"bcce5379-cce6-4eb5-a7fb-914c8ec60395","apiVersion":"v1"},"reason":"ResizeCRInvalidConfig","message":"unknown
        resource class \"foo\". Name one of: cnpg-data, cnpg-tablespace, cnpg-wal,
        kafka, kafka-node-pool, kafka-node-pool-jbod, rabbitmq.","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:19:00Z","lastTimestamp":"2027-01-02T13:19:00Z","count":1,"type":"Warning","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:07 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/postgresql.cnpg.io/v1/namespaces/faults/clusters/gone
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"clusters.postgresql.cnpg.io
        \"gone\" not found","reason":"NotFound","details":{"name":"gone","group":"postgresql.cnpg.io","kind":"clusters"},"code":404}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:07 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coordination.k8s.io/v1/namespaces/coloc-system/leases/coloc-controller
  response:
    body:
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"d781a9db-9d35-410c-95b0-cb43e412e8a8","resourceVersion":"988","creationTimestamp":"2027-01-02T13:18:58Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T13:19:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_10270ddf","leaseDurationSeconds":6,"acquireTime":"2027-01-02T13:18:58.885539Z","renewTime":"2027-01-02T13:19:06.606396Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:07 GMT
    status:
      code: 200
      message: OK
version: 1
