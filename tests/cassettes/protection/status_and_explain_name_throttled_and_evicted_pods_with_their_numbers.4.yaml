interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/protected/events?fieldSelector=involvedObject.kind%3DPod%2CinvolvedObject.name%3Dhog&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"2888"},"items":[{"metadata":{"name":"hog.18f6f68f66e49059","namespace":"protected","uid":"6fba09bf-af38-4b65-9166-f954e28f00e5","resourceVersion":"2846","creationTimestamp":"2027-01-02T13:23:16Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"events.k8s.io/v1","time":"2027-01-02T13:23:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:action":{},"f:eventTime":{},"f:note":{},"f:reason":{},"f:regarding":{},"f:reportingController":{},"f:reportingInstance":{},"f:type":{}}}]},"involvedObject":{"kind":"Pod","namespace":"protected","name":"hog","uid":"359d1da8-4ebd-43db-b2b9-2abd91720ec4","apiVersion":"v1","resourceVersion":"2842"},"reason":"Scheduled","message":"Successfully
        assigned protected/hog to pressed","source":{},"firstTimestamp":null,"lastTimestamp":null,"type":"Normal","eventTime":"2027-01-02T13:23:16.948095Z","action":"Binding","reportingComponent":"default-scheduler","reportingInstance":"default-scheduler-vm"},{"metadata":{"name":"hog.a7320484be40499a","namespace":"protected","uid":"5843e57b-6f14-4d31-8139-42d1ac7b7d0b","resourceVersion":"2855","creationTimestamp":"2027-01-02T13:23:17Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Pod","namespace":"protected","name":"hog","uid":"359d1da8-4ebd-43db-b2b9-2abd91720ec4","apiVersion":"v1"},"reason":"Evicted","message":"Evicted
        from pressed: the node uses 86Gi of 100Gi memory, past the high mark of 85Gi;
        it uses 20Gi and requests 1Gi","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T13:23:17Z","lastTimestamp":"2027-01-02T13:23:17Z","count":1,"type":"Warning","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:22 GMT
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
      - Sat, 02 Jan 2027 13:23:22 GMT
    status:
      code: 404
      message: Not Found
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
      - Sat, 02 Jan 2027 13:23:22 GMT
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
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"2888"},"items":[{"metadata":{"name":"pressed","uid":"81f296ea-cc2d-4017-80d9-ae085313ccd3","resourceVersion":"2871","creationTimestamp":"2027-01-02T13:23:16Z","labels":{"kubernetes.io/hostname":"pressed","kubernetes.io/os":"linux"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":10000,\"allocatable\":10000,\"threshold\":100,\"services\":7000,\"bound\":2000,\"requested\":8000,\"used\":10000,\"batchUsed\":3000},\"memory\":{\"capacity\":107374182400,\"allocatable\":107374182400,\"threshold\":65,\"services\":68719476736,\"bound\":2147483648,\"requested\":85899345920,\"used\":70866960384,\"batchUsed\":2147483648},\"batchPods\":2}","coloc.dev/pressure":"{\"cpu\":{\"used\":7000,\"capacity\":10000,\"highMark\":6000,\"lowMark\":5000,\"budget\":1000,\"sampled\":1798896197}}","coloc.dev/protection":"{\"pods\":[{\"pod\":\"protected/cut\",\"uid\":\"c77d759b-0606-4693-a085-cf6f644b430f\",\"limit\":1000,\"full\":4000},{\"pod\":\"protected/rigid\",\"uid\":\"3bce8d80-58f9-4ecc-86bf-2631b7980227\",\"trouble\":\"uncut\",\"detail\":\"container
        main has a resizePolicy that would restart it\",\"since\":1798896197}],\"evicted\":[{\"pod\":\"protected/hog\",\"uid\":\"359d1da8-4ebd-43db-b2b9-2abd91720ec4\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 86Gi of 100Gi memory, past the high mark of 85Gi; it uses 20Gi and
        requests 1Gi\",\"time\":1798896197}],\"guaranteedNeighbour\":\"protected/web\"}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:23:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/offer":{},"f:coloc.dev/pressure":{},"f:coloc.dev/protection":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"3k","coloc.dev/batch-memory":"2147483648","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"3k","coloc.dev/batch-memory":"2147483648","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:23:16Z","lastTransitionTime":"2027-01-02T13:23:16Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:23:22 GMT
    status:
      code: 200
      message: OK
version: 1
