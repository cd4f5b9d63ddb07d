# Recorded by `python -m tests.upgrade.record 79be06f`.
kind: Namespace
apiVersion: v1
metadata:
  name: test-2
  uid: 7143db0f-a006-4cf7-a4d7-32cf6b9a3043
  resourceVersion: '327'
  creationTimestamp: '2026-12-25T16:45:48Z'
  labels:
    kubernetes.io/metadata.name: test-2
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:48Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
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
  uid: c20c8d70-9d06-47bf-a23f-db9b4ed728e1
  resourceVersion: '376'
  creationTimestamp: '2026-12-25T16:45:50Z'
  labels:
    kubernetes.io/metadata.name: team-1
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:50Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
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
  uid: 8811e68a-0d23-4c3e-bf00-17b4a9e49efd
  resourceVersion: '404'
  creationTimestamp: '2026-12-25T16:45:49Z'
  labels:
    coloc.dev/migrating: 'true'
    kubernetes.io/metadata.name: test-3
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:49Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:51Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {'f:coloc.dev/migrating': {}}}}}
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
  uid: c8068185-35a7-4626-ba96-a9d602de5bd4
  resourceVersion: '369'
  creationTimestamp: '2026-12-25T16:45:50Z'
  labels:
    kubernetes.io/metadata.name: test-5
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:50Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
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
  uid: 7783c265-a88e-4751-ac5d-3a878b2ad8e7
  resourceVersion: '394'
  creationTimestamp: '2026-12-25T16:45:48Z'
  labels:
    kubernetes.io/hostname: node-1
    kubernetes.io/os: linux
  annotations:
    coloc.dev/offer: '{"cpu":{"capacity":10000,"allocatable":10000,"threshold":60,"services":8000,"bound":1000,"requested":1100,"used":10000,"batchUsed":3000},"memory":{"capacity":107374182400,"allocatable":107374182400,"threshold":65,"services":10737418240,"bound":1073741824,"used":11811160064,"batchUsed":1073741824},"batchPods":1}'
    coloc.dev/pressure: '{"cpu":{"used":7000,"capacity":10000,"highMark":6000,"lowMark":5000,"budget":1000,"sampled":1798217150}}'
    coloc.dev/protection: '{"pods":[{"pod":"test-2/job","uid":"35da35c5-bb34-4fb7-a313-dd5b178c6972","limit":1000,"full":4000}]}'
    node.alpha.kubernetes.io/ttl: '0'
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:48Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:node.alpha.kubernetes.io/ttl': {}}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:48Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/hostname': {}, 'f:kubernetes.io/os': {}}}}}
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:50Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/offer': {}, 'f:coloc.dev/pressure': {}, 'f:coloc.dev/protection': {}}}, 'f:status': {'f:allocatable': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}, 'f:capacity': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}}}, subresource: status}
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
    lastHeartbeatTime: '2026-12-25T16:45:48Z'
    lastTransitionTime: '2026-12-25T16:45:48Z'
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
  uid: dd31f8d7-95ae-4d4e-a572-6cf80bcddab5
  resourceVersion: '372'
  creationTimestamp: '2026-12-25T16:45:49Z'
  labels:
    coloc.dev/lending: 'true'
    kubernetes.io/hostname: node-4
    kubernetes.io/os: linux
  annotations:
    coloc.dev/offer: '{"cpu":{"capacity":8000,"allocatable":8000,"threshold":60,"used":0},"memory":{"capacity":34359738368,"allocatable":34359738368,"threshold":65,"used":0}}'
    node.alpha.kubernetes.io/ttl: '0'
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:49Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:node.alpha.kubernetes.io/ttl': {}}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:49Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/hostname': {}, 'f:kubernetes.io/os': {}}}}}
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:50Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:coloc.dev/offer': {}}, 'f:labels': {'f:coloc.dev/lending': {}}}, 'f:status': {'f:allocatable': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}, 'f:capacity': {'f:coloc.dev/batch-cpu': {}, 'f:coloc.dev/batch-memory': {}}}}, subresource: status}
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
    lastHeartbeatTime: '2026-12-25T16:45:49Z'
    lastTransitionTime: '2026-12-25T16:45:49Z'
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
  creationTimestamp: '2026-12-25T16:45:50Z'
  generation: 1
  managedFields:
  - {apiVersion: coloc.dev/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {.: {}, 'f:lend': {}, 'f:max': {.: {}, 'f:count/jobs.batch': {}, 'f:cpu': {}}, 'f:namespaces': {.: {}, 'v:"team-1"': {}}, 'f:strict': {}, 'f:weight': {}}}, manager: lab, operation: Update, time: '2026-12-25T16:45:50Z'}
  - {apiVersion: coloc.dev/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:conditions': {.: {}, 'k:{"type":"BatchCapped"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"MinGuaranteed"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"ResourcesAvailable"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"RoomForRollout"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Valid"}': {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:demand': {.: {}, 'f:count/jobs.batch': {}, 'f:cpu': {}}, 'f:entitled': {.: {}, 'f:count/jobs.batch': {}, 'f:cpu': {}}, 'f:observedGeneration': {}, 'f:used': {.: {}, 'f:count/jobs.batch': {}, 'f:cpu': {}}, 'f:waiting': {}}}, manager: coloc, operation: Update, subresource: status, time: '2026-12-25T16:45:51Z'}
  name: team-1
  resourceVersion: '410'
  uid: 19f2cffe-b447-4383-8a02-52d2b84c4341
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
  - lastTransitionTime: '2026-12-25T16:45:50Z'
    message: ''
    reason: Valid
    status: 'True'
    type: Valid
  - lastTransitionTime: '2026-12-25T16:45:50Z'
    message: ''
    reason: ResourcesAvailable
    status: 'True'
    type: ResourcesAvailable
  - lastTransitionTime: '2026-12-25T16:45:50Z'
    message: ''
    reason: MinGuaranteed
    status: 'True'
    type: MinGuaranteed
  - lastTransitionTime: '2026-12-25T16:45:50Z'
    message: ''
    reason: RoomForRollout
    status: 'True'
    type: RoomForRollout
  - lastTransitionTime: '2026-12-25T16:45:50Z'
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
  used:
    count/jobs.batch: '0'
    cpu: '0'
  waiting: 1
---
kind: StorageClass
apiVersion: storage.k8s.io/v1
metadata:
  name: ssd
  uid: 5098839a-9b19-43f9-a978-b79ad0286959
  resourceVersion: '313'
  creationTimestamp: '2026-12-25T16:45:44Z'
  annotations:
    resize.topolvm.io/enabled: 'true'
  managedFields:
  - {manager: lab, operation: Update, apiVersion: storage.k8s.io/v1, time: '2026-12-25T16:45:44Z', fieldsType: FieldsV1, fieldsV1: {'f:allowVolumeExpansion': {}, 'f:metadata': {'f:annotations': {.: {}, 'f:resize.topolvm.io/enabled': {}}}, 'f:provisioner': {}, 'f:reclaimPolicy': {}, 'f:volumeBindingMode': {}}}
provisioner: lab.test/none
reclaimPolicy: Delete
allowVolumeExpansion: true
volumeBindingMode: Immediate
---
kind: PersistentVolume
apiVersion: v1
metadata:
  name: test-5-data
  uid: 743eefbd-6932-40c6-97cc-6c9139c6fb36
  resourceVersion: '407'
  creationTimestamp: '2026-12-25T16:45:51Z'
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:51Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:claimRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:resourceVersion': {}, 'f:uid': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:51Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:51Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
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
    uid: f3ddb361-8e18-445b-bf81-8567f112aead
    apiVersion: v1
    resourceVersion: '405'
  persistentVolumeReclaimPolicy: Retain
  storageClassName: ssd
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2026-12-25T16:45:51Z'
---
kind: Pod
apiVersion: v1
metadata:
  name: job
  namespace: test-2
  uid: 35da35c5-bb34-4fb7-a313-dd5b178c6972
  resourceVersion: '386'
  generation: 2
  creationTimestamp: '2026-12-25T16:45:49Z'
  labels:
    app: job
    coloc.dev/class: batch
  annotations:
    coloc.dev/isolation: capped
    coloc.dev/resources: '{"containers": {"main": {"requests": {"cpu": "1", "memory": "1Gi"}, "limits": {"cpu": "4"}}}}'
    lab/usage: cpu=3,memory=1Gi
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:49Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/isolation': {}, 'f:lab/usage': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:coloc.dev/class': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:limits': {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:nodeSelector': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:50Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:containers': {'k:{"name":"main"}': {'f:resources': {'f:limits': {'f:cpu': {}}}}}}}, subresource: resize}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:50Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"ContainersReady"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Initialized"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"PodReadyToStartContainers"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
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
    lastTransitionTime: '2026-12-25T16:45:49Z'
  - type: Initialized
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2026-12-25T16:45:49Z'
  - type: ContainersReady
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2026-12-25T16:45:49Z'
  - type: Ready
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2026-12-25T16:45:49Z'
  - type: PodScheduled
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2026-12-25T16:45:49Z'
  startTime: '2026-12-25T16:45:49Z'
  containerStatuses:
  - name: main
    state:
      running:
        startedAt: '2026-12-25T16:45:49Z'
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
  uid: e4426def-426c-44e3-a813-33b1e5500fa5
  resourceVersion: '334'
  generation: 1
  creationTimestamp: '2026-12-25T16:45:48Z'
  labels:
    app: web
  annotations:
    lab/usage: cpu=1,memory=10Gi
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:48Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:lab/usage': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:nodeSelector': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:49Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"ContainersReady"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Initialized"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"PodReadyToStartContainers"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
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
    lastTransitionTime: '2026-12-25T16:45:49Z'
  - type: Initialized
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2026-12-25T16:45:49Z'
  - type: ContainersReady
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2026-12-25T16:45:49Z'
  - type: Ready
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2026-12-25T16:45:49Z'
  - type: PodScheduled
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2026-12-25T16:45:49Z'
  startTime: '2026-12-25T16:45:49Z'
  containerStatuses:
  - name: main
    state:
      running:
        startedAt: '2026-12-25T16:45:49Z'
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
  uid: 67cf2d3a-0e5f-406c-9218-8355edb36de2
  resourceVersion: '395'
  generation: 1
  creationTimestamp: '2026-12-25T16:45:50Z'
  labels:
    coloc.dev/preemptible: 'true'
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:50Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:coloc.dev/preemptible': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}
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
    lastTransitionTime: '2026-12-25T16:45:50Z'
    reason: SchedulingGated
    message: Scheduling is blocked due to non-empty scheduling gates
  qosClass: Burstable
---
kind: ResourceQuota
apiVersion: v1
metadata:
  name: coloc-quota
  namespace: team-1
  uid: b3db7819-6900-4690-98d1-68206f96ec4d
  resourceVersion: '388'
  creationTimestamp: '2026-12-25T16:45:50Z'
  labels:
    coloc.dev/quota: team-1
  ownerReferences:
  - apiVersion: coloc.dev/v1alpha1
    kind: ElasticQuota
    name: team-1
    uid: 19f2cffe-b447-4383-8a02-52d2b84c4341
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:50Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:coloc.dev/quota': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"19f2cffe-b447-4383-8a02-52d2b84c4341"}': {}}}, 'f:spec': {'f:hard': {.: {}, 'f:count/jobs.batch': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:50Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:hard': {.: {}, 'f:count/jobs.batch': {}}, 'f:used': {.: {}, 'f:count/jobs.batch': {}}}}, subresource: status}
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
  name: cart-57fd6ccd4c-l4jgz
  generateName: cart-57fd6ccd4c-
  namespace: test-3
  uid: 9e17d3c2-3143-4184-90a2-320d2b71eb9f
  resourceVersion: '422'
  generation: 1
  creationTimestamp: '2026-12-25T16:45:49Z'
  labels:
    app: cart
    coloc.dev/migration: e0fc83b3-8df5-4943-9224-7ea74fb0e8c4
  annotations:
    coloc.dev/detached: 57fd6ccd4c
    coloc.dev/migration-role: source
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: cart-57fd6ccd4c
    uid: ad8ef13c-367b-4ac4-8d75-3b5ee62c1dc6
    controller: false
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:49Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}}, 'f:ownerReferences': {}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:49Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"ContainersReady"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Initialized"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"PodReadyToStartContainers"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/detached': {}, 'f:coloc.dev/migration-role': {}}, 'f:labels': {'f:coloc.dev/migration': {}}, 'f:ownerReferences': {'k:{"uid":"ad8ef13c-367b-4ac4-8d75-3b5ee62c1dc6"}': {}}}}}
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
    lastTransitionTime: '2026-12-25T16:45:49Z'
  - type: Initialized
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2026-12-25T16:45:49Z'
  - type: ContainersReady
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2026-12-25T16:45:49Z'
  - type: Ready
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2026-12-25T16:45:49Z'
  - type: PodScheduled
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2026-12-25T16:45:49Z'
  startTime: '2026-12-25T16:45:49Z'
  containerStatuses:
  - name: main
    state:
      running:
        startedAt: '2026-12-25T16:45:49Z'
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
kind: Pod
apiVersion: v1
metadata:
  name: cart-57fd6ccd4c-zf7x9
  generateName: cart-57fd6ccd4c-
  namespace: test-3
  uid: 860fa9ba-77b6-4718-bee8-0084df61295d
  resourceVersion: '436'
  generation: 2
  creationTimestamp: '2026-12-25T16:45:52Z'
  labels:
    app: cart
    coloc.dev/migration: e0fc83b3-8df5-4943-9224-7ea74fb0e8c4
    pod-template-hash: 57fd6ccd4c
  annotations:
    coloc.dev/migration-role: replacement
    lab/never-ready: 'true'
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: cart-57fd6ccd4c
    uid: ad8ef13c-367b-4ac4-8d75-3b5ee62c1dc6
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:coloc.dev/migration-role': {}}}, 'f:spec': {'f:affinity': {.: {}, 'f:nodeAffinity': {.: {}, 'f:requiredDuringSchedulingIgnoredDuringExecution': {}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:lab/never-ready': {}}, 'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"ad8ef13c-367b-4ac4-8d75-3b5ee62c1dc6"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:53Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"ContainersReady"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Initialized"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"PodReadyToStartContainers"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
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
    lastTransitionTime: '2026-12-25T16:45:53Z'
  - type: Initialized
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2026-12-25T16:45:53Z'
  - type: ContainersReady
    status: 'False'
    lastProbeTime: null
    lastTransitionTime: '2026-12-25T16:45:53Z'
  - type: Ready
    status: 'False'
    lastProbeTime: null
    lastTransitionTime: '2026-12-25T16:45:53Z'
  - type: PodScheduled
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2026-12-25T16:45:53Z'
  startTime: '2026-12-25T16:45:53Z'
  containerStatuses:
  - name: main
    state:
      running:
        startedAt: '2026-12-25T16:45:53Z'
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
kind: ResourceQuota
apiVersion: v1
metadata:
  name: full
  namespace: test-3
  uid: dce8de8c-b69d-444d-830e-76e5be7c3d4a
  resourceVersion: '423'
  creationTimestamp: '2026-12-25T16:45:49Z'
  annotations:
    coloc.dev/loans: '{"hard":{"requests.cpu":{"original":"1","raised":"2"}},"loans":[{"migration":"move","uid":"e0fc83b3-8df5-4943-9224-7ea74fb0e8c4","amounts":{"requests.cpu":"1"}}]}'
  managedFields:
  - {manager: lab, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:49Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:hard': {}}}}
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:51Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:coloc.dev/loans': {}}}, 'f:spec': {'f:hard': {'f:requests.cpu': {}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:51Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:hard': {.: {}, 'f:requests.cpu': {}}, 'f:used': {}}}, subresource: status}
  - {manager: kube-apiserver, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:used': {'f:requests.cpu': {}}}}, subresource: status}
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
  creationTimestamp: '2026-12-25T16:45:51Z'
  finalizers:
  - coloc.dev/migration
  generation: 1
  managedFields:
  - {apiVersion: coloc.dev/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"coloc.dev/migration"': {}}}}, manager: coloc, operation: Update, time: '2026-12-25T16:45:51Z'}
  - {apiVersion: coloc.dev/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:spec': {.: {}, 'f:subject': {.: {}, 'f:kind': {}, 'f:name': {}}}}, manager: lab, operation: Update, time: '2026-12-25T16:45:51Z'}
  - {apiVersion: coloc.dev/v1alpha1, fieldsType: FieldsV1, fieldsV1: {'f:status': {.: {}, 'f:conditions': {.: {}, 'k:{"type":"Finished"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"QuotaLent"}': {.: {}, 'f:lastTransitionTime': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:deadline': {}, 'f:graceSeconds': {}, 'f:loans': {}, 'f:message': {}, 'f:newestSiblings': {.: {}, 'f:created': {}, 'f:uids': {}}, 'f:owner': {.: {}, 'f:apiVersion': {}, 'f:controller': {}, 'f:kind': {}, 'f:name': {}, 'f:uid': {}}, 'f:phase': {}, 'f:quotas': {}, 'f:replacement': {.: {}, 'f:name': {}, 'f:node': {}, 'f:uid': {}}, 'f:replicas': {}, 'f:source': {.: {}, 'f:name': {}, 'f:node': {}, 'f:uid': {}}, 'f:sourceSize': {.: {}, 'f:pods': {}, 'f:requests.cpu': {}}, 'f:startTime': {}, 'f:step': {}, 'f:strategy': {}, 'f:targetSize': {.: {}, 'f:pods': {}, 'f:requests.cpu': {}}}}, manager: coloc, operation: Update, subresource: status, time: '2026-12-25T16:45:53Z'}
  name: move
  namespace: test-3
  resourceVersion: '440'
  uid: e0fc83b3-8df5-4943-9224-7ea74fb0e8c4
spec:
  subject:
    kind: Pod
    name: cart-57fd6ccd4c-l4jgz
status:
  conditions:
  - lastTransitionTime: '2026-12-25T16:45:51Z'
    reason: Running
    status: 'False'
    type: Finished
  - lastTransitionTime: '2026-12-25T16:45:51Z'
    reason: Lent
    status: 'True'
    type: QuotaLent
  deadline: '2026-12-25T16:55:52Z'
  graceSeconds: 30
  loans:
  - amounts:
      requests.cpu: '1'
    quota: full
  message: waiting for pod/cart-57fd6ccd4c-zf7x9 to be ready on node-4
  newestSiblings:
    created: '2026-12-25T16:45:49Z'
    uids:
    - 9e17d3c2-3143-4184-90a2-320d2b71eb9f
  owner:
    apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: cart-57fd6ccd4c
    uid: ad8ef13c-367b-4ac4-8d75-3b5ee62c1dc6
  phase: Running
  quotas:
  - full
  replacement:
    name: cart-57fd6ccd4c-zf7x9
    node: node-4
    uid: 860fa9ba-77b6-4718-bee8-0084df61295d
  replicas: 1
  source:
    name: cart-57fd6ccd4c-l4jgz
    node: node-1
    uid: 9e17d3c2-3143-4184-90a2-320d2b71eb9f
  sourceSize:
    pods: 1
    requests.cpu: 1000
  startTime: '2026-12-25T16:45:51Z'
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
  uid: cab7ecbf-5201-4c79-a28b-f7ce38a8863e
  resourceVersion: '430'
  generation: 1
  creationTimestamp: '2026-12-25T16:45:49Z'
  annotations:
    deployment.kubernetes.io/revision: '1'
  managedFields:
  - {manager: lab, operation: Update, apiVersion: apps/v1, time: '2026-12-25T16:45:49Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:progressDeadlineSeconds': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:strategy': {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}, 'f:template': {'f:metadata': {'f:annotations': {.: {}, 'f:lab/never-ready': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2026-12-25T16:45:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:deployment.kubernetes.io/revision': {}}}, 'f:status': {'f:conditions': {.: {}, 'k:{"type":"Available"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Progressing"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:observedGeneration': {}, 'f:replicas': {}, 'f:unavailableReplicas': {}, 'f:updatedReplicas': {}}}, subresource: status}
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
    lastUpdateTime: '2026-12-25T16:45:49Z'
    lastTransitionTime: '2026-12-25T16:45:49Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "cart-57fd6ccd4c" has successfully progressed.
  - type: Available
    status: 'False'
    lastUpdateTime: '2026-12-25T16:45:52Z'
    lastTransitionTime: '2026-12-25T16:45:52Z'
    reason: MinimumReplicasUnavailable
    message: Deployment does not have minimum availability.
---
kind: ReplicaSet
apiVersion: apps/v1
metadata:
  name: cart-57fd6ccd4c
  namespace: test-3
  uid: ad8ef13c-367b-4ac4-8d75-3b5ee62c1dc6
  resourceVersion: '429'
  generation: 1
  creationTimestamp: '2026-12-25T16:45:49Z'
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
    uid: cab7ecbf-5201-4c79-a28b-f7ce38a8863e
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2026-12-25T16:45:49Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:deployment.kubernetes.io/desired-replicas': {}, 'f:deployment.kubernetes.io/max-replicas': {}, 'f:deployment.kubernetes.io/revision': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"cab7ecbf-5201-4c79-a28b-f7ce38a8863e"}': {}}}, 'f:spec': {'f:replicas': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:annotations': {.: {}, 'f:lab/never-ready': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {}, 'f:terminationGracePeriodSeconds': {}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2026-12-25T16:45:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:fullyLabeledReplicas': {}, 'f:observedGeneration': {}, 'f:replicas': {}}}, subresource: status}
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
  uid: f3ddb361-8e18-445b-bf81-8567f112aead
  resourceVersion: '419'
  creationTimestamp: '2026-12-25T16:45:51Z'
  annotations:
    coloc.dev/resized-at: '2026-12-25T16:45:51Z'
    coloc.dev/resized-to: 11Gi
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
    resize.topolvm.io/pre_capacity_bytes: '10737418240'
    resize.topolvm.io/storage_limit: 100Gi
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: coloc, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:51Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:coloc.dev/resized-at': {}, 'f:coloc.dev/resized-to': {}, 'f:resize.topolvm.io/pre_capacity_bytes': {}}}, 'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:51Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}}}, 'f:spec': {'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:51Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:51Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:resize.topolvm.io/storage_limit': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: lab, operation: Update, apiVersion: v1, time: '2026-12-25T16:45:51Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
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
