# This account has no rights. Kubernetes makes a token for it, and only a caller with that token gets all of /metrics.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: coloc-metrics
  namespace: coloc-system
  {{- include "coloc.labels" . | nindent 2 }}
automountServiceAccountToken: false
---
apiVersion: v1
kind: Secret
type: kubernetes.io/service-account-token
metadata:
  name: coloc-metrics
  namespace: coloc-system
  {{- include "coloc.labels" . | nindent 2 }}
  annotations: {kubernetes.io/service-account.name: coloc-metrics}
{{- if .Values.serviceMonitor.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: coloc-controller
  namespace: coloc-system
  labels:
    {{- toYaml (merge (include "coloc.labels" . | fromYaml).labels .Values.serviceMonitor.labels) | nindent 4 }}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: coloc}
  endpoints:
    # A metric's `namespace` is that of the object that it is about, not the controller's.
    - port: metrics
      interval: {{ .Values.serviceMonitor.interval | quote }}
      honorLabels: true
      authorization:
        credentials: {name: coloc-metrics, key: token}
{{- end }}
{{- if .Values.alerts.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: coloc-controller
  namespace: coloc-system
  labels:
    {{- toYaml (merge (include "coloc.labels" . | fromYaml).labels .Values.alerts.labels) | nindent 4 }}
spec:
  {{- .Files.Get "alerts.yaml" | nindent 2 }}
{{- end }}
{{- if .Values.dashboard.enabled }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: coloc-dashboard
  namespace: {{ .Values.dashboard.namespace | quote }}
  labels:
    {{- toYaml (merge (include "coloc.labels" . | fromYaml).labels (.Values.dashboard.labels | default dict)) | nindent 4 }}
  annotations:
    {{- toYaml (.Values.dashboard.annotations | default dict) | nindent 4 }}
data:
  coloc.json: |
    {{- .Files.Get "dashboard.json" | nindent 4 }}
{{- end }}
