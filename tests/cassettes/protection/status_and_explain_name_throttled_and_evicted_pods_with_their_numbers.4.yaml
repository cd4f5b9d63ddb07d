interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/protected/events?fieldSelector=involvedObject.kind%3DPod%2CinvolvedObject.name%3Dhog&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"1210"},"items":[{"metadata":{"name":"hog.18f49f09f50a7a8e","namespace":"protected","uid":"6a66e1e8-0a6e-433f-9993-1a3f960e69cb","resourceVersion":"1183","creationTimestamp":"2026-12-25T22:16:56Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"events.k8s.io/v1","time":"2026-12-25T22:16:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:action":{},"f:eventTime":{},"f:note":{},"f:reason":{},"f:regarding":{},"f:reportingController":{},"f:reportingInstance":{},"f:type":{}}}]},"involvedObject":{"kind":"Pod","namespace":"protected","name":"hog","uid":"0c12ee0f-3e21-4e30-bb47-e23404d1206b","apiVersion":"v1","resourceVersion":"1181"},"reason":"Scheduled","message":"Successfully
        assigned protected/hog to pressed","source":{},"firstTimestamp":null,"lastTimestamp":null,"type":"Normal","eventTime":"2026-12-25T22:16:56.342281Z","action":"Binding","reportingComponent":"default-scheduler","reportingInstance":"default-scheduler-vm"},{"metadata":{"name":"hog.3456907dea6d4fe9","namespace":"protected","uid":"a07b5f92-619d-4fc3-bbdb-ded3811ac5dd","resourceVersion":"1192","creationTimestamp":"2026-12-25T22:16:56Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2026-12-25T22:16:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Pod","namespace":"protected","name":"hog","uid":"0c12ee0f-3e21-4e30-bb47-e23404d1206b","apiVersion":"v1"},"reason":"Evicted","message":"Evicted
        from pressed: the node uses 86Gi of 100Gi memory, past the high mark of 85Gi;
        it uses 20Gi and requests 1Gi","source":{"component":"coloc-controller"},"firstTimestamp":"2026-12-25T22:16:56Z","lastTimestamp":"2026-12-25T22:16:56Z","count":1,"type":"Warning","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 22:17:02 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/protected/pods/hog
  response:
    body:
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"pods
        \"hog\" not found","reason":"NotFound","details":{"name":"hog","kind":"pods"},"code":404}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 22:17:02 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes?limit=500
  response:
    body:
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"1210"},"items":[{"metadata":{"name":"pressed","uid":"ce144f29-4fa1-48ed-b443-7909f82569d6","resourceVersion":"1201","creationTimestamp":"2026-12-25T22:16:56Z","labels":{"kubernetes.io/hostname":"pressed","kubernetes.io/os":"linux"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":10000,\"allocatable\":10000,\"threshold\":60,\"services\":7000,\"bound\":2000,\"requested\":8000,\"used\":10000,\"batchUsed\":3000},\"memory\":{\"capacity\":107374182400,\"allocatable\":107374182400,\"threshold\":65,\"services\":68719476736,\"bound\":2147483648,\"requested\":85899345920,\"used\":70866960384,\"batchUsed\":2147483648},\"batchPods\":2}","coloc.dev/pressure":"{\"cpu\":{\"used\":7000,\"capacity\":10000,\"highMark\":6000,\"lowMark\":5000,\"budget\":1000,\"sampled\":1798237016}}","coloc.dev/protection":"{\"pods\":[{\"pod\":\"protected/cut\",\"uid\":\"6f6dcb46-0677-4c23-9af5-57e2cc436230\",\"limit\":1000,\"full\":4000},{\"pod\":\"protected/rigid\",\"uid\":\"3283f02e-792d-471f-933b-230a05585fee\",\"trouble\":\"uncut\",\"detail\":\"container
        main has a resizePolicy that would restart it\",\"since\":1798237016}],\"evicted\":[{\"pod\":\"protected/hog\",\"uid\":\"0c12ee0f-3e21-4e30-bb47-e23404d1206b\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 86Gi of 100Gi memory, past the high mark of 85Gi; it uses 20Gi and
        requests 1Gi\",\"time\":1798237016}],\"guaranteedNeighbour\":\"protected/web\"}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2026-12-25T22:16:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/offer":{},"f:coloc.dev/pressure":{},"f:coloc.dev/protection":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-25T22:16:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-25T22:16:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"2k","coloc.dev/batch-memory":"2147483648","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"2k","coloc.dev/batch-memory":"2147483648","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2026-12-25T22:16:56Z","lastTransitionTime":"2026-12-25T22:16:56Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Fri, 25 Dec 2026 22:17:02 GMT
    status:
      code: 200
      message: OK
version: 1
