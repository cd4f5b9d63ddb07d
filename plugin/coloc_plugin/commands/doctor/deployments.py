"""Finds other programs in the cluster by their Deployments."""

from coloc.kube.kinds import DEPLOYMENTS
from coloc.kube.objects import Object, Part
from coloc_plugin.session import Session


class _Program(Part, frozen=True):
    """A container, with only what it runs."""

    image: str = ""
    command: tuple[str, ...] = ()
    args: tuple[str, ...] = ()


class _PodPrograms(Part, frozen=True):
    """A pod's spec, with only what its containers run."""

    containers: tuple[_Program, ...] = ()


class _DeploymentTemplate(Part, frozen=True):
    """The pod template of a Deployment."""

    spec: _PodPrograms = _PodPrograms()


class _DeploymentSpec(Part, frozen=True):
    """A Deployment's replicas and pod template."""

    replicas: int = 1
    template: _DeploymentTemplate = _DeploymentTemplate()


class _Deployment(Object, frozen=True):
    """A Deployment, with enough to tell which program it runs."""

    spec: _DeploymentSpec = _DeploymentSpec()

    @property
    def known_as(self) -> list[str]:
        """A mirror may rename an image, and a Helm release its Deployment."""
        return [self.name, *(container.image for container in self.spec.template.spec.containers)]

    @property
    def words(self) -> list[str]:
        """Split at spaces too, since a shell may start the program."""
        containers = self.spec.template.spec.containers
        return [word for each in containers for text in (*each.command, *each.args) for word in text.split()]


def running(session: Session, program: str) -> dict[str, list[str]]:
    """The command line of each Deployment that runs the program, by NAMESPACE/NAME."""
    return {
        "/".join(each.key): each.words
        for each in session.api.list(DEPLOYMENTS.into(_Deployment))
        if each.spec.replicas and any(program in name for name in each.known_as)
    }
