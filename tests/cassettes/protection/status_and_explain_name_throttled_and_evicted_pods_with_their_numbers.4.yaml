interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/protected/events?fieldSelector=involvedObject.kind%3DPod%2CinvolvedObject.name%3Dhog&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"3007"},"items":[{"metadata":{"name":"hog.1197e84ab221408a","namespace":"protected","uid":"d7cafe68-8cce-4efb-8544-e908f3383677","resourceVersion":"2972","creationTimestamp":"2027-01-02T06:44:40Z","managedFields":[{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:44:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"Pod","namespace":"protected","name":"hog","uid":"fb621df9-eced-48a7-96c1-1733f799e3bf","apiVersion":"v1"},"reason":"Evicted","message":"Evicted
        from pressed: the node uses 86Gi of 100Gi memory, past the high mark of 85Gi;
        it uses 20Gi and requests 1Gi","source":{"component":"coloc-controller"},"firstTimestamp":"2027-01-02T06:44:40Z","lastTimestamp":"2027-01-02T06:44:40Z","count":1,"type":"Warning","eventTime":null,"reportingComponent":"coloc-controller","reportingInstance":""},{"metadata":{"name":"hog.18f6e0ced7ed7df5","namespace":"protected","uid":"68e46e23-537f-4165-98b6-e209a6bb71c2","resourceVersion":"2960","creationTimestamp":"2027-01-02T06:44:40Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"events.k8s.io/v1","time":"2027-01-02T06:44:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:action":{},"f:eventTime":{},"f:note":{},"f:reason":{},"f:regarding":{},"f:reportingController":{},"f:reportingInstance":{},"f:type":{}}}]},"involvedObject":{"kind":"Pod","namespace":"protected","name":"hog","uid":"fb621df9-eced-48a7-96c1-1733f799e3bf","apiVersion":"v1","resourceVersion":"2958"},"reason":"FailedScheduling","message":"0/1
        nodes are available: 1 node(s) didn''t match pod topology spread constraints
        (missing required label). no new claims to deallocate, preemption: not eligible
        due to preemptionPolicy=Never.","source":{},"firstTimestamp":null,"lastTimestamp":null,"type":"Warning","eventTime":"2027-01-02T06:44:40.171633Z","action":"Scheduling","reportingComponent":"default-scheduler","reportingInstance":"default-scheduler-vm"},{"metadata":{"name":"hog.18f6e0cee4628467","namespace":"protected","uid":"89fffeb4-ba78-45b0-b97e-04178a4d5531","resourceVersion":"2963","creationTimestamp":"2027-01-02T06:44:40Z","managedFields":[{"manager":"kube-scheduler","operation":"Update","apiVersion":"events.k8s.io/v1","time":"2027-01-02T06:44:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:action":{},"f:eventTime":{},"f:note":{},"f:reason":{},"f:regarding":{},"f:reportingController":{},"f:reportingInstance":{},"f:type":{}}}]},"involvedObject":{"kind":"Pod","namespace":"protected","name":"hog","uid":"fb621df9-eced-48a7-96c1-1733f799e3bf","apiVersion":"v1","resourceVersion":"2959"},"reason":"Scheduled","message":"Successfully
        assigned protected/hog to pressed","source":{},"firstTimestamp":null,"lastTimestamp":null,"type":"Normal","eventTime":"2027-01-02T06:44:40.380630Z","action":"Binding","reportingComponent":"default-scheduler","reportingInstance":"default-scheduler-vm"}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:50 GMT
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
      - Sat, 02 Jan 2027 06:44:50 GMT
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
      string: '{"kind":"NodeList","apiVersion":"v1","metadata":{"resourceVersion":"3007"},"items":[{"metadata":{"name":"pressed","uid":"b8b2f6a8-893d-4b4e-9529-af659cc69c0b","resourceVersion":"2991","creationTimestamp":"2027-01-02T06:44:39Z","labels":{"kubernetes.io/hostname":"pressed","kubernetes.io/os":"linux"},"annotations":{"coloc.dev/offer":"{\"cpu\":{\"capacity\":10000,\"allocatable\":10000,\"threshold\":100,\"services\":7000,\"bound\":2000,\"requested\":8000,\"used\":10000,\"batchUsed\":3000},\"memory\":{\"capacity\":107374182400,\"allocatable\":107374182400,\"threshold\":65,\"services\":68719476736,\"bound\":2147483648,\"requested\":85899345920,\"used\":70866960384,\"batchUsed\":2147483648},\"batchPods\":2}","coloc.dev/pressure":"{\"cpu\":{\"used\":7000,\"capacity\":10000,\"highMark\":6000,\"lowMark\":5000,\"budget\":1000,\"sampled\":1798872281}}","coloc.dev/protection":"{\"pods\":[{\"pod\":\"protected/cut\",\"uid\":\"e53fd0c5-5efa-41d7-b406-12dfd592a04d\",\"limit\":1000,\"full\":4000},{\"pod\":\"protected/rigid\",\"uid\":\"40e5bb30-793c-4f10-aaad-e0201e872738\",\"trouble\":\"uncut\",\"detail\":\"container
        main has a resizePolicy that would restart it\",\"since\":1798872281}],\"evicted\":[{\"pod\":\"protected/hog\",\"uid\":\"fb621df9-eced-48a7-96c1-1733f799e3bf\",\"cause\":\"memory-pressure\",\"detail\":\"the
        node uses 86Gi of 100Gi memory, past the high mark of 85Gi; it uses 20Gi and
        requests 1Gi\",\"time\":1798872280}],\"guaranteedNeighbour\":\"protected/web\"}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:44:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:44:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T06:44:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/offer":{},"f:coloc.dev/pressure":{},"f:coloc.dev/protection":{}}},"f:status":{"f:allocatable":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}},"f:capacity":{"f:coloc.dev/batch-cpu":{},"f:coloc.dev/batch-memory":{}}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"coloc.dev/batch-cpu":"3k","coloc.dev/batch-memory":"2147483648","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"allocatable":{"coloc.dev/batch-cpu":"3k","coloc.dev/batch-memory":"2147483648","cpu":"10","ephemeral-storage":"100Gi","memory":"100Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T06:44:39Z","lastTransitionTime":"2027-01-02T06:44:39Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 06:44:50 GMT
    status:
      code: 200
      message: OK
version: 1
