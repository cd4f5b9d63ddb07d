{{- define "coloc.labels" -}}
labels:
  app.kubernetes.io/name: coloc
  app.kubernetes.io/part-of: coloc
{{- end }}

{{/* AKS adds terms to the selectors of any other webhook configuration, and Helm would then conflict with it. */}}
{{- define "coloc.webhookMetadata" -}}
{{ include "coloc.labels" . }}
annotations:
  admissions.enforcer/disabled: "true"
{{- end }}

{{/* Binds the ClusterRole of this name to the controller. */}}
{{- define "coloc.binding" -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ . }}
  {{- include "coloc.labels" . | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ . }}}
subjects:
  - {kind: ServiceAccount, name: coloc-controller, namespace: coloc-system}
{{- end }}

{{/* What all webhooks have in common. The controller fills in caBundle, and the path, which holds a secret. */}}
{{- define "coloc.webhook" -}}
admissionReviewVersions: [v1]
timeoutSeconds: {{ .Values.webhook.timeoutSeconds }}
clientConfig:
  {{- if .Values.webhook.url }}
  url: {{ .Values.webhook.url | quote }}
  {{- else }}
  service: {name: coloc-webhook, namespace: coloc-system}
  {{- end }}
{{- end }}

{{/* A namespaceSelector term: the control plane and coloc itself must never wait for coloc. */}}
{{- define "coloc.notSystem" -}}
{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, coloc-system]}
{{- end }}

{{/* On OpenShift, a match condition that does the same for its namespaces, since a selector cannot match a prefix.
Anywhere else a tenant could give a namespace such a name. */}}
{{- define "coloc.notOpenShift" -}}
{{- if .Capabilities.APIVersions.Has "security.openshift.io/v1" -}}
- {name: not-openshift, expression: "!request.namespace.matches('^openshift($|-)')"}
{{- end }}
{{- end }}

{{/* Not empty if the chart makes a PriorityClass for the controller. */}}
{{- define "coloc.ownsPriorityClass" -}}
{{- if and .Values.priorityClass.create (not .Values.priorityClassName) (not .Values.webhook.url) }}yes{{ end }}
{{- end }}

{{/* The capabilities that are switched on, with spaces between them. */}}
{{- define "coloc.capabilities" -}}
{{- $on := list }}
{{- range list "capacity" "protection" "quota" "migration" "volumes" }}
{{- if (get $.Values .).enabled }}{{ $on = append $on . }}{{ end }}
{{- end }}
{{- join " " $on }}
{{- end }}

{{/* What the controller's pod and the uninstall hook's have in common. */}}
{{- define "coloc.pod" -}}
serviceAccountName: coloc-controller
enableServiceLinks: false
{{- /* No UID: the image has one, and OpenShift refuses any but those that it has given to the namespace. */}}
{{- $context := dict "runAsNonRoot" true "seccompProfile" (dict "type" "RuntimeDefault") }}
securityContext:
  {{- toYaml (mergeOverwrite $context (.Values.podSecurityContext | default dict)) | nindent 2 }}
{{- if include "coloc.ownsPriorityClass" . }}
priorityClassName: coloc-controller
{{- end }}
{{- range $key, $value := pick .Values "imagePullSecrets" "priorityClassName" "nodeSelector" "tolerations" "affinity" }}
{{- if $value }}
{{ toYaml (dict $key $value) }}
{{- end }}
{{- end }}
{{- end }}

{{- define "coloc.container" -}}
{{- with .Values.image -}}
{{- $version := ternary (print "@" .digest) (print ":" (.tag | default $.Chart.AppVersion)) (not (empty .digest)) -}}
image: {{ print .repository $version | quote }}
imagePullPolicy: {{ .pullPolicy }}
{{- end }}
resources:
  {{- toYaml .Values.resources | nindent 2 }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
{{- with .Values.extraEnv }}
env:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}
