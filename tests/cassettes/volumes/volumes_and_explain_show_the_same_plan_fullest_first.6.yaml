interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/default/persistentvolumeclaims?limit=500
  response:
    body:
      string: '{"kind":"PersistentVolumeClaimList","apiVersion":"v1","metadata":{"resourceVersion":"902"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:18:52 GMT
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
      - Sat, 02 Jan 2027 13:18:52 GMT
    status:
      code: 200
      message: OK
version: 1
