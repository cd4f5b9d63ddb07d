{{- if .Values.capacity.enabled }}
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: coloc-batch
  {{- include "coloc.labels" . | nindent 2 }}
value: -100
preemptionPolicy: Never
description: Batch pods, which run on what services leave idle.
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-capacity
  {{- include "coloc.labels" . | nindent 2 }}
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
  {{- if dig "karpenter" "enabled" true .Values.capacity }}
  - apiGroups: [karpenter.sh]
    resources: [nodepools, nodeclaims]
    verbs: [list, watch]
  # Karpenter takes no node from which one of these forbids an eviction.
  - apiGroups: [policy]
    resources: [poddisruptionbudgets]
    verbs: [list, watch]
  {{- end }}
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
{{ include "coloc.binding" "coloc-capacity" }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: coloc
  {{- include "coloc.webhookMetadata" . | nindent 2 }}
webhooks:
  {{- /* Selectors cannot say "or", so one webhook takes the batch namespaces and one the rest. */}}
  {{- range $name, $batchNamespace := dict "batch-pod" false "batch-namespace" true }}
  - name: {{ $name }}.coloc.dev
    {{- include "coloc.webhook" $ | nindent 4 }}
    sideEffects: NoneOnDryRun
    failurePolicy: Ignore
    reinvocationPolicy: IfNeeded
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {{ include "coloc.notSystem" $ }}
        - {key: coloc.dev/class, operator: {{ ternary "In" "NotIn" $batchNamespace }}, values: [batch]}
    {{- /* The controller leaves OpenShift's pods as they are. A condition here would slow each batch pod by 5%. */}}
    objectSelector:
      matchExpressions:
        {{- if $batchNamespace }}
        - {key: coloc.dev/class, operator: NotIn, values: [service]}
        {{- else }}
        - {key: coloc.dev/class, operator: In, values: [batch]}
        {{- end }}
  {{- end }}
  - name: batch-pod-edit.coloc.dev
    {{- include "coloc.webhook" $ | nindent 4 }}
    sideEffects: None
    failurePolicy: Ignore
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [UPDATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {{ include "coloc.notSystem" $ }}
    matchConditions:
      {{- with include "coloc.notOpenShift" $ }}{{ . | nindent 6 }}{{ end }}
      - name: edits-its-size
        expression: >-
          oldObject.metadata.?annotations[?'coloc.dev/resources'].hasValue() &&
          oldObject.metadata.?annotations[?'coloc.dev/resources'] != object.metadata.?annotations[?'coloc.dev/resources']
  {{- /* For the one status in which a Job's disrupted pod has failed. The last two pick by a label of the pod. */}}
  {{- range $name, $label := dict "namespace." "" "" "coloc.dev/class" "preemptible." "coloc.dev/preemptible" }}
  - name: {{ $name }}batch-pod-end.coloc.dev
    {{- include "coloc.webhook" $ | nindent 4 }}
    sideEffects: None
    failurePolicy: Ignore
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods/status], operations: [UPDATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {{ include "coloc.notSystem" $ }}
        - {key: coloc.dev/class, operator: {{ ternary "NotIn" "In" (ne $label "") }}, values: [batch]}
    {{- if $label }}
    objectSelector:
      matchExpressions:
        - {key: {{ $label }}, operator: In, values: [batch, "true"]}
    {{- end }}
    matchConditions:
      {{- with include "coloc.notOpenShift" $ }}{{ . | nindent 6 }}{{ end }}
      - name: is-disrupted
        expression: >-
          object.?status.?phase.orValue('') == 'Failed' &&
          ('batch.kubernetes.io/job-tracking' in object.metadata.?finalizers.orValue([]) ||
          object.metadata.?annotations[?'coloc.dev/evicting'].hasValue()) &&
          object.status.?conditions.orValue([]).exists(each, each.type == 'DisruptionTarget' && each.status == 'True')
  {{- end }}
  {{- /* A selector cannot see a pod template, so a condition picks the Jobs that have opted in. */}}
  {{- range $name, $batchNamespace := dict "batch-job" false "batch-namespace-job" true }}
  - name: {{ $name }}.coloc.dev
    {{- include "coloc.webhook" $ | nindent 4 }}
    sideEffects: None
    failurePolicy: Ignore
    rules:
      - {apiGroups: [batch], apiVersions: [v1], resources: [jobs, cronjobs], operations: [CREATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {{ include "coloc.notSystem" $ }}
        - {key: coloc.dev/class, operator: {{ ternary "In" "NotIn" $batchNamespace }}, values: [batch]}
    matchConditions:
      {{- with include "coloc.notOpenShift" $ }}{{ . | nindent 6 }}{{ end }}
      {{- if not $batchNamespace }}
      - name: opted-in
        expression: >-
          object.?spec.?jobTemplate.?spec.or(object.?spec).?template.?metadata.?labels.orValue({})
          .exists(key, key in ['coloc.dev/class', 'coloc.dev/preemptible'])
      {{- end }}
  {{- end }}
{{- end }}
