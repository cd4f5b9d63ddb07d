image:
  repository: coloc-controller
  tag: ""  # The chart's appVersion.
  digest: ""  # Such as sha256:..., in place of the tag.
  pullPolicy: IfNotPresent
imagePullSecrets: []

# All serve the webhook, and one leads.
replicas: 2
# No CPU limit: a throttled webhook slows down the creation of pods.
resources:
  requests: {cpu: 100m, memory: 192Mi}
  limits: {memory: 1Gi}
logLevel: info

# For an API server that cannot reach pod IPs. Each replica then takes these ports of a node.
hostNetwork: false
ports: {webhook: 9443, metrics: 8080}

# The groups that may read coloc's config, lease and ElasticQuotas, such as those of your tenants.
readers: []

priorityClassName: ""  # In place of the chart's own class.
priorityClass:
  create: true
podSecurityContext: {}
nodeSelector: {kubernetes.io/os: linux}
tolerations: []
affinity: {}
podLabels: {}
podAnnotations: {}
extraEnv: []
extraVolumes: []
extraVolumeMounts: []

webhook:
  url: ""  # Such as https://127.0.0.1:9443, for a controller that runs outside the cluster.
  timeoutSeconds: 3

# These two need the Prometheus Operator's CRDs.
serviceMonitor:
  enabled: false
  interval: 30s
  labels: {}
alerts:
  enabled: false
  labels: {}
# A ConfigMap for Grafana's sidecar.
dashboard:
  enabled: false
  namespace: coloc-system  # One that the sidecar watches.
  labels: {grafana_dashboard: "1"}
  annotations: {}

# The rest becomes the controller's config file, and may hold any key of it.
# Switching a capability off also removes its RBAC and its webhooks.
mode: enforce
leaderElection: {}
usage: {}  # kubelet: {enabled: true} adds fresher usage and PSI, and grants nodes/stats.
capacity:
  enabled: true
admission: {}
protection:
  enabled: true
quota:
  enabled: true
migration:
  enabled: true
volumes:
  enabled: true
  source: prometheus  # Or kubelet, which also grants nodes/metrics.
  prometheusUrl: ""  # No volume grows until there is a source.
  policies: []  # namespaces: [shop] beside it leaves the claims of all others alone.
operatorAwareResizing:
  enabled: false
  presets: []  # Names from resource-classes.yaml, such as cnpg-data.
  resourceClasses: []
