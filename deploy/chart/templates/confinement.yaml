{{- /* RBAC cannot say which pods or quotas the controller may write, or what it may write in them. These policies do. */}}
{{- $openShift := .Capabilities.APIVersions.Has "security.openshift.io/v1" }}
{{- $image := dig "placeholderImage" "registry.k8s.io/pause:3.10" .Values.migration }}
{{- define "coloc.confinement" -}}
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ . }}
  {{- include "coloc.labels" . | nindent 2 }}
spec:
  policyName: {{ . }}
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ . }}
  {{- include "coloc.labels" . | nindent 2 }}
spec:
  matchConditions:
    - name: is-coloc
      expression: request.userInfo.username == 'system:serviceaccount:coloc-system:coloc-controller'
{{- end }}
{{ include "coloc.confinement" "coloc-controller-pods" }}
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
        {{- if $openShift }} && !request.namespace.matches('^openshift($|-)'){{ end }}
      reason: Forbidden
      message: coloc may write no pod in a system namespace
    - expression: >-
        request.operation != 'UPDATE' || variables.containers.map(each, each.image) ==
        (oldObject.spec.containers + oldObject.spec.?initContainers.orValue([])).map(each, each.image)
      reason: Forbidden
      message: coloc may change no image
    - expression: >-
        !variables.creates ||
        variables.containers.all(each, each.image == {{ toJson $image }} || each.image.startsWith({{ toJson (print $image "@") }}))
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
{{ include "coloc.confinement" "coloc-controller-quotas" }}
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
