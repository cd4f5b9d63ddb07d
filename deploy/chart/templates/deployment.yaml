{{- /* With a webhook URL the controller runs elsewhere, and a second one here would compete for the lease. */}}
{{- if not .Values.webhook.url }}
{{- $ports := .Values.ports }}
{{- if eq (int $ports.webhook) (int $ports.metrics) }}
  {{- fail "ports.webhook and ports.metrics are the same port; change one" }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coloc-controller
  namespace: coloc-system
  {{- include "coloc.labels" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  strategy:
    {{- if .Values.hostNetwork }}
    # A node's ports take one replica, so a new pod may have no node until an old one has gone.
    rollingUpdate: {maxSurge: 1, maxUnavailable: 1}
    {{- else }}
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
    {{- end }}
  selector:
    matchLabels: {app.kubernetes.io/name: coloc}
  template:
    metadata:
      labels:
        {{- toYaml (merge (include "coloc.labels" . | fromYaml).labels .Values.podLabels) | nindent 8 }}
      annotations:
        {{- /* These are read only at start-up, so changing one replaces the pods. The rest is reloaded. */}}
        {{- $fixed := dict "coloc.dev/capabilities" (include "coloc.capabilities" .) "coloc.dev/volume-source" .Values.volumes.source }}
        {{- if dig "kubelet" "enabled" false .Values.usage }}
          {{- $fixed = set $fixed "coloc.dev/usage-source" "kubelet" }}
        {{- end }}
        {{- if dig "karpenter" "enabled" true .Values.capacity }}
        {{- $fixed = set $fixed "coloc.dev/autoscaler" "karpenter" }}
        {{- end }}
        {{- toYaml (merge $fixed .Values.podAnnotations) | nindent 8 }}
    spec:
      {{- include "coloc.pod" . | nindent 6 }}
      {{- if .Values.hostNetwork }}
      hostNetwork: true
      # The node's own resolver does not know Services, such as Prometheus.
      dnsPolicy: ClusterFirstWithHostNet
      {{- end }}
      topologySpreadConstraints:
        {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: coloc}
          matchLabelKeys: [pod-template-hash]
        {{- end }}
      containers:
        - name: controller
          {{- include "coloc.container" . | nindent 10 }}
          args:
            - --config=/etc/coloc/config.yaml
            - --log-level={{ .Values.logLevel }}
            - --webhook-address=:{{ $ports.webhook }}
            - --metrics-address=:{{ $ports.metrics }}
          ports:
            - {name: webhook, containerPort: {{ $ports.webhook }}}
            - {name: metrics, containerPort: {{ $ports.metrics }}}
          startupProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 1
            timeoutSeconds: 5
            failureThreshold: 120
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 2
            timeoutSeconds: 5
          # The API server keeps calling a pod until it has seen the pod leave the Service.
          lifecycle:
            preStop:
              sleep: {seconds: 5}
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - {name: config, mountPath: /etc/coloc, readOnly: true}
            - {name: tmp, mountPath: /tmp}
            {{- with .Values.extraVolumeMounts }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
      volumes:
        - {name: config, configMap: {name: coloc-controller}}
        # Python loads a TLS key only from a file.
        - {name: tmp, emptyDir: {medium: Memory, sizeLimit: 1Mi}}
        {{- with .Values.extraVolumes }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
---
apiVersion: v1
kind: Service
metadata:
  name: coloc-webhook
  namespace: coloc-system
  {{- include "coloc.labels" . | nindent 2 }}
spec:
  selector: {app.kubernetes.io/name: coloc}
  ports:
    - {name: webhook, port: 443, targetPort: webhook}
    - {name: metrics, port: 8080, targetPort: metrics}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: coloc-controller
  namespace: coloc-system
  {{- include "coloc.labels" . | nindent 2 }}
spec:
  # Not minAvailable, which with one replica would block every drain.
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: coloc}
{{- end }}
