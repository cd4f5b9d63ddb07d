{{- if .Values.migration.enabled }}
{{- $live := "authorizer.group('kubevirt.io').resource('virtualmachineinstancemigrations')" }}
# coloc starts and aborts KubeVirt's migrations with its own rights, so it must not do so for someone who lacks them.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-migration-vms
  {{- include "coloc.labels" . | nindent 2 }}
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
    - expression: request.operation != 'CREATE' || {{ $live }}.namespace(request.namespace).check('create').allowed()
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
        !variables.underWay || !variables.ends || {{ $live }}.namespace(request.namespace).check('delete').allowed()
      reason: Forbidden
      message: >-
        stopping a VM's move takes the right to delete virtualmachineinstancemigrations.kubevirt.io in its namespace;
        ask an admin for the ClusterRole kubevirt.io:migrate
---
# Lent storage goes to the claim with this label. coloc never deletes a claim, so a forged one would keep the room.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-migration-claims
  {{- include "coloc.labels" . | nindent 2 }}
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
    - expression: {{ $live }}.subresource('status').namespace(request.namespace).check('update').allowed()
      reason: Forbidden
      message: only KubeVirt may create a claim with the label kubevirt.io/migrationName while a migration runs
---
# A VM's loan goes to the pod with this label. A forged one would run in that room until the timeout.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-migration-targets
  {{- include "coloc.labels" . | nindent 2 }}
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
    - expression: {{ $live }}.subresource('status').namespace(request.namespace).check('update').allowed()
      reason: Forbidden
      message: only KubeVirt may create a pod with the label kubevirt.io/migrationJobUID while a migration runs
{{- range list "coloc-migration-vms" "coloc-migration-claims" "coloc-migration-targets" }}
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
