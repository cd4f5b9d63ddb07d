interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://cluster.test/api/v1/nodes/node-a
  response:
    body:
      string: '{"kind":"Node","apiVersion":"v1","metadata":{"name":"node-a","uid":"e4c5dacf-51d5-4a58-9cee-50d8fea080f9","resourceVersion":"1189","creationTimestamp":"2027-01-02T13:24:51Z","labels":{"kubernetes.io/hostname":"node-a","kubernetes.io/os":"linux"},"annotations":{"node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:24:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:24:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}}]},"spec":{},"status":{"capacity":{"cpu":"8","ephemeral-storage":"100Gi","memory":"32Gi","pods":"110"},"allocatable":{"cpu":"8","ephemeral-storage":"100Gi","memory":"32Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:24:51Z","lastTransitionTime":"2027-01-02T13:24:51Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:24:52 GMT
    status:
      code: 200
      message: OK
- request:
    body: '{"metadata":{"annotations":{"coloc.dev/advertised":"{\"example.com/dongle\":
      4}"},"resourceVersion":"1189"},"status":{"capacity":{"example.com/dongle":"4"},"allocatable":{"example.com/dongle":"4"}}}'
    headers: {}
    method: PATCH
    uri: https://cluster.test/api/v1/nodes/node-a/status?fieldManager=coloc
  response:
    body:
      string: '{"kind":"Node","apiVersion":"v1","metadata":{"name":"node-a","uid":"e4c5dacf-51d5-4a58-9cee-50d8fea080f9","resourceVersion":"1199","creationTimestamp":"2027-01-02T13:24:51Z","labels":{"kubernetes.io/hostname":"node-a","kubernetes.io/os":"linux"},"annotations":{"coloc.dev/advertised":"{\"example.com/dongle\":
        4}","node.alpha.kubernetes.io/ttl":"0"},"managedFields":[{"manager":"kube-controller-manager","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:24:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:node.alpha.kubernetes.io/ttl":{}}}}},{"manager":"lab","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:24:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/hostname":{},"f:kubernetes.io/os":{}}}}},{"manager":"coloc","operation":"Update","apiVersion":"v1","time":"2027-01-02T13:24:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:coloc.dev/advertised":{}}},"f:status":{"f:allocatable":{"f:example.com/dongle":{}},"f:capacity":{"f:example.com/dongle":{}}}},"subresource":"status"}]},"spec":{},"status":{"capacity":{"cpu":"8","ephemeral-storage":"100Gi","example.com/dongle":"4","memory":"32Gi","pods":"110"},"allocatable":{"cpu":"8","ephemeral-storage":"100Gi","example.com/dongle":"4","memory":"32Gi","pods":"110"},"conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2027-01-02T13:24:51Z","lastTransitionTime":"2027-01-02T13:24:51Z","reason":"KubeletReady"}],"daemonEndpoints":{"kubeletEndpoint":{"Port":0}},"nodeInfo":{"machineID":"","systemUUID":"","bootID":"","kernelVersion":"","osImage":"","containerRuntimeVersion":"","kubeletVersion":"v1.34.3","kubeProxyVersion":"","operatingSystem":"linux","architecture":""}}}

        '
    headers:
      Content-Type:
      - application/json
      Date:
      - Sat, 02 Jan 2027 13:24:52 GMT
    status:
      code: 200
      message: OK
version: 1
