# Recorded by `python -m tests.upgrade.record 189bc20`.
kind: Namespace
apiVersion: v1
metadata:
  name: test-7
  uid: e174ec59-f4b8-4816-b8f5-015a2418947d
  resourceVersion: '459'
  creationTimestamp: '2027-01-01T06:35:21Z'
  labels:
    kubernetes.io/metadata.name: test-7
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:21Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
kind: Namespace
apiVersion: v1
metadata:
  name: team-2
  uid: 7f97ceb2-cac9-44fe-a577-e3a933017427
  resourceVersion: '481'
  creationTimestamp: '2027-01-01T06:35:22Z'
  labels:
    kubernetes.io/metadata.name: team-2
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:22Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
kind: Namespace
apiVersion: v1
metadata:
  name: test-10
  uid: 01e81bc3-ff21-4da1-9617-0b414be182bd
  resourceVersion: '507'
  creationTimestamp: '2027-01-01T06:35:23Z'
  labels:
    kubernetes.io/metadata.name: test-10
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:23Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
kind: Namespace
apiVersion: v1
metadata:
  name: test-12
  uid: e4396a3d-004a-4313-bf2f-c99c8cd306d8
  resourceVersion: '538'
  creationTimestamp: '2027-01-01T06:35:27Z'
  labels:
    kubernetes.io/metadata.name: test-12
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
kind: Namespace
apiVersion: v1
metadata:
  name: test-15
  uid: 9666dc35-130b-4734-925f-a8b5e9ab6e3c
  resourceVersion: '590'
  creationTimestamp: '2027-01-01T06:35:27Z'
  labels:
    coloc.dev/migrate-on-eviction: 'true'
    coloc.dev/migrating: 'true'
    kubernetes.io/metadata.name: test-15
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {'f:coloc.dev/migrating': {}}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:coloc.dev/migrate-on-eviction': {}, 'f:kubernetes.io/metadata.name': {}}}}}
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
kind: Namespace
apiVersion: v1
metadata:
  name: test-16
  uid: a08f24cc-4f50-42cc-808d-489ed39a997a
  resourceVersion: '610'
  creationTimestamp: '2027-01-01T06:35:27Z'
  labels:
    kubernetes.io/metadata.name: test-16
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
kind: Namespace
apiVersion: v1
metadata:
  name: test-2
  uid: 86caf4c7-b14f-49ed-9786-acdc32d7e793
  resourceVersion: '342'
  creationTimestamp: '2027-01-01T06:35:18Z'
  labels:
    kubernetes.io/metadata.name: test-2
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:18Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
kind: Namespace
apiVersion: v1
metadata:
  name: team-1
  uid: c979141a-acbb-4b45-b9d8-506fde6735f1
  resourceVersion: '389'
  creationTimestamp: '2027-01-01T06:35:19Z'
  labels:
    kubernetes.io/metadata.name: team-1
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
kind: Namespace
apiVersion: v1
metadata:
  name: test-3
  uid: a1fe1ab2-6f86-4cdb-aa65-85555465258d
  resourceVersion: '418'
  creationTimestamp: '2027-01-01T06:35:19Z'
  labels:
    coloc.dev/migrating: 'true'
    kubernetes.io/metadata.name: test-3
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {'f:coloc.dev/migrating': {}}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
kind: Namespace
apiVersion: v1
metadata:
  name: test-5
  uid: b53da393-6854-42ff-a060-29df3fd9a883
  resourceVersion: '385'
  creationTimestamp: '2027-01-01T06:35:19Z'
  labels:
    kubernetes.io/metadata.name: test-5
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
kind: Node
apiVersion: v1
metadata:
  name: node-1
  uid: 38b93730-24cd-4b84-9223-3c8bf3f47ea3
  resourceVersion: '415'
  creationTimestamp: '2027-01-01T06:35:18Z'
  labels:
    kubernetes.io/hostname: node-1
    kubernetes.io/os: linux
  annotations:
    coloc.dev/offer: '{"cpu":{"capacity":10000,"allocatable":10000,"threshold":60,"services":8000,"bound":1000,"requested":1100,"used":10000,"batchUsed":3000},"memory":{"capacity":107374182400,"allocatable":107374182400,"threshold":65,"services":10737418240,"bound":1073741824,"used":11811160064,"batchUsed":1073741824},"batchPods":1}'
    coloc.dev/pressure: '{"cpu":{"used":7000,"capacity":10000,"highMark":6000,"lowMark":5000,"budget":1000,"sampled":1798785319}}'
    coloc.dev/protection: '{"pods":[{"pod":"test-2/job","uid":"8bca015c-872d-4d8d-b5c5-02934ae987e1","limit":1000,"full":4000}]}'
    node.alpha.kubernetes.io/ttl: '0'
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:18Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:node.alpha.kubernetes.io/ttl': {}}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:18Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/hostname': {}, 'f:kubernetes.io/os': {}}}}}
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/offer': {}, 'f:coloc.dev/pressure': {}, 'f:coloc.dev/protection': {}}}, 'f:status': {'f:allocatable': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}, 'f:capacity': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}}}, subresource: status}
spec: {}
status:
  capacity:
    coloc.dev/batch-cpu: 1k
    coloc.dev/batch-memory: '59055800320'
    cpu: '10'
    ephemeral-storage: 100Gi
    memory: 100Gi
    pods: '110'
  allocatable:
    coloc.dev/batch-cpu: 1k
    coloc.dev/batch-memory: '59055800320'
    cpu: '10'
    ephemeral-storage: 100Gi
    memory: 100Gi
    pods: '110'
  conditions:
  - type: Ready
    status: 'True'
    lastHeartbeatTime: '2027-01-01T06:35:18Z'
    lastTransitionTime: '2027-01-01T06:35:18Z'
    reason: KubeletReady
  daemonEndpoints:
    kubeletEndpoint:
      Port: 0
  nodeInfo:
    machineID: ''
    systemUUID: ''
    bootID: ''
    kernelVersion: ''
    osImage: ''
    containerRuntimeVersion: ''
    kubeletVersion: v1.34.3
    kubeProxyVersion: ''
    operatingSystem: linux
    architecture: ''
---
kind: Node
apiVersion: v1
metadata:
  name: node-11
  uid: cd6ba894-d925-4687-8230-9b1bfe04e893
  resourceVersion: '592'
  creationTimestamp: '2027-01-01T06:35:27Z'
  labels:
    kubernetes.io/hostname: node-11
    kubernetes.io/os: linux
    pool: vacating
  annotations:
    coloc.dev/offer: '{"cpu":{"capacity":10000,"allocatable":10000,"threshold":60,"bound":2000,"used":0,"ceiling":0},"memory":{"capacity":34359738368,"allocatable":34359738368,"threshold":65,"bound":1073741824,"used":0,"ceiling":0},"batchPods":1,"withheld":"being vacated"}'
    coloc.dev/vacate: '{"reason":"marked","since":1798785327}'
    node.alpha.kubernetes.io/ttl: '0'
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:coloc.dev/offer': {}, 'f:coloc.dev/vacate': {}}}, 'f:status': {'f:allocatable': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}, 'f:capacity': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:node.alpha.kubernetes.io/ttl': {}}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/hostname': {}, 'f:kubernetes.io/os': {}, 'f:pool': {}}}, 'f:spec': {'f:taints': {}}}}
spec:
  taints:
  - key: DeletionCandidateOfClusterAutoscaler
    value: '1'
    effect: PreferNoSchedule
status:
  capacity:
    coloc.dev/batch-cpu: 2k
    coloc.dev/batch-memory: '1073741824'
    cpu: '10'
    ephemeral-storage: 100Gi
    memory: 32Gi
    pods: '110'
  allocatable:
    coloc.dev/batch-cpu: 2k
    coloc.dev/batch-memory: '1073741824'
    cpu: '10'
    ephemeral-storage: 100Gi
    memory: 32Gi
    pods: '110'
  conditions:
  - type: Ready
    status: 'True'
    lastHeartbeatTime: '2027-01-01T06:35:27Z'
    lastTransitionTime: '2027-01-01T06:35:27Z'
    reason: KubeletReady
  daemonEndpoints:
    kubeletEndpoint:
      Port: 0
  nodeInfo:
    machineID: ''
    systemUUID: ''
    bootID: ''
    kernelVersion: ''
    osImage: ''
    containerRuntimeVersion: ''
    kubeletVersion: v1.34.3
    kubeProxyVersion: ''
    operatingSystem: linux
    architecture: ''
---
kind: Node
apiVersion: v1
metadata:
  name: node-13
  uid: 6ddb9fd2-4412-49f4-9403-cc867fb6c379
  resourceVersion: '583'
  creationTimestamp: '2027-01-01T06:35:27Z'
  labels:
    coloc.dev/lending: 'true'
    kubernetes.io/hostname: node-13
    kubernetes.io/os: linux
    pool: eviction
  annotations:
    coloc.dev/offer: '{"cpu":{"capacity":8000,"allocatable":8000,"threshold":60,"services":1000,"requested":1000,"used":0},"memory":{"capacity":34359738368,"allocatable":34359738368,"threshold":65,"services":1073741824,"requested":1073741824,"used":0}}'
    node.alpha.kubernetes.io/ttl: '0'
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:coloc.dev/offer': {}}, 'f:labels': {'f:coloc.dev/lending': {}}}, 'f:status': {'f:allocatable': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}, 'f:capacity': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:node.alpha.kubernetes.io/ttl': {}}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/hostname': {}, 'f:kubernetes.io/os': {}, 'f:pool': {}}}}}
spec: {}
status:
  capacity:
    coloc.dev/batch-cpu: '3800'
    coloc.dev/batch-memory: '21260088115'
    cpu: '8'
    ephemeral-storage: 100Gi
    memory: 32Gi
    pods: '110'
  allocatable:
    coloc.dev/batch-cpu: '3800'
    coloc.dev/batch-memory: '21260088115'
    cpu: '8'
    ephemeral-storage: 100Gi
    memory: 32Gi
    pods: '110'
  conditions:
  - type: Ready
    status: 'True'
    lastHeartbeatTime: '2027-01-01T06:35:27Z'
    lastTransitionTime: '2027-01-01T06:35:27Z'
    reason: KubeletReady
  daemonEndpoints:
    kubeletEndpoint:
      Port: 0
  nodeInfo:
    machineID: ''
    systemUUID: ''
    bootID: ''
    kernelVersion: ''
    osImage: ''
    containerRuntimeVersion: ''
    kubeletVersion: v1.34.3
    kubeProxyVersion: ''
    operatingSystem: linux
    architecture: ''
---
kind: Node
apiVersion: v1
metadata:
  name: node-14
  uid: 5b1216c2-3a05-499a-8976-6b9a5a29684a
  resourceVersion: '581'
  creationTimestamp: '2027-01-01T06:35:27Z'
  labels:
    coloc.dev/lending: 'true'
    kubernetes.io/hostname: node-14
    kubernetes.io/os: linux
    pool: eviction
  annotations:
    coloc.dev/offer: '{"cpu":{"capacity":8000,"allocatable":8000,"threshold":60,"used":0},"memory":{"capacity":34359738368,"allocatable":34359738368,"threshold":65,"used":0}}'
    node.alpha.kubernetes.io/ttl: '0'
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:coloc.dev/offer': {}}, 'f:labels': {'f:coloc.dev/lending': {}}}, 'f:status': {'f:allocatable': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}, 'f:capacity': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:node.alpha.kubernetes.io/ttl': {}}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/hostname': {}, 'f:kubernetes.io/os': {}, 'f:pool': {}}}}}
spec: {}
status:
  capacity:
    coloc.dev/batch-cpu: '4800'
    coloc.dev/batch-memory: '22333829939'
    cpu: '8'
    ephemeral-storage: 100Gi
    memory: 32Gi
    pods: '110'
  allocatable:
    coloc.dev/batch-cpu: '4800'
    coloc.dev/batch-memory: '22333829939'
    cpu: '8'
    ephemeral-storage: 100Gi
    memory: 32Gi
    pods: '110'
  conditions:
  - type: Ready
    status: 'True'
    lastHeartbeatTime: '2027-01-01T06:35:27Z'
    lastTransitionTime: '2027-01-01T06:35:27Z'
    reason: KubeletReady
  daemonEndpoints:
    kubeletEndpoint:
      Port: 0
  nodeInfo:
    machineID: ''
    systemUUID: ''
    bootID: ''
    kernelVersion: ''
    osImage: ''
    containerRuntimeVersion: ''
    kubeletVersion: v1.34.3
    kubeProxyVersion: ''
    operatingSystem: linux
    architecture: ''
---
kind: Node
apiVersion: v1
metadata:
  name: node-4
  uid: 48566196-cd46-4094-a0d9-c2d3eb7842c1
  resourceVersion: '448'
  creationTimestamp: '2027-01-01T06:35:19Z'
  labels:
    coloc.dev/lending: 'true'
    kubernetes.io/hostname: node-4
    kubernetes.io/os: linux
  annotations:
    coloc.dev/offer: '{"cpu":{"capacity":8000,"allocatable":8000,"threshold":60,"services":1000,"requested":1000,"used":0},"memory":{"capacity":34359738368,"allocatable":34359738368,"threshold":65,"used":0}}'
    node.alpha.kubernetes.io/ttl: '0'
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:node.alpha.kubernetes.io/ttl': {}}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/hostname': {}, 'f:kubernetes.io/os': {}}}}}
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:20Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/offer': {}}, 'f:labels': {'f:coloc.dev/lending': {}}}, 'f:status': {'f:allocatable': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}, 'f:capacity': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}}}, subresource: status}
spec: {}
status:
  capacity:
    coloc.dev/batch-cpu: '3800'
    coloc.dev/batch-memory: '22333829939'
    cpu: '8'
    ephemeral-storage: 100Gi
    memory: 32Gi
    pods: '110'
  allocatable:
    coloc.dev/batch-cpu: '3800'
    coloc.dev/batch-memory: '22333829939'
    cpu: '8'
    ephemeral-storage: 100Gi
    memory: 32Gi
    pods: '110'
  conditions:
  - type: Ready
    status: 'True'
    lastHeartbeatTime: '2027-01-01T06:35:19Z'
    lastTransitionTime: '2027-01-01T06:35:19Z'
    reason: KubeletReady
  daemonEndpoints:
    kubeletEndpoint:
      Port: 0
  nodeInfo:
    machineID: ''
    systemUUID: ''
    bootID: ''
    kernelVersion: ''
    osImage: ''
    containerRuntimeVersion: ''
    kubeletVersion: v1.34.3
    kubeProxyVersion: ''
    operatingSystem: linux
    architecture: ''
---
kind: Node
apiVersion: v1
metadata:
  name: node-6
  uid: 0e81f13c-03c0-4db1-aff6-7ae778361d24
  resourceVersion: '475'
  creationTimestamp: '2027-01-01T06:35:21Z'
  labels:
    kubernetes.io/hostname: node-6
    kubernetes.io/os: linux
    pool: pause
  annotations:
    coloc.dev/offer: '{"cpu":{"capacity":10000,"allocatable":10000,"threshold":60,"bound":2000,"used":2000,"batchUsed":2000},"memory":{"capacity":34359738368,"allocatable":34359738368,"threshold":65,"bound":2147483648,"used":2147483648,"batchUsed":2147483648},"batchPods":2}'
    coloc.dev/pressure: '{"paused":{}}'
    coloc.dev/protection: '{"pods":[{"pod":"test-7/capped","uid":"9eb6fed6-6165-4780-8045-021da2cc5cd6","limit":50,"full":4000}]}'
    node.alpha.kubernetes.io/ttl: '0'
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:21Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:coloc.dev/offer': {}, 'f:coloc.dev/pressure': {}, 'f:coloc.dev/protection': {}}}, 'f:status': {'f:allocatable': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}, 'f:capacity': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:21Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:node.alpha.kubernetes.io/ttl': {}}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:21Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/hostname': {}, 'f:kubernetes.io/os': {}, 'f:pool': {}}}}}
spec: {}
status:
  capacity:
    coloc.dev/batch-cpu: 6k
    coloc.dev/batch-memory: '22333829939'
    cpu: '10'
    ephemeral-storage: 100Gi
    memory: 32Gi
    pods: '110'
  allocatable:
    coloc.dev/batch-cpu: 6k
    coloc.dev/batch-memory: '22333829939'
    cpu: '10'
    ephemeral-storage: 100Gi
    memory: 32Gi
    pods: '110'
  conditions:
  - type: Ready
    status: 'True'
    lastHeartbeatTime: '2027-01-01T06:35:21Z'
    lastTransitionTime: '2027-01-01T06:35:21Z'
    reason: KubeletReady
  daemonEndpoints:
    kubeletEndpoint:
      Port: 0
  nodeInfo:
    machineID: ''
    systemUUID: ''
    bootID: ''
    kernelVersion: ''
    osImage: ''
    containerRuntimeVersion: ''
    kubeletVersion: v1.34.3
    kubeProxyVersion: ''
    operatingSystem: linux
    architecture: ''
---
kind: Node
apiVersion: v1
metadata:
  name: node-8
  uid: 8f88847b-b36c-4c8c-8360-7a70dce7a980
  resourceVersion: '500'
  creationTimestamp: '2027-01-01T06:35:22Z'
  labels:
    coloc.dev/lending: 'true'
    kubernetes.io/hostname: node-8
    kubernetes.io/os: linux
    pool: gang
  annotations:
    coloc.dev/offer: '{"cpu":{"capacity":8000,"allocatable":8000,"threshold":60,"services":2000,"requested":2000,"used":0},"memory":{"capacity":34359738368,"allocatable":34359738368,"threshold":65,"used":0}}'
    node.alpha.kubernetes.io/ttl: '0'
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:22Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/offer': {}}, 'f:labels': {'f:coloc.dev/lending': {}}}, 'f:status': {'f:allocatable': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}, 'f:capacity': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:22Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:node.alpha.kubernetes.io/ttl': {}}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:22Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/hostname': {}, 'f:kubernetes.io/os': {}, 'f:pool': {}}}}}
spec: {}
status:
  capacity:
    coloc.dev/batch-cpu: '2800'
    coloc.dev/batch-memory: '22333829939'
    cpu: '8'
    ephemeral-storage: 100Gi
    memory: 32Gi
    pods: '110'
  allocatable:
    coloc.dev/batch-cpu: '2800'
    coloc.dev/batch-memory: '22333829939'
    cpu: '8'
    ephemeral-storage: 100Gi
    memory: 32Gi
    pods: '110'
  conditions:
  - type: Ready
    status: 'True'
    lastHeartbeatTime: '2027-01-01T06:35:22Z'
    lastTransitionTime: '2027-01-01T06:35:22Z'
    reason: KubeletReady
  daemonEndpoints:
    kubeletEndpoint:
      Port: 0
  nodeInfo:
    machineID: ''
    systemUUID: ''
    bootID: ''
    kernelVersion: ''
    osImage: ''
    containerRuntimeVersion: ''
    kubeletVersion: v1.34.3
    kubeProxyVersion: ''
    operatingSystem: linux
    architecture: ''
---
kind: Node
apiVersion: v1
metadata:
  name: node-9
  uid: 6ac1bad9-a955-46a2-bc74-e11f08ea1817
  resourceVersion: '513'
  creationTimestamp: '2027-01-01T06:35:23Z'
  labels:
    kubernetes.io/hostname: node-9
    kubernetes.io/os: linux
    pool: fallback
  annotations:
    coloc.dev/cpu-threshold: '0'
    coloc.dev/offer: '{"cpu":{"capacity":8000,"allocatable":8000,"threshold":0.0,"used":0},"memory":{"capacity":34359738368,"allocatable":34359738368,"threshold":65,"used":0}}'
    node.alpha.kubernetes.io/ttl: '0'
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:23Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:coloc.dev/cpu-threshold': {}}}}}
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:23Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:coloc.dev/offer': {}}}, 'f:status': {'f:allocatable': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}, 'f:capacity': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:23Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:node.alpha.kubernetes.io/ttl': {}}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:23Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/hostname': {}, 'f:kubernetes.io/os': {}, 'f:pool': {}}}}}
spec: {}
status:
  capacity:
    coloc.dev/batch-cpu: '0'
    coloc.dev/batch-memory: '22333829939'
    cpu: '8'
    ephemeral-storage: 100Gi
    memory: 32Gi
    pods: '110'
  allocatable:
    coloc.dev/batch-cpu: '0'
    coloc.dev/batch-memory: '22333829939'
    cpu: '8'
    ephemeral-storage: 100Gi
    memory: 32Gi
    pods: '110'
  conditions:
  - type: Ready
    status: 'True'
    lastHeartbeatTime: '2027-01-01T06:35:23Z'
    lastTransitionTime: '2027-01-01T06:35:23Z'
    reason: KubeletReady
  daemonEndpoints:
    kubeletEndpoint:
      Port: 0
  nodeInfo:
    machineID: ''
    systemUUID: ''
    bootID: ''
    kernelVersion: ''
    osImage: ''
    containerRuntimeVersion: ''
    kubeletVersion: v1.34.3
    kubeProxyVersion: ''
    operatingSystem: linux
    architecture: ''
---
apiVersion: coloc.dev/v1alpha1
kind: ElasticQuota
metadata:
  creationTimestamp: '2027-01-01T06:35:19Z'
  generation: 1
  managedFields:
  - {apiVersion: coloc.dev/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {.: {}, 'f:lend': {}, 'f:max': {.: {}, 'f:count/jobs.batch': {}, 'f:cpu': {}}, 'f:namespaces': {.: {}, 'v:"team-1"': {}}, 'f:strict': {}, 'f:weight': {}}}, manager: lab, operation: Update, time: '2027-01-01T06:35:19Z'}
  - {apiVersion: coloc.dev/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:conditions': {.: {}, 'k:{"type":"BatchCapped"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"MinGuaranteed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ResourcesAvailable"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"RoomForRollout"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Valid"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:demand': {.: {}, 'f:count/jobs.batch': {}, 'f:cpu': {}}, 'f:entitled': {.: {}, 'f:count/jobs.batch': {}, 'f:cpu': {}}, 'f:observedGeneration': {}, 'f:summary': {}, 'f:used': {.: {}, 'f:count/jobs.batch': {}, 'f:cpu': {}}, 'f:waiting': {}}}, manager: coloc, operation: Update, subresource: status, time: '2027-01-01T06:35:20Z'}
  name: team-1
  resourceVersion: '446'
  uid: 44e777ee-1da7-4038-9e2d-b525a1d4125f
spec:
  lend: true
  max:
    count/jobs.batch: '5'
    cpu: '1'
  namespaces:
  - team-1
  strict: false
  weight: 1
status:
  conditions:
  - lastTransitionTime: '2027-01-01T06:35:19Z'
    message: ''
    reason: Valid
    status: 'True'
    type: Valid
  - lastTransitionTime: '2027-01-01T06:35:19Z'
    message: ''
    reason: ResourcesAvailable
    status: 'True'
    type: ResourcesAvailable
  - lastTransitionTime: '2027-01-01T06:35:19Z'
    message: ''
    reason: MinGuaranteed
    status: 'True'
    type: MinGuaranteed
  - lastTransitionTime: '2027-01-01T06:35:19Z'
    message: ''
    reason: RoomForRollout
    status: 'True'
    type: RoomForRollout
  - lastTransitionTime: '2027-01-01T06:35:19Z'
    message: max has no coloc.dev/batch-cpu
    reason: OnlyNativeCapped
    status: 'False'
    type: BatchCapped
  demand:
    count/jobs.batch: '0'
    cpu: '1'
  entitled:
    count/jobs.batch: '5'
    cpu: '1'
  observedGeneration: 1
  summary: cpu=0/-/1,count/jobs.batch=0/-/5
  used:
    count/jobs.batch: '0'
    cpu: '0'
  waiting: 1
---
apiVersion: coloc.dev/v1alpha1
kind: ElasticQuota
metadata:
  creationTimestamp: '2027-01-01T06:35:22Z'
  generation: 1
  managedFields:
  - {apiVersion: coloc.dev/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {.: {}, 'f:lend': {}, 'f:max': {.: {}, 'f:cpu': {}}, 'f:namespaces': {.: {}, 'v:"team-2"': {}}, 'f:strict': {}, 'f:weight': {}}}, manager: lab, operation: Update, time: '2027-01-01T06:35:22Z'}
  - {apiVersion: coloc.dev/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:borrowed': {.: {}, 'f:cpu': {}}, 'f:conditions': {.: {}, 'k:{"type":"BatchCapped"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"MinGuaranteed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ResourcesAvailable"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"RoomForRollout"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Valid"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:demand': {.: {}, 'f:cpu': {}}, 'f:entitled': {.: {}, 'f:cpu': {}}, 'f:observedGeneration': {}, 'f:summary': {}, 'f:used': {.: {}, 'f:cpu': {}}, 'f:waiting': {}}}, manager: coloc, operation: Update, subresource: status, time: '2027-01-01T06:35:23Z'}
  name: team-2
  resourceVersion: '503'
  uid: 53f38096-0e1e-4632-a4ba-af99ec878fe1
spec:
  lend: true
  max:
    cpu: '3'
  namespaces:
  - team-2
  strict: false
  weight: 1
status:
  borrowed:
    cpu: '2'
  conditions:
  - lastTransitionTime: '2027-01-01T06:35:22Z'
    message: ''
    reason: Valid
    status: 'True'
    type: Valid
  - lastTransitionTime: '2027-01-01T06:35:22Z'
    message: ''
    reason: ResourcesAvailable
    status: 'True'
    type: ResourcesAvailable
  - lastTransitionTime: '2027-01-01T06:35:22Z'
    message: ''
    reason: MinGuaranteed
    status: 'True'
    type: MinGuaranteed
  - lastTransitionTime: '2027-01-01T06:35:22Z'
    message: ''
    reason: RoomForRollout
    status: 'True'
    type: RoomForRollout
  - lastTransitionTime: '2027-01-01T06:35:22Z'
    message: max has no coloc.dev/batch-cpu
    reason: OnlyNativeCapped
    status: 'False'
    type: BatchCapped
  demand:
    cpu: '3'
  entitled:
    cpu: '3'
  observedGeneration: 1
  summary: cpu=2/-/3
  used:
    cpu: '2'
  waiting: 2
---
kind: StorageClass
apiVersion: storage.k8s.io/v1
metadata:
  name: ssd
  uid: 7a1e96eb-b51c-4dc4-9873-e066ee4063e3
  resourceVersion: '328'
  creationTimestamp: '2027-01-01T06:35:17Z'
  annotations:
    resize.topolvm.io/enabled: 'true'
  managedFields:
  - {manager: lab, operation: Update, apiVersion: storage.k8s.io/v1, time: '2027-01-01T06:35:17Z', fieldsType: FieldsV1, fieldsV1: {'f:allowVolumeExpansion': {}, 'f:metadata': {'f:annotations': {.: {}, 'f:resize.topolvm.io/enabled': {}}}, 'f:provisioner': {}, 'f:reclaimPolicy': {}, 'f:volumeBindingMode': {}}}
provisioner: lab.test/none
reclaimPolicy: Delete
allowVolumeExpansion: true
volumeBindingMode: Immediate
---
kind: PersistentVolume
apiVersion: v1
metadata:
  name: test-5-data
  uid: 69fd1ccb-b245-46dd-878f-7dfe6b5bf9a5
  resourceVersion: '411'
  creationTimestamp: '2027-01-01T06:35:19Z'
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceVersion': {}, 'f:uid': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
spec:
  capacity:
    storage: 10Gi
  csi:
    driver: lab.test
    volumeHandle: none
  accessModes:
  - ReadWriteOnce
  claimRef:
    kind: PersistentVolumeClaim
    namespace: test-5
    name: data
    uid: a65d0c72-67e3-4814-b520-3b330339e732
    apiVersion: v1
    resourceVersion: '409'
  persistentVolumeReclaimPolicy: Retain
  storageClassName: ssd
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-01T06:35:19Z'
---
kind: Pod
apiVersion: v1
metadata:
  name: capped
  namespace: test-7
  uid: 9eb6fed6-6165-4780-8045-021da2cc5cd6
  resourceVersion: '474'
  generation: 2
  creationTimestamp: '2027-01-01T06:35:21Z'
  labels:
    app: capped
    coloc.dev/class: batch
  annotations:
    coloc.dev/isolation: capped
    coloc.dev/resources: '{"containers": {"main": {"requests": {"cpu": "1", "memory": "1Gi"}, "limits": {"cpu": "4"}}}}'
    lab/usage: cpu=1,memory=1Gi
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:21Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:containers': {'k:{"name":"main"}': {'f:resources': {'f:limits': {'f:cpu': {}}}}}}}, subresource: resize}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:21Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/isolation': {}, 'f:lab/usage': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:coloc.dev/class': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:limits': {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:nodeSelector': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:21Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"ContainersReady"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Initialized"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"PodReadyToStartContainers"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
spec:
  containers:
  - name: main
    image: localhost/box:1
    resources:
      limits:
        coloc.dev/batch-cpu: 1k
        coloc.dev/batch-memory: 1Gi
        cpu: 50m
      requests:
        coloc.dev/batch-cpu: 1k
        coloc.dev/batch-memory: 1Gi
        cpu: '0'
        memory: '0'
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: Never
  restartPolicy: Always
  terminationGracePeriodSeconds: 1
  dnsPolicy: ClusterFirst
  nodeSelector:
    kubernetes.io/hostname: node-6
  nodeName: node-6
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priorityClassName: coloc-batch
  priority: -100
  enableServiceLinks: true
  preemptionPolicy: Never
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels:
        coloc.dev/class: batch
  - maxSkew: 1
    topologyKey: coloc.dev/lending
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels:
        coloc.dev/lending: matches-no-pod
status:
  phase: Running
  conditions:
  - type: PodReadyToStartContainers
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:21Z'
  - type: Initialized
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:21Z'
  - type: ContainersReady
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:21Z'
  - type: Ready
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:21Z'
  - type: PodScheduled
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:21Z'
  startTime: '2027-01-01T06:35:21Z'
  containerStatuses:
  - name: main
    state:
      running:
        startedAt: '2027-01-01T06:35:21Z'
    lastState: {}
    ready: true
    restartCount: 0
    image: localhost/box:1
    imageID: localhost/box:1
    started: true
    allocatedResources:
      coloc.dev/batch-cpu: 1k
      coloc.dev/batch-memory: 1Gi
      cpu: '0'
      memory: '0'
    resources:
      limits:
        coloc.dev/batch-cpu: 1k
        coloc.dev/batch-memory: 1Gi
        cpu: 50m
      requests:
        coloc.dev/batch-cpu: 1k
        coloc.dev/batch-memory: 1Gi
        cpu: '0'
        memory: '0'
  qosClass: Burstable
---
kind: Pod
apiVersion: v1
metadata:
  name: yielding
  namespace: test-7
  uid: f9930e2a-4163-4bf9-88ab-19accae55587
  resourceVersion: '468'
  generation: 1
  creationTimestamp: '2027-01-01T06:35:21Z'
  labels:
    app: yielding
    coloc.dev/class: batch
  annotations:
    coloc.dev/isolation: yielding
    coloc.dev/resources: '{"containers": {"main": {"requests": {"cpu": "1", "memory": "1Gi"}, "limits": {"cpu": "4", "memory": "2Gi"}}}}'
    lab/usage: cpu=1,memory=1Gi
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:21Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/isolation': {}, 'f:lab/usage': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:coloc.dev/class': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:limits': {.: {}, 'f:cpu': {}, 'f:memory': {}}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:nodeSelector': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:21Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"ContainersReady"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Initialized"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"PodReadyToStartContainers"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
spec:
  containers:
  - name: main
    image: localhost/box:1
    env:
    - name: GOMAXPROCS
      value: '4'
    - name: OMP_NUM_THREADS
      value: '4'
    - name: PYTHON_CPU_COUNT
      value: '4'
    - name: RAYON_NUM_THREADS
      value: '4'
    - name: TOKIO_WORKER_THREADS
      value: '4'
    - name: DOTNET_PROCESSOR_COUNT
      value: '4'
    - name: GOMEMLIMIT
      value: '1932735283'
    - name: JDK_JAVA_OPTIONS
      value: -XX:+IgnoreUnrecognizedVMOptions -XX:ActiveProcessorCount=4 -XX:MaxRAM=2147483648
    resources:
      limits:
        coloc.dev/batch-cpu: 1k
        coloc.dev/batch-memory: 1Gi
      requests:
        coloc.dev/batch-cpu: 1k
        coloc.dev/batch-memory: 1Gi
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: Never
  restartPolicy: Always
  terminationGracePeriodSeconds: 1
  dnsPolicy: ClusterFirst
  nodeSelector:
    kubernetes.io/hostname: node-6
  nodeName: node-6
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priorityClassName: coloc-batch
  priority: -100
  enableServiceLinks: true
  preemptionPolicy: Never
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels:
        coloc.dev/class: batch
  - maxSkew: 1
    topologyKey: coloc.dev/lending
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels:
        coloc.dev/lending: matches-no-pod
status:
  phase: Running
  conditions:
  - type: PodReadyToStartContainers
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:21Z'
  - type: Initialized
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:21Z'
  - type: ContainersReady
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:21Z'
  - type: Ready
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:21Z'
  - type: PodScheduled
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:21Z'
  startTime: '2027-01-01T06:35:21Z'
  containerStatuses:
  - name: main
    state:
      running:
        startedAt: '2027-01-01T06:35:21Z'
    lastState: {}
    ready: true
    restartCount: 0
    image: localhost/box:1
    imageID: localhost/box:1
    started: true
    allocatedResources:
      coloc.dev/batch-cpu: 1k
      coloc.dev/batch-memory: 1Gi
    resources:
      limits:
        coloc.dev/batch-cpu: 1k
        coloc.dev/batch-memory: 1Gi
      requests:
        coloc.dev/batch-cpu: 1k
        coloc.dev/batch-memory: 1Gi
  qosClass: BestEffort
---
kind: Pod
apiVersion: v1
metadata:
  name: early
  namespace: team-2
  uid: f24195fc-6691-425c-bd99-776405471017
  resourceVersion: '492'
  generation: 2
  creationTimestamp: '2027-01-01T06:35:22Z'
  labels:
    coloc.dev/preemptible: 'true'
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:22Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:coloc.dev/preemptible': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:nodeSelector': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:22Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"ContainersReady"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Initialized"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"PodReadyToStartContainers"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
spec:
  containers:
  - name: main
    image: localhost/box:1
    resources:
      requests:
        cpu: '2'
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: Never
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  nodeSelector:
    pool: gang
  nodeName: node-8
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Running
  conditions:
  - type: PodReadyToStartContainers
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:22Z'
  - type: Initialized
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:22Z'
  - type: ContainersReady
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:22Z'
  - type: Ready
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:22Z'
  - type: PodScheduled
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:22Z'
  startTime: '2027-01-01T06:35:22Z'
  containerStatuses:
  - name: main
    state:
      running:
        startedAt: '2027-01-01T06:35:22Z'
    lastState: {}
    ready: true
    restartCount: 0
    image: localhost/box:1
    imageID: localhost/box:1
    started: true
    allocatedResources:
      cpu: '2'
    resources:
      requests:
        cpu: '2'
  qosClass: Burstable
---
kind: Pod
apiVersion: v1
metadata:
  name: train-tqmq5
  generateName: train-
  namespace: team-2
  uid: c5f1ceb0-1992-4dd2-89fb-22da5e95e455
  resourceVersion: '497'
  generation: 1
  creationTimestamp: '2027-01-01T06:35:22Z'
  labels:
    app: train
    batch.kubernetes.io/controller-uid: 775cd6b0-3da9-4e35-b21b-52fbeb6ad594
    batch.kubernetes.io/job-name: train
    coloc.dev/preemptible: 'true'
    controller-uid: 775cd6b0-3da9-4e35-b21b-52fbeb6ad594
    job-name: train
  annotations:
    coloc.dev/gang-size: '2'
  ownerReferences:
  - apiVersion: batch/v1
    kind: Job
    name: train
    uid: 775cd6b0-3da9-4e35-b21b-52fbeb6ad594
    controller: true
    blockOwnerDeletion: true
  finalizers:
  - batch.kubernetes.io/job-tracking
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:22Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/gang-size': {}}, 'f:finalizers': {.: {}, 'v:"batch.kubernetes.io/job-tracking"': {}}, 'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:batch.kubernetes.io/controller-uid': {}, 'f:batch.kubernetes.io/job-name': {}, 'f:coloc.dev/preemptible': {}, 'f:controller-uid': {}, 'f:job-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"775cd6b0-3da9-4e35-b21b-52fbeb6ad594"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:nodeSelector': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}
spec:
  containers:
  - name: main
    image: localhost/box:1
    resources:
      requests:
        cpu: '1'
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: Never
  restartPolicy: Never
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  nodeSelector:
    pool: gang
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
  schedulingGates:
  - name: coloc.dev/quota
status:
  phase: Pending
  conditions:
  - type: PodScheduled
    status: 'False'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:22Z'
    reason: SchedulingGated
    message: Scheduling is blocked due to non-empty scheduling gates
  qosClass: Burstable
---
kind: Pod
apiVersion: v1
metadata:
  name: train-xnsx4
  generateName: train-
  namespace: team-2
  uid: a481eefb-6fc1-4227-8592-308deec6e567
  resourceVersion: '495'
  generation: 1
  creationTimestamp: '2027-01-01T06:35:22Z'
  labels:
    app: train
    batch.kubernetes.io/controller-uid: 775cd6b0-3da9-4e35-b21b-52fbeb6ad594
    batch.kubernetes.io/job-name: train
    coloc.dev/preemptible: 'true'
    controller-uid: 775cd6b0-3da9-4e35-b21b-52fbeb6ad594
    job-name: train
  annotations:
    coloc.dev/gang-size: '2'
  ownerReferences:
  - apiVersion: batch/v1
    kind: Job
    name: train
    uid: 775cd6b0-3da9-4e35-b21b-52fbeb6ad594
    controller: true
    blockOwnerDeletion: true
  finalizers:
  - batch.kubernetes.io/job-tracking
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:22Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/gang-size': {}}, 'f:finalizers': {.: {}, 'v:"batch.kubernetes.io/job-tracking"': {}}, 'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:batch.kubernetes.io/controller-uid': {}, 'f:batch.kubernetes.io/job-name': {}, 'f:coloc.dev/preemptible': {}, 'f:controller-uid': {}, 'f:job-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"775cd6b0-3da9-4e35-b21b-52fbeb6ad594"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:nodeSelector': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}
spec:
  containers:
  - name: main
    image: localhost/box:1
    resources:
      requests:
        cpu: '1'
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: Never
  restartPolicy: Never
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  nodeSelector:
    pool: gang
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
  schedulingGates:
  - name: coloc.dev/quota
status:
  phase: Pending
  conditions:
  - type: PodScheduled
    status: 'False'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:22Z'
    reason: SchedulingGated
    message: Scheduling is blocked due to non-empty scheduling gates
  qosClass: Burstable
---
kind: Job
apiVersion: batch/v1
metadata:
  name: train
  namespace: team-2
  uid: 775cd6b0-3da9-4e35-b21b-52fbeb6ad594
  resourceVersion: '498'
  generation: 1
  creationTimestamp: '2027-01-01T06:35:22Z'
  labels:
    app: train
    batch.kubernetes.io/controller-uid: 775cd6b0-3da9-4e35-b21b-52fbeb6ad594
    batch.kubernetes.io/job-name: train
    coloc.dev/preemptible: 'true'
    controller-uid: 775cd6b0-3da9-4e35-b21b-52fbeb6ad594
    job-name: train
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: batch/v1, time: '2027-01-01T06:35:22Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:active': {}, 'f:ready': {}, 'f:startTime': {}, 'f:terminating': {}, 'f:uncountedTerminatedPods': {}}}, subresource: status}
  - {manager: lab, operation: Update, apiVersion: batch/v1, time: '2027-01-01T06:35:22Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:app': {}, 'f:coloc.dev/preemptible': {}}}, 'f:spec': {'f:backoffLimit': {}, 'f:completionMode': {}, 'f:completions': {}, 'f:manualSelector': {}, 'f:parallelism': {}, 'f:podReplacementPolicy': {}, 'f:suspend': {}, 'f:template': {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/gang-size': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:coloc.dev/preemptible': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:nodeSelector': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}
spec:
  parallelism: 2
  completions: 2
  backoffLimit: 6
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 775cd6b0-3da9-4e35-b21b-52fbeb6ad594
  manualSelector: false
  template:
    metadata:
      labels:
        app: train
        batch.kubernetes.io/controller-uid: 775cd6b0-3da9-4e35-b21b-52fbeb6ad594
        batch.kubernetes.io/job-name: train
        coloc.dev/preemptible: 'true'
        controller-uid: 775cd6b0-3da9-4e35-b21b-52fbeb6ad594
        job-name: train
      annotations:
        coloc.dev/gang-size: '2'
    spec:
      containers:
      - name: main
        image: localhost/box:1
        resources:
          requests:
            cpu: '1'
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        imagePullPolicy: Never
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      nodeSelector:
        pool: gang
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  startTime: '2027-01-01T06:35:22Z'
  active: 2
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Pod
apiVersion: v1
metadata:
  name: late-l78hk
  generateName: late-
  namespace: test-10
  uid: fe3a9f39-9e69-4847-832d-14fd6fcdf6a5
  resourceVersion: '582'
  generation: 1
  creationTimestamp: '2027-01-01T06:35:23Z'
  labels:
    app: late
    batch.kubernetes.io/controller-uid: 52d1d86b-47f9-4bc9-b79a-27ed6b49fdd5
    batch.kubernetes.io/job-name: late
    coloc.dev/class: batch
    controller-uid: 52d1d86b-47f9-4bc9-b79a-27ed6b49fdd5
    job-name: late
  annotations:
    coloc.dev/falling-back: 'true'
    coloc.dev/isolation: capped
    coloc.dev/max-wait: 3s
    coloc.dev/resources: '{"containers": {"main": {"requests": {"cpu": "2", "memory": "1Gi"}, "limits": {"cpu": "8", "memory": "2Gi"}}}}'
  ownerReferences:
  - apiVersion: batch/v1
    kind: Job
    name: late
    uid: 52d1d86b-47f9-4bc9-b79a-27ed6b49fdd5
    controller: true
    blockOwnerDeletion: true
  finalizers:
  - batch.kubernetes.io/job-tracking
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:23Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/max-wait': {}}, 'f:finalizers': {.: {}, 'v:"batch.kubernetes.io/job-tracking"': {}}, 'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:batch.kubernetes.io/controller-uid': {}, 'f:batch.kubernetes.io/job-name': {}, 'f:coloc.dev/class': {}, 'f:controller-uid': {}, 'f:job-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"52d1d86b-47f9-4bc9-b79a-27ed6b49fdd5"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:limits': {.: {}, 'f:memory': {}}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:nodeSelector': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:26Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:coloc.dev/falling-back': {}}}}}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}
spec:
  containers:
  - name: main
    image: localhost/box:1
    resources:
      limits:
        coloc.dev/batch-cpu: 2k
        coloc.dev/batch-memory: 1Gi
        cpu: '8'
        memory: 2Gi
      requests:
        coloc.dev/batch-cpu: 2k
        coloc.dev/batch-memory: 1Gi
        cpu: '0'
        memory: '0'
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: Never
  restartPolicy: Never
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  nodeSelector:
    pool: fallback
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priorityClassName: coloc-batch
  priority: -100
  enableServiceLinks: true
  preemptionPolicy: Never
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels:
        coloc.dev/class: batch
  - maxSkew: 1
    topologyKey: coloc.dev/lending
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels:
        coloc.dev/lending: matches-no-pod
status:
  phase: Pending
  conditions:
  - type: PodScheduled
    observedGeneration: 1
    status: 'False'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:23Z'
    reason: Unschedulable
    message: '0/8 nodes are available: 1 Insufficient coloc.dev/batch-cpu, 7 node(s) didn''t match Pod''s node affinity/selector. no new claims to deallocate, preemption: not eligible due to preemptionPolicy=Never.'
  qosClass: Burstable
---
kind: Job
apiVersion: batch/v1
metadata:
  name: late
  namespace: test-10
  uid: 52d1d86b-47f9-4bc9-b79a-27ed6b49fdd5
  resourceVersion: '519'
  generation: 1
  creationTimestamp: '2027-01-01T06:35:23Z'
  labels:
    app: late
    batch.kubernetes.io/controller-uid: 52d1d86b-47f9-4bc9-b79a-27ed6b49fdd5
    batch.kubernetes.io/job-name: late
    coloc.dev/class: batch
    controller-uid: 52d1d86b-47f9-4bc9-b79a-27ed6b49fdd5
    job-name: late
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: batch/v1, time: '2027-01-01T06:35:23Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:active': {}, 'f:ready': {}, 'f:startTime': {}, 'f:terminating': {}, 'f:uncountedTerminatedPods': {}}}, subresource: status}
  - {manager: lab, operation: Update, apiVersion: batch/v1, time: '2027-01-01T06:35:23Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:app': {}, 'f:coloc.dev/class': {}}}, 'f:spec': {'f:backoffLimit': {}, 'f:completionMode': {}, 'f:completions': {}, 'f:manualSelector': {}, 'f:parallelism': {}, 'f:podReplacementPolicy': {}, 'f:suspend': {}, 'f:template': {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/max-wait': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:coloc.dev/class': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:limits': {.: {}, 'f:memory': {}}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:nodeSelector': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 6
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 52d1d86b-47f9-4bc9-b79a-27ed6b49fdd5
  manualSelector: false
  template:
    metadata:
      labels:
        app: late
        batch.kubernetes.io/controller-uid: 52d1d86b-47f9-4bc9-b79a-27ed6b49fdd5
        batch.kubernetes.io/job-name: late
        coloc.dev/class: batch
        controller-uid: 52d1d86b-47f9-4bc9-b79a-27ed6b49fdd5
        job-name: late
      annotations:
        coloc.dev/max-wait: 3s
    spec:
      containers:
      - name: main
        image: localhost/box:1
        resources:
          limits:
            memory: 2Gi
          requests:
            cpu: '2'
            memory: 1Gi
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        imagePullPolicy: Never
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      nodeSelector:
        pool: fallback
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  startTime: '2027-01-01T06:35:23Z'
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Pod
apiVersion: v1
metadata:
  name: report-qrdn7
  generateName: report-
  namespace: test-12
  uid: d64352d3-3beb-4b7c-a02d-215d5a54a78e
  resourceVersion: '546'
  generation: 1
  creationTimestamp: '2027-01-01T06:35:27Z'
  labels:
    app: report
    batch.kubernetes.io/controller-uid: 9d9ada26-f9a0-4955-a905-cfaf489e47ad
    batch.kubernetes.io/job-name: report
    coloc.dev/class: batch
    controller-uid: 9d9ada26-f9a0-4955-a905-cfaf489e47ad
    job-name: report
  annotations:
    coloc.dev/isolation: capped
    coloc.dev/resources: '{"containers": {"main": {"requests": {"cpu": "2", "memory": "1Gi"}, "limits": {"cpu": "8", "memory": "2Gi"}}}}'
  ownerReferences:
  - apiVersion: batch/v1
    kind: Job
    name: report
    uid: 9d9ada26-f9a0-4955-a905-cfaf489e47ad
    controller: true
    blockOwnerDeletion: true
  finalizers:
  - batch.kubernetes.io/job-tracking
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"batch.kubernetes.io/job-tracking"': {}}, 'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:batch.kubernetes.io/controller-uid': {}, 'f:batch.kubernetes.io/job-name': {}, 'f:coloc.dev/class': {}, 'f:controller-uid': {}, 'f:job-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"9d9ada26-f9a0-4955-a905-cfaf489e47ad"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:limits': {.: {}, 'f:memory': {}}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:nodeSelector': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"ContainersReady"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Initialized"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"PodReadyToStartContainers"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
spec:
  containers:
  - name: main
    image: localhost/box:1
    resources:
      limits:
        coloc.dev/batch-cpu: 2k
        coloc.dev/batch-memory: 1Gi
        cpu: '8'
        memory: 2Gi
      requests:
        coloc.dev/batch-cpu: 2k
        coloc.dev/batch-memory: 1Gi
        cpu: '0'
        memory: '0'
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: Never
  restartPolicy: Never
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  nodeSelector:
    pool: vacating
  nodeName: node-11
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priorityClassName: coloc-batch
  priority: -100
  enableServiceLinks: true
  preemptionPolicy: Never
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels:
        coloc.dev/class: batch
  - maxSkew: 1
    topologyKey: coloc.dev/lending
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels:
        coloc.dev/lending: matches-no-pod
status:
  phase: Running
  conditions:
  - type: PodReadyToStartContainers
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:27Z'
  - type: Initialized
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:27Z'
  - type: ContainersReady
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:27Z'
  - type: Ready
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:27Z'
  - type: PodScheduled
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:27Z'
  startTime: '2027-01-01T06:35:27Z'
  containerStatuses:
  - name: main
    state:
      running:
        startedAt: '2027-01-01T06:35:27Z'
    lastState: {}
    ready: true
    restartCount: 0
    image: localhost/box:1
    imageID: localhost/box:1
    started: true
    allocatedResources:
      coloc.dev/batch-cpu: 2k
      coloc.dev/batch-memory: 1Gi
      cpu: '0'
      memory: '0'
    resources:
      limits:
        coloc.dev/batch-cpu: 2k
        coloc.dev/batch-memory: 1Gi
        cpu: '8'
        memory: 2Gi
      requests:
        coloc.dev/batch-cpu: 2k
        coloc.dev/batch-memory: 1Gi
        cpu: '0'
        memory: '0'
  qosClass: Burstable
---
kind: Job
apiVersion: batch/v1
metadata:
  name: report
  namespace: test-12
  uid: 9d9ada26-f9a0-4955-a905-cfaf489e47ad
  resourceVersion: '545'
  generation: 1
  creationTimestamp: '2027-01-01T06:35:27Z'
  labels:
    app: report
    batch.kubernetes.io/controller-uid: 9d9ada26-f9a0-4955-a905-cfaf489e47ad
    batch.kubernetes.io/job-name: report
    coloc.dev/class: batch
    controller-uid: 9d9ada26-f9a0-4955-a905-cfaf489e47ad
    job-name: report
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: batch/v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:active': {}, 'f:ready': {}, 'f:startTime': {}, 'f:terminating': {}, 'f:uncountedTerminatedPods': {}}}, subresource: status}
  - {manager: lab, operation: Update, apiVersion: batch/v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:app': {}, 'f:coloc.dev/class': {}}}, 'f:spec': {'f:backoffLimit': {}, 'f:completionMode': {}, 'f:completions': {}, 'f:manualSelector': {}, 'f:parallelism': {}, 'f:podReplacementPolicy': {}, 'f:suspend': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}, 'f:coloc.dev/class': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:limits': {.: {}, 'f:memory': {}}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:nodeSelector': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 6
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 9d9ada26-f9a0-4955-a905-cfaf489e47ad
  manualSelector: false
  template:
    metadata:
      labels:
        app: report
        batch.kubernetes.io/controller-uid: 9d9ada26-f9a0-4955-a905-cfaf489e47ad
        batch.kubernetes.io/job-name: report
        coloc.dev/class: batch
        controller-uid: 9d9ada26-f9a0-4955-a905-cfaf489e47ad
        job-name: report
    spec:
      containers:
      - name: main
        image: localhost/box:1
        resources:
          limits:
            memory: 2Gi
          requests:
            cpu: '2'
            memory: 1Gi
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        imagePullPolicy: Never
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      nodeSelector:
        pool: vacating
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  startTime: '2027-01-01T06:35:27Z'
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
kind: Pod
apiVersion: v1
metadata:
  name: web-7b7fff89bc-rdlfl
  generateName: web-7b7fff89bc-
  namespace: test-15
  uid: af38f42a-deb1-48fd-811c-ccae746089a9
  resourceVersion: '593'
  generation: 1
  creationTimestamp: '2027-01-01T06:35:27Z'
  labels:
    app: web
    coloc.dev/migration: f9bd2978-bb32-4905-adc0-66a16c33ffac
  annotations:
    coloc.dev/detached: 7b7fff89bc
    coloc.dev/migration-role: source
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: web-7b7fff89bc
    uid: fb03e710-7bf7-4c6e-95af-5a46d019eb6f
    controller: false
    blockOwnerDeletion: true
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/detached': {}, 'f:coloc.dev/migration-role': {}}, 'f:labels': {'f:coloc.dev/migration': {}}, 'f:ownerReferences': {'k:{"uid":"fb03e710-7bf7-4c6e-95af-5a46d019eb6f"}': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}}, 'f:ownerReferences': {}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:nodeSelector': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"ContainersReady"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Initialized"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"PodReadyToStartContainers"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
spec:
  containers:
  - name: main
    image: localhost/box:1
    resources:
      requests:
        cpu: '1'
        memory: 1Gi
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: Never
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  nodeSelector:
    pool: eviction
  nodeName: node-13
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Running
  conditions:
  - type: PodReadyToStartContainers
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:27Z'
  - type: Initialized
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:27Z'
  - type: ContainersReady
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:27Z'
  - type: Ready
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:27Z'
  - type: PodScheduled
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:27Z'
  startTime: '2027-01-01T06:35:27Z'
  containerStatuses:
  - name: main
    state:
      running:
        startedAt: '2027-01-01T06:35:27Z'
    lastState: {}
    ready: true
    restartCount: 0
    image: localhost/box:1
    imageID: localhost/box:1
    started: true
    allocatedResources:
      cpu: '1'
      memory: 1Gi
    resources:
      requests:
        cpu: '1'
        memory: 1Gi
  qosClass: Burstable
---
kind: Pod
apiVersion: v1
metadata:
  name: web-7b7fff89bc-zgh5k
  generateName: web-7b7fff89bc-
  namespace: test-15
  uid: 55a23ed5-d7ea-425c-8138-6a4b28315279
  resourceVersion: '606'
  generation: 2
  creationTimestamp: '2027-01-01T06:35:27Z'
  labels:
    app: web
    coloc.dev/migration: f9bd2978-bb32-4905-adc0-66a16c33ffac
    pod-template-hash: 7b7fff89bc
  annotations:
    coloc.dev/migration-role: replacement
    lab/never-ready: 'true'
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: web-7b7fff89bc
    uid: fb03e710-7bf7-4c6e-95af-5a46d019eb6f
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:coloc.dev/migration-role': {}}}, 'f:spec': {'f:affinity': {.: {}, 'f:nodeAffinity': {.: {}, 'f:requiredDuringSchedulingIgnoredDuringExecution': {}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:lab/never-ready': {}}, 'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"fb03e710-7bf7-4c6e-95af-5a46d019eb6f"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:nodeSelector': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"ContainersReady"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Initialized"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"PodReadyToStartContainers"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
spec:
  containers:
  - name: main
    image: localhost/box:1
    resources:
      requests:
        cpu: '1'
        memory: 1Gi
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: Never
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  nodeSelector:
    pool: eviction
  nodeName: node-14
  securityContext: {}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: NotIn
            values:
            - node-13
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Running
  conditions:
  - type: PodReadyToStartContainers
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:27Z'
  - type: Initialized
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:27Z'
  - type: ContainersReady
    status: 'False'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:27Z'
  - type: Ready
    status: 'False'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:27Z'
  - type: PodScheduled
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:27Z'
  startTime: '2027-01-01T06:35:27Z'
  containerStatuses:
  - name: main
    state:
      running:
        startedAt: '2027-01-01T06:35:27Z'
    lastState: {}
    ready: false
    restartCount: 0
    image: localhost/box:1
    imageID: localhost/box:1
    started: true
    allocatedResources:
      cpu: '1'
      memory: 1Gi
    resources:
      requests:
        cpu: '1'
        memory: 1Gi
  qosClass: Burstable
---
apiVersion: coloc.dev/v1alpha1
kind: Migration
metadata:
  annotations:
    coloc.dev/eviction: node-13
  creationTimestamp: '2027-01-01T06:35:27Z'
  finalizers:
  - coloc.dev/migration
  generation: 1
  managedFields:
  - {apiVersion: coloc.dev/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/eviction': {}}, 'f:finalizers': {.: {}, 'v:"coloc.dev/migration"': {}}}, 'f:spec': {.: {}, 'f:subject': {.: {}, 'f:kind': {}, 'f:name': {}}}}, manager: coloc, operation: Update, time: '2027-01-01T06:35:27Z'}
  - {apiVersion: coloc.dev/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:conditions': {.: {}, 'k:{"type":"Finished"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:deadline': {}, 'f:graceSeconds': {}, 'f:message': {}, 'f:newestSiblings': {.: {}, 'f:created': {}, 'f:uids': {}}, 'f:owner': {.: {}, 'f:apiVersion': {}, 'f:controller': {}, 'f:kind': {}, 'f:name': {}, 'f:uid': {}}, 'f:phase': {}, 'f:replacement': {.: {}, 'f:name': {}, 'f:node': {}, 'f:uid': {}}, 'f:replicas': {}, 'f:source': {.: {}, 'f:name': {}, 'f:node': {}, 'f:uid': {}}, 'f:sourceSize': {.: {}, 'f:pods': {}, 'f:requests.cpu': {}, 'f:requests.memory': {}}, 'f:startTime': {}, 'f:step': {}, 'f:strategy': {}, 'f:targetSize': {.: {}, 'f:pods': {}, 'f:requests.cpu': {}, 'f:requests.memory': {}}}}, manager: coloc, operation: Update, subresource: status, time: '2027-01-01T06:35:27Z'}
  name: web-7b7fff89bc-rdlfl-af38f42a
  namespace: test-15
  resourceVersion: '609'
  uid: f9bd2978-bb32-4905-adc0-66a16c33ffac
spec:
  subject:
    kind: Pod
    name: web-7b7fff89bc-rdlfl
status:
  conditions:
  - lastTransitionTime: '2027-01-01T06:35:27Z'
    reason: Running
    status: 'False'
    type: Finished
  deadline: '2027-01-01T06:45:28Z'
  graceSeconds: 30
  message: waiting for pod/web-7b7fff89bc-zgh5k to be ready on node-14
  newestSiblings:
    created: '2027-01-01T06:35:27Z'
    uids:
    - af38f42a-deb1-48fd-811c-ccae746089a9
  owner:
    apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7b7fff89bc
    uid: fb03e710-7bf7-4c6e-95af-5a46d019eb6f
  phase: Running
  replacement:
    name: web-7b7fff89bc-zgh5k
    node: node-14
    uid: 55a23ed5-d7ea-425c-8138-6a4b28315279
  replicas: 1
  source:
    name: web-7b7fff89bc-rdlfl
    node: node-13
    uid: af38f42a-deb1-48fd-811c-ccae746089a9
  sourceSize:
    pods: 1
    requests.cpu: 1000
    requests.memory: 1073741824
  startTime: '2027-01-01T06:35:27Z'
  step: Replacing
  strategy: surge
  targetSize:
    pods: 1
    requests.cpu: 1000
    requests.memory: 1073741824
---
kind: Deployment
apiVersion: apps/v1
metadata:
  name: web
  namespace: test-15
  uid: 162c1e6e-2652-4ba7-86d2-043eb4a17335
  resourceVersion: '600'
  generation: 1
  creationTimestamp: '2027-01-01T06:35:27Z'
  annotations:
    deployment.kubernetes.io/revision: '1'
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:deployment.kubernetes.io/revision': {}}}, 'f:status': {'f:conditions': {.: {}, 'k:{"type":"Available"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Progressing"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:observedGeneration': {}, 'f:replicas': {}, 'f:unavailableReplicas': {}, 'f:updatedReplicas': {}}}, subresource: status}
  - {manager: lab, operation: Update, apiVersion: apps/v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:progressDeadlineSeconds': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:strategy': {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}, 'f:template': {'f:metadata': {'f:annotations': {.: {}, 'f:lab/never-ready': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:nodeSelector': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
      annotations:
        lab/never-ready: 'true'
    spec:
      containers:
      - name: main
        image: localhost/box:1
        resources:
          requests:
            cpu: '1'
            memory: 1Gi
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        imagePullPolicy: Never
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      nodeSelector:
        pool: eviction
      securityContext: {}
      schedulerName: default-scheduler
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 25%
      maxSurge: 25%
  revisionHistoryLimit: 10
  progressDeadlineSeconds: 600
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
  - type: Progressing
    status: 'True'
    lastUpdateTime: '2027-01-01T06:35:27Z'
    lastTransitionTime: '2027-01-01T06:35:27Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "web-7b7fff89bc" has successfully progressed.
  - type: Available
    status: 'False'
    lastUpdateTime: '2027-01-01T06:35:27Z'
    lastTransitionTime: '2027-01-01T06:35:27Z'
    reason: MinimumReplicasUnavailable
    message: Deployment does not have minimum availability.
---
kind: ReplicaSet
apiVersion: apps/v1
metadata:
  name: web-7b7fff89bc
  namespace: test-15
  uid: fb03e710-7bf7-4c6e-95af-5a46d019eb6f
  resourceVersion: '599'
  generation: 1
  creationTimestamp: '2027-01-01T06:35:27Z'
  labels:
    app: web
    pod-template-hash: 7b7fff89bc
  annotations:
    deployment.kubernetes.io/desired-replicas: '1'
    deployment.kubernetes.io/max-replicas: '2'
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: web
    uid: 162c1e6e-2652-4ba7-86d2-043eb4a17335
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:deployment.kubernetes.io/desired-replicas': {}, 'f:deployment.kubernetes.io/max-replicas': {}, 'f:deployment.kubernetes.io/revision': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"162c1e6e-2652-4ba7-86d2-043eb4a17335"}': {}}}, 'f:spec': {'f:replicas': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:annotations': {.: {}, 'f:lab/never-ready': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:nodeSelector': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:fullyLabeledReplicas': {}, 'f:observedGeneration': {}, 'f:replicas': {}}}, subresource: status}
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 7b7fff89bc
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 7b7fff89bc
      annotations:
        lab/never-ready: 'true'
    spec:
      containers:
      - name: main
        image: localhost/box:1
        resources:
          requests:
            cpu: '1'
            memory: 1Gi
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        imagePullPolicy: Never
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      nodeSelector:
        pool: eviction
      securityContext: {}
      schedulerName: default-scheduler
status:
  replicas: 1
  fullyLabeledReplicas: 1
  observedGeneration: 1
---
kind: Deployment
apiVersion: apps/v1
metadata:
  name: render
  namespace: test-16
  uid: cd81f3bb-a5c6-4c58-b94a-575d281db962
  resourceVersion: '622'
  generation: 2
  creationTimestamp: '2027-01-01T06:35:27Z'
  annotations:
    deployment.kubernetes.io/revision: '2'
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: apps/v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:template': {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/resources': {}}, 'f:labels': {'f:coloc.dev/class': {}}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:deployment.kubernetes.io/revision': {}}}, 'f:status': {'f:conditions': {.: {}, 'k:{"type":"Available"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Progressing"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:observedGeneration': {}}}, subresource: status}
  - {manager: lab, operation: Update, apiVersion: apps/v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:progressDeadlineSeconds': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:strategy': {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:limits': {.: {}, 'f:cpu': {}}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}
spec:
  replicas: 0
  selector:
    matchLabels:
      app: render
  template:
    metadata:
      labels:
        app: render
        coloc.dev/class: batch
      annotations:
        coloc.dev/resources: '{"containers": {"main": {"requests": {"cpu": "500m", "memory": "1Gi"}, "limits": {"cpu": "4"}}}}'
    spec:
      containers:
      - name: main
        image: localhost/box:1
        resources:
          limits:
            cpu: '4'
          requests:
            cpu: '1'
            memory: 1Gi
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        imagePullPolicy: Never
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      securityContext: {}
      schedulerName: default-scheduler
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 25%
      maxSurge: 25%
  revisionHistoryLimit: 10
  progressDeadlineSeconds: 600
status:
  observedGeneration: 2
  conditions:
  - type: Available
    status: 'True'
    lastUpdateTime: '2027-01-01T06:35:27Z'
    lastTransitionTime: '2027-01-01T06:35:27Z'
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'True'
    lastUpdateTime: '2027-01-01T06:35:27Z'
    lastTransitionTime: '2027-01-01T06:35:27Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "render-79f959b869" has successfully progressed.
---
kind: ReplicaSet
apiVersion: apps/v1
metadata:
  name: render-79f959b869
  namespace: test-16
  uid: 4e142347-1b2f-4916-9d57-12340c64741c
  resourceVersion: '620'
  generation: 1
  creationTimestamp: '2027-01-01T06:35:27Z'
  labels:
    app: render
    coloc.dev/class: batch
    pod-template-hash: 79f959b869
  annotations:
    deployment.kubernetes.io/desired-replicas: '0'
    deployment.kubernetes.io/max-replicas: '0'
    deployment.kubernetes.io/revision: '2'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: render
    uid: cd81f3bb-a5c6-4c58-b94a-575d281db962
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:deployment.kubernetes.io/desired-replicas': {}, 'f:deployment.kubernetes.io/max-replicas': {}, 'f:deployment.kubernetes.io/revision': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:coloc.dev/class': {}, 'f:pod-template-hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"cd81f3bb-a5c6-4c58-b94a-575d281db962"}': {}}}, 'f:spec': {'f:replicas': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/resources': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:coloc.dev/class': {}, 'f:pod-template-hash': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:limits': {.: {}, 'f:cpu': {}}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:observedGeneration': {}}}, subresource: status}
spec:
  replicas: 0
  selector:
    matchLabels:
      app: render
      pod-template-hash: 79f959b869
  template:
    metadata:
      labels:
        app: render
        coloc.dev/class: batch
        pod-template-hash: 79f959b869
      annotations:
        coloc.dev/resources: '{"containers": {"main": {"requests": {"cpu": "500m", "memory": "1Gi"}, "limits": {"cpu": "4"}}}}'
    spec:
      containers:
      - name: main
        image: localhost/box:1
        resources:
          limits:
            cpu: '4'
          requests:
            cpu: '1'
            memory: 1Gi
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        imagePullPolicy: Never
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      securityContext: {}
      schedulerName: default-scheduler
status:
  replicas: 0
  observedGeneration: 1
---
kind: ReplicaSet
apiVersion: apps/v1
metadata:
  name: render-f488655b4
  namespace: test-16
  uid: 5755588e-cfdc-42fa-bb77-f0eabe6ce60a
  resourceVersion: '615'
  generation: 1
  creationTimestamp: '2027-01-01T06:35:27Z'
  labels:
    app: render
    pod-template-hash: f488655b4
  annotations:
    deployment.kubernetes.io/desired-replicas: '0'
    deployment.kubernetes.io/max-replicas: '0'
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: render
    uid: cd81f3bb-a5c6-4c58-b94a-575d281db962
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:deployment.kubernetes.io/desired-replicas': {}, 'f:deployment.kubernetes.io/max-replicas': {}, 'f:deployment.kubernetes.io/revision': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"cd81f3bb-a5c6-4c58-b94a-575d281db962"}': {}}}, 'f:spec': {'f:replicas': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:limits': {.: {}, 'f:cpu': {}}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-01T06:35:27Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:observedGeneration': {}}}, subresource: status}
spec:
  replicas: 0
  selector:
    matchLabels:
      app: render
      pod-template-hash: f488655b4
  template:
    metadata:
      labels:
        app: render
        pod-template-hash: f488655b4
    spec:
      containers:
      - name: main
        image: localhost/box:1
        resources:
          limits:
            cpu: '4'
          requests:
            cpu: '1'
            memory: 1Gi
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        imagePullPolicy: Never
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      securityContext: {}
      schedulerName: default-scheduler
status:
  replicas: 0
  observedGeneration: 1
---
kind: Pod
apiVersion: v1
metadata:
  name: job
  namespace: test-2
  uid: 8bca015c-872d-4d8d-b5c5-02934ae987e1
  resourceVersion: '396'
  generation: 2
  creationTimestamp: '2027-01-01T06:35:19Z'
  labels:
    app: job
    coloc.dev/class: batch
  annotations:
    coloc.dev/isolation: capped
    coloc.dev/resources: '{"containers": {"main": {"requests": {"cpu": "1", "memory": "1Gi"}, "limits": {"cpu": "4"}}}}'
    lab/usage: cpu=3,memory=1Gi
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:18Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/isolation': {}, 'f:lab/usage': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:coloc.dev/class': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:limits': {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:nodeSelector': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:containers': {'k:{"name":"main"}': {'f:resources': {'f:limits': {'f:cpu': {}}}}}}}, subresource: resize}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}}}, subresource: status}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"ContainersReady"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Initialized"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"PodReadyToStartContainers"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
spec:
  containers:
  - name: main
    image: localhost/box:1
    resources:
      limits:
        coloc.dev/batch-cpu: 1k
        coloc.dev/batch-memory: 1Gi
        cpu: '1'
      requests:
        coloc.dev/batch-cpu: 1k
        coloc.dev/batch-memory: 1Gi
        cpu: '0'
        memory: '0'
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: Never
  restartPolicy: Always
  terminationGracePeriodSeconds: 1
  dnsPolicy: ClusterFirst
  nodeSelector:
    kubernetes.io/hostname: node-1
  nodeName: node-1
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priorityClassName: coloc-batch
  priority: -100
  enableServiceLinks: true
  preemptionPolicy: Never
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels:
        coloc.dev/class: batch
  - maxSkew: 1
    topologyKey: coloc.dev/lending
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels:
        coloc.dev/lending: matches-no-pod
status:
  phase: Running
  conditions:
  - type: PodReadyToStartContainers
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:19Z'
  - type: Initialized
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:19Z'
  - type: ContainersReady
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:19Z'
  - type: Ready
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:19Z'
  - type: PodScheduled
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:19Z'
  startTime: '2027-01-01T06:35:19Z'
  containerStatuses:
  - name: main
    state:
      running:
        startedAt: '2027-01-01T06:35:19Z'
    lastState: {}
    ready: true
    restartCount: 0
    image: localhost/box:1
    imageID: localhost/box:1
    started: true
    allocatedResources:
      coloc.dev/batch-cpu: 1k
      coloc.dev/batch-memory: 1Gi
      cpu: '0'
      memory: '0'
    resources:
      limits:
        coloc.dev/batch-cpu: 1k
        coloc.dev/batch-memory: 1Gi
        cpu: '1'
      requests:
        coloc.dev/batch-cpu: 1k
        coloc.dev/batch-memory: 1Gi
        cpu: '0'
        memory: '0'
  qosClass: Burstable
---
kind: Pod
apiVersion: v1
metadata:
  name: web
  namespace: test-2
  uid: 990a0342-e295-44b4-9c21-bec020d20ac3
  resourceVersion: '350'
  generation: 1
  creationTimestamp: '2027-01-01T06:35:18Z'
  labels:
    app: web
  annotations:
    lab/usage: cpu=1,memory=10Gi
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:18Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:lab/usage': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:nodeSelector': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:18Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"ContainersReady"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Initialized"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"PodReadyToStartContainers"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
spec:
  containers:
  - name: main
    image: localhost/box:1
    resources:
      requests:
        cpu: 100m
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: Never
  restartPolicy: Always
  terminationGracePeriodSeconds: 1
  dnsPolicy: ClusterFirst
  nodeSelector:
    kubernetes.io/hostname: node-1
  nodeName: node-1
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Running
  conditions:
  - type: PodReadyToStartContainers
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:18Z'
  - type: Initialized
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:18Z'
  - type: ContainersReady
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:18Z'
  - type: Ready
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:18Z'
  - type: PodScheduled
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:18Z'
  startTime: '2027-01-01T06:35:18Z'
  containerStatuses:
  - name: main
    state:
      running:
        startedAt: '2027-01-01T06:35:18Z'
    lastState: {}
    ready: true
    restartCount: 0
    image: localhost/box:1
    imageID: localhost/box:1
    started: true
    allocatedResources:
      cpu: 100m
    resources:
      requests:
        cpu: 100m
  qosClass: Burstable
---
kind: Pod
apiVersion: v1
metadata:
  name: too-large
  namespace: team-1
  uid: fadc07c5-5f01-4cf2-bb30-5ac3964792b1
  resourceVersion: '405'
  generation: 1
  creationTimestamp: '2027-01-01T06:35:19Z'
  labels:
    coloc.dev/preemptible: 'true'
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:coloc.dev/preemptible': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}
spec:
  containers:
  - name: main
    image: localhost/box:1
    resources:
      requests:
        cpu: '2'
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: Never
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
  schedulingGates:
  - name: coloc.dev/quota
status:
  phase: Pending
  conditions:
  - type: PodScheduled
    status: 'False'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:19Z'
    reason: SchedulingGated
    message: Scheduling is blocked due to non-empty scheduling gates
  qosClass: Burstable
---
kind: ResourceQuota
apiVersion: v1
metadata:
  name: coloc-quota
  namespace: team-1
  uid: 45b5944c-2bc9-4cfe-9df0-0e4651016c5c
  resourceVersion: '402'
  creationTimestamp: '2027-01-01T06:35:19Z'
  labels:
    coloc.dev/quota: team-1
  ownerReferences:
  - apiVersion: coloc.dev/v1alpha1
    kind: ElasticQuota
    name: team-1
    uid: 44e777ee-1da7-4038-9e2d-b525a1d4125f
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:coloc.dev/quota': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"44e777ee-1da7-4038-9e2d-b525a1d4125f"}': {}}}, 'f:spec': {'f:hard': {.: {}, 'f:count/jobs.batch': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:hard': {.: {}, 'f:count/jobs.batch': {}}, 'f:used': {.: {}, 'f:count/jobs.batch': {}}}}, subresource: status}
spec:
  hard:
    count/jobs.batch: '5'
status:
  hard:
    count/jobs.batch: '5'
  used:
    count/jobs.batch: '0'
---
kind: Pod
apiVersion: v1
metadata:
  name: cart-57fd6ccd4c-jpnln
  generateName: cart-57fd6ccd4c-
  namespace: test-3
  uid: 1fc5837a-d570-40a8-b90b-b732f9459811
  resourceVersion: '441'
  generation: 2
  creationTimestamp: '2027-01-01T06:35:19Z'
  labels:
    app: cart
    coloc.dev/migration: 3258da0a-b8d3-488b-8021-a8cd55de204d
    pod-template-hash: 57fd6ccd4c
  annotations:
    coloc.dev/migration-role: replacement
    lab/never-ready: 'true'
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: cart-57fd6ccd4c
    uid: 460f4020-d287-476b-b1c9-fb35900f9a9a
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:coloc.dev/migration-role': {}}}, 'f:spec': {'f:affinity': {.: {}, 'f:nodeAffinity': {.: {}, 'f:requiredDuringSchedulingIgnoredDuringExecution': {}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:lab/never-ready': {}}, 'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"460f4020-d287-476b-b1c9-fb35900f9a9a"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"ContainersReady"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Initialized"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"PodReadyToStartContainers"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
spec:
  containers:
  - name: main
    image: localhost/box:1
    resources:
      requests:
        cpu: '1'
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: Never
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  nodeName: node-4
  securityContext: {}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: NotIn
            values:
            - node-1
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Running
  conditions:
  - type: PodReadyToStartContainers
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:19Z'
  - type: Initialized
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:19Z'
  - type: ContainersReady
    status: 'False'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:19Z'
  - type: Ready
    status: 'False'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:19Z'
  - type: PodScheduled
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:19Z'
  startTime: '2027-01-01T06:35:19Z'
  containerStatuses:
  - name: main
    state:
      running:
        startedAt: '2027-01-01T06:35:19Z'
    lastState: {}
    ready: false
    restartCount: 0
    image: localhost/box:1
    imageID: localhost/box:1
    started: true
    allocatedResources:
      cpu: '1'
    resources:
      requests:
        cpu: '1'
  qosClass: Burstable
---
kind: Pod
apiVersion: v1
metadata:
  name: cart-57fd6ccd4c-wm52f
  generateName: cart-57fd6ccd4c-
  namespace: test-3
  uid: fd27d50e-16d9-44a5-8d00-59cef554a524
  resourceVersion: '426'
  generation: 1
  creationTimestamp: '2027-01-01T06:35:19Z'
  labels:
    app: cart
    coloc.dev/migration: 3258da0a-b8d3-488b-8021-a8cd55de204d
  annotations:
    coloc.dev/detached: 57fd6ccd4c
    coloc.dev/migration-role: source
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: cart-57fd6ccd4c
    uid: 460f4020-d287-476b-b1c9-fb35900f9a9a
    controller: false
    blockOwnerDeletion: true
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/detached': {}, 'f:coloc.dev/migration-role': {}}, 'f:labels': {'f:coloc.dev/migration': {}}, 'f:ownerReferences': {'k:{"uid":"460f4020-d287-476b-b1c9-fb35900f9a9a"}': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}}, 'f:ownerReferences': {}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"ContainersReady"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Initialized"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"PodReadyToStartContainers"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
spec:
  containers:
  - name: main
    image: localhost/box:1
    resources:
      requests:
        cpu: '1'
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: Never
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  nodeName: node-1
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Running
  conditions:
  - type: PodReadyToStartContainers
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:19Z'
  - type: Initialized
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:19Z'
  - type: ContainersReady
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:19Z'
  - type: Ready
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:19Z'
  - type: PodScheduled
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-01T06:35:19Z'
  startTime: '2027-01-01T06:35:19Z'
  containerStatuses:
  - name: main
    state:
      running:
        startedAt: '2027-01-01T06:35:19Z'
    lastState: {}
    ready: true
    restartCount: 0
    image: localhost/box:1
    imageID: localhost/box:1
    started: true
    allocatedResources:
      cpu: '1'
    resources:
      requests:
        cpu: '1'
  qosClass: Burstable
---
kind: ResourceQuota
apiVersion: v1
metadata:
  name: full
  namespace: test-3
  uid: d7b213b3-cc95-4564-96dd-7ace070d2974
  resourceVersion: '428'
  creationTimestamp: '2027-01-01T06:35:19Z'
  annotations:
    coloc.dev/loans: '{"hard":{"requests.cpu":{"original":"1","raised":"2"}},"loans":[{"migration":"move","uid":"3258da0a-b8d3-488b-8021-a8cd55de204d","amounts":{"requests.cpu":"1"}}]}'
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/loans': {}}}, 'f:spec': {'f:hard': {'f:requests.cpu': {}}}}}
  - {manager: kube-apiserver, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:used': {'f:requests.cpu': {}}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:hard': {.: {}, 'f:requests.cpu': {}}, 'f:used': {}}}, subresource: status}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:hard': {}}}}
spec:
  hard:
    requests.cpu: '2'
status:
  hard:
    requests.cpu: '2'
  used:
    requests.cpu: '2'
---
apiVersion: coloc.dev/v1alpha1
kind: Migration
metadata:
  creationTimestamp: '2027-01-01T06:35:19Z'
  finalizers:
  - coloc.dev/migration
  generation: 1
  managedFields:
  - {apiVersion: coloc.dev/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"coloc.dev/migration"': {}}}}, manager: coloc, operation: Update, time: '2027-01-01T06:35:19Z'}
  - {apiVersion: coloc.dev/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:conditions': {.: {}, 'k:{"type":"Finished"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"QuotaLent"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:deadline': {}, 'f:graceSeconds': {}, 'f:loans': {}, 'f:message': {}, 'f:newestSiblings': {.: {}, 'f:created': {}, 'f:uids': {}}, 'f:owner': {.: {}, 'f:apiVersion': {}, 'f:controller': {}, 'f:kind': {}, 'f:name': {}, 'f:uid': {}}, 'f:phase': {}, 'f:quotas': {}, 'f:replacement': {.: {}, 'f:name': {}, 'f:node': {}, 'f:uid': {}}, 'f:replicas': {}, 'f:source': {.: {}, 'f:name': {}, 'f:node': {}, 'f:uid': {}}, 'f:sourceSize': {.: {}, 'f:pods': {}, 'f:requests.cpu': {}}, 'f:startTime': {}, 'f:step': {}, 'f:strategy': {}, 'f:targetSize': {.: {}, 'f:pods': {}, 'f:requests.cpu': {}}}}, manager: coloc, operation: Update, subresource: status, time: '2027-01-01T06:35:19Z'}
  - {apiVersion: coloc.dev/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {.: {}, 'f:subject': {.: {}, 'f:kind': {}, 'f:name': {}}}}, manager: lab, operation: Update, time: '2027-01-01T06:35:19Z'}
  name: move
  namespace: test-3
  resourceVersion: '443'
  uid: 3258da0a-b8d3-488b-8021-a8cd55de204d
spec:
  subject:
    kind: Pod
    name: cart-57fd6ccd4c-wm52f
status:
  conditions:
  - lastTransitionTime: '2027-01-01T06:35:19Z'
    reason: Running
    status: 'False'
    type: Finished
  - lastTransitionTime: '2027-01-01T06:35:19Z'
    reason: Lent
    status: 'True'
    type: QuotaLent
  deadline: '2027-01-01T06:45:20Z'
  graceSeconds: 30
  loans:
  - amounts:
      requests.cpu: '1'
    quota: full
  message: waiting for pod/cart-57fd6ccd4c-jpnln to be ready on node-4
  newestSiblings:
    created: '2027-01-01T06:35:19Z'
    uids:
    - fd27d50e-16d9-44a5-8d00-59cef554a524
  owner:
    apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: cart-57fd6ccd4c
    uid: 460f4020-d287-476b-b1c9-fb35900f9a9a
  phase: Running
  quotas:
  - full
  replacement:
    name: cart-57fd6ccd4c-jpnln
    node: node-4
    uid: 1fc5837a-d570-40a8-b90b-b732f9459811
  replicas: 1
  source:
    name: cart-57fd6ccd4c-wm52f
    node: node-1
    uid: fd27d50e-16d9-44a5-8d00-59cef554a524
  sourceSize:
    pods: 1
    requests.cpu: 1000
  startTime: '2027-01-01T06:35:19Z'
  step: Replacing
  strategy: surge
  targetSize:
    pods: 1
    requests.cpu: 1000
---
kind: Deployment
apiVersion: apps/v1
metadata:
  name: cart
  namespace: test-3
  uid: cb81a7f0-80a3-40a4-98ba-da5e0e909bb1
  resourceVersion: '435'
  generation: 1
  creationTimestamp: '2027-01-01T06:35:19Z'
  annotations:
    deployment.kubernetes.io/revision: '1'
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:deployment.kubernetes.io/revision': {}}}, 'f:status': {'f:conditions': {.: {}, 'k:{"type":"Available"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Progressing"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:observedGeneration': {}, 'f:replicas': {}, 'f:unavailableReplicas': {}, 'f:updatedReplicas': {}}}, subresource: status}
  - {manager: lab, operation: Update, apiVersion: apps/v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:progressDeadlineSeconds': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:strategy': {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}, 'f:template': {'f:metadata': {'f:annotations': {.: {}, 'f:lab/never-ready': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}
spec:
  replicas: 1
  selector:
    matchLabels:
      app: cart
  template:
    metadata:
      labels:
        app: cart
      annotations:
        lab/never-ready: 'true'
    spec:
      containers:
      - name: main
        image: localhost/box:1
        resources:
          requests:
            cpu: '1'
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        imagePullPolicy: Never
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      securityContext: {}
      schedulerName: default-scheduler
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 25%
      maxSurge: 25%
  revisionHistoryLimit: 10
  progressDeadlineSeconds: 600
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
  - type: Progressing
    status: 'True'
    lastUpdateTime: '2027-01-01T06:35:19Z'
    lastTransitionTime: '2027-01-01T06:35:19Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "cart-57fd6ccd4c" has successfully progressed.
  - type: Available
    status: 'False'
    lastUpdateTime: '2027-01-01T06:35:19Z'
    lastTransitionTime: '2027-01-01T06:35:19Z'
    reason: MinimumReplicasUnavailable
    message: Deployment does not have minimum availability.
---
kind: ReplicaSet
apiVersion: apps/v1
metadata:
  name: cart-57fd6ccd4c
  namespace: test-3
  uid: 460f4020-d287-476b-b1c9-fb35900f9a9a
  resourceVersion: '434'
  generation: 1
  creationTimestamp: '2027-01-01T06:35:19Z'
  labels:
    app: cart
    pod-template-hash: 57fd6ccd4c
  annotations:
    deployment.kubernetes.io/desired-replicas: '1'
    deployment.kubernetes.io/max-replicas: '2'
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: cart
    uid: cb81a7f0-80a3-40a4-98ba-da5e0e909bb1
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:deployment.kubernetes.io/desired-replicas': {}, 'f:deployment.kubernetes.io/max-replicas': {}, 'f:deployment.kubernetes.io/revision': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"cb81a7f0-80a3-40a4-98ba-da5e0e909bb1"}': {}}}, 'f:spec': {'f:replicas': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:annotations': {.: {}, 'f:lab/never-ready': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:fullyLabeledReplicas': {}, 'f:observedGeneration': {}, 'f:replicas': {}}}, subresource: status}
spec:
  replicas: 1
  selector:
    matchLabels:
      app: cart
      pod-template-hash: 57fd6ccd4c
  template:
    metadata:
      labels:
        app: cart
        pod-template-hash: 57fd6ccd4c
      annotations:
        lab/never-ready: 'true'
    spec:
      containers:
      - name: main
        image: localhost/box:1
        resources:
          requests:
            cpu: '1'
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        imagePullPolicy: Never
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      securityContext: {}
      schedulerName: default-scheduler
status:
  replicas: 1
  fullyLabeledReplicas: 1
  observedGeneration: 1
---
kind: PersistentVolumeClaim
apiVersion: v1
metadata:
  name: data
  namespace: test-5
  uid: a65d0c72-67e3-4814-b520-3b330339e732
  resourceVersion: '453'
  creationTimestamp: '2027-01-01T06:35:19Z'
  annotations:
    coloc.dev/inodes-before: 990/1000
    coloc.dev/resized-at: '2027-01-01T06:35:21Z'
    coloc.dev/resized-to: 11Gi
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
    resize.topolvm.io/pre_capacity_bytes: '10737418240'
    resize.topolvm.io/storage_limit: 100Gi
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}}}, 'f:spec': {'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:19Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:resize.topolvm.io/storage_limit': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:21Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:coloc.dev/inodes-before': {}, 'f:coloc.dev/resized-at': {}, 'f:coloc.dev/resized-to': {}, 'f:resize.topolvm.io/pre_capacity_bytes': {}}}, 'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:21Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 11Gi
  volumeName: test-5-data
  storageClassName: ssd
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 11Gi
---
kind: ConfigMap
apiVersion: v1
metadata:
  name: coloc-pause
  namespace: coloc-system
  uid: 5e9ebfa5-aaab-40b1-b25a-931061ef0638
  resourceVersion: '470'
  creationTimestamp: '2027-01-01T06:35:21Z'
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2027-01-01T06:35:21Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:nodes-d83d40586873': {}}}}
data:
  nodes-d83d40586873: '{"selector":"pool=pause","evict":false,"since":1798785321}'
