{{- if or .Values.capacity.enabled .Values.protection.enabled .Values.quota.enabled .Values.migration.enabled }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-evictor
  {{- include "coloc.labels" . | nindent 2 }}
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
{{ include "coloc.binding" "coloc-evictor" }}
{{- end }}
