interactions:
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/api/v1/namespaces/rented/persistentvolumeclaims?limit=500
  response:
    body:
      string: '{"kind":"PersistentVolumeClaimList","apiVersion":"v1","metadata":{"resourceVersion":"1087"},"items":[{"metadata":{"name":"dumps","namespace":"rented","uid":"3108c0c6-d9f4-4a18-a93d-f06e63699eba","resourceVersion":"1046","creationTimestamp":"2027-01-02T13:19:15Z","annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/storage_limit":"10Gi"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/storage_limit":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"rented-dumps","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"logs","namespace":"rented","uid":"9e951cf8-df08-4f70-9dee-0b0d634e5900","resourceVersion":"1017","creationTimestamp":"2027-01-02T13:19:14Z","labels":{"team":"a"},"annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/storage_limit":"100Gi"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/storage_limit":{}},"f:labels":{".":{},"f:team":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"rented-logs","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"mail","namespace":"rented","uid":"653263e1-3f64-4207-b232-e5cbd1f5716d","resourceVersion":"1024","creationTimestamp":"2027-01-02T13:19:14Z","annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/storage_limit":"100Gi"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/storage_limit":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"rented-mail","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"pg-1","namespace":"rented","uid":"297ccbca-e9a0-41e1-9388-0c6f6e9e4f93","resourceVersion":"1058","creationTimestamp":"2027-01-02T13:19:14Z","labels":{"cnpg.io/cluster":"pg","cnpg.io/pvcRole":"PG_DATA"},"annotations":{"coloc.dev/bytes-before":"10737418239/10737418240","coloc.dev/inodes-before":"990/1000","coloc.dev/resized-at":"2027-01-02T13:19:15Z","coloc.dev/resized-to":"15Gi","pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/pre_capacity_bytes":"10737418240"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:cnpg.io/cluster":{},"f:cnpg.io/pvcRole":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/bytes-before":{},"f:coloc.dev/inodes-before":{},"f:coloc.dev/resized-at":{},"f:coloc.dev/resized-to":{},"f:resize.topolvm.io/pre_capacity_bytes":{}}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"rented-pg-1","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"plain","namespace":"rented","uid":"0c1bb6d2-62a3-4a81-bd2e-1b1cbee2b7ea","resourceVersion":"1067","creationTimestamp":"2027-01-02T13:19:15Z","annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"rented-plain","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"unmounted","namespace":"rented","uid":"ecaeb80a-eeda-467b-b886-2099398269df","resourceVersion":"1056","creationTimestamp":"2027-01-02T13:19:15Z","annotations":{"pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/storage_limit":"100Gi"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/storage_limit":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:storageClassName":{},"f:volumeMode":{}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"10Gi"}},"volumeName":"rented-unmounted","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}},{"metadata":{"name":"uploads","namespace":"rented","uid":"641c2548-89b5-4ae6-b2f7-257cc56c441f","resourceVersion":"1047","creationTimestamp":"2027-01-02T13:19:14Z","annotations":{"coloc.dev/bytes-before":"10737418239/10737418240","coloc.dev/inodes-before":"990/1000","coloc.dev/resized-at":"2027-01-02T13:19:15Z","coloc.dev/resized-to":"15Gi","pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes","resize.topolvm.io/increase":"5Gi","resize.topolvm.io/pre_capacity_bytes":"10737418240","resize.topolvm.io/storage_limit":"100Gi"},"finalizers":["kubernetes.io/pvc-protection"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:pv.kubernetes.io/bind-completed":{},"f:pv.kubernetes.io/bound-by-controller":{}}},"f:spec":{"f:volumeName":{}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:accessModes":{},"f:capacity":{".":{},"f:storage":{}},"f:phase":{}}},"subresource":"status"},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:resize.topolvm.io/increase":{},"f:resize.topolvm.io/storage_limit":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{}},"f:storageClassName":{},"f:volumeMode":{}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/bytes-before":{},"f:coloc.dev/inodes-before":{},"f:coloc.dev/resized-at":{},"f:coloc.dev/resized-to":{},"f:resize.topolvm.io/pre_capacity_bytes":{}}},"f:spec":{"f:resources":{"f:requests":{"f:storage":{}}}}}}]},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"15Gi"}},"volumeName":"rented-uploads","storageClassName":"ssd","volumeMode":"Filesystem"},"status":{"phase":"Bound","accessModes":["ReadWriteOnce"],"capacity":{"storage":"10Gi"}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:18 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/apis/storage.k8s.io/v1/storageclasses?limit=500
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"storageclasses.storage.k8s.io
        is forbidden: User \"tenant\" cannot list resource \"storageclasses\" in API
        group \"storage.k8s.io\" at the cluster scope","reason":"Forbidden","details":{"group":"storage.k8s.io","kind":"storageclasses"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:18 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/api/v1/namespaces/coloc-system/configmaps/coloc-controller
  response:
    body:
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"6fea9f3c-b090-4306-9f92-be9bedf355b0","resourceVersion":"1069","creationTimestamp":"2027-01-02T13:15:34Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"6s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}, \"mode\":
        \"enforce\", \"volumes\": {\"prometheusUrl\": \"http://prometheus.monitoring.svc:9090\",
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
      - Sat, 02 Jan 2027 13:19:18 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/api/v1/namespaces/monitoring/services/http%3Aprometheus%3A9090/proxy/api/v1/query?query=timestamp%28kubelet_volume_stats_available_bytes%7Bnamespace%3D%22rented%22%7D%29&partial_response=false&deny_partial_response=1
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"services
        \"http:prometheus:9090\" is forbidden: User \"tenant\" cannot get resource
        \"services/proxy\" in API group \"\" in the namespace \"monitoring\"","reason":"Forbidden","details":{"name":"http:prometheus:9090","kind":"services"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:18 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/api/v1/namespaces/rented/events?fieldSelector=involvedObject.kind%3DPersistentVolumeClaim%2Csource%3Dcoloc-controller&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"1087"},"items":[{"metadata":{"name":"dumps.c211f0e6ce194b04","namespace":"rented","uid":"1a7c20de-fffe-4a6c-9d5b-a50a5c216930","resourceVersion":"1062","creationTimestamp":"2027-01-02T13:19:15Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"PersistentVolumeClaim","namespace":"rented","name":"dumps","uid":"3108c0c6-d9f4-4a18-a93d-f06e63699eba","apiVersion":"v1"},"reason":"ResizeLimitReached","message":"it
        needs to grow, but has reached its limit of 10Gi. Free some space, or raise
        resize.topolvm.io/storage_limit on pvc/dumps.","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:19:15Z","lastTimestamp":"2027-01-02T13:19:15Z","count":1,"type":"Warning","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""},{"metadata":{"name":"pg-1.8627baeb302b440c","namespace":"rented","uid":"253a2f12-8af8-4f9c-ba15-1264f500b208","resourceVersion":"1060","creationTimestamp":"2027-01-02T13:19:15Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"PersistentVolumeClaim","namespace":"rented","name":"pg-1","uid":"297ccbca-e9a0-41e1-9388-0c6f6e9e4f93","apiVersion":"v1"},"reason":"ResizedCR","message":"Raised
        /spec/storage/size of Cluster/pg from 10Gi to 15Gi: 410Mi of 10Gi is free,
        below 10%","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:19:15Z","lastTimestamp":"2027-01-02T13:19:15Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""},{"metadata":{"name":"uploads.e6ea0c6fd0584b40","namespace":"rented","uid":"063422e2-7cc6-4926-8b40-9e5b85483d7d","resourceVersion":"1048","creationTimestamp":"2027-01-02T13:19:15Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:19:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"PersistentVolumeClaim","namespace":"rented","name":"uploads","uid":"641c2548-89b5-4ae6-b2f7-257cc56c441f","apiVersion":"v1"},"reason":"Resized","message":"Growing
        from 10Gi to 15Gi: 717Mi of 10Gi is free, below 10%","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:19:15Z","lastTimestamp":"2027-01-02T13:19:15Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:18 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/apis/postgresql.cnpg.io/v1/namespaces/rented/clusters/pg
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"clusters.postgresql.cnpg.io
        \"pg\" is forbidden: User \"tenant\" cannot get resource \"clusters\" in API
        group \"postgresql.cnpg.io\" in the namespace \"rented\"","reason":"Forbidden","details":{"name":"pg","group":"postgresql.cnpg.io","kind":"clusters"},"code":403}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:18 GMT
    status:
      code: 403
      message: Forbidden
- request:
    body: null
    headers:
      Impersonate-User:
      - tenant
    method: GET
    uri: https://cluster.test/apis/coordination.k8s.io/v1/namespaces/coloc-system/leases/coloc-controller
  response:
    body:
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"ae96df62-0930-43c3-907b-bdef7a50458a","resourceVersion":"1087","creationTimestamp":"2027-01-02T13:19:13Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T13:19:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_936e00d9","leaseDurationSeconds":6,"acquireTime":"2027-01-02T13:19:13.924007Z","renewTime":"2027-01-02T13:19:18.099252Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:19:18 GMT
    status:
      code: 200
      message: OK
version: 1
