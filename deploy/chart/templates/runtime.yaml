apiVersion: v1
kind: ServiceAccount
metadata:
  name: coloc-controller
  namespace: coloc-system
  {{- include "coloc.labels" . | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-runtime
  {{- include "coloc.labels" . | nindent 2 }}
rules:
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
  # To check a request against its webhook's selectors. A namespace may be too new for the watch.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get, list, watch]
  # To find its own by their label. Each capability may patch only those that it installs.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    verbs: [list, watch]
---
{{ include "coloc.binding" "coloc-runtime" }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: coloc-controller
  namespace: coloc-system
  {{- include "coloc.labels" . | nindent 2 }}
rules:
  # RBAC cannot limit create to a name.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [coloc-controller]
    verbs: [get, patch]
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create]
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [coloc-webhook-ca]
    verbs: [get, list, watch, patch]
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [coloc-metrics]
    verbs: [list, watch]
  # `kubectl coloc pause` writes it, with the user's own rights.
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [coloc-pause]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: coloc-controller
  namespace: coloc-system
  {{- include "coloc.labels" . | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: coloc-controller}
subjects:
  - {kind: ServiceAccount, name: coloc-controller, namespace: coloc-system}
---
# The plugin tells its user whether a controller is live or paused, and plans with its config. None of these holds a secret.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: coloc-public
  namespace: coloc-system
  {{- include "coloc.labels" . | nindent 2 }}
rules:
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [coloc-controller]
    verbs: [get]
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [coloc-controller, coloc-pause]
    verbs: [get]
---
# Also with no readers, since `kubectl apply` would not delete the binding of an earlier release.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: coloc-public
  namespace: coloc-system
  {{- include "coloc.labels" $ | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: coloc-public}
{{- with .Values.readers }}
subjects:
  {{- range . }}
  - {apiGroup: rbac.authorization.k8s.io, kind: Group, name: {{ quote . }}}
  {{- end }}
{{- end }}
