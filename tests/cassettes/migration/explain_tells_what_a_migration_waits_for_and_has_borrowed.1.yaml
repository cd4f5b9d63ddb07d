interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/open/events?fieldSelector=involvedObject.kind%3DMigration%2CinvolvedObject.name%3Dmove&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"2501"},"items":[{"metadata":{"name":"move.98e825c467884878","namespace":"open","uid":"3e57416d-cc87-465f-961b-6050a86de07f","resourceVersion":"2457","creationTimestamp":"2027-01-02T06:43:22Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:43:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Migration","namespace":"open","name":"move","uid":"8f22c2f4-f83f-4738-be92-720a88df8ec1","apiVersion":"coloc.dev/v1alpha1"},"reason":"Started","message":"Moving
        pod/web-657c995c7c-2nnn9 off old by surge","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T06:43:22Z","lastTimestamp":"2027-01-02T06:43:22Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""},{"metadata":{"name":"move.d2d6c85f00174a37","namespace":"open","uid":"50453877-61c7-4d2c-92f4-dd2d28d9820d","resourceVersion":"2463","creationTimestamp":"2027-01-02T06:43:23Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:43:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Migration","namespace":"open","name":"move","uid":"8f22c2f4-f83f-4738-be92-720a88df8ec1","apiVersion":"coloc.dev/v1alpha1"},"reason":"QuotaLent","message":"resourcequota/compute
        lends cpu=1","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T06:43:23Z","lastTimestamp":"2027-01-02T06:43:23Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:43:25 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","kind":"Migration","metadata":{"creationTimestamp":"2027-01-02T06:43:22Z","finalizers":["coloc.dev/migration"],"generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"coloc.dev/migration\"":{}}}},"manager":"coloc","operation":"Update","time":"2027-01-02T06:43:22Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:subject":{".":{},"f:kind":{},"f:name":{}}}},"manager":"lab","operation":"Update","time":"2027-01-02T06:43:22Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Finished\"}":{".":{},"f:lastTransitionTime":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"QuotaLent\"}":{".":{},"f:lastTransitionTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:deadline":{},"f:graceSeconds":{},"f:loans":{},"f:message":{},"f:newestSiblings":{".":{},"f:created":{},"f:uids":{}},"f:owner":{".":{},"f:apiVersion":{},"f:controller":{},"f:kind":{},"f:name":{},"f:uid":{}},"f:phase":{},"f:quotas":{},"f:replacement":{".":{},"f:name":{},"f:node":{},"f:uid":{}},"f:replicas":{},"f:source":{".":{},"f:name":{},"f:node":{},"f:uid":{}},"f:sourceSize":{".":{},"f:pods":{},"f:requests.cpu":{},"f:requests.memory":{}},"f:startTime":{},"f:step":{},"f:strategy":{},"f:targetSize":{".":{},"f:pods":{},"f:requests.cpu":{},"f:requests.memory":{}}}},"manager":"coloc","operation":"Update","subresource":"status","time":"2027-01-02T06:43:23Z"}],"name":"move","namespace":"open","resourceVersion":"2486","uid":"8f22c2f4-f83f-4738-be92-720a88df8ec1"},"spec":{"subject":{"kind":"Pod","name":"web-657c995c7c-2nnn9"}},"status":{"conditions":[{"lastTransitionTime":"2027-01-02T06:43:22Z","reason":"Running","status":"False","type":"Finished"},{"lastTransitionTime":"2027-01-02T06:43:22Z","reason":"Lent","status":"True","type":"QuotaLent"}],"deadline":"2027-01-02T06:53:23Z","graceSeconds":30,"loans":[{"amounts":{"cpu":"1"},"quota":"compute"}],"message":"waiting
        for pod/web-657c995c7c-lftp6 to be ready on new","newestSiblings":{"created":"2027-01-02T06:43:22Z","uids":["a6464392-924b-47f7-bc0a-72e5cfe92671"]},"owner":{"apiVersion":"apps/v1","controller":true,"kind":"ReplicaSet","name":"web-657c995c7c","uid":"115f6617-a0ff-4d13-9959-65dc5feb406b"},"phase":"Running","quotas":["coloc-batch-compute","compute"],"replacement":{"name":"web-657c995c7c-lftp6","node":"new","uid":"e18e73ad-b9c0-40fa-a30b-e60ec8909a88"},"replicas":1,"source":{"name":"web-657c995c7c-2nnn9","node":"old","uid":"a6464392-924b-47f7-bc0a-72e5cfe92671"},"sourceSize":{"pods":1,"requests.cpu":1000,"requests.memory":1073741824},"startTime":"2027-01-02T06:43:22Z","step":"Replacing","strategy":"surge","targetSize":{"pods":1,"requests.cpu":1000,"requests.memory":1073741824}}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:43:25 GMT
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
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"21533efa-5aff-4fda-a8ab-7dd62ad355c8","resourceVersion":"2501","creationTimestamp":"2027-01-02T06:43:22Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T06:43:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_822a5080","leaseDurationSeconds":6,"acquireTime":"2027-01-02T06:43:22.132548Z","renewTime":"2027-01-02T06:43:24.614701Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:43:25 GMT
    status:
      code: 200
      message: OK
version: 1
