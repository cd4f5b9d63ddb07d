# deploy/chart with its default values. Edit the chart, then run `make manifests`.
---
# Source: coloc/templates/capacity.yaml
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: coloc-batch
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
value: -100
preemptionPolicy: Never
description: Batch pods, which run on what services leave idle.
---
# Source: coloc/templates/priority.yaml
# Not system-cluster-critical, which GKE refuses in a namespace that has no ResourceQuota for it.
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: coloc-controller
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
value: 1000000000
description: coloc's controller, which must outrank the pods that it manages.
---
# Source: coloc/templates/namespace.yaml
apiVersion: v1
kind: Namespace
metadata:
  name: coloc-system
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
    pod-security.kubernetes.io/enforce: restricted

---
# Source: coloc/templates/deployment.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: coloc-controller
  namespace: coloc-system
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  # Not minAvailable, which with one replica would block every drain.
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: coloc}

---
# Source: coloc/templates/monitoring.yaml
# This account has no rights. Kubernetes makes a token for it, and only a caller with that token gets all of /metrics.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: coloc-metrics
  namespace: coloc-system
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
automountServiceAccountToken: false
---
# Source: coloc/templates/runtime.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: coloc-controller
  namespace: coloc-system
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
---
# Source: coloc/templates/monitoring.yaml
apiVersion: v1
kind: Secret
type: kubernetes.io/service-account-token
metadata:
  name: coloc-metrics
  namespace: coloc-system
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
  annotations: {kubernetes.io/service-account.name: coloc-metrics}

---
# Source: coloc/templates/config.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: coloc-controller
  namespace: coloc-system
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
data:
  config.yaml: |
    admission: {}
    capacity:
      enabled: true
    leaderElection: {}
    migration:
      enabled: true
    mode: enforce
    operatorAwareResizing:
      enabled: false
      resourceClasses: []
    protection:
      enabled: true
    quota:
      enabled: true
    usage: {}
    volumes:
      enabled: true
      policies: []
      prometheusUrl: ""
      source: prometheus
    webhook: {}

---
# Source: coloc/templates/migration-crd.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: migrations.coloc.dev
  annotations:
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  group: coloc.dev
  scope: Namespaced
  names: {kind: Migration, plural: migrations, singular: migration, categories: [coloc]}
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      additionalPrinterColumns:
        - {name: Subject, type: string, jsonPath: .spec.subject.name}
        - {name: Strategy, type: string, jsonPath: .status.strategy}
        - {name: From, type: string, jsonPath: .status.source.node}
        - {name: To, type: string, jsonPath: .status.replacement.node}
        - {name: Phase, type: string, jsonPath: .status.phase}
        - {name: Age, type: date, jsonPath: .metadata.creationTimestamp}
        - {name: Message, type: string, jsonPath: .status.message, priority: 1}
      schema:
        openAPIV3Schema:
          description: Moves one pod or VM to another node. To cancel it, delete it or annotate it coloc.dev/cancel=true.
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [subject]
              x-kubernetes-validations:
                - {rule: self == oldSelf, message: a Migration's spec is immutable}
              properties:
                subject:
                  description: What to move, in the Migration's own namespace.
                  type: object
                  required: [kind, name]
                  properties:
                    kind: {type: string, enum: [Pod, VirtualMachineInstance]}
                    name: {type: string, maxLength: 253, pattern: '^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$'}
                targetNode:
                  description: Where to. Without it, any other node.
                  type: string
                  maxLength: 253
                  pattern: '^([a-z0-9]([-a-z0-9.]*[a-z0-9])?)?$'
                timeout:
                  description: How long it may run before it is rolled back, like 90s or 1h30m.
                  type: string
                  pattern: '^([0-9]{1,9}(\.[0-9]{1,9})?(ms|s|m|h)){1,4}$'
                borrow:
                  description: Whether the move may pass the namespace's quotas. By default, only an admin's may.
                  type: boolean
            status:
              type: object
              properties:
                phase: {type: string, enum: [Pending, Running, Succeeded, Failed, Cancelled]}
                step: {type: string, description: "While Running: Preparing, Reserving, Replacing, Evicting or Ending."}
                outcome: {type: string, description: "While Ending: the phase that comes next."}
                reason: {type: string}
                message: {type: string}
                strategy: {type: string, description: "surge, reserve or live."}
                startTime: {type: string, format: date-time}
                deadline: {type: string, format: date-time}
                completionTime: {type: string, format: date-time}
                source:
                  type: object
                  properties: {name: {type: string}, uid: {type: string}, node: {type: string}}
                replacement:
                  type: object
                  properties: {name: {type: string}, uid: {type: string}, node: {type: string}}
                reservedNode: {type: string, description: Where the placeholder held room.}
                owner:
                  description: What creates the replacement.
                  type: object
                  properties:
                    apiVersion: {type: string}
                    kind: {type: string}
                    name: {type: string}
                    uid: {type: string}
                    controller: {type: boolean}
                replicas: {type: integer, description: The owner's replicas at the start.}
                newestSiblings:
                  description: The owner's youngest pods before the move. A younger one is the replacement.
                  type: object
                  properties:
                    created: {type: string, format: date-time}
                    uids: {type: array, items: {type: string}}
                graceSeconds: {type: integer, description: "The source's termination grace period, up to maxTimeout."}
                liveMigration: {type: string, description: The VirtualMachineInstanceMigration.}
                sourceSize:
                  description: What this copy counts for in a quota, in millicores, bytes or units.
                  type: object
                  additionalProperties: {type: integer}
                targetSize:
                  description: What this copy counts for in a quota, in millicores, bytes or units.
                  type: object
                  additionalProperties: {type: integer}
                claimSize:
                  description: What a VM's second state claim counts for in a quota, if it needs one.
                  type: object
                  additionalProperties: {type: integer}
                newClaim: {type: string, description: "That claim, once KubeVirt has created it."}
                enlarged: {type: boolean, description: "The workload itself asks for more now, so growth is not lent."}
                quotas: {type: array, items: {type: string}, description: The ResourceQuotas that count the new copy.}
                loans:
                  description: What was borrowed. The condition QuotaLent says whether it is still out.
                  type: array
                  items:
                    type: object
                    properties:
                      quota: {type: string}
                      amounts: {type: object, additionalProperties: {type: string}}
                warnings: {type: array, items: {type: string}}
                conditions:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [type]
                  items:
                    type: object
                    required: [type, status]
                    properties:
                      type: {type: string}
                      status: {type: string}
                      reason: {type: string}
                      message: {type: string}
                      lastTransitionTime: {type: string, format: date-time}

---
# Source: coloc/templates/quota-crd.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: elasticquotas.coloc.dev
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
  annotations:
    helm.sh/resource-policy: keep
spec:
  group: coloc.dev
  scope: Cluster
  names: {kind: ElasticQuota, plural: elasticquotas, singular: elasticquota, shortNames: [equota], categories: [coloc]}
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - {name: Parent, type: string, jsonPath: .spec.parent}
        - {name: Used/Min/Max, type: string, jsonPath: .status.summary}
        - {name: CPU-Min, type: string, jsonPath: .spec.min.cpu, priority: 1}
        - {name: CPU-Max, type: string, jsonPath: .spec.max.cpu, priority: 1}
        - {name: CPU-Used, type: string, jsonPath: .status.used.cpu, priority: 1}
        - {name: Waiting, type: integer, jsonPath: .status.waiting}
        - {name: Valid, type: string, jsonPath: '.status.conditions[?(@.type=="Valid")].status'}
        - {name: Age, type: date, jsonPath: .metadata.creationTimestamp}
        - {name: Namespaces, type: string, jsonPath: .spec.namespaces, priority: 1}
        - {name: Used, type: string, jsonPath: .status.used, priority: 1}
        - {name: Entitled, type: string, jsonPath: .status.entitled, priority: 1}
      schema:
        openAPIV3Schema:
          description: A team's guarantee and cap. What it leaves idle is lent to others, and taken back when needed.
          type: object
          required: [spec]
          x-kubernetes-validations:
            - rule: "!has(self.spec.parent) || self.spec.parent != self.metadata.name"
              message: a quota cannot be its own parent
          properties:
            metadata:
              type: object
              properties:
                name: {type: string, maxLength: 63}
            spec:
              type: object
              properties:
                namespaces:
                  description: The members. Only a leaf has any, and a namespace belongs to one quota, the oldest.
                  type: array
                  maxItems: 1000
                  x-kubernetes-list-type: set
                  items:
                    type: string
                    maxLength: 63
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                    x-kubernetes-validations:
                      - rule: "!(self in ['kube-system', 'coloc-system'])"
                        message: kube-system and coloc-system cannot have a quota
                namespaceSelector:
                  description: >-
                    More members, by their labels. A quota that lists a namespace beats one that selects it,
                    and among selectors the oldest quota wins. Whoever may label a namespace chooses its quota.
                  type: object
                  x-kubernetes-map-type: atomic
                  x-kubernetes-validations:
                    - rule: >-
                        has(self.matchLabels) && size(self.matchLabels) > 0 ||
                        has(self.matchExpressions) && size(self.matchExpressions) > 0
                      message: >-
                        must not be empty; to select every namespace, ask that kubernetes.io/metadata.name Exists
                  properties:
                    matchLabels:
                      type: object
                      maxProperties: 16
                      additionalProperties: {type: string, maxLength: 63}
                    matchExpressions:
                      type: array
                      maxItems: 16
                      items:
                        type: object
                        required: [key, operator]
                        x-kubernetes-validations:
                          - rule: (self.operator in ['In', 'NotIn']) == (has(self.values) && size(self.values) > 0)
                            message: In and NotIn need values, and Exists and DoesNotExist take none
                        properties:
                          key: {type: string, maxLength: 317}
                          operator: {type: string, enum: [In, NotIn, Exists, DoesNotExist]}
                          values: {type: array, maxItems: 1000, items: {type: string, maxLength: 63}}
                parent:
                  description: The quota whose share this one divides with its siblings.
                  type: string
                  maxLength: 63
                max:
                  description: The cap, also for object counts and storage. A resource that is left out has none.
                  type: object
                  maxProperties: 64
                  additionalProperties:
                    x-kubernetes-int-or-string: true
                    anyOf: [{type: integer}, {type: string}]
                    minimum: 0
                    maxLength: 32
                    pattern: ^([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[mkMGTPE]|[eE][0-9]{1,2})?$
                min:
                  description: What is guaranteed. Only batch pods and pods labelled coloc.dev/preemptible=true may pass it.
                  type: object
                  maxProperties: 64
                  additionalProperties:
                    x-kubernetes-int-or-string: true
                    anyOf: [{type: integer}, {type: string}]
                    minimum: 0
                    maxLength: 32
                    pattern: ^([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[mkMGTPE]|[eE][0-9]{1,2})?$
                weight:
                  description: Its part of the surplus, against its siblings.
                  type: integer
                  minimum: 1
                  maximum: 1000000
                  default: 1
                lend:
                  description: Whether others may use the idle part of its min.
                  type: boolean
                  default: true
                strict:
                  description: Refuse pods while coloc's webhook is down, here and in the quotas beneath.
                  type: boolean
                  default: false
            status:
              type: object
              properties:
                observedGeneration: {type: integer, format: int64}
                borrowed:
                  description: What it uses beyond its min.
                  type: object
                  additionalProperties: {type: string}
                demand:
                  description: What its pods request, waiting ones too, up to max.
                  type: object
                  additionalProperties: {type: string}
                entitled:
                  description: Its share at present.
                  type: object
                  additionalProperties: {type: string}
                used:
                  description: What the pods past the gate request, and the objects that exist, for the named resources.
                  type: object
                  additionalProperties: {type: string}
                selectedNamespaces:
                  description: The members that it has through its namespaceSelector.
                  type: array
                  items: {type: string}
                enforcedSince:
                  description: Since when its present spec has held for its present members.
                  type: string
                  format: date-time
                summary:
                  description: Used, min and max of its first three resources, rounded, for people.
                  type: string
                waiting: {description: Pods behind the gate., type: integer}
                conditions:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [type]
                  items:
                    type: object
                    required: [type, status]
                    properties:
                      type: {type: string}
                      status: {type: string, enum: ["True", "False", Unknown]}
                      reason: {type: string}
                      message: {type: string}
                      lastTransitionTime: {type: string, format: date-time}
                reservations:
                  description: Room held for a moment, for a resize, an edit or a pod that names its node.
                  type: object
                  additionalProperties:
                    type: object
                    properties:
                      namespace: {type: string}
                      pod: {type: string}
                      uid: {type: string}
                      podVersion: {type: string}
                      amounts: {type: object, additionalProperties: {type: string}}
                      preemptible: {type: boolean}
                      granted: {type: boolean}
                      refusal: {type: string}
---
# Source: coloc/templates/capacity.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-capacity
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
rules:
  - apiGroups: [""]
    resources: [nodes, pods, limitranges, resourcequotas]
    verbs: [list, watch]
  - apiGroups: [scheduling.k8s.io]
    resources: [priorityclasses]
    verbs: [list, watch]
  # To tell how long a Job can wait, and whether an autoscaler would bring it a node.
  - apiGroups: [batch]
    resources: [cronjobs]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [cluster-autoscaler-status]
    verbs: [list, watch]
  # To fail a Job's pod that is stuck terminating, so that the Job replaces it.
  - apiGroups: [""]
    resources: [pods/status]
    verbs: [patch]
  # To tell which nodes can reach a pod's volumes.
  - apiGroups: [""]
    resources: [persistentvolumeclaims, persistentvolumes]
    verbs: [list, watch]
  # The companions, which hold batch pods to a quota on CPU or memory. Each is named after that quota.
  - apiGroups: [""]
    resources: [resourcequotas]
    verbs: [create, patch, delete]
  - apiGroups: [karpenter.sh]
    resources: [nodepools, nodeclaims]
    verbs: [list, watch]
  # Karpenter takes no node from which one of these forbids an eviction.
  - apiGroups: [policy]
    resources: [poddisruptionbudgets]
    verbs: [list, watch]
  - apiGroups: [metrics.k8s.io]
    resources: [nodes, pods]
    verbs: [list]
  # Batch capacity goes on nodes, and the resources annotation on pods that lack it.
  - apiGroups: [""]
    resources: [nodes/status, pods]
    verbs: [patch]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations]
    resourceNames: [coloc]
    verbs: [patch]
---
# Source: coloc/templates/evictor.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-evictor
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
rules:
  - apiGroups: [""]
    resources: [pods/eviction]
    verbs: [create]
  # So that an eviction does not count against a Job, unless the Job says that it must.
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, patch]
  # A Job's pod that has not started is deleted, since a podFailurePolicy may fail the Job for an eviction.
  - apiGroups: [""]
    resources: [pods]
    verbs: [delete]
---
# Source: coloc/templates/migration-eviction.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-migration-eviction
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
rules:
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingwebhookconfigurations]
    resourceNames: [coloc-migration-eviction]
    verbs: [patch]
  # Whether whoever evicts a pod may borrow quota for its copy.
  - apiGroups: [authorization.k8s.io]
    resources: [subjectaccessreviews]
    verbs: [create]
---
# Source: coloc/templates/migration.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-migration
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
rules:
  - apiGroups: [coloc.dev]
    resources: [migrations]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [coloc.dev]
    resources: [migrations/status]
    verbs: [patch]
  # Create: placeholders and dry runs. Patch: detaching and steering. Delete: the second copy, on rollback.
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [""]
    resources: [pods/status]
    verbs: [patch]
  - apiGroups: [""]
    resources: [resourcequotas]
    verbs: [get, list, watch, patch]
  # One label, which keeps the webhooks away from all other namespaces. A policy below holds coloc to it.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [list, watch, patch]
  # The rest decides whether and how a pod can move.
  - apiGroups: [""]
    resources: [nodes]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [services, events]
    verbs: [list]
  - apiGroups: [""]
    resources: [persistentvolumeclaims, persistentvolumes]
    verbs: [get]
  - apiGroups: [apps]
    resources: [deployments, replicasets, statefulsets]
    verbs: [get]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [get]
  - apiGroups: [policy]
    resources: [poddisruptionbudgets]
    verbs: [list]
  - apiGroups: [kubevirt.io]
    resources: [virtualmachineinstances]
    verbs: [get]
  # A VM's new state claim, which has a generated name.
  - apiGroups: [""]
    resources: [persistentvolumeclaims]
    verbs: [list]
  - apiGroups: [kubevirt.io]
    resources: [virtualmachineinstancemigrations]
    verbs: [get, list, watch, create, delete]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    resourceNames: [coloc-migration]
    verbs: [patch]
---
# Source: coloc/templates/migration.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-migration-edit
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
rules:
  - apiGroups: [coloc.dev]
    resources: [migrations]
    verbs: [create, update, patch, delete, deletecollection]
---
# Source: coloc/templates/migration.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-migration-view
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
  - apiGroups: [coloc.dev]
    resources: [migrations]
    verbs: [get, list, watch]
---
# Source: coloc/templates/protection.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-protection
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
rules:
  - apiGroups: [""]
    resources: [nodes, pods]
    verbs: [list, watch]
  - apiGroups: [metrics.k8s.io]
    resources: [nodes]
    verbs: [get, list]
  - apiGroups: [metrics.k8s.io]
    resources: [pods]
    verbs: [list]
  # To tell which evictions a budget may refuse.
  - apiGroups: [policy]
    resources: [poddisruptionbudgets]
    verbs: [list, watch]
  # To close a node under pressure, and to change CPU limits in place.
  - apiGroups: [""]
    resources: [nodes/status, pods/resize]
    verbs: [patch]
  # For a batch pod whose disruption budget has held up its eviction: the condition DisruptionTarget, then the deletion.
  - apiGroups: [""]
    resources: [pods/status]
    verbs: [patch]
  - apiGroups: [""]
    resources: [pods]
    verbs: [delete]
---
# Source: coloc/templates/quota.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-quota
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
rules:
  - apiGroups: [coloc.dev]
    resources: [elasticquotas]
    verbs: [list, watch]
  - apiGroups: [coloc.dev]
    resources: [elasticquotas/status]
    verbs: [patch]
  - apiGroups: [""]
    resources: [nodes, pods, resourcequotas]
    verbs: [list, watch]
  # To lift the gate, and to read where a pod could run before anything is evicted for it.
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, patch]
  - apiGroups: [""]
    resources: [persistentvolumeclaims, persistentvolumes]
    verbs: [get]
  # For a borrower whose disruption budget has held up a reclaim for too long, and a pod whose claims outgrow its quota.
  - apiGroups: [""]
    resources: [pods]
    verbs: [delete]
  # To give such a borrower the condition DisruptionTarget, as an eviction would.
  - apiGroups: [""]
    resources: [pods/status]
    verbs: [patch]
  # To tell whether more nodes can come than there are.
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [cluster-autoscaler-status]
    verbs: [list, watch]
  # The sizes of gangs.
  - apiGroups: [scheduling.k8s.io]
    resources: [podgroups]
    verbs: [list, watch]
  # Devices through DRA.
  - apiGroups: [resource.k8s.io]
    resources: [deviceclasses, resourceslices, resourceclaims, resourceclaimtemplates]
    verbs: [list, watch]
  - apiGroups: [policy]
    resources: [poddisruptionbudgets]
    verbs: [list, watch]
  # Whether an eviction stops a VM: its own evictionStrategy, or else the cluster's.
  - apiGroups: [kubevirt.io]
    resources: [virtualmachineinstances]
    verbs: [get]
  - apiGroups: [kubevirt.io]
    resources: [kubevirts]
    verbs: [list]
  # The managed ResourceQuotas. RBAC cannot limit create to a name.
  - apiGroups: [""]
    resources: [resourcequotas]
    verbs: [create]
  - apiGroups: [""]
    resources: [resourcequotas]
    resourceNames: [coloc-quota]
    verbs: [patch, delete]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    resourceNames: [coloc-quota]
    verbs: [patch]
---
# Source: coloc/templates/quota.yaml
# Reading only, even for a namespace's admin: a tenant must not raise its own quota.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-quota-view
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
  - apiGroups: [coloc.dev]
    resources: [elasticquotas]
    verbs: [get, list, watch]
---
# Source: coloc/templates/runtime.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-runtime
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
rules:
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
  # To check a request against its webhook's selectors. A namespace may be too new for the watch.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get, list, watch]
  # To find its own by their label. Each capability may patch only those that it installs.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    verbs: [list, watch]
---
# Source: coloc/templates/volumes.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-volumes
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
rules:
  - apiGroups: [""]
    resources: [persistentvolumeclaims]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [resourcequotas, limitranges]
    verbs: [list, watch]
  - apiGroups: [storage.k8s.io]
    resources: [storageclasses]
    verbs: [list, watch]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations]
    resourceNames: [coloc-volumes]
    verbs: [patch]
---
# Source: coloc/templates/capacity.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: coloc-capacity
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: coloc-capacity}
subjects:
  - {kind: ServiceAccount, name: coloc-controller, namespace: coloc-system}
---
# Source: coloc/templates/evictor.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: coloc-evictor
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: coloc-evictor}
subjects:
  - {kind: ServiceAccount, name: coloc-controller, namespace: coloc-system}

---
# Source: coloc/templates/migration-eviction.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: coloc-migration-eviction
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: coloc-migration-eviction}
subjects:
  - {kind: ServiceAccount, name: coloc-controller, namespace: coloc-system}
---
# Source: coloc/templates/migration.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: coloc-migration
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: coloc-migration}
subjects:
  - {kind: ServiceAccount, name: coloc-controller, namespace: coloc-system}
---
# Source: coloc/templates/protection.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: coloc-protection
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: coloc-protection}
subjects:
  - {kind: ServiceAccount, name: coloc-controller, namespace: coloc-system}

---
# Source: coloc/templates/quota.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: coloc-quota
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: coloc-quota}
subjects:
  - {kind: ServiceAccount, name: coloc-controller, namespace: coloc-system}
---
# Source: coloc/templates/quota.yaml
# A role in a namespace cannot reach a cluster-scoped object.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: coloc-quota-view
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: coloc-quota-view}
---
# Source: coloc/templates/runtime.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: coloc-runtime
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: coloc-runtime}
subjects:
  - {kind: ServiceAccount, name: coloc-controller, namespace: coloc-system}
---
# Source: coloc/templates/volumes.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: coloc-volumes
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: coloc-volumes}
subjects:
  - {kind: ServiceAccount, name: coloc-controller, namespace: coloc-system}
---
# Source: coloc/templates/runtime.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: coloc-controller
  namespace: coloc-system
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
rules:
  # RBAC cannot limit create to a name.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [coloc-controller]
    verbs: [get, patch]
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create]
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [coloc-webhook-ca]
    verbs: [get, list, watch, patch]
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [coloc-metrics]
    verbs: [list, watch]
  # `kubectl coloc pause` writes it, with the user's own rights.
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [coloc-pause]
    verbs: [list, watch]
---
# Source: coloc/templates/runtime.yaml
# The plugin tells its user whether a controller is live or paused, and plans with its config. None of these holds a secret.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: coloc-public
  namespace: coloc-system
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
rules:
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [coloc-controller]
    verbs: [get]
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [coloc-controller, coloc-pause]
    verbs: [get]
---
# Source: coloc/templates/runtime.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: coloc-controller
  namespace: coloc-system
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: coloc-controller}
subjects:
  - {kind: ServiceAccount, name: coloc-controller, namespace: coloc-system}
---
# Source: coloc/templates/runtime.yaml
# Also with no readers, since `kubectl apply` would not delete the binding of an earlier release.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: coloc-public
  namespace: coloc-system
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: coloc-public}

---
# Source: coloc/templates/deployment.yaml
apiVersion: v1
kind: Service
metadata:
  name: coloc-webhook
  namespace: coloc-system
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  selector: {app.kubernetes.io/name: coloc}
  ports:
    - {name: webhook, port: 443, targetPort: webhook}
    - {name: metrics, port: 8080, targetPort: metrics}
---
# Source: coloc/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coloc-controller
  namespace: coloc-system
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: coloc}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: coloc
        app.kubernetes.io/part-of: coloc
      annotations:
        coloc.dev/autoscaler: karpenter
        coloc.dev/capabilities: capacity protection quota migration volumes
        coloc.dev/volume-source: prometheus
    spec:
      serviceAccountName: coloc-controller
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      priorityClassName: coloc-controller
      nodeSelector:
        kubernetes.io/os: linux
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: coloc}
          matchLabelKeys: [pod-template-hash]
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: coloc}
          matchLabelKeys: [pod-template-hash]
      containers:
        - name: controller
          image: "coloc-controller:0.2.0"
          imagePullPolicy: IfNotPresent
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 100m
              memory: 192Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          args:
            - --config=/etc/coloc/config.yaml
            - --log-level=info
            - --webhook-address=:9443
            - --metrics-address=:8080
          ports:
            - {name: webhook, containerPort: 9443}
            - {name: metrics, containerPort: 8080}
          startupProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 1
            timeoutSeconds: 5
            failureThreshold: 120
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 2
            timeoutSeconds: 5
          # The API server keeps calling a pod until it has seen the pod leave the Service.
          lifecycle:
            preStop:
              sleep: {seconds: 5}
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - {name: config, mountPath: /etc/coloc, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: config, configMap: {name: coloc-controller}}
        # Python loads a TLS key only from a file.
        - {name: tmp, emptyDir: {medium: Memory, sizeLimit: 1Mi}}
---
# Source: coloc/templates/capacity.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: coloc
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
  annotations:
    admissions.enforcer/disabled: "true"
webhooks:
  - name: batch-namespace.coloc.dev
    admissionReviewVersions: [v1]
    timeoutSeconds: 3
    clientConfig:
      service: {name: coloc-webhook, namespace: coloc-system}
    sideEffects: NoneOnDryRun
    failurePolicy: Ignore
    reinvocationPolicy: IfNeeded
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, coloc-system]}
        - {key: coloc.dev/class, operator: In, values: [batch]}
    objectSelector:
      matchExpressions:
        - {key: coloc.dev/class, operator: NotIn, values: [service]}
  - name: batch-pod.coloc.dev
    admissionReviewVersions: [v1]
    timeoutSeconds: 3
    clientConfig:
      service: {name: coloc-webhook, namespace: coloc-system}
    sideEffects: NoneOnDryRun
    failurePolicy: Ignore
    reinvocationPolicy: IfNeeded
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, coloc-system]}
        - {key: coloc.dev/class, operator: NotIn, values: [batch]}
    objectSelector:
      matchExpressions:
        - {key: coloc.dev/class, operator: In, values: [batch]}
  - name: batch-pod-edit.coloc.dev
    admissionReviewVersions: [v1]
    timeoutSeconds: 3
    clientConfig:
      service: {name: coloc-webhook, namespace: coloc-system}
    sideEffects: None
    failurePolicy: Ignore
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [UPDATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, coloc-system]}
    matchConditions:
      - name: edits-its-size
        expression: >-
          oldObject.metadata.?annotations[?'coloc.dev/resources'].hasValue() &&
          oldObject.metadata.?annotations[?'coloc.dev/resources'] != object.metadata.?annotations[?'coloc.dev/resources']
  - name: batch-pod-end.coloc.dev
    admissionReviewVersions: [v1]
    timeoutSeconds: 3
    clientConfig:
      service: {name: coloc-webhook, namespace: coloc-system}
    sideEffects: None
    failurePolicy: Ignore
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods/status], operations: [UPDATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, coloc-system]}
        - {key: coloc.dev/class, operator: NotIn, values: [batch]}
    objectSelector:
      matchExpressions:
        - {key: coloc.dev/class, operator: In, values: [batch, "true"]}
    matchConditions:
      - name: is-disrupted
        expression: >-
          object.?status.?phase.orValue('') == 'Failed' &&
          ('batch.kubernetes.io/job-tracking' in object.metadata.?finalizers.orValue([]) ||
          object.metadata.?annotations[?'coloc.dev/evicting'].hasValue()) &&
          object.status.?conditions.orValue([]).exists(each, each.type == 'DisruptionTarget' && each.status == 'True')
  - name: namespace.batch-pod-end.coloc.dev
    admissionReviewVersions: [v1]
    timeoutSeconds: 3
    clientConfig:
      service: {name: coloc-webhook, namespace: coloc-system}
    sideEffects: None
    failurePolicy: Ignore
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods/status], operations: [UPDATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, coloc-system]}
        - {key: coloc.dev/class, operator: In, values: [batch]}
    matchConditions:
      - name: is-disrupted
        expression: >-
          object.?status.?phase.orValue('') == 'Failed' &&
          ('batch.kubernetes.io/job-tracking' in object.metadata.?finalizers.orValue([]) ||
          object.metadata.?annotations[?'coloc.dev/evicting'].hasValue()) &&
          object.status.?conditions.orValue([]).exists(each, each.type == 'DisruptionTarget' && each.status == 'True')
  - name: preemptible.batch-pod-end.coloc.dev
    admissionReviewVersions: [v1]
    timeoutSeconds: 3
    clientConfig:
      service: {name: coloc-webhook, namespace: coloc-system}
    sideEffects: None
    failurePolicy: Ignore
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods/status], operations: [UPDATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, coloc-system]}
        - {key: coloc.dev/class, operator: NotIn, values: [batch]}
    objectSelector:
      matchExpressions:
        - {key: coloc.dev/preemptible, operator: In, values: [batch, "true"]}
    matchConditions:
      - name: is-disrupted
        expression: >-
          object.?status.?phase.orValue('') == 'Failed' &&
          ('batch.kubernetes.io/job-tracking' in object.metadata.?finalizers.orValue([]) ||
          object.metadata.?annotations[?'coloc.dev/evicting'].hasValue()) &&
          object.status.?conditions.orValue([]).exists(each, each.type == 'DisruptionTarget' && each.status == 'True')
  - name: batch-job.coloc.dev
    admissionReviewVersions: [v1]
    timeoutSeconds: 3
    clientConfig:
      service: {name: coloc-webhook, namespace: coloc-system}
    sideEffects: None
    failurePolicy: Ignore
    rules:
      - {apiGroups: [batch], apiVersions: [v1], resources: [jobs, cronjobs], operations: [CREATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, coloc-system]}
        - {key: coloc.dev/class, operator: NotIn, values: [batch]}
    matchConditions:
      - name: opted-in
        expression: >-
          object.?spec.?jobTemplate.?spec.or(object.?spec).?template.?metadata.?labels.orValue({})
          .exists(key, key in ['coloc.dev/class', 'coloc.dev/preemptible'])
  - name: batch-namespace-job.coloc.dev
    admissionReviewVersions: [v1]
    timeoutSeconds: 3
    clientConfig:
      service: {name: coloc-webhook, namespace: coloc-system}
    sideEffects: None
    failurePolicy: Ignore
    rules:
      - {apiGroups: [batch], apiVersions: [v1], resources: [jobs, cronjobs], operations: [CREATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, coloc-system]}
        - {key: coloc.dev/class, operator: In, values: [batch]}
    matchConditions:

---
# Source: coloc/templates/migration.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: coloc-migration
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
  annotations:
    admissions.enforcer/disabled: "true"
webhooks:
  # Sets spec.borrow to false for a tenant, whose Migration the policy coloc-migration-loans would otherwise refuse.
  - name: migration-borrow.coloc.dev
    admissionReviewVersions: [v1]
    timeoutSeconds: 3
    clientConfig:
      service: {name: coloc-webhook, namespace: coloc-system}
    sideEffects: None
    failurePolicy: Ignore
    rules:
      - {apiGroups: [coloc.dev], apiVersions: [v1alpha1], resources: [migrations], operations: [CREATE], scope: Namespaced}
    matchConditions:
      - name: of-a-pod
        expression: object.?spec.?subject.?kind.orValue('') == 'Pod' && !has(object.spec.borrow)
      - name: cannot-drain
        expression: "!['patch', 'update'].exists(verb, authorizer.group('').resource('nodes').check(verb).allowed())"
      - name: cannot-set-quotas
        expression: "!authorizer.group('').resource('resourcequotas').namespace(request.namespace).check('patch').allowed()"
  - name: migration-steer.coloc.dev
    admissionReviewVersions: [v1]
    timeoutSeconds: 3
    clientConfig:
      service: {name: coloc-webhook, namespace: coloc-system}
    sideEffects: None
    failurePolicy: Ignore
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, coloc-system]}
        - {key: coloc.dev/migrating, operator: Exists}
---
# Source: coloc/templates/quota.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: coloc-quota
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
  annotations:
    admissions.enforcer/disabled: "true"
webhooks:
  - name: gate.quota.coloc.dev
    admissionReviewVersions: [v1]
    timeoutSeconds: 3
    clientConfig:
      service: {name: coloc-webhook, namespace: coloc-system}
    sideEffects: None
    failurePolicy: Ignore
    reinvocationPolicy: IfNeeded
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE], scope: Namespaced}
    # The controller sets namespaceSelector to the namespaces that quotas list, and adds copies for their selectors.
    matchConditions:
      - name: not-a-system-namespace
        expression: "!(request.namespace in ['kube-system', 'coloc-system'])"
      - name: can-be-gated
        expression: object.spec.?nodeName.orValue('') == ''
---
# Source: coloc/templates/volumes.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: coloc-volumes
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
  annotations:
    admissions.enforcer/disabled: "true"
webhooks:
  # This one matches no namespace. The controller adds a copy for those that it manages.
  - name: pattern.volumes.coloc.dev
    admissionReviewVersions: [v1]
    timeoutSeconds: 3
    clientConfig:
      service: {name: coloc-webhook, namespace: coloc-system}
    sideEffects: None
    failurePolicy: Ignore
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [persistentvolumeclaims], operations: [CREATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: DoesNotExist}
    matchConditions:
      - name: asks-for-the-size-of-its-group
        expression: object.metadata.?annotations[?'resize.topolvm.io/initial-resize-group-by'].orValue('') != ''

---
# Source: coloc/templates/migration-eviction.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: coloc-migration-eviction
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
  annotations:
    admissions.enforcer/disabled: "true"
webhooks:
  - name: migration-eviction.coloc.dev
    admissionReviewVersions: [v1]
    timeoutSeconds: 10
    clientConfig:
      service: {name: coloc-webhook, namespace: coloc-system}
    sideEffects: NoneOnDryRun
    failurePolicy: Ignore
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods/eviction], operations: [CREATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, coloc-system]}
        - {key: coloc.dev/migrate-on-eviction, operator: In, values: ["true"]}
    matchConditions:
      - name: not-coloc
        expression: request.userInfo.username != 'system:serviceaccount:coloc-system:coloc-controller'

---
# Source: coloc/templates/migration.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: coloc-migration
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
  annotations:
    admissions.enforcer/disabled: "true"
webhooks:
  - name: migration-room.coloc.dev
    admissionReviewVersions: [v1]
    timeoutSeconds: 3
    clientConfig:
      service: {name: coloc-webhook, namespace: coloc-system}
    sideEffects: None
    failurePolicy: Ignore
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE], scope: Namespaced}
      - {apiGroups: [""], apiVersions: [v1], resources: [pods/resize], operations: [UPDATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, coloc-system]}
        - {key: coloc.dev/migrating, operator: Exists}
  - name: migration-storage.coloc.dev
    admissionReviewVersions: [v1]
    timeoutSeconds: 3
    clientConfig:
      service: {name: coloc-webhook, namespace: coloc-system}
    sideEffects: None
    failurePolicy: Ignore
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [persistentvolumeclaims], operations: [CREATE, UPDATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, coloc-system]}
        - {key: coloc.dev/migrating, operator: Exists}
---
# Source: coloc/templates/quota.yaml
# The controller adds webhooks that fail closed, for the namespaces of strict quotas.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: coloc-quota
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
  annotations:
    admissions.enforcer/disabled: "true"
webhooks:
  - name: check.quota.coloc.dev
    admissionReviewVersions: [v1]
    timeoutSeconds: 10
    clientConfig:
      service: {name: coloc-webhook, namespace: coloc-system}
    sideEffects: NoneOnDryRun
    failurePolicy: Ignore
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE, UPDATE], scope: Namespaced}
      - {apiGroups: [""], apiVersions: [v1], resources: [pods/resize], operations: [UPDATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, coloc-system]}
    matchConditions:
      - name: not-coloc
        expression: request.userInfo.username != 'system:serviceaccount:coloc-system:coloc-controller'
      - name: not-a-mirror-pod
        expression: request.operation != 'CREATE' || !('system:nodes' in request.userInfo.?groups.orValue([]))
      - name: not-gated
        expression: "!object.spec.?schedulingGates.orValue([]).exists(gate, gate.name == 'coloc.dev/quota')"
      - name: may-take-more
        expression: >-
          request.operation == 'CREATE' || request.?subResource.orValue('') == 'resize' ||
          oldObject.metadata.?annotations[?'coloc.dev/resources'] != object.metadata.?annotations[?'coloc.dev/resources'] ||
          oldObject.metadata.?labels[?'coloc.dev/preemptible'].orValue('') == 'true' &&
          object.metadata.?labels[?'coloc.dev/preemptible'].orValue('') != 'true'
      # Left out of the strict webhook, which also refuses a pod that missed its gate.
      - name: cannot-be-gated
        expression: request.operation != 'CREATE' || object.spec.?nodeName.orValue('') != ''
---
# Source: coloc/templates/confinement.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-controller-pods
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  matchConditions:
    - name: is-coloc
      expression: request.userInfo.username == 'system:serviceaccount:coloc-system:coloc-controller'
  matchConstraints:
    resourceRules:
      - apiGroups: [""]
        apiVersions: [v1]
        resources: [pods, pods/status, pods/resize, pods/eviction]
        operations: [CREATE, UPDATE, DELETE]
  variables:
    - name: creates
      expression: request.operation == 'CREATE' && request.?subResource.orValue('') == '' && !request.dryRun
    - name: containers
      expression: object.spec.containers + object.spec.?initContainers.orValue([])
  validations:
    - expression: >-
        !(request.namespace in ['kube-system', 'coloc-system'])
      reason: Forbidden
      message: coloc may write no pod in a system namespace
    - expression: >-
        request.operation != 'UPDATE' || variables.containers.map(each, each.image) ==
        (oldObject.spec.containers + oldObject.spec.?initContainers.orValue([])).map(each, each.image)
      reason: Forbidden
      message: coloc may change no image
    - expression: >-
        !variables.creates ||
        variables.containers.all(each, each.image == "registry.k8s.io/pause:3.10" || each.image.startsWith("registry.k8s.io/pause:3.10@"))
      reason: Forbidden
      message: >-
        coloc may create only placeholders, whose every container has the image of the chart value
        migration.placeholderImage; if a webhook rewrites images, set that value to the result
    # Such a pod runs nothing but that image's own program, and has nothing to read.
    - expression: >-
        !variables.creates ||
        object.metadata.?annotations[?'coloc.dev/migration-role'].orValue('') == 'placeholder' &&
        !object.spec.?automountServiceAccountToken.orValue(true) && !has(object.spec.nodeName) &&
        !has(object.spec.hostNetwork) && !has(object.spec.hostPID) && !has(object.spec.hostIPC) &&
        variables.containers.all(each,
          !has(each.command) && !has(each.args) && !has(each.lifecycle) && !has(each.volumeMounts) && !has(each.volumeDevices) &&
          !has(each.startupProbe) && !has(each.livenessProbe) && !has(each.readinessProbe) &&
          !each.?securityContext.?allowPrivilegeEscalation.orValue(true))
      reason: Forbidden
      message: coloc may create only placeholders, which have no command, probe, mount, token or privilege
---
# Source: coloc/templates/confinement.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-controller-quotas
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  matchConditions:
    - name: is-coloc
      expression: request.userInfo.username == 'system:serviceaccount:coloc-system:coloc-controller'
  matchConstraints:
    resourceRules:
      # A migration's loan changes an admin's quota.
      - apiGroups: [""]
        apiVersions: [v1]
        resources: [resourcequotas]
        operations: [CREATE, DELETE]
  variables:
    - name: name
      expression: "(request.operation == 'DELETE' ? oldObject : object).metadata.name"
  validations:
    - expression: variables.name == 'coloc-quota' || variables.name.startsWith('coloc-batch-')
      reason: Forbidden
      message: coloc may create and delete only the ResourceQuotas coloc-quota and coloc-batch-*

---
# Source: coloc/templates/migration-vms.yaml
# coloc starts and aborts KubeVirt's migrations with its own rights, so it must not do so for someone who lacks them.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-migration-vms
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [coloc.dev], apiVersions: ["*"], resources: [migrations], operations: [CREATE, UPDATE, DELETE]}
  matchConditions:
    - name: moves-a-vm
      expression: "(request.operation == 'DELETE' ? oldObject : object).spec.subject.kind == 'VirtualMachineInstance'"
  variables:
    - name: underWay
      expression: request.operation != 'CREATE' && oldObject.?status.?phase.orValue('Pending') in ['Pending', 'Running']
    # With an owner that is gone, the garbage collector would delete it.
    - name: ends
      expression: >-
        request.operation == 'DELETE' ||
        oldObject.metadata.?annotations[?'coloc.dev/cancel'] != object.metadata.?annotations[?'coloc.dev/cancel'] ||
        oldObject.metadata.?ownerReferences != object.metadata.?ownerReferences
  validations:
    - expression: request.operation != 'CREATE' || authorizer.group('kubevirt.io').resource('virtualmachineinstancemigrations').namespace(request.namespace).check('create').allowed()
      reason: Forbidden
      message: >-
        moving a VM takes the right to create virtualmachineinstancemigrations.kubevirt.io in its namespace;
        ask an admin for the ClusterRole kubevirt.io:migrate
    - expression: >-
        request.operation != 'CREATE' || object.metadata.?annotations[?'coloc.dev/follows'].orValue('') == '' ||
        authorizer.group('coloc.dev').resource('migrations').subresource('status').namespace(request.namespace).check('patch').allowed()
      reason: Forbidden
      message: only coloc may set coloc.dev/follows, and it does when a quota blocks a live migration
    - expression: >-
        !variables.underWay || !variables.ends || authorizer.group('kubevirt.io').resource('virtualmachineinstancemigrations').namespace(request.namespace).check('delete').allowed()
      reason: Forbidden
      message: >-
        stopping a VM's move takes the right to delete virtualmachineinstancemigrations.kubevirt.io in its namespace;
        ask an admin for the ClusterRole kubevirt.io:migrate
---
# Source: coloc/templates/migration-vms.yaml
# Lent storage goes to the claim with this label. coloc never deletes a claim, so a forged one would keep the room.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-migration-claims
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  matchConstraints:
    namespaceSelector:
      matchExpressions:
        - {key: coloc.dev/migrating, operator: Exists}
    objectSelector:
      matchExpressions:
        - {key: kubevirt.io/migrationName, operator: Exists}
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], resources: [persistentvolumeclaims], operations: [CREATE]}
  validations:
    - expression: authorizer.group('kubevirt.io').resource('virtualmachineinstancemigrations').subresource('status').namespace(request.namespace).check('update').allowed()
      reason: Forbidden
      message: only KubeVirt may create a claim with the label kubevirt.io/migrationName while a migration runs
---
# Source: coloc/templates/migration-vms.yaml
# A VM's loan goes to the pod with this label. A forged one would run in that room until the timeout.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-migration-targets
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  matchConstraints:
    namespaceSelector:
      matchExpressions:
        - {key: coloc.dev/migrating, operator: Exists}
    objectSelector:
      matchExpressions:
        - {key: kubevirt.io/migrationJobUID, operator: Exists}
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE]}
  validations:
    - expression: authorizer.group('kubevirt.io').resource('virtualmachineinstancemigrations').subresource('status').namespace(request.namespace).check('update').allowed()
      reason: Forbidden
      message: only KubeVirt may create a pod with the label kubevirt.io/migrationJobUID while a migration runs
---
# Source: coloc/templates/migration.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-migration-pods
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  matchConstraints:
    objectSelector:
      matchExpressions:
        - {key: coloc.dev/migration, operator: Exists}
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [UPDATE]}
  variables:
    - name: marks
      expression: >-
        [oldObject, object].map(pod, [
          pod.metadata.?labels[?'coloc.dev/migration'].orValue(''),
          pod.metadata.?annotations[?'coloc.dev/migration-role'].orValue(''),
          pod.metadata.?annotations[?'coloc.dev/detached'].orValue(''),
          string(pod.spec.?schedulingGates.orValue([]).exists(gate, gate.name == 'coloc.dev/migration'))])
  validations:
    - expression: variables.marks[0] == variables.marks[1] || authorizer.group('coloc.dev').resource('migrations').subresource('status').namespace(request.namespace).check('patch').allowed()
      reason: Forbidden
      message: only coloc may change a migration's gate, label and annotations; cancel the Migration instead
---
# Source: coloc/templates/migration.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-migration-finalizer
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [coloc.dev], apiVersions: ["*"], resources: [migrations], operations: [UPDATE]}
  variables:
    - name: marks
      expression: >-
        [oldObject, object].map(each, [
          string('coloc.dev/migration' in each.metadata.?finalizers.orValue([])),
          string(each.metadata.?annotations[?'coloc.dev/follows'].orValue(''))])
  validations:
    - expression: variables.marks[0] == variables.marks[1] || authorizer.group('coloc.dev').resource('migrations').subresource('status').namespace(request.namespace).check('patch').allowed()
      reason: Forbidden
      message: only coloc may change a Migration's finalizer, or what it follows; deleting it rolls it back
---
# Source: coloc/templates/migration.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-migration-namespaces
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], resources: [namespaces], operations: [UPDATE]}
  variables:
    - {name: before, expression: "oldObject.metadata.?labels.orValue({})"}
    - {name: after, expression: "object.metadata.?labels.orValue({})"}
  validations:
    - expression: >-
        !('coloc.dev/migrating' in variables.before) || 'coloc.dev/migrating' in variables.after || authorizer.group('coloc.dev').resource('migrations').subresource('status').namespace(request.namespace).check('patch').allowed()
      reason: Forbidden
      message: only coloc may remove the label coloc.dev/migrating, and it does when the namespace's migrations end
    - expression: >-
        request.userInfo.username != 'system:serviceaccount:coloc-system:coloc-controller' ||
        [variables.before, variables.after].all(labels, labels.all(key,
          key == 'coloc.dev/migrating' || variables.before[?key] == variables.after[?key])) &&
        oldObject.metadata.?annotations == object.metadata.?annotations &&
        oldObject.metadata.?finalizers == object.metadata.?finalizers &&
        oldObject.metadata.?ownerReferences == object.metadata.?ownerReferences
      reason: Forbidden
      message: coloc may change nothing on a namespace but the label coloc.dev/migrating
---
# Source: coloc/templates/migration.yaml
# A loan lets a namespace pass its quota, so it is only for those who look after the nodes or could raise the quota.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-migration-loans
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [coloc.dev], apiVersions: ["*"], resources: [migrations], operations: [CREATE, UPDATE, DELETE]}
  matchConditions:
    - name: borrows-for-a-pod
      expression: >-
        [request.operation == 'DELETE' ? oldObject : object].all(each,
          each.spec.subject.kind == 'Pod' && each.spec.?borrow.orValue(true))
  variables:
    # Apart, since one expression can afford only two checks.
    - name: drains
      expression: "['patch', 'update'].exists(verb, authorizer.group('').resource('nodes').check(verb).allowed())"
    # Delete is for the controller of namespaces.
    - name: setsQuotas
      expression: >-
        authorizer.group('').resource('resourcequotas').namespace(request.namespace).check('patch').allowed() ||
        request.operation == 'DELETE' &&
        authorizer.group('').resource('resourcequotas').namespace(request.namespace).check('delete').allowed()
    # Without its Migration, a drain's next try would start another. With an owner that is gone, it would be deleted.
    - name: renews
      expression: >-
        request.operation != 'CREATE' && oldObject.metadata.?annotations[?'coloc.dev/eviction'].hasValue() && (
        request.operation == 'DELETE' || !object.metadata.?annotations[?'coloc.dev/eviction'].hasValue() ||
        oldObject.metadata.?ownerReferences != object.metadata.?ownerReferences)
  validations:
    - expression: request.operation != 'CREATE' || variables.setsQuotas || variables.drains
      reason: Forbidden
      message: >-
        a move that may borrow quota takes the right to patch nodes, or the namespace's ResourceQuotas;
        set spec.borrow to false to move the pod within the quota
    - expression: "!variables.renews || variables.setsQuotas || variables.drains"
      reason: Forbidden
      message: only an admin may remove the Migration of a drain; to stop it, annotate it with coloc.dev/cancel=true
---
# Source: coloc/templates/priority.yaml
# Any pod may name any class, and with this one a tenant could preempt all others.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-priority
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  matchConstraints:
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, coloc-system]}
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE]}
  validations:
    - expression: object.spec.?priorityClassName.orValue('') != 'coloc-controller'
      reason: Forbidden
      message: the PriorityClass coloc-controller is only for coloc's own pods; name another
---
# Source: coloc/templates/quota-crd.yaml
# Not a rule of the schema: Kubernetes 1.33 ignores the maxLength of an int-or-string, and refuses such a rule as too costly.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-quota-limits
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - {apiGroups: [coloc.dev], apiVersions: [v1alpha1], resources: [elasticquotas], operations: [CREATE, UPDATE]}
  variables:
    - {name: min, expression: "object.spec.?min.orValue({})"}
    - {name: max, expression: "object.spec.?max.orValue({})"}
    - name: above
      expression: >-
        variables.min.filter(name, name in variables.max &&
        isQuantity(string(variables.min[name])) && isQuantity(string(variables.max[name])) &&
        quantity(string(variables.min[name])).isGreaterThan(quantity(string(variables.max[name]))))
  validations:
    - expression: size(variables.above) == 0
      messageExpression: "'min must not be above max: ' + variables.above.join(', ')"
---
# Source: coloc/templates/quota-vms.yaml
# A launcher is preemptible only with this annotation. Without the policy, a pod could borrow and then keep the room.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-quota-vms
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  matchConstraints:
    objectSelector:
      matchLabels: {kubevirt.io: virt-launcher}
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE, UPDATE]}
  matchConditions:
    - name: not-coloc
      expression: request.userInfo.username != 'system:serviceaccount:coloc-system:coloc-controller'
  validations:
    - expression: >-
        object.metadata.?annotations[?'coloc.dev/vm-evictable'].orValue('') ==
        (request.operation == 'CREATE' ? '' : oldObject.metadata.?annotations[?'coloc.dev/vm-evictable'].orValue(''))
      reason: Forbidden
      message: "only coloc may set coloc.dev/vm-evictable, and it does for a VM with evictionStrategy: None"
    - expression: request.operation == 'CREATE' || oldObject.metadata.?labels[?'kubevirt.io'].orValue('') == 'virt-launcher'
      reason: Forbidden
      message: a pod cannot get the label kubevirt.io=virt-launcher after its creation
    - expression: >-
        request.operation == 'CREATE' ||
        object.metadata.?labels[?'kubevirt.io/created-by'] == oldObject.metadata.?labels[?'kubevirt.io/created-by'] &&
        object.metadata.?annotations[?'kubevirt.io/domain'] == oldObject.metadata.?annotations[?'kubevirt.io/domain']
      reason: Forbidden
      message: a launcher pod cannot name another VM after its creation
---
# Source: coloc/templates/quota.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-quota-gate
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [UPDATE]}
  matchConditions:
    - name: not-coloc
      expression: request.userInfo.username != 'system:serviceaccount:coloc-system:coloc-controller'
    # Or says that someone has, which would spare the pod when its quota is brought back under its max.
    - name: lifts-the-gate
      expression: >-
        oldObject.spec.?schedulingGates.orValue([]).exists(gate, gate.name == 'coloc.dev/quota') &&
        !object.spec.?schedulingGates.orValue([]).exists(gate, gate.name == 'coloc.dev/quota') ||
        object.metadata.?annotations[?'coloc.dev/quota'].hasValue() &&
        object.metadata.?annotations[?'coloc.dev/quota'] != oldObject.metadata.?annotations[?'coloc.dev/quota']
  validations:
    - expression: authorizer.group('coloc.dev').resource('elasticquotas').check('update').allowed()
      reason: Forbidden
      message: >-
        only coloc, and those who may update ElasticQuotas, may lift the gate coloc.dev/quota;
        kubectl coloc explain says what the pod waits for
---
# Source: coloc/templates/confinement.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: coloc-controller-pods
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  policyName: coloc-controller-pods
  validationActions: [Deny]
---
# Source: coloc/templates/confinement.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: coloc-controller-quotas
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  policyName: coloc-controller-quotas
  validationActions: [Deny]
---
# Source: coloc/templates/migration-vms.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: coloc-migration-vms
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  policyName: coloc-migration-vms
  validationActions: [Deny]
---
# Source: coloc/templates/migration-vms.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: coloc-migration-claims
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  policyName: coloc-migration-claims
  validationActions: [Deny]
---
# Source: coloc/templates/migration-vms.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: coloc-migration-targets
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  policyName: coloc-migration-targets
  validationActions: [Deny]

---
# Source: coloc/templates/migration.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: coloc-migration-loans
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  policyName: coloc-migration-loans
  validationActions: [Deny]
---
# Source: coloc/templates/migration.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: coloc-migration-pods
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  policyName: coloc-migration-pods
  validationActions: [Deny]
---
# Source: coloc/templates/migration.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: coloc-migration-finalizer
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  policyName: coloc-migration-finalizer
  validationActions: [Deny]
---
# Source: coloc/templates/migration.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: coloc-migration-namespaces
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  policyName: coloc-migration-namespaces
  validationActions: [Deny]

---
# Source: coloc/templates/priority.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: coloc-priority
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  policyName: coloc-priority
  validationActions: [Deny]

---
# Source: coloc/templates/quota-crd.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: coloc-quota-limits
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  policyName: coloc-quota-limits
  validationActions: [Deny]

---
# Source: coloc/templates/quota-vms.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: coloc-quota-vms
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  policyName: coloc-quota-vms
  validationActions: [Deny]

---
# Source: coloc/templates/quota.yaml
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: coloc-quota-gate
  labels:
    app.kubernetes.io/name: coloc
    app.kubernetes.io/part-of: coloc
spec:
  policyName: coloc-quota-gate
  validationActions: [Deny]
