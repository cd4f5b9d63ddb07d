{{- /* The config section, with its presets spelled out. The config and the RBAC rules both come from it. */}}
{{- define "coloc.operatorAwareResizing" -}}
{{- $section := .Values.operatorAwareResizing }}
{{- $known := .Files.Get "resource-classes.yaml" | fromYaml }}
{{- $classes := $section.resourceClasses | default list }}
{{- range $section.presets }}
  {{- if not (hasKey $known .) }}
    {{- fail (printf "operatorAwareResizing.presets: there is no %q; choose from %s" . (keys $known | sortAlpha | join ", ")) }}
  {{- end }}
  {{- $classes = append $classes (merge (dict "name" .) (get $known .)) }}
{{- end }}
{{- $seen := list }}
{{- range $class := $classes }}
  {{- /* No wildcard, subresource or core group may reach a ClusterRole. The controller checks the rest. */}}
  {{- range $field, $pattern := dict "name" "^[a-z0-9]([-a-z0-9]*[a-z0-9])?$" "apiGroup" "^[-a-z0-9]+(\\.[-a-z0-9]+)+$" "apiVersion" "^[-a-z0-9]+$" "kind" "^[A-Za-z0-9]+$" "resource" "^[-a-z0-9]+$" "path" "^/spec/." }}
    {{- if not (regexMatch $pattern (toString (get $class $field))) }}
      {{- fail (printf "operatorAwareResizing: %s of the class %q is %q, and must match %s" $field (get $class "name") (get $class $field) $pattern) }}
    {{- end }}
  {{- end }}
  {{- if has $class.name $seen }}
    {{- fail (printf "operatorAwareResizing: the class %q is defined twice" $class.name) }}
  {{- end }}
  {{- $seen = append $seen $class.name }}
{{- end }}
{{- toYaml (set (omit $section "presets") "resourceClasses" $classes) }}
{{- end }}

{{- /* By the time the controller could refuse it, a password would be in a ConfigMap that others may read. */}}
{{- if regexMatch "[@?#]" (.Values.volumes.prometheusUrl | default "") }}
  {{- fail "volumes.prometheusUrl must hold no credentials and no query; put a token in volumes.prometheusTokenFile" }}
{{- end }}

{{- if .Values.volumes.enabled }}
{{- $operators := include "coloc.operatorAwareResizing" . | fromYaml }}
{{- $hasSource := or .Values.volumes.prometheusUrl (eq (.Values.volumes.source | default "") "kubelet") }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-volumes
  {{- include "coloc.labels" . | nindent 2 }}
rules:
  - apiGroups: [""]
    resources: [persistentvolumeclaims]
    verbs: [list, watch{{ if $hasSource }}, patch{{ end }}]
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
  {{- if eq (.Values.volumes.source | default "") "kubelet" }}
  # To find the kubelets that hold a claim, and read them. nodes/proxy would amount to exec rights on every pod.
  - apiGroups: [""]
    resources: [pods, nodes]
    verbs: [get, list, watch]
  - apiGroups: [""]
    resources: [nodes/metrics]
    verbs: [get]
  {{- end }}
  {{- $rules := list }}
  {{- range $operators.enabled | ternary $operators.resourceClasses list }}
    {{- $rules = append $rules (list .apiGroup .resource) }}
  {{- end }}
  {{- range uniq $rules }}
  - apiGroups: [{{ first . | quote }}]
    resources: [{{ last . | quote }}]
    verbs: [get, patch]
  {{- end }}
---
{{ include "coloc.binding" "coloc-volumes" }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: coloc-volumes
  {{- include "coloc.webhookMetadata" . | nindent 2 }}
webhooks:
  # This one matches no namespace. The controller adds a copy for those that it manages.
  - name: pattern.volumes.coloc.dev
    {{- include "coloc.webhook" $ | nindent 4 }}
    sideEffects: None
    failurePolicy: Ignore
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [persistentvolumeclaims], operations: [CREATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: DoesNotExist}
    matchConditions:
      {{- with include "coloc.notOpenShift" $ }}{{ . | nindent 6 }}{{ end }}
      - name: asks-for-the-size-of-its-group
        expression: object.metadata.?annotations[?'resize.topolvm.io/initial-resize-group-by'].orValue('') != ''
{{- end }}
