{{- if .Values.quota.enabled }}
{{- $controller := "system:serviceaccount:coloc-system:coloc-controller" }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-quota
  {{- include "coloc.labels" . | nindent 2 }}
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
{{ include "coloc.binding" "coloc-quota" }}
---
# Reading only, even for a namespace's admin: a tenant must not raise its own quota.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-quota-view
  {{- include "coloc.labels" . | nindent 2 }}
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
  - apiGroups: [coloc.dev]
    resources: [elasticquotas]
    verbs: [get, list, watch]
---
# A role in a namespace cannot reach a cluster-scoped object.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: coloc-quota-view
  {{- include "coloc.labels" $ | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: coloc-quota-view}
{{- with ternary .Values.quota.readers .Values.readers (hasKey .Values.quota "readers") }}
subjects:
  {{- range . }}
  - {apiGroup: rbac.authorization.k8s.io, kind: Group, name: {{ quote . }}}
  {{- end }}
{{- end }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: coloc-quota
  {{- include "coloc.webhookMetadata" . | nindent 2 }}
webhooks:
  - name: gate.quota.coloc.dev
    {{- include "coloc.webhook" $ | nindent 4 }}
    sideEffects: None
    failurePolicy: Ignore
    reinvocationPolicy: IfNeeded
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE], scope: Namespaced}
    # The controller sets namespaceSelector to the namespaces that quotas list, and adds copies for their selectors.
    matchConditions:
      {{- with include "coloc.notOpenShift" $ }}{{ . | nindent 6 }}{{ end }}
      - name: not-a-system-namespace
        expression: "!(request.namespace in ['kube-system', 'coloc-system'])"
      - name: can-be-gated
        expression: object.spec.?nodeName.orValue('') == ''
---
# The controller adds webhooks that fail closed, for the namespaces of strict quotas.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: coloc-quota
  {{- include "coloc.webhookMetadata" . | nindent 2 }}
webhooks:
  - name: check.quota.coloc.dev
    {{- /* It waits up to 5 s for the leader's answer, and must refuse before the API server gives up on it. */}}
    {{- $patient := dict "Values" (dict "webhook" (merge (dict "timeoutSeconds" 10) .Values.webhook)) }}
    {{- include "coloc.webhook" $patient | nindent 4 }}
    sideEffects: NoneOnDryRun
    failurePolicy: Ignore
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE, UPDATE], scope: Namespaced}
      - {apiGroups: [""], apiVersions: [v1], resources: [pods/resize], operations: [UPDATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {{ include "coloc.notSystem" $ }}
    matchConditions:
      {{- with include "coloc.notOpenShift" $ }}{{ . | nindent 6 }}{{ end }}
      - name: not-coloc
        expression: request.userInfo.username != '{{ $controller }}'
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
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-quota-gate
  {{- include "coloc.labels" . | nindent 2 }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [UPDATE]}
  matchConditions:
    - name: not-coloc
      expression: request.userInfo.username != '{{ $controller }}'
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
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: coloc-quota-gate
  {{- include "coloc.labels" . | nindent 2 }}
spec:
  policyName: coloc-quota-gate
  validationActions: [Deny]
{{- end }}
