"""The labels, annotations, gates and finalizers that the controller reads on tenants' objects."""

from coloc import names
from coloc.kube import autoscalers, jobs, launchers
from coloc.migration import kubevirt, model, pod_patches, state_claim
from coloc.quota import elasticquota
from coloc.volumes import pvc

READ = frozenset(
    {
        *(names.CLASS, names.ISOLATION, names.RESOURCES, names.RUNTIME_ENV, names.CAPPED_BY, names.MAX_WAIT),
        *(names.RESOURCES_BASE, names.COMPANION),
        *(names.GANG, names.GANG_SIZE, names.FALLBACK, names.FALLING_BACK, names.PROMISE, names.EVICTING),
        *(elasticquota.GATE, elasticquota.PREEMPTIBLE, launchers.EVICTABLE, jobs.TRACKING),
        *(autoscalers.DO_NOT_DISRUPT, autoscalers.SAFE_TO_EVICT),
        *(model.MARK, model.ROLE, model.DETACHED, model.CANCEL, model.FOLLOWS, model.FROM_NODE, model.EVICTION),
        *(model.MIGRATE_ON_EVICTION, model.MIGRATING, model.LOANS, model.LEND, pod_patches.HASH),
        *(kubevirt.CREATED_BY, kubevirt.JOB, kubevirt.DOMAIN, state_claim.MADE_FOR, "kubevirt.io"),
        *(kubevirt.EVACUATION, kubevirt.WORKLOAD_UPDATE),
        *(*pvc.SETTINGS, *pvc.MARKERS, pvc.GROUP_BY, "volume.beta.kubernetes.io/storage-class"),
        "kubernetes.io/config.mirror",
        *("batch.kubernetes.io/job-completion-index", "apps.kubernetes.io/pod-index"),
    }
)
