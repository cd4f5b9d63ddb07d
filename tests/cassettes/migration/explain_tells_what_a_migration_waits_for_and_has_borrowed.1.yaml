interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/open/events?fieldSelector=involvedObject.kind%3DMigration%2CinvolvedObject.name%3Dmove&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"2159"},"items":[{"metadata":{"name":"move.26d1a1c80c044b6d","namespace":"open","uid":"619c1ccb-721b-4aac-b16d-1124757b6889","resourceVersion":"2121","creationTimestamp":"2027-01-01T07:00:18Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-01T07:00:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Migration","namespace":"open","name":"move","uid":"50fc2916-ebf4-4df0-9f88-e43c62fda01c","apiVersion":"coloc.dev/v1alpha1"},"reason":"Started","message":"Moving
        pod/web-657c995c7c-kdbrx off old by surge","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-01T07:00:18Z","lastTimestamp":"2027-01-01T07:00:18Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""},{"metadata":{"name":"move.f7d476788d074871","namespace":"open","uid":"95c88040-ddd7-4a6f-bb45-ee5f054589b3","resourceVersion":"2125","creationTimestamp":"2027-01-01T07:00:18Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-01T07:00:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Migration","namespace":"open","name":"move","uid":"50fc2916-ebf4-4df0-9f88-e43c62fda01c","apiVersion":"coloc.dev/v1alpha1"},"reason":"QuotaLent","message":"resourcequota/compute
        lends cpu=1","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-01T07:00:18Z","lastTimestamp":"2027-01-01T07:00:18Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 01 Jan 2027 07:00:19 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/namespaces/open/migrations/move
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","kind":"Migration","metadata":{"creationTimestamp":"2027-01-01T07:00:18Z","finalizers":["coloc.dev/migration"],"generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"coloc.dev/migration\"":{}}}},"manager":"coloc","operation":"Update","time":"2027-01-01T07:00:18Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Finished\"}":{".":{},"f:lastTransitionTime":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"QuotaLent\"}":{".":{},"f:lastTransitionTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:deadline":{},"f:graceSeconds":{},"f:loans":{},"f:message":{},"f:newestSiblings":{".":{},"f:created":{},"f:uids":{}},"f:owner":{".":{},"f:apiVersion":{},"f:controller":{},"f:kind":{},"f:name":{},"f:uid":{}},"f:phase":{},"f:quotas":{},"f:replacement":{".":{},"f:name":{},"f:node":{},"f:uid":{}},"f:replicas":{},"f:source":{".":{},"f:name":{},"f:node":{},"f:uid":{}},"f:sourceSize":{".":{},"f:pods":{},"f:requests.cpu":{},"f:requests.memory":{}},"f:startTime":{},"f:step":{},"f:strategy":{},"f:targetSize":{".":{},"f:pods":{},"f:requests.cpu":{},"f:requests.memory":{}}}},"manager":"coloc","operation":"Update","subresource":"status","time":"2027-01-01T07:00:18Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:subject":{".":{},"f:kind":{},"f:name":{}}}},"manager":"lab","operation":"Update","time":"2027-01-01T07:00:18Z"}],"name":"move","namespace":"open","resourceVersion":"2145","uid":"50fc2916-ebf4-4df0-9f88-e43c62fda01c"},"spec":{"subject":{"kind":"Pod","name":"web-657c995c7c-kdbrx"}},"status":{"conditions":[{"lastTransitionTime":"2027-01-01T07:00:18Z","reason":"Running","status":"False","type":"Finished"},{"lastTransitionTime":"2027-01-01T07:00:18Z","reason":"Lent","status":"True","type":"QuotaLent"}],"deadline":"2027-01-01T07:10:19Z","graceSeconds":30,"loans":[{"amounts":{"cpu":"1"},"quota":"compute"}],"message":"waiting
        for pod/web-657c995c7c-pr5vc to be ready on new","newestSiblings":{"created":"2027-01-01T07:00:18Z","uids":["9cc29330-4f94-499c-aeab-5b5e8dabb989"]},"owner":{"apiVersion":"apps/v1","controller":true,"kind":"ReplicaSet","name":"web-657c995c7c","uid":"9aa3fff8-0fc5-467f-a274-dd212a91ef27"},"phase":"Running","quotas":["coloc-batch-compute","compute"],"replacement":{"name":"web-657c995c7c-pr5vc","node":"new","uid":"f7f3e9d9-9256-43ee-8002-9ecc56d49e5a"},"replicas":1,"source":{"name":"web-657c995c7c-kdbrx","node":"old","uid":"9cc29330-4f94-499c-aeab-5b5e8dabb989"},"sourceSize":{"pods":1,"requests.cpu":1000,"requests.memory":1073741824},"startTime":"2027-01-01T07:00:18Z","step":"Replacing","strategy":"surge","targetSize":{"pods":1,"requests.cpu":1000,"requests.memory":1073741824}}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 01 Jan 2027 07:00:19 GMT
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
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"de9a422f-a39b-4c4e-9050-c0bd8a99e04d","resourceVersion":"2159","creationTimestamp":"2027-01-01T07:00:18Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-01T07:00:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_c0c82f35","leaseDurationSeconds":6,"acquireTime":"2027-01-01T07:00:18.264460Z","renewTime":"2027-01-01T07:00:19.072434Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 01 Jan 2027 07:00:19 GMT
    status:
      code: 200
      message: OK
version: 1
