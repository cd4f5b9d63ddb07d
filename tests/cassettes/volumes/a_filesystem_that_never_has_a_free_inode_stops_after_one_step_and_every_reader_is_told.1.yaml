interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/files/events?fieldSelector=involvedObject.kind%3DPersistentVolumeClaim%2CinvolvedObject.name%3Dceph&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"1178"},"items":[{"metadata":{"name":"ceph.18f6f65a0491b66e","namespace":"files","uid":"e98e9fbd-8082-449d-932c-153a161b33d6","resourceVersion":"1131","creationTimestamp":"2027-01-02T13:19:27Z","managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"PersistentVolumeClaim","namespace":"files","name":"ceph","uid":"28b47ac0-b0e5-46b1-a982-0b3ca8b1951f","apiVersion":"v1","resourceVersion":"1129"},"reason":"ExternalExpanding","message":"waiting
        for an external controller to expand this PVC","source":{"component":"volume_expand"},"firstTimestamp":"2027-01-02T13:19:27Z","lastTimestamp":"2027-01-02T13:19:27Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"volume_expand","reportingInstance":""},{"metadata":{"name":"ceph.560ac7be39674bba","namespace":"files","uid":"9d4dceab-f824-4c90-821e-cd0dcbb21b0d","resourceVersion":"1134","creationTimestamp":"2027-01-02T13:19:28Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"PersistentVolumeClaim","namespace":"files","name":"ceph","uid":"28b47ac0-b0e5-46b1-a982-0b3ca8b1951f","apiVersion":"v1"},"reason":"ResizeUnsupported","message":"it
        is low only on inodes, and its last expansion did not mend that. Set resize.topolvm.io/inodes-threshold
        to 0%, or remove coloc.dev/inodes-before to let it try one more step.","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:19:28Z","lastTimestamp":"2027-01-02T13:19:28Z","count":1,"type":"Warning","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""},{"metadata":{"name":"ceph.ff8ec4a30fad495b","namespace":"files","uid":"7bcefdb5-aacb-42c5-8e10-4550bf456916","resourceVersion":"1130","creationTimestamp":"2027-01-02T13:19:27Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"PersistentVolumeClaim","namespace":"files","name":"ceph","uid":"28b47ac0-b0e5-46b1-a982-0b3ca8b1951f","apiVersion":"v1"},"reason":"Resized","message":"Growing
        from 10Gi to 11Gi: 0 of 4,200 inodes are free, below 10%","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:19:27Z","lastTimestamp":"2027-01-02T13:19:27Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:32 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/files/persistentvolumeclaims?limit=500
  response:
    body:
      string: '{"kind":"PersistentVolumeClaimList","apiVersion":"v1","metadata":{"resourceVersion":"1178"},"items":[{"metadata":{"name":"ceph","namespace":"files","uid":"28b47ac0-b0e5-46b1-a982-0b3ca8b1951f","resourceVersion":"1135","creationTimestamp":"2027-01-02T13:19:27Z","annotations":{"coloc.dev/inodes-before":"0/4200","coloc.dev/resized-at":"2027-01-02T13:19:27Z","coloc.dev/resized-to":"11Gi","pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/pre_capacity_bytes":"10737418240","resize.topolvm.io/storage_limit":"14Gi"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/inodes-before":{},"f:coloc.dev/resized-at":{},"f:coloc.dev/resized-to":{},"f:resize.topolvm.io/pre_capacity_bytes":{}}},"f:spec":{"f:resources":{"f:requests":{"f:storage":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/storage_limit":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{}},"f:storageClassName":{},"f:volumeMode":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:capacity":{"f:storage":{}}}},"subresource":"status"}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"11Gi"}},"volumeName":"files-ceph","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"11Gi"}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:32 GMT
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
      string: '{"kind":"StorageClassList","apiVersion":"storage.k8s.io/v1","metadata":{"resourceVersion":"1178"},"items":[{"metadata":{"name":"archive","uid":"4421a13d-f702-4777-9968-73f8dcfff943","resourceVersion":"767","creationTimestamp":"2027-01-02T13:18:03Z","annotations":{"resize.topolvm.io/enabled":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"storage.k8s.io/v1","time":"2027-01-02T13:18:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:allowVolumeExpansion":{},"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/enabled":{}}},"f:provisioner":{},"f:reclaimPolicy":{},"f:volumeBindingMode":{}}}]},"provisioner":"lab.test/none","reclaimPolicy":"Delete","allowVolumeExpansion":false,"volumeBindingMode":"Immediate"},{"metadata":{"name":"ssd","uid":"3af969a2-e204-4d13-9f46-3399e10f218b","resourceVersion":"766","creationTimestamp":"2027-01-02T13:18:03Z","annotations":{"resize.topolvm.io/enabled":"true"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"storage.k8s.io/v1","time":"2027-01-02T13:18:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:allowVolumeExpansion":{},"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/enabled":{}}},"f:provisioner":{},"f:reclaimPolicy":{},"f:volumeBindingMode":{}}}]},"provisioner":"lab.test/none","reclaimPolicy":"Delete","allowVolumeExpansion":true,"volumeBindingMode":"Immediate"}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:32 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"6fea9f3c-b090-4306-9f92-be9bedf355b0","resourceVersion":"1110","creationTimestamp":"2027-01-02T13:15:34Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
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
      - Sat, 02 Jan 2027 13:19:32 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=timestamp%28kubelet_volume_stats_available_bytes%7Bnamespace%3D%22files%22%7D%29&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"files","persistentvolumeclaim":"ceph"},"value":[1798895972.736,"1798895972.658"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:32 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=kubelet_volume_stats_capacity_bytes%7Bnamespace%3D%22files%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_capacity_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"files","persistentvolumeclaim":"ceph"},"value":[1798895972.74,"11811160064"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:32 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=kubelet_volume_stats_available_bytes%7Bnamespace%3D%22files%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_available_bytes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"files","persistentvolumeclaim":"ceph"},"value":[1798895972.745,"11703785882"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:32 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=kubelet_volume_stats_inodes%7Bnamespace%3D%22files%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_inodes","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"files","persistentvolumeclaim":"ceph"},"value":[1798895972.76,"4200"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:32 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=kubelet_volume_stats_inodes_free%7Bnamespace%3D%22files%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[{"metric":{"__name__":"kubelet_volume_stats_inodes_free","cluster":"lab","instance":"127.0.0.1:45063","job":"kubelet","namespace":"files","persistentvolumeclaim":"ceph"},"value":[1798895972.773,"0"]}]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:32 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=kubelet_volume_stats_used_bytes%7Bnamespace%3D%22files%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:32 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:27138/api/v1/query?query=kubelet_volume_stats_inodes_used%7Bnamespace%3D%22files%22%7D&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"status":"success","data":{"resultType":"vector","result":[]}}'
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:32 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/files/events?fieldSelector=involvedObject.kind%3DPersistentVolumeClaim%2Csource%3Dcoloc-controller&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"1178"},"items":[{"metadata":{"name":"ceph.560ac7be39674bba","namespace":"files","uid":"9d4dceab-f824-4c90-821e-cd0dcbb21b0d","resourceVersion":"1134","creationTimestamp":"2027-01-02T13:19:28Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"PersistentVolumeClaim","namespace":"files","name":"ceph","uid":"28b47ac0-b0e5-46b1-a982-0b3ca8b1951f","apiVersion":"v1"},"reason":"ResizeUnsupported","message":"it
        is low only on inodes, and its last expansion did not mend that. Set resize.topolvm.io/inodes-threshold
        to 0%, or remove coloc.dev/inodes-before to let it try one more step.","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:19:28Z","lastTimestamp":"2027-01-02T13:19:28Z","count":1,"type":"Warning","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""},{"metadata":{"name":"ceph.ff8ec4a30fad495b","namespace":"files","uid":"7bcefdb5-aacb-42c5-8e10-4550bf456916","resourceVersion":"1130","creationTimestamp":"2027-01-02T13:19:27Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"PersistentVolumeClaim","namespace":"files","name":"ceph","uid":"28b47ac0-b0e5-46b1-a982-0b3ca8b1951f","apiVersion":"v1"},"reason":"Resized","message":"Growing
        from 10Gi to 11Gi: 0 of 4,200 inodes are free, below 10%","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:19:27Z","lastTimestamp":"2027-01-02T13:19:27Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:32 GMT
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
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"110b8f56-de19-449a-863c-7b40eeb77f1f","resourceVersion":"1178","creationTimestamp":"2027-01-02T13:19:26Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T13:19:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_cd27c3da","leaseDurationSeconds":6,"acquireTime":"2027-01-02T13:19:26.720597Z","renewTime":"2027-01-02T13:19:32.532245Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:32 GMT
    status:
      code: 200
      message: OK
version: 1
