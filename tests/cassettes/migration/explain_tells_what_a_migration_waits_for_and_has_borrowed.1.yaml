interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/open/events?fieldSelector=involvedObject.kind%3DMigration%2CinvolvedObject.name%3Dmove&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"659"},"items":[{"metadata":{"name":"move.25ae0a3ca9584ae1","namespace":"open","uid":"fff7f458-a40d-4574-b0e5-55df8884c297","resourceVersion":"628","creationTimestamp":"2027-01-02T06:06:57Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:06:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Migration","namespace":"open","name":"move","uid":"d865e389-7d2b-43a5-badb-a924b9c7aa2f","apiVersion":"coloc.dev/v1alpha1"},"reason":"QuotaLent","message":"resourcequota/compute
        lends cpu=1","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T06:06:57Z","lastTimestamp":"2027-01-02T06:06:57Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""},{"metadata":{"name":"move.9e6f863a8ad34ef5","namespace":"open","uid":"23be1712-2cc8-4bbe-812b-e180899fc431","resourceVersion":"624","creationTimestamp":"2027-01-02T06:06:57Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:06:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Migration","namespace":"open","name":"move","uid":"d865e389-7d2b-43a5-badb-a924b9c7aa2f","apiVersion":"coloc.dev/v1alpha1"},"reason":"Started","message":"Moving
        pod/web-657c995c7c-wqptp off old by surge","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T06:06:57Z","lastTimestamp":"2027-01-02T06:06:57Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:07:03 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","kind":"Migration","metadata":{"creationTimestamp":"2027-01-02T06:06:57Z","finalizers":["coloc.dev/migration"],"generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"coloc.dev/migration\"":{}}}},"manager":"coloc","operation":"Update","time":"2027-01-02T06:06:57Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:subject":{".":{},"f:kind":{},"f:name":{}}}},"manager":"lab","operation":"Update","time":"2027-01-02T06:06:57Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Finished\"}":{".":{},"f:lastTransitionTime":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"QuotaLent\"}":{".":{},"f:lastTransitionTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:deadline":{},"f:graceSeconds":{},"f:loans":{},"f:message":{},"f:newestSiblings":{".":{},"f:created":{},"f:uids":{}},"f:owner":{".":{},"f:apiVersion":{},"f:controller":{},"f:kind":{},"f:name":{},"f:uid":{}},"f:phase":{},"f:quotas":{},"f:replacement":{".":{},"f:name":{},"f:node":{},"f:uid":{}},"f:replicas":{},"f:source":{".":{},"f:name":{},"f:node":{},"f:uid":{}},"f:sourceSize":{".":{},"f:pods":{},"f:requests.cpu":{},"f:requests.memory":{}},"f:startTime":{},"f:step":{},"f:strategy":{},"f:targetSize":{".":{},"f:pods":{},"f:requests.cpu":{},"f:requests.memory":{}}}},"manager":"coloc","operation":"Update","subresource":"status","time":"2027-01-02T06:06:58Z"}],"name":"move","namespace":"open","resourceVersion":"651","uid":"d865e389-7d2b-43a5-badb-a924b9c7aa2f"},"spec":{"subject":{"kind":"Pod","name":"web-657c995c7c-wqptp"}},"status":{"conditions":[{"lastTransitionTime":"2027-01-02T06:06:57Z","reason":"Running","status":"False","type":"Finished"},{"lastTransitionTime":"2027-01-02T06:06:57Z","reason":"Lent","status":"True","type":"QuotaLent"}],"deadline":"2027-01-02T06:16:58Z","graceSeconds":30,"loans":[{"amounts":{"cpu":"1"},"quota":"compute"}],"message":"waiting
        for pod/web-657c995c7c-ctwbx to be ready on new","newestSiblings":{"created":"2027-01-02T06:06:56Z","uids":["5cd78917-b23e-46e6-993b-cf536cff0984"]},"owner":{"apiVersion":"apps/v1","controller":true,"kind":"ReplicaSet","name":"web-657c995c7c","uid":"c4345837-ffef-4674-90c9-67f9167d0cec"},"phase":"Running","quotas":["coloc-batch-compute","compute"],"replacement":{"name":"web-657c995c7c-ctwbx","node":"new","uid":"979f1d83-5d3f-4210-9a00-e4a24ca574b5"},"replicas":1,"source":{"name":"web-657c995c7c-wqptp","node":"old","uid":"5cd78917-b23e-46e6-993b-cf536cff0984"},"sourceSize":{"pods":1,"requests.cpu":1000,"requests.memory":1073741824},"startTime":"2027-01-02T06:06:57Z","step":"Replacing","strategy":"surge","targetSize":{"pods":1,"requests.cpu":1000,"requests.memory":1073741824}}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:07:03 GMT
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
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"c8c851a4-68cd-43dd-af1e-b2da78e3ba8b","resourceVersion":"659","creationTimestamp":"2027-01-02T06:06:55Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T06:07:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_83127661","leaseDurationSeconds":6,"acquireTime":"2027-01-02T06:06:55.515765Z","renewTime":"2027-01-02T06:07:03.191038Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:07:03 GMT
    status:
      code: 200
      message: OK
version: 1
