"""`--gang` and `--preemptible`: the settings that an ElasticQuota reads, of batch and ordinary pods alike."""

from collections.abc import Callable, Iterator

from coloc.errors import BadInput, quoted
from coloc.kube import gangs
from coloc.kube.objects import Json
from coloc.names import GANG, GANG_SIZE
from coloc.quota.elasticquota import PREEMPTIBLE
from coloc_plugin.commands.annotate.change import Change, Options
from coloc_plugin.commands.annotate.edits import at
from coloc_plugin.output import Caution

FLAGS = ("gang", "preemptible")


def labels(options: Options) -> dict[str, str | None]:
    return {key: value and "true" for key, value in options.settings({"preemptible": PREEMPTIBLE}).items()}


def annotations(job_spec: Json, template: Json, options: Options) -> dict[str, str | None]:
    """For the pod template of a Job."""
    joined = GANG in at(template, ("metadata", "labels"))
    if options.remove:
        # The size of a gang of several owners is not one that --gang has set.
        return {} if joined and not options.given else options.settings({"gang": GANG_SIZE})
    if "gang" not in options.given:
        return {}
    if group := at(template, ("spec", "schedulingGroup")).get("podGroupName"):
        raise BadInput(f"its pods are in the PodGroup {quoted(group)}, which sets the size of their gang")
    if joined:
        raise BadInput(
            f"the label {GANG} joins its pods with those of other owners, so its parallelism is not the gang's size.\n"
            f"Write the total in the annotation {GANG_SIZE} of each pod template."
        )
    return {GANG_SIZE: str(gangs.parse_size(str(pods_at_once(job_spec))))}


def advice(change: Change, options: Options, has_quota: Callable[[str], bool | None]) -> Iterator[str]:
    """`has_quota` takes a namespace, and answers None if that is not known."""
    given = [f"--{name}" for name in FLAGS if name in options.given]
    if options.remove or not given:
        return
    if "gang" in options.given:
        yield "The size does not follow parallelism or completions: run --gang again when you change them."
    flags, has = " and ".join(given), "has" if len(given) == 1 else "have"
    found = has_quota(change.namespace)
    if found is None:
        yield f"{flags} {has} an effect only in a namespace that has an ElasticQuota."
    elif not found:
        yield Caution(
            f"{flags} {has} no effect on {change} until namespace {change.namespace} has an ElasticQuota; "
            "see kubectl coloc quota set --help"
        )


def pods_at_once(job_spec: Json) -> int:
    stated = {"parallelism": 1} | {
        field: job_spec[field] for field in ("parallelism", "completions") if job_spec.get(field) is not None
    }
    for field, value in stated.items():
        if isinstance(value, str) and value.isdecimal():
            raise BadInput(f"its {field} is the text {quoted(value)}; write it without quotes")
        if type(value) is not int or value < 1:
            raise BadInput(f"its {field} is {quoted(value)}, which is not a whole number above 0, as --gang needs")
    return min(stated.values())
