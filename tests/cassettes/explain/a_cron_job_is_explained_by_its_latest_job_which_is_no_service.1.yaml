interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/crons/events?fieldSelector=involvedObject.kind%3DCronJob%2CinvolvedObject.name%3Dnightly&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"539"},"items":[{"metadata":{"name":"nightly.18f516155a3eaf95","namespace":"crons","uid":"2e4638ca-4a47-4e24-bd6f-adb3a069a146","resourceVersion":"537","creationTimestamp":"2026-12-27T10:38:27Z","managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"CronJob","namespace":"crons","name":"nightly","uid":"2b28aabf-9114-46bb-a405-7cd51e83140b","apiVersion":"batch/v1","resourceVersion":"493"},"reason":"UnexpectedJob","message":"Saw
        a job that the controller did not create or forgot: nightly-1","source":{"component":"cronjob-controller"},"firstTimestamp":"2026-12-27T10:38:27Z","lastTimestamp":"2026-12-27T10:38:28Z","count":6,"type":"Warning","eventTime":null,"reportingComponent":"cronjob-controller","reportingInstance":""},{"metadata":{"name":"nightly.18f516156c398669","namespace":"crons","uid":"29133cc5-51ba-4561-ace4-9800c9de8369","resourceVersion":"538","creationTimestamp":"2026-12-27T10:38:27Z","managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"CronJob","namespace":"crons","name":"nightly","uid":"2b28aabf-9114-46bb-a405-7cd51e83140b","apiVersion":"batch/v1","resourceVersion":"493"},"reason":"UnexpectedJob","message":"Saw
        a job that the controller did not create or forgot: nightly-2","source":{"component":"cronjob-controller"},"firstTimestamp":"2026-12-27T10:38:27Z","lastTimestamp":"2026-12-27T10:38:28Z","count":4,"type":"Warning","eventTime":null,"reportingComponent":"cronjob-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:38:29 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/crons/cronjobs/nightly
  response:
    body:
      string: '{"kind":"CronJob","apiVersion":"batch/v1","metadata":{"name":"nightly","namespace":"crons","uid":"2b28aabf-9114-46bb-a405-7cd51e83140b","resourceVersion":"493","generation":1,"creationTimestamp":"2026-12-27T10:38:26Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2026-12-27T10:38:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:concurrencyPolicy":{},"f:failedJobsHistoryLimit":{},"f:jobTemplate":{"f:spec":{"f:completions":{},"f:parallelism":{},"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}},"f:schedule":{},"f:successfulJobsHistoryLimit":{},"f:suspend":{}}}}]},"spec":{"schedule":"@yearly","concurrencyPolicy":"Allow","suspend":false,"jobTemplate":{"metadata":{},"spec":{"parallelism":2,"completions":2,"template":{"metadata":{"labels":{"app":"","coloc.dev/preemptible":"true"},"annotations":{"coloc.dev/gang-size":"2"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}}}},"successfulJobsHistoryLimit":3,"failedJobsHistoryLimit":1},"status":{}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:38:29 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/crons/jobs?limit=500
  response:
    body:
      string: '{"kind":"JobList","apiVersion":"batch/v1","metadata":{"resourceVersion":"539"},"items":[{"metadata":{"name":"nightly-1","namespace":"crons","uid":"c846e1da-fcba-4c97-9842-4de653a0f363","resourceVersion":"533","generation":1,"creationTimestamp":"2026-12-27T10:38:27Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"c846e1da-fcba-4c97-9842-4de653a0f363","batch.kubernetes.io/job-name":"nightly-1","coloc.dev/preemptible":"true","controller-uid":"c846e1da-fcba-4c97-9842-4de653a0f363","job-name":"nightly-1"},"annotations":{"cronjob.kubernetes.io/instantiate":"manual"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"CronJob","name":"nightly","uid":"2b28aabf-9114-46bb-a405-7cd51e83140b","controller":true}],"managedFields":[{"manager":"kubectl-create","operation":"Update","apiVersion":"batch/v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:cronjob.kubernetes.io/instantiate":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/preemptible":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"2b28aabf-9114-46bb-a405-7cd51e83140b\"}":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2026-12-27T10:38:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:active":{},"f:ready":{},"f:startTime":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"}]},"spec":{"parallelism":2,"completions":2,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"c846e1da-fcba-4c97-9842-4de653a0f363"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"","batch.kubernetes.io/controller-uid":"c846e1da-fcba-4c97-9842-4de653a0f363","batch.kubernetes.io/job-name":"nightly-1","coloc.dev/preemptible":"true","controller-uid":"c846e1da-fcba-4c97-9842-4de653a0f363","job-name":"nightly-1"},"annotations":{"coloc.dev/gang-size":"2"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":false,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"startTime":"2026-12-27T10:38:27Z","active":2,"terminating":0,"uncountedTerminatedPods":{},"ready":2}},{"metadata":{"name":"nightly-2","namespace":"crons","uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","resourceVersion":"536","generation":1,"creationTimestamp":"2026-12-27T10:38:27Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","job-name":"nightly-2"},"annotations":{"cronjob.kubernetes.io/instantiate":"manual"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"CronJob","name":"nightly","uid":"2b28aabf-9114-46bb-a405-7cd51e83140b","controller":true}],"managedFields":[{"manager":"kubectl-create","operation":"Update","apiVersion":"batch/v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:cronjob.kubernetes.io/instantiate":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/preemptible":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"2b28aabf-9114-46bb-a405-7cd51e83140b\"}":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2026-12-27T10:38:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:active":{},"f:ready":{},"f:startTime":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"}]},"spec":{"parallelism":2,"completions":2,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"","batch.kubernetes.io/controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","job-name":"nightly-2"},"annotations":{"coloc.dev/gang-size":"2"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":false,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"startTime":"2026-12-27T10:38:27Z","active":2,"terminating":0,"uncountedTerminatedPods":{},"ready":2}},{"metadata":{"name":"other","namespace":"crons","uid":"f2fa1785-2b18-4227-a1d2-1eca746c5c3e","resourceVersion":"539","generation":1,"creationTimestamp":"2026-12-27T10:38:27Z","labels":{"app":"other","batch.kubernetes.io/controller-uid":"f2fa1785-2b18-4227-a1d2-1eca746c5c3e","batch.kubernetes.io/job-name":"other","controller-uid":"f2fa1785-2b18-4227-a1d2-1eca746c5c3e","job-name":"other"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2026-12-27T10:38:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:active":{},"f:ready":{},"f:startTime":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"}]},"spec":{"parallelism":1,"completions":1,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"f2fa1785-2b18-4227-a1d2-1eca746c5c3e"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"other","batch.kubernetes.io/controller-uid":"f2fa1785-2b18-4227-a1d2-1eca746c5c3e","batch.kubernetes.io/job-name":"other","controller-uid":"f2fa1785-2b18-4227-a1d2-1eca746c5c3e","job-name":"other"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":false,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"startTime":"2026-12-27T10:38:27Z","active":1,"terminating":0,"uncountedTerminatedPods":{},"ready":1}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:38:29 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/crons
  response:
    body:
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"crons","uid":"bd1262e5-3282-4797-91e7-09e18826c4f5","resourceVersion":"491","creationTimestamp":"2026-12-27T10:38:26Z","labels":{"kubernetes.io/metadata.name":"crons"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:38:29 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/crons/limitranges?limit=500
  response:
    body:
      string: '{"kind":"LimitRangeList","apiVersion":"v1","metadata":{"resourceVersion":"539"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:38:29 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/crons/resourcequotas?limit=500
  response:
    body:
      string: '{"kind":"ResourceQuotaList","apiVersion":"v1","metadata":{"resourceVersion":"539"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:38:29 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"aa35a4e3-46b3-44df-a938-637fe0af9036","resourceVersion":"407","creationTimestamp":"2026-12-27T10:37:40Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2026-12-27T10:37:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"60s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}, \"quota\":
        {\"reclaimAfter\": \"1h\"}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:38:29 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/crons/jobs/nightly-2
  response:
    body:
      string: '{"kind":"Job","apiVersion":"batch/v1","metadata":{"name":"nightly-2","namespace":"crons","uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","resourceVersion":"536","generation":1,"creationTimestamp":"2026-12-27T10:38:27Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","job-name":"nightly-2"},"annotations":{"cronjob.kubernetes.io/instantiate":"manual"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"CronJob","name":"nightly","uid":"2b28aabf-9114-46bb-a405-7cd51e83140b","controller":true}],"managedFields":[{"manager":"kubectl-create","operation":"Update","apiVersion":"batch/v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:cronjob.kubernetes.io/instantiate":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/preemptible":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"2b28aabf-9114-46bb-a405-7cd51e83140b\"}":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2026-12-27T10:38:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:active":{},"f:ready":{},"f:startTime":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"}]},"spec":{"parallelism":2,"completions":2,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"","batch.kubernetes.io/controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","job-name":"nightly-2"},"annotations":{"coloc.dev/gang-size":"2"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":false,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"startTime":"2026-12-27T10:38:27Z","active":2,"terminating":0,"uncountedTerminatedPods":{},"ready":2}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:38:29 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/crons/pods?labelSelector=batch.kubernetes.io%2Fcontroller-uid%3D7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff&limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"539"},"items":[{"metadata":{"name":"nightly-2-6lxt8","generateName":"nightly-2-","namespace":"crons","uid":"e135f103-8692-4fb6-9dce-e7a7c92c11bd","resourceVersion":"517","generation":1,"creationTimestamp":"2026-12-27T10:38:27Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","job-name":"nightly-2"},"annotations":{"coloc.dev/gang-size":"2"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"nightly-2","uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:coloc.dev/preemptible":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"explain-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"}],"startTime":"2026-12-27T10:38:27Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2026-12-27T10:38:27Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"1"},"resources":{"requests":{"cpu":"1"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"nightly-2-d4s7b","generateName":"nightly-2-","namespace":"crons","uid":"767497f8-b14e-4f6d-9a3e-98708d2f8341","resourceVersion":"523","generation":1,"creationTimestamp":"2026-12-27T10:38:27Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","job-name":"nightly-2"},"annotations":{"coloc.dev/gang-size":"2"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"nightly-2","uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:coloc.dev/preemptible":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"explain-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"}],"startTime":"2026-12-27T10:38:27Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2026-12-27T10:38:27Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"1"},"resources":{"requests":{"cpu":"1"}}}],"qosClass":"Burstable"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:38:29 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/batch/v1/namespaces/crons/jobs/nightly-2
  response:
    body:
      string: '{"kind":"Job","apiVersion":"batch/v1","metadata":{"name":"nightly-2","namespace":"crons","uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","resourceVersion":"536","generation":1,"creationTimestamp":"2026-12-27T10:38:27Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","job-name":"nightly-2"},"annotations":{"cronjob.kubernetes.io/instantiate":"manual"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"CronJob","name":"nightly","uid":"2b28aabf-9114-46bb-a405-7cd51e83140b","controller":true}],"managedFields":[{"manager":"kubectl-create","operation":"Update","apiVersion":"batch/v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:cronjob.kubernetes.io/instantiate":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/preemptible":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"2b28aabf-9114-46bb-a405-7cd51e83140b\"}":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2026-12-27T10:38:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:active":{},"f:ready":{},"f:startTime":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"}]},"spec":{"parallelism":2,"completions":2,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"","batch.kubernetes.io/controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","job-name":"nightly-2"},"annotations":{"coloc.dev/gang-size":"2"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":false,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"startTime":"2026-12-27T10:38:27Z","active":2,"terminating":0,"uncountedTerminatedPods":{},"ready":2}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:38:29 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/crons/events?fieldSelector=involvedObject.uid%3D7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff%2Creason%3DPodEvicted&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"539"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:38:29 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes/explain-node
  response:
    body:
      string: '{"kind":"Node","apiVersion":"v1","metadata":{"name":"explain-node","uid":"3a49c71c-d3d7-4b52-afec-15a0e689a5d2","resourceVersion":"482","creationTimestamp":"2026-12-27T10:38:21Z","labels":{"kubernetes.io/hostname":"explain-node","kubernetes.io/os":"linux"},"annotations":{"node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}}]},"spec":{},"status":{"capacity":{"cpu":"8","ephemeral-storage":"100Gi","memory":"32Gi","pods":"110"},"allocatable":{"cpu":"8","ephemeral-storage":"100Gi","memory":"32Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2026-12-27T10:38:21Z","lastTransitionTime":"2026-12-27T10:38:21Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:38:29 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/pods?fieldSelector=spec.nodeName%3Dexplain-node&limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"539"},"items":[{"metadata":{"name":"nightly-1-cnjb4","generateName":"nightly-1-","namespace":"crons","uid":"cb5ccb5a-cb00-4274-a0b5-e2f94980a840","resourceVersion":"507","generation":1,"creationTimestamp":"2026-12-27T10:38:27Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"c846e1da-fcba-4c97-9842-4de653a0f363","batch.kubernetes.io/job-name":"nightly-1","coloc.dev/preemptible":"true","controller-uid":"c846e1da-fcba-4c97-9842-4de653a0f363","job-name":"nightly-1"},"annotations":{"coloc.dev/gang-size":"2"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"nightly-1","uid":"c846e1da-fcba-4c97-9842-4de653a0f363","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:coloc.dev/preemptible":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"c846e1da-fcba-4c97-9842-4de653a0f363\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"explain-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"}],"startTime":"2026-12-27T10:38:27Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2026-12-27T10:38:27Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"1"},"resources":{"requests":{"cpu":"1"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"nightly-1-z44mt","generateName":"nightly-1-","namespace":"crons","uid":"ee060ca8-dec2-47a8-9f92-5ea94ae002d8","resourceVersion":"502","generation":1,"creationTimestamp":"2026-12-27T10:38:27Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"c846e1da-fcba-4c97-9842-4de653a0f363","batch.kubernetes.io/job-name":"nightly-1","coloc.dev/preemptible":"true","controller-uid":"c846e1da-fcba-4c97-9842-4de653a0f363","job-name":"nightly-1"},"annotations":{"coloc.dev/gang-size":"2"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"nightly-1","uid":"c846e1da-fcba-4c97-9842-4de653a0f363","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:coloc.dev/preemptible":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"c846e1da-fcba-4c97-9842-4de653a0f363\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"explain-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"}],"startTime":"2026-12-27T10:38:27Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2026-12-27T10:38:27Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"1"},"resources":{"requests":{"cpu":"1"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"nightly-2-6lxt8","generateName":"nightly-2-","namespace":"crons","uid":"e135f103-8692-4fb6-9dce-e7a7c92c11bd","resourceVersion":"517","generation":1,"creationTimestamp":"2026-12-27T10:38:27Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","job-name":"nightly-2"},"annotations":{"coloc.dev/gang-size":"2"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"nightly-2","uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:coloc.dev/preemptible":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"explain-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"}],"startTime":"2026-12-27T10:38:27Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2026-12-27T10:38:27Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"1"},"resources":{"requests":{"cpu":"1"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"nightly-2-d4s7b","generateName":"nightly-2-","namespace":"crons","uid":"767497f8-b14e-4f6d-9a3e-98708d2f8341","resourceVersion":"523","generation":1,"creationTimestamp":"2026-12-27T10:38:27Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","job-name":"nightly-2"},"annotations":{"coloc.dev/gang-size":"2"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"nightly-2","uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:coloc.dev/preemptible":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"explain-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"}],"startTime":"2026-12-27T10:38:27Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2026-12-27T10:38:27Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"1"},"resources":{"requests":{"cpu":"1"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"other-7kl6t","generateName":"other-","namespace":"crons","uid":"b668c7e4-8f20-423a-b2a2-9e4ee721c67f","resourceVersion":"531","generation":1,"creationTimestamp":"2026-12-27T10:38:27Z","labels":{"app":"other","batch.kubernetes.io/controller-uid":"f2fa1785-2b18-4227-a1d2-1eca746c5c3e","batch.kubernetes.io/job-name":"other","controller-uid":"f2fa1785-2b18-4227-a1d2-1eca746c5c3e","job-name":"other"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"other","uid":"f2fa1785-2b18-4227-a1d2-1eca746c5c3e","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"f2fa1785-2b18-4227-a1d2-1eca746c5c3e\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"explain-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"}],"startTime":"2026-12-27T10:38:27Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2026-12-27T10:38:27Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"resources":{}}],"qosClass":"BestEffort"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:38:29 GMT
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
      string: '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"leases.coordination.k8s.io
        \"coloc-controller\" not found","reason":"NotFound","details":{"name":"coloc-controller","group":"coordination.k8s.io","kind":"leases"},"code":404}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:38:29 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/crons/pods/nightly-2-6lxt8
  response:
    body:
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"nightly-2-6lxt8","generateName":"nightly-2-","namespace":"crons","uid":"e135f103-8692-4fb6-9dce-e7a7c92c11bd","resourceVersion":"517","generation":1,"creationTimestamp":"2026-12-27T10:38:27Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","job-name":"nightly-2"},"annotations":{"coloc.dev/gang-size":"2"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"nightly-2","uid":"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:coloc.dev/preemptible":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"7ef588b9-f3c2-4d99-a02f-5d45ee6d8bff\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"explain-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-12-27T10:38:27Z"}],"startTime":"2026-12-27T10:38:27Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2026-12-27T10:38:27Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"1"},"resources":{"requests":{"cpu":"1"}}}],"qosClass":"Burstable"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:38:29 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/apis/coloc.dev/v1alpha1/elasticquotas?limit=500
  response:
    body:
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"539"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:38:29 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/crons
  response:
    body:
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"crons","uid":"bd1262e5-3282-4797-91e7-09e18826c4f5","resourceVersion":"491","creationTimestamp":"2026-12-27T10:38:26Z","labels":{"kubernetes.io/metadata.name":"crons"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2026-12-27T10:38:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sun, 27 Dec 2026 10:38:29 GMT
    status:
      code: 200
      message: OK
version: 1
