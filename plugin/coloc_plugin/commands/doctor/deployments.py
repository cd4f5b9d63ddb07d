"""Finds other programs in the cluster by their Deployments and CronJobs."""

from coloc.kube.kinds import DEPLOYMENTS, Kind
from coloc.kube.objects import Metadata, Object, Part
from coloc_plugin.session import Session


class _Program(Part, frozen=True):
    """A container, with only what it runs."""

    image: str = ""
    command: tuple[str, ...] = ()
    args: tuple[str, ...] = ()


class _MountedVolume(Part, frozen=True):
    """A pod's volume, with only the ConfigMap that it is made of."""

    config_map: Metadata | None = None  # Its name is optional.


class _ProgramSpec(Part, frozen=True):
    """The `spec` of a workload, or of a template at any depth within it."""

    replicas: int = 1
    suspend: bool = False
    job_template: "ProgramWorkload | None" = None
    template: "ProgramWorkload | None" = None
    containers: tuple[_Program, ...] = ()
    volumes: tuple[_MountedVolume, ...] = ()

    @property
    def of_pod(self) -> "_ProgramSpec":
        inner = self.job_template or self.template
        return inner.spec.of_pod if inner else self


class ProgramWorkload(Object, frozen=True):
    """A Deployment or a CronJob, with enough to tell which program it runs."""

    spec: _ProgramSpec = _ProgramSpec()

    @property
    def known_as(self) -> list[str]:
        """A mirror may rename an image, and a Helm release its Deployment."""
        return [self.name, *(container.image for container in self.spec.of_pod.containers)]

    @property
    def words(self) -> list[str]:
        """Split at spaces too, since a shell may start the program."""
        containers = self.spec.of_pod.containers
        return [word for each in containers for text in (*each.command, *each.args) for word in text.split()]

    @property
    def config_maps(self) -> list[str]:
        return [volume.config_map.name for volume in self.spec.of_pod.volumes if volume.config_map]


DEPLOYED = DEPLOYMENTS.into(ProgramWorkload)
SCHEDULED = Kind("batch/v1", "CronJob", "cronjobs", ProgramWorkload)


def workloads(session: Session, kind: Kind[ProgramWorkload], program: str) -> list[ProgramWorkload]:
    active = (each for each in session.api.list(kind) if each.spec.replicas and not each.spec.suspend)
    return [each for each in active if any(program in name for name in each.known_as)]


def running(session: Session, program: str) -> dict[str, list[str]]:
    """The command line of each Deployment that runs the program, by NAMESPACE/NAME."""
    return {"/".join(each.key): each.words for each in workloads(session, DEPLOYED, program)}
