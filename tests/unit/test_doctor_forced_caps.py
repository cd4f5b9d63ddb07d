"""The commands that `doctor` prints for a ResourceQuota that rules out yielding."""

import json
import shlex

import msgspec
import pytest

from coloc.kube.objects import ResourceQuota
from coloc_plugin.commands.doctor import forced_caps

NOT_BEST_EFFORT = {"matchExpressions": [{"operator": "Exists", "scopeName": "NotBestEffort"}]}


@pytest.mark.parametrize(
    ("spec", "patch", "cost"),
    [
        ({"hard": {"cpu": "5"}}, {"scopeSelector": NOT_BEST_EFFORT}, "keeps its amounts, but admits"),
        ({"hard": {"cpu": "5", "pods": "9"}}, {"hard": {"cpu": None}}, "keeps its amounts, but admits"),
        ({"hard": {"pods": "0"}, "scopes": ["BestEffort"]}, {"hard": {"pods": None}}, "the fix admits"),
    ],
)
def test_the_fix_for_a_quota_changes_only_what_rules_out_yielding(monkeypatch, spec, patch, cost):
    monkeypatch.setattr(forced_caps, "batch_namespaces", lambda _: {"ns": True})
    quota = msgspec.convert({"metadata": {"name": "rq", "namespace": "ns"}, "spec": spec}, ResourceQuota)
    [finding] = forced_caps.by_quotas(None, [quota])
    assert json.loads(shlex.split(finding.fix)[-1]) == {"spec": patch}
    assert cost in finding.message
