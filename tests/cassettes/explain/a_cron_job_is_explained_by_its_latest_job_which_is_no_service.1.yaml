interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/crons/events?fieldSelector=involvedObject.kind%3DCronJob%2CinvolvedObject.name%3Dnightly&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"1563"},"items":[{"metadata":{"name":"nightly.18f6f66dff306d88","namespace":"crons","uid":"ccc3dac3-3964-4941-bdbd-deddd33b9405","resourceVersion":"1561","creationTimestamp":"2027-01-02T13:20:53Z","managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"CronJob","namespace":"crons","name":"nightly","uid":"9c87baf0-6bb7-428c-837f-04825002cd2f","apiVersion":"batch/v1","resourceVersion":"1518"},"reason":"UnexpectedJob","message":"Saw
        a job that the controller did not create or forgot: nightly-1","source":{"component":"cronjob-controller"},"firstTimestamp":"2027-01-02T13:20:53Z","lastTimestamp":"2027-01-02T13:20:54Z","count":6,"type":"Warning","eventTime":null,"reportingComponent":"cronjob-controller","reportingInstance":""},{"metadata":{"name":"nightly.18f6f66e0c17fa0f","namespace":"crons","uid":"7f208ccb-574f-483f-9ce9-856513dccc85","resourceVersion":"1562","creationTimestamp":"2027-01-02T13:20:53Z","managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:count":{},"f:firstTimestamp":{},"f:involvedObject":{},"f:lastTimestamp":{},"f:message":{},"f:reason":{},"f:reportingComponent":{},"f:source":{"f:component":{}},"f:type":{}}}]},"involvedObject":{"kind":"CronJob","namespace":"crons","name":"nightly","uid":"9c87baf0-6bb7-428c-837f-04825002cd2f","apiVersion":"batch/v1","resourceVersion":"1518"},"reason":"UnexpectedJob","message":"Saw
        a job that the controller did not create or forgot: nightly-2","source":{"component":"cronjob-controller"},"firstTimestamp":"2027-01-02T13:20:53Z","lastTimestamp":"2027-01-02T13:20:54Z","count":4,"type":"Warning","eventTime":null,"reportingComponent":"cronjob-controller","reportingInstance":""}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:55 GMT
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
      string: '{"kind":"CronJob","apiVersion":"batch/v1","metadata":{"name":"nightly","namespace":"crons","uid":"9c87baf0-6bb7-428c-837f-04825002cd2f","resourceVersion":"1518","generation":1,"creationTimestamp":"2027-01-02T13:20:53Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:concurrencyPolicy":{},"f:failedJobsHistoryLimit":{},"f:jobTemplate":{"f:spec":{"f:completions":{},"f:parallelism":{},"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}},"f:schedule":{},"f:successfulJobsHistoryLimit":{},"f:suspend":{}}}}]},"spec":{"schedule":"@yearly","concurrencyPolicy":"Allow","suspend":false,"jobTemplate":{"metadata":{},"spec":{"parallelism":2,"completions":2,"template":{"metadata":{"labels":{"app":"","coloc.dev/preemptible":"true"},"annotations":{"coloc.dev/gang-size":"2"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}}}},"successfulJobsHistoryLimit":3,"failedJobsHistoryLimit":1},"status":{}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:55 GMT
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
      string: '{"kind":"CronJob","apiVersion":"batch/v1","metadata":{"name":"nightly","namespace":"crons","uid":"9c87baf0-6bb7-428c-837f-04825002cd2f","resourceVersion":"1518","generation":1,"creationTimestamp":"2027-01-02T13:20:53Z","managedFields":[{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:concurrencyPolicy":{},"f:failedJobsHistoryLimit":{},"f:jobTemplate":{"f:spec":{"f:completions":{},"f:parallelism":{},"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}},"f:schedule":{},"f:successfulJobsHistoryLimit":{},"f:suspend":{}}}}]},"spec":{"schedule":"@yearly","concurrencyPolicy":"Allow","suspend":false,"jobTemplate":{"metadata":{},"spec":{"parallelism":2,"completions":2,"template":{"metadata":{"labels":{"app":"","coloc.dev/preemptible":"true"},"annotations":{"coloc.dev/gang-size":"2"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}}}},"successfulJobsHistoryLimit":3,"failedJobsHistoryLimit":1},"status":{}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:55 GMT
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
      string: '{"kind":"JobList","apiVersion":"batch/v1","metadata":{"resourceVersion":"1563"},"items":[{"metadata":{"name":"nightly-1","namespace":"crons","uid":"3a516e58-2170-4bde-a1f4-1699ae173640","resourceVersion":"1557","generation":1,"creationTimestamp":"2027-01-02T13:20:53Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"3a516e58-2170-4bde-a1f4-1699ae173640","batch.kubernetes.io/job-name":"nightly-1","coloc.dev/preemptible":"true","controller-uid":"3a516e58-2170-4bde-a1f4-1699ae173640","job-name":"nightly-1"},"annotations":{"cronjob.kubernetes.io/instantiate":"manual"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"CronJob","name":"nightly","uid":"9c87baf0-6bb7-428c-837f-04825002cd2f","controller":true}],"managedFields":[{"manager":"kubectl-create","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:cronjob.kubernetes.io/instantiate":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/preemptible":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"9c87baf0-6bb7-428c-837f-04825002cd2f\"}":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:20:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:active":{},"f:ready":{},"f:startTime":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"}]},"spec":{"parallelism":2,"completions":2,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"3a516e58-2170-4bde-a1f4-1699ae173640"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"","batch.kubernetes.io/controller-uid":"3a516e58-2170-4bde-a1f4-1699ae173640","batch.kubernetes.io/job-name":"nightly-1","coloc.dev/preemptible":"true","controller-uid":"3a516e58-2170-4bde-a1f4-1699ae173640","job-name":"nightly-1"},"annotations":{"coloc.dev/gang-size":"2"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":false,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"startTime":"2027-01-02T13:20:53Z","active":2,"terminating":0,"uncountedTerminatedPods":{},"ready":2}},{"metadata":{"name":"nightly-2","namespace":"crons","uid":"17d2b448-75b3-44bc-962a-1473bd821a48","resourceVersion":"1560","generation":1,"creationTimestamp":"2027-01-02T13:20:53Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","job-name":"nightly-2"},"annotations":{"cronjob.kubernetes.io/instantiate":"manual"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"CronJob","name":"nightly","uid":"9c87baf0-6bb7-428c-837f-04825002cd2f","controller":true}],"managedFields":[{"manager":"kubectl-create","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:cronjob.kubernetes.io/instantiate":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/preemptible":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"9c87baf0-6bb7-428c-837f-04825002cd2f\"}":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:20:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:active":{},"f:ready":{},"f:startTime":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"}]},"spec":{"parallelism":2,"completions":2,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"","batch.kubernetes.io/controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","job-name":"nightly-2"},"annotations":{"coloc.dev/gang-size":"2"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":false,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"startTime":"2027-01-02T13:20:53Z","active":2,"terminating":0,"uncountedTerminatedPods":{},"ready":2}},{"metadata":{"name":"other","namespace":"crons","uid":"1d99ec34-582c-4e55-b0ef-320b1048ba7f","resourceVersion":"1563","generation":1,"creationTimestamp":"2027-01-02T13:20:53Z","labels":{"app":"other","batch.kubernetes.io/controller-uid":"1d99ec34-582c-4e55-b0ef-320b1048ba7f","batch.kubernetes.io/job-name":"other","controller-uid":"1d99ec34-582c-4e55-b0ef-320b1048ba7f","job-name":"other"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:20:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:active":{},"f:ready":{},"f:startTime":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"}]},"spec":{"parallelism":1,"completions":1,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"1d99ec34-582c-4e55-b0ef-320b1048ba7f"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"other","batch.kubernetes.io/controller-uid":"1d99ec34-582c-4e55-b0ef-320b1048ba7f","batch.kubernetes.io/job-name":"other","controller-uid":"1d99ec34-582c-4e55-b0ef-320b1048ba7f","job-name":"other"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":false,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"startTime":"2027-01-02T13:20:53Z","active":1,"terminating":0,"uncountedTerminatedPods":{},"ready":1}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:55 GMT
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
      string: '{"kind":"Namespace","apiVersion":"v1","metadata":{"name":"crons","uid":"37c13d19-4ff2-41e4-8c7b-18f3fa416f39","resourceVersion":"1515","creationTimestamp":"2027-01-02T13:20:53Z","labels":{"kubernetes.io/metadata.name":"crons"},"managedFields":[{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}]},"spec":{"finalizers":["kubernetes"]},"status":{"phase":"Active"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:55 GMT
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
      string: '{"kind":"LimitRangeList","apiVersion":"v1","metadata":{"resourceVersion":"1563"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:55 GMT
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
      string: '{"kind":"ResourceQuotaList","apiVersion":"v1","metadata":{"resourceVersion":"1563"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:55 GMT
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
      string: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"coloc-controller","namespace":"coloc-system","uid":"6fea9f3c-b090-4306-9f92-be9bedf355b0","resourceVersion":"1422","creationTimestamp":"2027-01-02T13:15:34Z","labels":{"app.kubernetes.io/name":"coloc","app.kubernetes.io/part-of":"coloc"},"managedFields":[{"manager":"kubectl","operation":"Apply","apiVersion":"v1","time":"2027-01-02T13:15:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{},"f:app.kubernetes.io/part-of":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}}}}]},"data":{"config.yaml":"{\"leaderElection\":
        {\"leaseDuration\": \"60s\"}, \"usage\": {\"interval\": \"200ms\", \"window\":
        \"1s\", \"staleAfter\": \"30s\"}, \"capacity\": {\"settle\": \"200ms\"}, \"quota\":
        {\"reclaimAfter\": \"1h\"}}"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:55 GMT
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
      string: '{"kind":"Job","apiVersion":"batch/v1","metadata":{"name":"nightly-2","namespace":"crons","uid":"17d2b448-75b3-44bc-962a-1473bd821a48","resourceVersion":"1560","generation":1,"creationTimestamp":"2027-01-02T13:20:53Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","job-name":"nightly-2"},"annotations":{"cronjob.kubernetes.io/instantiate":"manual"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"CronJob","name":"nightly","uid":"9c87baf0-6bb7-428c-837f-04825002cd2f","controller":true}],"managedFields":[{"manager":"kubectl-create","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:cronjob.kubernetes.io/instantiate":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/preemptible":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"9c87baf0-6bb7-428c-837f-04825002cd2f\"}":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:20:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:active":{},"f:ready":{},"f:startTime":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"}]},"spec":{"parallelism":2,"completions":2,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"","batch.kubernetes.io/controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","job-name":"nightly-2"},"annotations":{"coloc.dev/gang-size":"2"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":false,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"startTime":"2027-01-02T13:20:53Z","active":2,"terminating":0,"uncountedTerminatedPods":{},"ready":2}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:55 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/crons/pods?labelSelector=batch.kubernetes.io%2Fcontroller-uid%3D17d2b448-75b3-44bc-962a-1473bd821a48&limit=500
  response:
    body:
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"1563"},"items":[{"metadata":{"name":"nightly-2-5s8zb","generateName":"nightly-2-","namespace":"crons","uid":"7178336b-c488-4ec8-af4c-015d1456c1dc","resourceVersion":"1544","generation":1,"creationTimestamp":"2027-01-02T13:20:53Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","job-name":"nightly-2"},"annotations":{"coloc.dev/gang-size":"2"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"nightly-2","uid":"17d2b448-75b3-44bc-962a-1473bd821a48","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:coloc.dev/preemptible":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"17d2b448-75b3-44bc-962a-1473bd821a48\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"explain-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"}],"startTime":"2027-01-02T13:20:53Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:20:53Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"1"},"resources":{"requests":{"cpu":"1"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"nightly-2-jlqpb","generateName":"nightly-2-","namespace":"crons","uid":"eebd39aa-e103-4b59-9da5-e9694e407394","resourceVersion":"1547","generation":1,"creationTimestamp":"2027-01-02T13:20:53Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","job-name":"nightly-2"},"annotations":{"coloc.dev/gang-size":"2"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"nightly-2","uid":"17d2b448-75b3-44bc-962a-1473bd821a48","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:coloc.dev/preemptible":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"17d2b448-75b3-44bc-962a-1473bd821a48\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"explain-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"}],"startTime":"2027-01-02T13:20:53Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:20:53Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"1"},"resources":{"requests":{"cpu":"1"}}}],"qosClass":"Burstable"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:55 GMT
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
      string: '{"kind":"Job","apiVersion":"batch/v1","metadata":{"name":"nightly-2","namespace":"crons","uid":"17d2b448-75b3-44bc-962a-1473bd821a48","resourceVersion":"1560","generation":1,"creationTimestamp":"2027-01-02T13:20:53Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","job-name":"nightly-2"},"annotations":{"cronjob.kubernetes.io/instantiate":"manual"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"CronJob","name":"nightly","uid":"9c87baf0-6bb7-428c-837f-04825002cd2f","controller":true}],"managedFields":[{"manager":"kubectl-create","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:cronjob.kubernetes.io/instantiate":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/preemptible":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"9c87baf0-6bb7-428c-837f-04825002cd2f\"}":{}}},"f:spec":{"f:backoffLimit":{},"f:completionMode":{},"f:completions":{},"f:manualSelector":{},"f:parallelism":{},"f:podReplacementPolicy":{},"f:suspend":{},"f:template":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:labels":{".":{},"f:app":{},"f:coloc.dev/preemptible":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"batch/v1","time":"2027-01-02T13:20:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:active":{},"f:ready":{},"f:startTime":{},"f:terminating":{},"f:uncountedTerminatedPods":{}}},"subresource":"status"}]},"spec":{"parallelism":2,"completions":2,"backoffLimit":6,"selector":{"matchLabels":{"batch.kubernetes.io/controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48"}},"manualSelector":false,"template":{"metadata":{"labels":{"app":"","batch.kubernetes.io/controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","job-name":"nightly-2"},"annotations":{"coloc.dev/gang-size":"2"}},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}},"completionMode":"NonIndexed","suspend":false,"podReplacementPolicy":"TerminatingOrFailed"},"status":{"startTime":"2027-01-02T13:20:53Z","active":2,"terminating":0,"uncountedTerminatedPods":{},"ready":2}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:55 GMT
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/crons/events?fieldSelector=involvedObject.uid%3D17d2b448-75b3-44bc-962a-1473bd821a48%2Creason%3DPodEvicted&limit=500
  response:
    body:
      string: '{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"1563"},"items":[]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:55 GMT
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
      string: '{"kind":"Node","apiVersion":"v1","metadata":{"name":"explain-node","uid":"6900cca8-3724-4dfb-860d-89d760e4340b","resourceVersion":"1501","creationTimestamp":"2027-01-02T13:20:47Z","labels":{"kubernetes.io/hostname":"explain-node","kubernetes.io/os":"linux"},"annotations":{"node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}}]},"spec":{},"status":{"capacity":{"cpu":"8","ephemeral-storage":"100Gi","memory":"32Gi","pods":"110"},"allocatable":{"cpu":"8","ephemeral-storage":"100Gi","memory":"32Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:20:47Z","lastTransitionTime":"2027-01-02T13:20:47Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:55 GMT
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
      string: '{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"1563"},"items":[{"metadata":{"name":"nightly-1-nq5s8","generateName":"nightly-1-","namespace":"crons","uid":"d9cc836d-d721-4feb-a38e-213b66a74d5e","resourceVersion":"1525","generation":1,"creationTimestamp":"2027-01-02T13:20:53Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"3a516e58-2170-4bde-a1f4-1699ae173640","batch.kubernetes.io/job-name":"nightly-1","coloc.dev/preemptible":"true","controller-uid":"3a516e58-2170-4bde-a1f4-1699ae173640","job-name":"nightly-1"},"annotations":{"coloc.dev/gang-size":"2"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"nightly-1","uid":"3a516e58-2170-4bde-a1f4-1699ae173640","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:coloc.dev/preemptible":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"3a516e58-2170-4bde-a1f4-1699ae173640\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"explain-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"}],"startTime":"2027-01-02T13:20:53Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:20:53Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"1"},"resources":{"requests":{"cpu":"1"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"nightly-1-tqm54","generateName":"nightly-1-","namespace":"crons","uid":"f28289ff-613d-4ed1-b12a-86e419790798","resourceVersion":"1530","generation":1,"creationTimestamp":"2027-01-02T13:20:53Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"3a516e58-2170-4bde-a1f4-1699ae173640","batch.kubernetes.io/job-name":"nightly-1","coloc.dev/preemptible":"true","controller-uid":"3a516e58-2170-4bde-a1f4-1699ae173640","job-name":"nightly-1"},"annotations":{"coloc.dev/gang-size":"2"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"nightly-1","uid":"3a516e58-2170-4bde-a1f4-1699ae173640","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:coloc.dev/preemptible":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"3a516e58-2170-4bde-a1f4-1699ae173640\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"explain-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"}],"startTime":"2027-01-02T13:20:53Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:20:53Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"1"},"resources":{"requests":{"cpu":"1"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"nightly-2-5s8zb","generateName":"nightly-2-","namespace":"crons","uid":"7178336b-c488-4ec8-af4c-015d1456c1dc","resourceVersion":"1544","generation":1,"creationTimestamp":"2027-01-02T13:20:53Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","job-name":"nightly-2"},"annotations":{"coloc.dev/gang-size":"2"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"nightly-2","uid":"17d2b448-75b3-44bc-962a-1473bd821a48","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:coloc.dev/preemptible":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"17d2b448-75b3-44bc-962a-1473bd821a48\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"explain-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"}],"startTime":"2027-01-02T13:20:53Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:20:53Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"1"},"resources":{"requests":{"cpu":"1"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"nightly-2-jlqpb","generateName":"nightly-2-","namespace":"crons","uid":"eebd39aa-e103-4b59-9da5-e9694e407394","resourceVersion":"1547","generation":1,"creationTimestamp":"2027-01-02T13:20:53Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","job-name":"nightly-2"},"annotations":{"coloc.dev/gang-size":"2"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"nightly-2","uid":"17d2b448-75b3-44bc-962a-1473bd821a48","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:coloc.dev/preemptible":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"17d2b448-75b3-44bc-962a-1473bd821a48\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"explain-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"}],"startTime":"2027-01-02T13:20:53Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:20:53Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"1"},"resources":{"requests":{"cpu":"1"}}}],"qosClass":"Burstable"}},{"metadata":{"name":"other-gpsh6","generateName":"other-","namespace":"crons","uid":"3ee387f3-3cb7-41b3-aa36-95a8b29128af","resourceVersion":"1555","generation":1,"creationTimestamp":"2027-01-02T13:20:53Z","labels":{"app":"other","batch.kubernetes.io/controller-uid":"1d99ec34-582c-4e55-b0ef-320b1048ba7f","batch.kubernetes.io/job-name":"other","controller-uid":"1d99ec34-582c-4e55-b0ef-320b1048ba7f","job-name":"other"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"other","uid":"1d99ec34-582c-4e55-b0ef-320b1048ba7f","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"1d99ec34-582c-4e55-b0ef-320b1048ba7f\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"explain-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"}],"startTime":"2027-01-02T13:20:53Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:20:53Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"resources":{}}],"qosClass":"BestEffort"}}]}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:55 GMT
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
      - Sat, 02 Jan 2027 13:20:55 GMT
    status:
      code: 404
      message: Not Found
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/namespaces/crons/pods/nightly-2-5s8zb
  response:
    body:
      string: '{"kind":"Pod","apiVersion":"v1","metadata":{"name":"nightly-2-5s8zb","generateName":"nightly-2-","namespace":"crons","uid":"7178336b-c488-4ec8-af4c-015d1456c1dc","resourceVersion":"1544","generation":1,"creationTimestamp":"2027-01-02T13:20:53Z","labels":{"app":"","batch.kubernetes.io/controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","batch.kubernetes.io/job-name":"nightly-2","coloc.dev/preemptible":"true","controller-uid":"17d2b448-75b3-44bc-962a-1473bd821a48","job-name":"nightly-2"},"annotations":{"coloc.dev/gang-size":"2"},"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"nightly-2","uid":"17d2b448-75b3-44bc-962a-1473bd821a48","controller":true,"blockOwnerDeletion":true}],"finalizers":["batch.kubernetes.io/job-tracking"],"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:coloc.dev/gang-size":{}},"f:finalizers":{".":{},"v:\"batch.kubernetes.io/job-tracking\"":{}},"f:generateName":{},"f:labels":{".":{},"f:app":{},"f:batch.kubernetes.io/controller-uid":{},"f:batch.kubernetes.io/job-name":{},"f:coloc.dev/preemptible":{},"f:controller-uid":{},"f:job-name":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"17d2b448-75b3-44bc-962a-1473bd821a48\"}":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{".":{},"f:requests":{".":{},"f:cpu":{}}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:20:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{"k:{\"type\":\"ContainersReady\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Initialized\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"PodReadyToStartContainers\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastProbeTime":{},"f:lastTransitionTime":{},"f:status":{},"f:type":{}}},"f:containerStatuses":{},"f:phase":{},"f:startTime":{}}},"subresource":"status"}]},"spec":{"containers":[{"name":"main","image":"localhost/box:1","resources":{"requests":{"cpu":"1"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Never"}],"restartPolicy":"Never","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","nodeName":"explain-node","securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":300},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":300}],"priority":0,"enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority"},"status":{"phase":"Running","conditions":[{"type":"PodReadyToStartContainers","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"Initialized","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"ContainersReady","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"},{"type":"PodScheduled","status":"True","lastProbeTime":null,"lastTransitionTime":"2027-01-02T13:20:53Z"}],"startTime":"2027-01-02T13:20:53Z","containerStatuses":[{"name":"main","state":{"running":{"startedAt":"2027-01-02T13:20:53Z"}},"lastState":{},"ready":true,"restartCount":0,"image":"localhost/box:1","imageID":"localhost/box:1","started":true,"allocatedResources":{"cpu":"1"},"resources":{"requests":{"cpu":"1"}}}],"qosClass":"Burstable"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:55 GMT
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
      string: '{"apiVersion":"coloc.dev/v1alpha1","items":[],"kind":"ElasticQuotaList","metadata":{"continue":"","resourceVersion":"1563"}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:20:55 GMT
    status:
      code: 200
      message: OK
version: 1
