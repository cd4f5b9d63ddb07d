{{- /* Hands everything back at an uninstall, and after an upgrade what is switched off has held. The objects exist only
while a hook runs. They grant all that the cleanup takes, since a capability's own rights go with its switch. */}}
{{- $all := list "capacity" "protection" "quota" "migration" }}
{{- $off := list }}
{{- range $all }}
{{- if not (get $.Values .).enabled }}{{ $off = append $off . }}{{ end }}
{{- end }}
{{- $switched := "post-upgrade,post-rollback" }}
{{- $rights := dict "name" "coloc-release" "on" (ternary "pre-delete" (print "pre-delete," $switched) (empty $off)) }}
{{- $jobs := list (dict "name" "coloc-release" "on" "pre-delete" "args" $all) }}
{{- if $off }}
{{- $jobs = append $jobs (dict "name" "coloc-switch-off" "on" $switched "args" (prepend $off "--switched-off")) }}
{{- end }}
{{- define "coloc.hook" -}}
name: {{ .name }}
annotations:
  helm.sh/hook: {{ .on }}
  helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
{{- end }}
{{- if not .Values.webhook.url }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  {{- include "coloc.hook" $rights | nindent 2 }}
rules:
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingadmissionpolicybindings]
    verbs: [list]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations, validatingadmissionpolicybindings]
    resourceNames:
      - coloc
      - coloc-priority
      - coloc-volumes
      - coloc-quota
      - coloc-quota-gate
      - coloc-quota-limits
      - coloc-quota-vms
      - coloc-migration
      - coloc-migration-eviction
      - coloc-migration-pods
      - coloc-migration-finalizer
      - coloc-migration-namespaces
      - coloc-migration-vms
      - coloc-migration-claims
      - coloc-migration-targets
      - coloc-migration-loans
    verbs: [delete]
  - apiGroups: [""]
    resources: [pods, resourcequotas]
    verbs: [get, list, patch, delete]
  - apiGroups: [""]
    resources: [nodes]
    verbs: [get, list]
  - apiGroups: [""]
    resources: [nodes/status, namespaces, pods/resize, pods/status]
    verbs: [patch]
  - apiGroups: [""]
    resources: [pods/eviction]
    verbs: [create]
  # Whether the owner of a batch pod would make an ordinary one.
  - apiGroups: ["", apps, batch]
    resources: [replicationcontrollers, replicasets, statefulsets, daemonsets, jobs]
    verbs: [get]
  - apiGroups: [coloc.dev]
    resources: [migrations, migrations/status]
    verbs: [get, list, patch]
  - apiGroups: [kubevirt.io]
    resources: [virtualmachineinstancemigrations]
    verbs: [get, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  {{- include "coloc.hook" $rights | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: coloc-release}
subjects:
  - {kind: ServiceAccount, name: coloc-controller, namespace: coloc-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  namespace: coloc-system
  {{- include "coloc.hook" $rights | nindent 2 }}
rules:
  - apiGroups: [apps]
    resources: [deployments/scale]
    resourceNames: [coloc-controller]
    verbs: [patch]
  # The controller and `kubectl coloc pause` made these, so Helm does not know of them.
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [coloc-pause]
    verbs: [delete]
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [coloc-webhook-ca]
    verbs: [delete]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [coloc-controller]
    verbs: [delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  namespace: coloc-system
  {{- include "coloc.hook" $rights | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: coloc-release}
subjects:
  - {kind: ServiceAccount, name: coloc-controller, namespace: coloc-system}
{{- range $jobs }}
---
apiVersion: batch/v1
kind: Job
metadata:
  namespace: coloc-system
  {{- include "coloc.hook" . | nindent 2 }}
    helm.sh/hook-weight: "1"
    helm.sh/hook-output-log-policy: hook-succeeded,hook-failed
spec:
  backoffLimit: 2
  # One that cannot start must not stop the controller days later, when it can.
  activeDeadlineSeconds: 900
  template:
    metadata:
      # Not the controller's labels, which would put this pod behind the webhook's Service.
      labels: {app.kubernetes.io/name: coloc-release, app.kubernetes.io/part-of: coloc}
    spec:
      {{- include "coloc.pod" $ | nindent 6 }}
      restartPolicy: Never
      containers:
        - name: release
          {{- include "coloc.container" $ | nindent 10 }}
          args: {{ prepend .args "release" | toJson }}
{{- end }}
{{- end }}
