"""The size at which a claim with `initial-resize-group-by` is created."""

import json

import msgspec
import pytest

from coloc import config
from coloc.kube.objects import LimitRange
from coloc.kube.storage import StorageClass, VolumeClaim
from coloc.volumes.settings import ClaimSurroundings, initial_size
from tests.support import typed, volumes

GIB = 2**30


def claim(size="10Gi", shard="a", spec=None, **settings):
    asks = {"initial_resize_group_by": "shard"} | settings
    manifest = volumes.claim("ns", "new", "ssd", size, {"shard": shard}, **asks)
    manifest["spec"] |= spec or {}
    return msgspec.convert(manifest, VolumeClaim)


def storage_class(**fields):
    return msgspec.convert(volumes.storage_class("ssd", enabled=None) | fields, StorageClass)


def quota(hard):
    return {"quotas": [typed.resource_quota({"requests.storage": hard}, {"requests.storage": "66Gi"}, name="disks")]}


def ceiling(size):
    limits = [{"type": "PersistentVolumeClaim", "max": {"storage": size}}]
    return {"limit_ranges": [msgspec.convert({"metadata": {}, "spec": {"limits": limits}}, LimitRange)]}


def decide(new, around=None, **settings):
    existing = claim("20Gi", initial_resize_group_by=None), claim("16Gi"), claim("30Gi", shard="b")
    surroundings = ClaimSurroundings(**{"storage_class": storage_class(), "claims": existing} | (around or {}))
    return initial_size(new, surroundings, config.parse(json.dumps({"volumes": settings})))


@pytest.mark.parametrize(
    ("new", "around", "expected"),
    [
        (claim(), {}, 20),
        (claim(shard="b"), {}, 30),
        (claim(shard="c"), {}, 0),
        (claim("50Gi"), {}, 0),
        (claim(limit="15Gi"), {}, 15),
        (claim(limit="5Gi"), {}, 0),
        (claim(limit="0"), {}, 0),
        (claim(enabled="false"), {}, 0),
        (claim(initial_resize_group_by=""), {}, 0),
        (claim(spec={"resources": {"requests": {"storage": "10Gi"}, "limits": {"storage": "11Gi"}}}), {}, 11),
        (claim(), ceiling("12Gi"), 12),
        (claim(), quota("86Gi"), 20),
        (claim(), {"storage_class": storage_class(metadata={"annotations": volumes.annotations(enabled="false")})}, 0),
    ],
)
def test_a_new_claim_is_raised_to_the_largest_of_its_group_within_every_limit(new, around, expected):
    decided = decide(new, around)
    assert (decided.size, decided.obstacle) == (expected * GIB, "")


@pytest.mark.parametrize(
    ("new", "around", "said"),
    [
        (claim(initial_resize_group_by="team"), {}, "names the label 'team', which the claim lacks"),
        (claim(limit=None), {}, "needs resize.topolvm.io/storage_limit"),
        (claim(limit="lots"), {}, "'lots' is not a quantity"),
        (claim(target="cnpg-data pg"), {}, "its operator sets its size"),
        (claim(), quota("85Gi"), "resourcequota/disks allows 85Gi"),
        (claim(spec={"volumeName": "restored"}), {}, "may be too small"),
        (claim(spec={"selector": {"matchLabels": {"disk": "old"}}}), {}, "may be too small"),
        (claim(), {"storage_class": None}, "may be too small"),
        (claim(), {"storage_class": storage_class(provisioner="kubernetes.io/no-provisioner")}, "may be too small"),
    ],
)
def test_a_claim_that_cannot_safely_be_raised_keeps_its_size_and_is_told_why(new, around, said):
    decided = decide(new, around)
    assert not decided.size and said in decided.obstacle


def test_a_policy_can_give_the_limit_and_the_listed_namespaces_bound_it_all():
    assert decide(claim(limit=None), policies=[{"name": "p", "selector": "", "storageLimit": "14Gi"}]).size == 14 * GIB
    assert not decide(claim(), namespaces=["other"]).size


def test_a_new_claims_annotation_cannot_pass_the_limit_of_its_policy():
    policies = [{"name": "p", "selector": "", "storageLimit": "15Gi"}]
    assert decide(claim(limit="1Ti"), policies=policies).size == 15 * GIB
