interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/open/events?fieldSelector=involvedObject.kind%3DMigration%2CinvolvedObject.name%3Dmove&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"2202"},"items":[{"metadata":{"name":"move.32b3324626da48e0","namespace":"open","uid":"24258cae-3f16-4589-9768-ad0016bb679e","resourceVersion":"2160","creationTimestamp":"2027-01-02T13:22:05Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Migration","namespace":"open","name":"move","uid":"0a149432-8617-46f3-806e-a73c2563a46a","apiVersion":"coloc.dev/v1alpha1"},"reason":"Started","message":"Moving
        pod/web-657c995c7c-26g65 off old by surge","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:22:05Z","lastTimestamp":"2027-01-02T13:22:05Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""},{"metadata":{"name":"move.46942d26c42d4b6b","namespace":"open","uid":"38c1c8c4-83d2-42c2-80fc-6fb796730f6d","resourceVersion":"2166","creationTimestamp":"2027-01-02T13:22:06Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:22:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Migration","namespace":"open","name":"move","uid":"0a149432-8617-46f3-806e-a73c2563a46a","apiVersion":"coloc.dev/v1alpha1"},"reason":"QuotaLent","message":"resourcequota/compute
        lends cpu=1","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:22:06Z","lastTimestamp":"2027-01-02T13:22:06Z","count":1,"type":"Normal","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:08 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","kind":"Migration","metadata":{"creationTimestamp":"2027-01-02T13:22:05Z","finalizers":["coloc.dev/migration"],"generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"coloc.dev/migration\"":{}}}},"manager":"coloc","operation":"Update","time":"2027-01-02T13:22:05Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:subject":{".":{},"f:kind":{},"f:name":{}}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:22:05Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Finished\"}":{".":{},"f:lastTransitionTime":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"QuotaLent\"}":{".":{},"f:lastTransitionTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:deadline":{},"f:graceSeconds":{},"f:loans":{},"f:message":{},"f:newestSiblings":{".":{},"f:created":{},"f:uids":{}},"f:owner":{".":{},"f:apiVersion":{},"f:controller":{},"f:kind":{},"f:name":{},"f:uid":{}},"f:phase":{},"f:quotas":{},"f:replacement":{".":{},"f:name":{},"f:node":{},"f:uid":{}},"f:replicas":{},"f:source":{".":{},"f:name":{},"f:node":{},"f:uid":{}},"f:sourceSize":{".":{},"f:pods":{},"f:requests.cpu":{},"f:requests.memory":{}},"f:startTime":{},"f:step":{},"f:strategy":{},"f:targetSize":{".":{},"f:pods":{},"f:requests.cpu":{},"f:requests.memory":{}}}},"manager":"coloc","operation":"Update","subresource":"status","time":"2027-01-02T13:22:06Z"}],"name":"move","namespace":"open","resourceVersion":"2196","uid":"0a149432-8617-46f3-806e-a73c2563a46a"},"spec":{"subject":{"kind":"Pod","name":"web-657c995c7c-26g65"}},"status":{"conditions":[{"lastTransitionTime":"2027-01-02T13:22:05Z","reason":"Running","status":"False","type":"Finished"},{"lastTransitionTime":"2027-01-02T13:22:05Z","reason":"Lent","status":"True","type":"QuotaLent"}],"deadline":"2027-01-02T13:32:06Z","graceSeconds":30,"loans":[{"amounts":{"cpu":"1"},"quota":"compute"}],"message":"waiting
        for pod/web-657c995c7c-gpw9m to be ready on new","newestSiblings":{"created":"2027-01-02T13:22:05Z","uids":["4097b88a-ce05-48ef-b29d-b18088c5afca"]},"owner":{"apiVersion":"apps/v1","controller":true,"kind":"ReplicaSet","name":"web-657c995c7c","uid":"8057f169-a334-442b-bc7b-2a26f7d22e72"},"phase":"Running","quotas":["coloc-batch-compute","compute"],"replacement":{"name":"web-657c995c7c-gpw9m","node":"new","uid":"661830af-d815-4d3c-b66f-007414620b8b"},"replicas":1,"source":{"name":"web-657c995c7c-26g65","node":"old","uid":"4097b88a-ce05-48ef-b29d-b18088c5afca"},"sourceSize":{"pods":1,"requests.cpu":1000,"requests.memory":1073741824},"startTime":"2027-01-02T13:22:05Z","step":"Replacing","strategy":"surge","targetSize":{"pods":1,"requests.cpu":1000,"requests.memory":1073741824}}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:08 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","kind":"Migration","metadata":{"creationTimestamp":"2027-01-02T13:22:05Z","finalizers":["coloc.dev/migration"],"generation":1,"managedFields":[{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"coloc.dev/migration\"":{}}}},"manager":"coloc","operation":"Update","time":"2027-01-02T13:22:05Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:subject":{".":{},"f:kind":{},"f:name":{}}}},"manager":"lab","operation":"Update","time":"2027-01-02T13:22:05Z"},{"apiVersion":"coloc.dev/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Finished\"}":{".":{},"f:lastTransitionTime":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"QuotaLent\"}":{".":{},"f:lastTransitionTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:deadline":{},"f:graceSeconds":{},"f:loans":{},"f:message":{},"f:newestSiblings":{".":{},"f:created":{},"f:uids":{}},"f:owner":{".":{},"f:apiVersion":{},"f:controller":{},"f:kind":{},"f:name":{},"f:uid":{}},"f:phase":{},"f:quotas":{},"f:replacement":{".":{},"f:name":{},"f:node":{},"f:uid":{}},"f:replicas":{},"f:source":{".":{},"f:name":{},"f:node":{},"f:uid":{}},"f:sourceSize":{".":{},"f:pods":{},"f:requests.cpu":{},"f:requests.memory":{}},"f:startTime":{},"f:step":{},"f:strategy":{},"f:targetSize":{".":{},"f:pods":{},"f:requests.cpu":{},"f:requests.memory":{}}}},"manager":"coloc","operation":"Update","subresource":"status","time":"2027-01-02T13:22:06Z"}],"name":"move","namespace":"open","resourceVersion":"2196","uid":"0a149432-8617-46f3-806e-a73c2563a46a"},"spec":{"subject":{"kind":"Pod","name":"web-657c995c7c-26g65"}},"status":{"conditions":[{"lastTransitionTime":"2027-01-02T13:22:05Z","reason":"Running","status":"False","type":"Finished"},{"lastTransitionTime":"2027-01-02T13:22:05Z","reason":"Lent","status":"True","type":"QuotaLent"}],"deadline":"2027-01-02T13:32:06Z","graceSeconds":30,"loans":[{"amounts":{"cpu":"1"},"quota":"compute"}],"message":"waiting
        for pod/web-657c995c7c-gpw9m to be ready on new","newestSiblings":{"created":"2027-01-02T13:22:05Z","uids":["4097b88a-ce05-48ef-b29d-b18088c5afca"]},"owner":{"apiVersion":"apps/v1","controller":true,"kind":"ReplicaSet","name":"web-657c995c7c","uid":"8057f169-a334-442b-bc7b-2a26f7d22e72"},"phase":"Running","quotas":["coloc-batch-compute","compute"],"replacement":{"name":"web-657c995c7c-gpw9m","node":"new","uid":"661830af-d815-4d3c-b66f-007414620b8b"},"replicas":1,"source":{"name":"web-657c995c7c-26g65","node":"old","uid":"4097b88a-ce05-48ef-b29d-b18088c5afca"},"sourceSize":{"pods":1,"requests.cpu":1000,"requests.memory":1073741824},"startTime":"2027-01-02T13:22:05Z","step":"Replacing","strategy":"surge","targetSize":{"pods":1,"requests.cpu":1000,"requests.memory":1073741824}}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:08 GMT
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
      string: '{"kind":"Lease","apiVersion":"coordination.k8s.io/v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"46e5750e-0811-4d55-9aa2-e512410fc003","resourceVersion":"2202","creationTimestamp":"2027-01-02T13:22:04Z","annotations":{"coloc.dev/mode":"enforce","coloc.dev/version":"0.2.0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"coordination.k8s.io/v1","time":"2027-01-02T13:22:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/mode":{},"f:coloc.dev/version":{}}},"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}}]},"spec":{"holderIdentity":"vm_f4c4a331","leaseDurationSeconds":6,"acquireTime":"2027-01-02T13:22:04.423886Z","renewTime":"2027-01-02T13:22:07.767219Z","leaseTransitions":0}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:22:08 GMT
    status:
      code: 200
      message: OK
version: 1
