"""What a pod's own fields count for in an ElasticQuota."""

from coloc.kube.objects import Pod
from coloc.kube.quantity import Amounts
from coloc.kube.resourcequota import pod_usage


def counted_usage(pod: Pod, *, limits: bool = True) -> Amounts:
    return pod_usage(pod, limits=limits)
