"""`annotate --gang` and `--preemptible` on files."""

import pytest
import yaml

from coloc.names import GANG, GANG_SIZE
from coloc.quota.api import PREEMPTIBLE
from tests.lab.objects import deployment, job
from tests.support import plugin


def annotate(manifest, *args, check=True):
    return plugin.run("annotate", "--local", "-f", "-", *args, input=yaml.safe_dump(manifest), check=check)


def annotated(manifest, *args):
    return yaml.safe_load(annotate(manifest, *args).stdout)


def train(template=None, **spec):
    manifest = job("train", "ml", 1, **(template or {}))
    manifest["spec"] = {"template": manifest["spec"]["template"]} | spec
    return manifest


@pytest.mark.parametrize(
    ("spec", "size"),
    [
        ({"parallelism": 4}, "4"),
        ({"parallelism": 4, "completions": 9}, "4"),
        ({"parallelism": 4, "completions": 3}, "3"),
        ({"parallelism": 4, "completions": None}, "4"),
        ({"completions": 9}, "1"),
    ],
)
def test_a_gang_is_the_pods_that_a_job_runs_at_once(spec, size):
    manifest = train(**spec)
    cron = manifest | {"kind": "CronJob", "spec": {"jobTemplate": {"spec": manifest["spec"]}}}
    for found in (annotated(manifest, "--gang"), annotated(cron, "--gang")["spec"]["jobTemplate"]):
        assert found["spec"]["template"]["metadata"] == {"labels": {"app": "train"}, "annotations": {GANG_SIZE: size}}


def test_each_setting_comes_off_by_itself_or_with_the_rest():
    plain = train(parallelism=2)
    both = annotated(plain, "--gang", "--preemptible")
    assert both["spec"]["template"]["metadata"]["labels"] == {"app": "train", PREEMPTIBLE: "true"}
    assert annotated(both, "--remove", "--gang") == annotated(plain, "--preemptible")
    assert annotated(both, "--remove", "--preemptible") == annotated(plain, "--gang")
    assert annotated(both, "--remove") == plain


def test_removing_all_spares_the_size_of_a_gang_of_several_owners():
    joined = train({"labels": {GANG: "run"}, "annotations": {GANG_SIZE: "5"}}, parallelism=4)
    assert annotated(joined, "--remove") == joined


@pytest.mark.parametrize(
    ("manifest", "words", "cause"),
    [
        (train(parallelism=0), (), "its parallelism is '0', which is not a whole number above 0"),
        (train(parallelism="${N}"), (), "its parallelism is '${N}'"),
        (train(parallelism=True), (), "its parallelism is 'True'"),
        (train(parallelism=2, completions="4"), (), "write it without quotes"),
        (train(parallelism=10**6), (), "not a number of pods from 1 to 999999"),
        (train({"labels": {GANG: "run"}}), (), "joins its pods with those of other owners"),
        (train({"schedulingGroup": {"podGroupName": "run"}}), (), "its pods are in the PodGroup 'run'"),
        (deployment("web", "ml", 2), (), "--gang reads the parallelism of a Job or CronJob"),
        (deployment("web", "ml", 2), ("deploy/web",), "a deployment does not take --gang.\n--gang reads"),
    ],
)
def test_a_gang_whose_size_cannot_be_told_is_refused(manifest, words, cause):
    result = annotate(manifest, "--gang", *words, check=False)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_a_preemptible_job_that_must_run_once_is_warned_once():
    once = train(backoffLimit=0)
    for flags in (["--preemptible"], ["--preemptible", "--class=batch"]):
        assert annotate(once, *flags).stderr.count("an eviction can fail this Job") == 1
    assert "warning" not in annotate(once, "--gang").stderr
