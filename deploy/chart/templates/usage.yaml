{{- if and (dig "kubelet" "enabled" false .Values.usage) (or .Values.capacity.enabled .Values.protection.enabled) }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-kubelet-usage
  {{- include "coloc.labels" . | nindent 2 }}
rules:
  # To find a kubelet, and read its summary. nodes/proxy would amount to exec rights on every pod.
  - apiGroups: [""]
    resources: [nodes, nodes/stats]
    verbs: [get]
---
{{ include "coloc.binding" "coloc-kubelet-usage" }}
{{- end }}
