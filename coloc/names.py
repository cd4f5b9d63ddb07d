"""The names that coloc puts on objects. They are a public contract."""

DNS_LABEL = r"[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?"
OBJECT_NAME = r"[a-z0-9](?:[-a-z0-9.]{0,251}[a-z0-9])?"

NAMESPACE = "coloc-system"
CONTROLLER = "coloc-controller"  # The Deployment, its ServiceAccount, its ConfigMap and its Lease.
CERTIFICATE_SECRET = "coloc-webhook-ca"
METRICS_SECRET = "coloc-metrics"
WEBHOOK_SERVICE = "coloc-webhook"
PART_OF = "app.kubernetes.io/part-of=coloc"  # Selects all that the chart installs.
FIELD_MANAGER = "coloc"
PRIORITY_CLASS = "coloc-batch"
SYSTEM_NAMESPACES = ("kube-system", NAMESPACE)  # On every cluster. `is_system_namespace` adds OpenShift's own.

BATCH_CPU = "coloc.dev/batch-cpu"
BATCH_MEMORY = "coloc.dev/batch-memory"
BATCH = {"cpu": BATCH_CPU, "memory": BATCH_MEMORY}

# On pods and namespaces.
CLASS = "coloc.dev/class"
ISOLATION = "coloc.dev/isolation"
RESOURCES = "coloc.dev/resources"
RESOURCES_BASE = "coloc.dev/resources-base"  # What the containers themselves stated when `annotate` set that.
RUNTIME_ENV = "coloc.dev/runtime-env"
CAPPED_BY = "coloc.dev/capped-by"
DOWNWARD_VALUE = "coloc.dev/value-"  # A prefix, which the value follows.
MAX_WAIT = "coloc.dev/max-wait"

# On pods.
GANG = "coloc.dev/gang"  # A label.
GANG_SIZE = "coloc.dev/gang-size"

# On pods, set by the controller.
FALLBACK = "coloc.dev/fallback"
FALLING_BACK = "coloc.dev/falling-back"  # On a waiting pod that an ordinary one is about to replace.
PROMISE = "coloc.dev/promise"
EVICTING = "coloc.dev/evicting"  # While its Job's finalizer is off.

# On ResourceQuotas, set by the controller.
COMPANION = "coloc.dev/companion"  # A label.

# On nodes, set by admins.
THRESHOLD = {"cpu": "coloc.dev/cpu-threshold", "memory": "coloc.dev/memory-threshold"}
POLICY = {"cpu": "coloc.dev/cpu-policy", "memory": "coloc.dev/memory-policy"}
ADVERTISED = "coloc.dev/advertised"

# On nodes, set by the controller.
OFFER = "coloc.dev/offer"
PRESSURE = "coloc.dev/pressure"
VACATE = "coloc.dev/vacate"
LENDING = "coloc.dev/lending"  # A label: only a node that has it takes new batch pods.

# On the Lease: which release leads, and in which mode.
VERSION = "coloc.dev/version"
MODE = "coloc.dev/mode"
