{{- if .Values.migration.enabled }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: coloc-migration-eviction
  {{- include "coloc.labels" . | nindent 2 }}
rules:
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingwebhookconfigurations]
    resourceNames: [coloc-migration-eviction]
    verbs: [patch]
  # Whether whoever evicts a pod may borrow quota for its copy.
  - apiGroups: [authorization.k8s.io]
    resources: [subjectaccessreviews]
    verbs: [create]
---
{{ include "coloc.binding" "coloc-migration-eviction" }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: coloc-migration-eviction
  {{- include "coloc.webhookMetadata" . | nindent 2 }}
webhooks:
  - name: migration-eviction.coloc.dev
    {{- /* A drain asks for all of a node's pods at once, and each answer takes several reads. */}}
    {{- $patient := dict "Values" (dict "webhook" (merge (dict "timeoutSeconds" 10) .Values.webhook)) }}
    {{- include "coloc.webhook" $patient | nindent 4 }}
    sideEffects: NoneOnDryRun
    failurePolicy: Ignore
    rules:
      - {apiGroups: [""], apiVersions: [v1], resources: [pods/eviction], operations: [CREATE], scope: Namespaced}
    namespaceSelector:
      matchExpressions:
        - {{ include "coloc.notSystem" $ }}
        - {key: coloc.dev/migrate-on-eviction, operator: In, values: ["true"]}
    matchConditions:
      {{- with include "coloc.notOpenShift" $ }}{{ . | nindent 6 }}{{ end }}
      - name: not-coloc
        expression: request.userInfo.username != 'system:serviceaccount:coloc-system:coloc-controller'
{{- end }}
