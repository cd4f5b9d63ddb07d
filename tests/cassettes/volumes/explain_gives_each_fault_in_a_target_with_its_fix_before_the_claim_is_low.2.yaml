interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/faults/events?fieldSelector=involvedObject.kind%3DPersistentVolumeClaim%2CinvolvedObject.name%3Dodd&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"980"},"items":[{"metadata":{"name":"odd.114b77934e2b4ee7","namespace":"faults","uid":"aae7131a-b6aa-4dd6-9c45-26b30a6141d2","resourceVersion":"953","creationTimestamp":"2027-01-02T06:38:31Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:38:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"PersistentVolumeClaim","namespace":"faults","name":"odd","uid":"adbf550e-eb23-42f3-980d-3a02c748ff46","apiVersion":"v1"},"reason":"ResizeCRInvalidConfig","message":"unknown
        resource class \"foo\". Name one of: cnpg-data, cnpg-tablespace, cnpg-wal,
        kafka, kafka-node-pool, kafka-node-pool-jbod, rabbitmq.","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T06:38:31Z","lastTimestamp":"2027-01-02T06:38:31Z","count":1,"type":"Warning","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:38:50 GMT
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
      string: '{"kind":"PersistentVolumeClaimList","apiVersion":"v1","metadata":{"resourceVersion":"980"},"items":[{"metadata":{"name":"lost","namespace":"faults","uid":"35111f52-9992-4984-b140-a29eb5c9436a","resourceVersion":"937","creationTimestamp":"2027-01-02T06:38:31Z","annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/storage_limit":"100Gi","resize.topolvm.io/target-resource-class":"cnpg-data","resize.topolvm.io/target-resource-name":"gone"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:38:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:38:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:38:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/storage_limit":{},"f:resize.topolvm.io/target-resource-class":{},"f:resize.topolvm.io/target-resource-name":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"faults-lost","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"odd","namespace":"faults","uid":"adbf550e-eb23-42f3-980d-3a02c748ff46","resourceVersion":"952","creationTimestamp":"2027-01-02T06:38:31Z","annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/storage_limit":"100Gi","resize.topolvm.io/target-resource-class":"foo","resize.topolvm.io/target-resource-name":"pg"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:38:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:38:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:38:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/storage_limit":{},"f:resize.topolvm.io/target-resource-class":{},"f:resize.topolvm.io/target-resource-name":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"faults-odd","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:38:50 GMT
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
      string: '{"kind":"StorageClassList","apiVersion":"storage.k8s.io/v1","metadata":{"resourceVersion":"980"},"items":[{"metadata":{"name":"archive","uid":"b559e00e-78bc-47d7-8c95-195ea74acfc0","resourceVersion":"763","creationTimestamp":"2027-01-02T06:37:50Z","annotations":{"resize.topolvm.io/enabled":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"storage.k8s.io/v1","time":"2027-01-02T06:37:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:allowVolumeExpansion":{},"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/enabled":{}}},"f:provisioner":{},"f:reclaimPolicy":{},"f:volumeBindingMode":{}}}]},"provisioner":"lab.test/none","reclaimPolicy":"Delete","allowVolumeExpansion":false,"volumeBindingMode":"Immediate"},{"metadata":{"name":"ssd","uid":"82098012-d356-4322-a5e3-a29fb1ad43a1","resourceVersion":"762","creationTimestamp":"2027-01-02T06:37:50Z","annotations":{"resize.topolvm.io/enabled":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"storage.k8s.io/v1","time":"2027-01-02T06:37:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:allowVolumeExpansion":{},"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/enabled":{}}},"f:provisioner":{},"f:reclaimPolicy":{},"f:volumeBindingMode":{}}}]},"provisioner":"lab.test/none","reclaimPolicy":"Delete","allowVolumeExpansion":true,"volumeBindingMode":"Immediate"}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:38:50 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"801ca35f-7454-4bcb-ab53-8efcec6a7462","resourceVersion":"767","creationTimestamp":"2027-01-02T06:35:30Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T06:35:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:37:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"6s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}, \"mode\":
        \"enforce\", \"volumes\": {\"prometheusUrl\": \"http://127.0.0.1:21982\",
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
      - Sat, 02 Jan 2027 06:38:50 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:21982/api/v1/query?query=timestamp%28kubelet_volume_stats_available_bytes%7Bnamespace%3D%22faults%22%7D%29&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"cluster":"lab","instance":"127.0.0.1:41201","job":"kubelet","namespace":"faults","persistentvolumeclaim":"lost"},"value":[1798871930.766,"1798871930.753"]},{"metric":{"cluster":"lab","instance":"127.0.0.1:41201","job":"kubelet","namespace":"faults","persistentvolumeclaim":"odd"},"value":[1798871930.766,"1798871930.753"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:38:50 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:21982/api/v1/query?query=kubelet_volume_stats_capacity_bytes%7Bnamespace%3D%22faults%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_capacity_bytes","cluster":"lab","instance":"127.0.0.1:41201","job":"kubelet","namespace":"faults","persistentvolumeclaim":"lost"},"value":[1798871930.778,"10737418240"]},{"metric":{"__name__":"kubelet_volume_stats_capacity_bytes","cluster":"lab","instance":"127.0.0.1:41201","job":"kubelet","namespace":"faults","persistentvolumeclaim":"odd"},"value":[1798871930.778,"10737418240"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:38:50 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:21982/api/v1/query?query=kubelet_volume_stats_available_bytes%7Bnamespace%3D%22faults%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_available_bytes","cluster":"lab","instance":"127.0.0.1:41201","job":"kubelet","namespace":"faults","persistentvolumeclaim":"lost"},"value":[1798871930.788,"9663676416"]},{"metric":{"__name__":"kubelet_volume_stats_available_bytes","cluster":"lab","instance":"127.0.0.1:41201","job":"kubelet","namespace":"faults","persistentvolumeclaim":"odd"},"value":[1798871930.788,"9663676416"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:38:50 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:21982/api/v1/query?query=kubelet_volume_stats_inodes%7Bnamespace%3D%22faults%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_inodes","cluster":"lab","instance":"127.0.0.1:41201","job":"kubelet","namespace":"faults","persistentvolumeclaim":"lost"},"value":[1798871930.818,"1000"]},{"metric":{"__name__":"kubelet_volume_stats_inodes","cluster":"lab","instance":"127.0.0.1:41201","job":"kubelet","namespace":"faults","persistentvolumeclaim":"odd"},"value":[1798871930.818,"1000"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:38:50 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:21982/api/v1/query?query=kubelet_volume_stats_inodes_free%7Bnamespace%3D%22faults%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_inodes_free","cluster":"lab","instance":"127.0.0.1:41201","job":"kubelet","namespace":"faults","persistentvolumeclaim":"lost"},"value":[1798871930.825,"990"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_free","cluster":"lab","instance":"127.0.0.1:41201","job":"kubelet","namespace":"faults","persistentvolumeclaim":"odd"},"value":[1798871930.825,"990"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:38:50 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:21982/api/v1/query?query=kubelet_volume_stats_used_bytes%7Bnamespace%3D%22faults%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_used_bytes","cluster":"lab","instance":"127.0.0.1:41201","job":"kubelet","namespace":"faults","persistentvolumeclaim":"lost"},"value":[1798871930.881,"1073741824"]},{"metric":{"__name__":"kubelet_volume_stats_used_bytes","cluster":"lab","instance":"127.0.0.1:41201","job":"kubelet","namespace":"faults","persistentvolumeclaim":"odd"},"value":[1798871930.881,"1073741824"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:38:50 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:21982/api/v1/query?query=kubelet_volume_stats_inodes_used%7Bnamespace%3D%22faults%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_inodes_used","cluster":"lab","instance":"127.0.0.1:41201","job":"kubelet","namespace":"faults","persistentvolumeclaim":"lost"},"value":[1798871930.893,"10"]},{"metric":{"__name__":"kubelet_volume_stats_inodes_used","cluster":"lab","instance":"127.0.0.1:41201","job":"kubelet","namespace":"faults","persistentvolumeclaim":"odd"},"value":[1798871930.893,"10"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:38:50 GMT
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
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"980"},"items":[{"metadata":{"name":"odd.114b77934e2b4ee7","namespace":"faults","uid":"aae7131a-b6aa-4dd6-9c45-26b30a6141d2","resourceVersion":"953","creationTimestamp":"2027-01-02T06:38:31Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:38:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"PersistentVolumeClaim","namespace":"faults","name":"odd","uid":"adbf550e-eb23-42f3-980d-3a02c748ff46","apiVersion":"v1"},"reason":"ResizeCRInvalidConfig","message":"unknown
        resource class \"foo\". Name one of: cnpg-data, cnpg-tablespace, cnpg-wal,
        kafka, kafka-node-pool, kafka-node-pool-jbod, rabbitmq.","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T06:38:31Z","lastTimestamp":"2027-01-02T06:38:31Z","count":1,"type":"Warning","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:38:50 GMT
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
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"c0e0c70a-df4f-47b2-9b48-674a39157469","resourceVersion":"980","creationTimestamp":"2027-01-02T06:38:30Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T06:38:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_d28f60af","leaseDurationSeconds":6,"acquireTime":"2027-01-02T06:38:30.389014Z","renewTime":"2027-01-02T06:38:50.128151Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:38:50 GMT
    status:
      code: 200
      message: OK
version: 1
