{{- if .Values.protection.enabled }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-protection
  {{- include "coloc.labels" . | nindent 2 }}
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
{{ include "coloc.binding" "coloc-protection" }}
{{- end }}
