"""The names that coloc puts on objects. They are a public contract."""

KEPT: set[str] = set()


def kept(name: str) -> str:
    """Declares an annotation, label, gate or finalizer that the controller reads on tenants' objects.

    Its caches drop every other annotation, and keep these names in an object that they have to cut down.
    """
    KEPT.add(name)
    return name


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
CLASS = kept("coloc.dev/class")
ISOLATION = kept("coloc.dev/isolation")
RESOURCES = kept("coloc.dev/resources")
RESOURCES_BASE = kept("coloc.dev/resources-base")  # What the containers themselves stated when `annotate` set that.
RUNTIME_ENV = kept("coloc.dev/runtime-env")
CAPPED_BY = kept("coloc.dev/capped-by")
DOWNWARD_VALUE = "coloc.dev/value-"  # A prefix, which the value follows.
MAX_WAIT = kept("coloc.dev/max-wait")

# On pods.
GANG = kept("coloc.dev/gang")  # A label.
GANG_SIZE = kept("coloc.dev/gang-size")

# On pods, set by the controller.
FALLBACK = kept("coloc.dev/fallback")
FALLING_BACK = kept("coloc.dev/falling-back")  # On a waiting pod that one of the other class is about to replace.
HISTORY = kept("coloc.dev/history")
OUTGREW = kept("coloc.dev/outgrew")  # On a pod that is being evicted for using more than it stated.
PROMISE = kept("coloc.dev/promise")
EVICTING = kept("coloc.dev/evicting")  # While its Job's finalizer is off.

# On Jobs, set by the controller.
ADDED = kept("coloc.dev/added")

# Kubernetes' and KubeVirt's own.
MIRROR_POD = kept("kubernetes.io/config.mirror")
POD_INDEXES = kept("batch.kubernetes.io/job-completion-index"), kept("apps.kubernetes.io/pod-index")
BETA_STORAGE_CLASS = kept("volume.beta.kubernetes.io/storage-class")
KUBEVIRT_ROLE = kept("kubevirt.io")  # A label.

# On ResourceQuotas, set by the controller.
COMPANION = kept("coloc.dev/companion")  # A label.

# On nodes, set by admins.
THRESHOLD = {"cpu": "coloc.dev/cpu-threshold", "memory": "coloc.dev/memory-threshold"}
POLICY = {"cpu": "coloc.dev/cpu-policy", "memory": "coloc.dev/memory-policy"}
ADVERTISED = "coloc.dev/advertised"

# On nodes, set by the controller.
OFFER = "coloc.dev/offer"
PRESSURE = "coloc.dev/pressure"
VACATE = "coloc.dev/vacate"
LENDING = "coloc.dev/lending"  # A label: only a node that has it takes new batch pods.
HELD = "coloc.dev/held"  # A label: the node stays whether batch pods run on it or not, so they prefer it.

# On the Lease: which release leads, and in which mode.
VERSION = "coloc.dev/version"
MODE = "coloc.dev/mode"
