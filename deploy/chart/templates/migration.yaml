{{- if .Values.migration.enabled }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-migration
  {{- include "coloc.labels" . | nindent 2 }}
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
{{ include "coloc.binding" "coloc-migration" }}
{{- range $role, $verbs := dict "view" "get, list, watch" "edit" "create, update, patch, delete, deletecollection" }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-migration-{{ $role }}
  {{- include "coloc.labels" $ | nindent 2 }}
    rbac.authorization.k8s.io/aggregate-to-{{ $role }}: "true"
rules:
  - apiGroups: [coloc.dev]
    resources: [migrations]
    verbs: [{{ $verbs }}]
{{- end }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: coloc-migration
  {{- include "coloc.webhookMetadata" . | nindent 2 }}
webhooks:
  # Sets spec.borrow to false for a tenant, whose Migration the policy coloc-migration-loans would otherwise refuse.
  - name: migration-borrow.coloc.dev
    {{- include "coloc.webhook" $ | nindent 4 }}
    sideEffects: None
    failurePolicy: Ignore
    rules:
      - {apiGroups: [coloc.dev], apiVersions: [v1alpha1], resources: [migrations], operations: [CREATE], scope: Namespaced}
    matchConditions:
      {{- with include "coloc.notOpenShift" $ }}{{ . | nindent 6 }}{{ end }}
      - name: of-a-pod
        expression: object.?spec.?subject.?kind.orValue('') == 'Pod' && !has(object.spec.borrow)
      - name: cannot-drain
        expression: "!['patch', 'update'].exists(verb, authorizer.group('').resource('nodes').check(verb).allowed())"
      - name: cannot-set-quotas
        expression: "!authorizer.group('').resource('resourcequotas').namespace(request.namespace).check('patch').allowed()"
  - name: migration-steer.coloc.dev
    {{- include "coloc.webhook" $ | nindent 4 }}
    sideEffects: None
    failurePolicy: Ignore
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {{ include "coloc.notSystem" $ }}
        - {key: coloc.dev/migrating, operator: Exists}
    {{- with include "coloc.notOpenShift" $ }}
    matchConditions:
      {{ . }}
    {{- end }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: coloc-migration
  {{- include "coloc.webhookMetadata" . | nindent 2 }}
webhooks:
  - name: migration-room.coloc.dev
    {{- include "coloc.webhook" $ | nindent 4 }}
    sideEffects: None
    failurePolicy: Ignore
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE], scope: Namespaced}
      - {apiGroups: [""], apiVersions: [v1], resources: [pods/resize], operations: [UPDATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {{ include "coloc.notSystem" $ }}
        - {key: coloc.dev/migrating, operator: Exists}
    {{- with include "coloc.notOpenShift" $ }}
    matchConditions:
      {{ . }}
    {{- end }}
  - name: migration-storage.coloc.dev
    {{- include "coloc.webhook" $ | nindent 4 }}
    sideEffects: None
    failurePolicy: Ignore
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [persistentvolumeclaims], operations: [CREATE, UPDATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {{ include "coloc.notSystem" $ }}
        - {key: coloc.dev/migrating, operator: Exists}
    {{- with include "coloc.notOpenShift" $ }}
    matchConditions:
      {{ . }}
    {{- end }}
---
{{- /* Whoever may write a Migration's status is the controller, or an admin who is cleaning up after it. */}}
{{- $trusted := "authorizer.group('coloc.dev').resource('migrations').subresource('status').namespace(request.namespace).check('patch').allowed()" }}
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-migration-pods
  {{- include "coloc.labels" . | nindent 2 }}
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
    - expression: variables.marks[0] == variables.marks[1] || {{ $trusted }}
      reason: Forbidden
      message: only coloc may change a migration's gate, label and annotations; cancel the Migration instead
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-migration-finalizer
  {{- include "coloc.labels" . | nindent 2 }}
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
    - expression: variables.marks[0] == variables.marks[1] || {{ $trusted }}
      reason: Forbidden
      message: only coloc may change a Migration's finalizer, or what it follows; deleting it rolls it back
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-migration-namespaces
  {{- include "coloc.labels" . | nindent 2 }}
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], resources: [namespaces], operations: [UPDATE]}
  variables:
    - {name: before, expression: "oldObject.metadata.?labels.orValue({})"}
    - {name: after, expression: "object.metadata.?labels.orValue({})"}
  validations:
    - expression: >-
        !('coloc.dev/migrating' in variables.before) || 'coloc.dev/migrating' in variables.after || {{ $trusted }}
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
# A loan lets a namespace pass its quota, so it is only for those who look after the nodes or could raise the quota.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-migration-loans
  {{- include "coloc.labels" . | nindent 2 }}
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
{{- range list "coloc-migration-loans" "coloc-migration-pods" "coloc-migration-finalizer" "coloc-migration-namespaces" }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ . }}
  {{- include "coloc.labels" $ | nindent 2 }}
spec:
  policyName: {{ . }}
  validationActions: [Deny]
{{- end }}
{{- end }}
