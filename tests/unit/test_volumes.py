"""The decision: which claims grow, to what size, and why not."""

from datetime import UTC, datetime

import msgspec
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from prometheus_client import CollectorRegistry

from coloc import config
from coloc.kube.storage import StorageClass, VolumeClaim
from coloc.volumes import target
from coloc.volumes.claims import PRE_BYTES, RESIZED_AT, RESIZED_TO, markers
from coloc.volumes.growth import GrowthPlanner
from coloc.volumes.settings import group_claims
from coloc.volumes.stats import VolumeStats
from coloc_controller.volumes import VolumeMetrics
from tests.support import typed, volumes

MIB, GIB = 2**20, 2**30
NOW = 2_000_000_000
CLASSES = {
    each["metadata"]["name"]: msgspec.convert(each, StorageClass)
    for each in (
        volumes.storage_class("ssd"),
        volumes.storage_class("fixed", expandable=False),
        volumes.storage_class("plain", enabled=None),
        volumes.storage_class("off", enabled="false"),
    )
}


def ago(seconds):
    return datetime.fromtimestamp(NOW - seconds, UTC).isoformat()


def claim(name="data", kind="ssd", size="10Gi", asked=None, status=None, marks=None, writes=(), spec=None, **settings):
    manifest = volumes.claim("ns", name, kind, asked or size, **settings)
    manifest["metadata"]["annotations"] |= {key: value for key, value in (marks or {}).items() if value is not None}
    manifest["metadata"] |= {"managedFields": list(writes), "creationTimestamp": ago(200)}
    manifest["spec"] |= spec or {}
    return msgspec.convert(
        manifest | {"status": {"phase": "Bound", "capacity": {"storage": size}} | (status or {})}, VolumeClaim
    )


def sample(free=0, size=10 * GIB, age=1, **more):
    return VolumeStats(NOW - age, size, free, **more)


def quota(hard, used, **spec):
    return typed.resource_quota(hard, dict.fromkeys(hard, used), name="disks", **spec)


def cluster(size="10Gi", writes=()):
    return {"metadata": {"name": "pg", "managedFields": list(writes)}, "spec": {"storage": {"size": size}}}


def planned(*claims, samples=None, policies=(), quotas=(), document=None, reads=None, **timings):
    """A planner and the groups for it. Claims are full unless `samples` says otherwise."""
    sections = {"volumes": {"policies": list(policies)} | timings, "operatorAwareResizing": volumes.OPERATORS}
    settings = config.parse(yaml.safe_dump(sections))
    measured = {each.key: (samples or {}).get(each.name, sample(size=each.capacity)) for each in claims}

    def read(named):
        if reads is not None:
            reads.append(named)
        return target.field_of(named, document or cluster())

    planner = GrowthPlanner(settings.volumes, NOW, {k: v for k, v in measured.items() if v}, read, lambda _: quotas)
    return planner, group_claims(claims, CLASSES, settings)


def plans(*claims, **world):
    planner, groups = planned(*claims, **world)
    return [planner.plan(group) for group in groups]


def outcome(subject, measured=..., **world):
    """The GiB to write, else the state, or None for a claim that is not managed."""
    found = plans(subject, samples={} if measured is ... else {subject.name: measured}, **world)
    return (found[0].size / GIB if found[0].size else found[0].verdicts[0].state) if found else None


@pytest.mark.parametrize(
    ("settings", "measured", "expected"),
    [
        ({}, sample(GIB), "Healthy"),
        ({}, sample(GIB - 1), 11),
        ({}, sample(1, size=15), 11),
        ({"threshold": "2Gi"}, sample(2 * GIB), "Healthy"),
        ({"threshold": "2Gi"}, sample(2 * GIB - 1), 11),
        ({"threshold": "0%"}, sample(0), "Healthy"),
        ({"threshold": "50%"}, sample(3 * GIB, size=5 * GIB), "Healthy"),
        ({}, sample(5 * GIB, inodes=100, free_inodes=10), "Healthy"),
        ({}, sample(5 * GIB, inodes=100, free_inodes=9), 11),
        ({"inodes_threshold": "50"}, sample(5 * GIB, inodes=100, free_inodes=49), 11),
        ({"inodes_threshold": "50"}, sample(5 * GIB), "Healthy"),
        ({}, None, "Unknown"),
        ({}, sample(age=301), "Unknown"),
        ({}, sample(age=201), "Unknown"),
    ],
)
def test_a_claim_grows_when_something_is_known_to_be_strictly_below_its_threshold(settings, measured, expected):
    assert outcome(claim(**settings), measured) == expected


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"increase": "1"}, 11),
        ({"increase": "12.5%"}, 12),
        ({"increase": ""}, 11),
        ({"increase": "5Gi", "limit": "12800Mi"}, 12.5),
        ({"size": "20Gi", "asked": "1Gi"}, 22),
        ({"size": "100Mi"}, 1),
    ],
)
def test_the_new_size_is_capacity_and_increase_rounded_up_to_a_gibibyte_within_the_limit(settings, expected):
    assert outcome(claim(**settings)) == expected


@given(*[st.integers(1, 2**50)] * 4, st.booleans())
def test_no_size_is_written_past_the_limit_or_below_what_was_asked_for(size, asked, limit, increase, owned):
    settings = {"limit": str(limit), "increase": str(increase), "target": "cnpg-data pg" * owned}
    [plan] = plans(claim(size=str(size), asked=str(asked), **settings), document=cluster(str(asked)))
    if asked <= size < limit:
        assert size < plan.size <= limit
    else:
        assert plan.size is None


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"enabled": "false"}, None),
        ({"kind": "plain"}, None),
        ({"kind": "plain", "enabled": "true"}, 11),
        ({"kind": "off", "enabled": "true"}, 11),
        ({"limit": None}, None),
        ({"limit": "0"}, None),
        ({"kind": "plain", "threshold": "junk"}, None),
        ({"spec": {"volumeMode": "Block"}}, "Inactive"),
        ({"status": {"phase": "Pending"}}, "Inactive"),
        ({"kind": "fixed"}, "NotExpandable"),
        ({"kind": "gone", "enabled": "true"}, "NotExpandable"),
    ],
)
def test_only_a_claim_that_asked_for_it_and_can_grow_does(settings, expected):
    assert outcome(claim(**settings)) == expected


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"enabled": "yes"}, "enabled"),
        ({"enabled": "true", "limit": None}, "storage_limit is missing"),
        ({"limit": None, "storage_limit": "1Ti"}, "storage-limit is misspelled"),
        ({"limit": "-1Gi"}, "storage_limit"),
        ({"limit": "1e999999999"}, "storage_limit"),
        ({"threshold": "101%"}, "threshold"),
        ({"inodes_threshold": "1.5"}, "inodes-threshold"),
        ({"increase": "0"}, "increase"),
        ({"pre_capacity_bytes": "NaN"}, "pre_capacity_bytes"),
    ],
)
def test_a_bad_annotation_is_named_and_nothing_grows(settings, named):
    [plan] = plans(claim(**settings))
    assert (plan.size, plan.verdicts[0].state) == (None, "InvalidAnnotation") and named in plan.verdicts[0].detail


def test_obstacles_are_reported_only_when_growth_is_needed():
    for subject, state in ((claim(limit="10Gi"), "LimitReached"), (claim(kind="fixed"), "NotExpandable")):
        assert (outcome(subject), outcome(subject, sample(5 * GIB))) == (state, "Healthy")


def test_it_waits_while_the_filesystem_has_the_size_of_the_marker():
    marked = {"size": "11Gi", "pre_capacity_bytes": str(10 * GIB)}
    assert outcome(claim(**marked), sample()) == "AwaitingStatistics"
    assert outcome(claim(**marked), sample(size=11 * GIB)) == 13
    assert outcome(claim(**marked, marks={RESIZED_AT: ago(901), RESIZED_TO: "11Gi"}), sample()) == "Stalled"


def disk(size, used, free):
    """In GiB. A `used` of 0 is what a kubelet reports for a driver that does not say."""
    return sample(int(free * GIB), int(size * GIB), used_bytes=int(used * GIB))


def grown(before, after, size=100, seconds=150, stripped=False, **settings):
    """The verdict on a claim that has grown from `size` GiB on one sample, and now has another."""
    settings = {"limit": "1Pi", "target": "cnpg-data pg" if stripped else None} | settings
    [first] = plans(claim(size=f"{size}Gi", **settings), samples={"data": before}, document=cluster(f"{size}Gi"))
    marks = {} if stripped else markers(first.due[0].claim, first.due[0].sample, first.size, NOW - seconds)
    raised = cluster(str(first.size), [{"manager": "coloc", "time": ago(seconds)}])
    [second] = plans(claim(size=str(first.size), marks=marks, **settings), samples={"data": after}, document=raised)
    return second.verdicts[0]


@pytest.mark.parametrize(("seconds", "state"), [(420, "AwaitingStatistics"), (86400, "Stalled")])
@pytest.mark.parametrize(
    ("before", "after", "more"),
    [
        (disk(200, 164, 36), disk(400, 164, 36), {"size": 200, "threshold": "20%", "increase": "100%"}),
        (disk(200, 164, 36), disk(400, 164, 36), {"size": 200, "threshold": "20%", "increase": "100%", "stripped": 1}),
        (disk(100, 91, 9), disk(110, 91, 9), {}),
        (disk(100, 99, 1), disk(110, 99, 1), {}),
        (disk(100, 99, 1), disk(110, 100, 1), {}),
        (disk(98, 93, 0), disk(107.8, 93, 0), {}),
    ],
)
def test_a_claim_does_not_grow_again_while_its_free_bytes_lag_its_size(before, after, more, seconds, state):
    verdict = grown(before, after, seconds=seconds, **more)
    assert verdict.state == state and "free bytes" in verdict.detail


@pytest.mark.parametrize(
    ("before", "after", "more"),
    [
        (disk(100, 95, 5), disk(102, 95, 5), {"increase": "2Gi"}),  # Less than a filesystem may reserve.
        (disk(100, 0, 5), disk(110, 0, 4.9), {}),
        (disk(100, 99, 1), disk(110, 99, 1), {"stripped": True}),
    ],
)
def test_a_lag_that_one_sample_cannot_prove_is_waited_out(before, after, more):
    assert grown(before, after, **more).state == "AwaitingStatistics"
    assert grown(before, after, seconds=901, **more).state == "Due"


@pytest.mark.parametrize(
    ("before", "after", "more"),
    [
        (disk(100, 100, 0), disk(110, 110, 0), {}),
        (disk(100, 0, 5), disk(110, 0, 6), {}),
        # ext4 with 2% of metadata and 5% for root, who may have used them.
        (disk(98, 93.1, 0), disk(107.8, 102.4, 0), {}),
        (disk(98, 93.1, 0), disk(107.8, 102.4, 0), {"stripped": True}),
        (disk(98, 98, 0), disk(107.8, 102.4, 0), {}),
        (disk(98, 92, 1.1), disk(98.98, 92, 2.03), {"increase": "1Gi"}),
        (disk(100, 88, 0), disk(110, 97, 0), {}),  # 12% reserved.
        (disk(50, 49, 1), disk(55, 54, 1), {}),  # Half is kept for snapshots.
        (disk(150, 149, 1), disk(165, 164, 1), {}),  # The driver gives more, and does not say so.
    ],
)
def test_a_filesystem_that_has_filled_up_again_grows_again_at_once(before, after, more):
    assert grown(before, after, **more).state == "Due"


def test_a_shortage_counts_only_if_what_is_used_bears_it_out():
    def inodes(used):
        return outcome(claim(), sample(5 * GIB, inodes=2000, free_inodes=50, used_inodes=used))

    assert (inodes(950), inodes(1950)) == ("AwaitingStatistics", 11)
    assert (outcome(claim(), disk(10, 1, 0)), outcome(claim(), disk(10, 8.6, 0.9))) == ("AwaitingStatistics", 11)
    small_ext4 = sample(0, 26 * MIB, used_bytes=23 * MIB)
    assert (
        outcome(claim(size="32Mi", threshold="1Mi", writes=[{"subresource": "status", "time": ago(5)}]), small_ext4)
        == 1
    )


def test_a_claim_that_someone_else_expanded_waits_until_the_kubelet_can_have_measured_it():
    def after(seconds):
        return outcome(claim(size="50Gi", writes=[{"subresource": "status", "time": ago(seconds)}]), disk(10, 10, 0))

    assert (after(100), after(130)) == ("AwaitingStatistics", 55)


@pytest.mark.parametrize("settings", [{}, {"limit": "10Gi"}, {"target": "cnpg-data pg"}])
@pytest.mark.parametrize(
    "share", [disk(1024, 954, 70), disk(1024, 1, 70), sample(500 * GIB, 1024 * GIB, inodes=1000, free_inodes=1)]
)
def test_a_folder_on_a_far_larger_filesystem_never_grows(settings, share):
    [plan] = plans(claim(**settings), samples={"data": share})
    [verdict] = plan.verdicts
    assert (plan.size, verdict.state) == (None, "NotExpandable") and "far larger" in verdict.detail
    assert "restart" not in verdict.message.lower() and "limit" not in verdict.message


@pytest.mark.parametrize("drift", [-0.01, 0, 0.01])
@pytest.mark.parametrize(
    ("size", "stripped", "state"),
    [(150, False, "NotExpandable"), (150, True, "NotExpandable"), (100, False, "Stalled"), (60, True, "Stalled")],
)
def test_a_filesystem_whose_size_only_drifts_gets_one_step(size, stripped, state, drift):
    samples = disk(size, size - 1, 1), disk(size + drift, size - 1, 1 + drift)
    assert grown(*samples, stripped=stripped).state == "AwaitingStatistics"
    assert grown(*samples, stripped=stripped, seconds=901).state == state


def test_the_record_of_the_bytes_is_kept_until_size_and_free_bytes_have_both_followed():
    afterwards = disk(100, 95, 5), disk(110, 95, 5), disk(110, 95, 15)
    assert [grown(disk(100, 95, 5), after).spent_markers for after in afterwards] == [[], [], [PRE_BYTES]]


def after_one_step(before, after, seconds=150, free=10 * GIB, **settings):
    """A claim that is 1% full grows from 10Gi for its inodes. Both figures are (free, total)."""
    roomy = sample(10_630_044_058, free_inodes=before[0], inodes=before[1], used_bytes=107_374_182)
    [first] = plans(claim(), samples={"data": roomy})
    marks = markers(first.due[0].claim, first.due[0].sample, first.size, NOW - seconds)
    measured = sample(free, 11 * GIB, free_inodes=after[0], inodes=after[1], used_bytes=11 * GIB - free)
    return outcome(claim(size="11Gi", marks=marks, **settings), measured)


@pytest.mark.parametrize(
    ("before", "after", "more", "expected"),
    [
        # Older CephFS drivers count the files, and call none free.
        ((0, 4200), (0, 4200), {}, "NotExpandable"),
        ((0, 4200), (0, 4300), {}, "NotExpandable"),
        ((0, 4200), (0, 9000), {}, "NotExpandable"),
        ((0, 4200), (0, 4620), {"seconds": 1000}, "NotExpandable"),
        ((0, 4200), (0, 4200), {"limit": "11Gi"}, "NotExpandable"),
        ((0, 4200), (0, 4200), {"inodes_threshold": "0%"}, "Healthy"),
        ((0, 4200), (0, 4200), {"free": 0}, 13),
        # A fixed number.
        ((50, 1000), (40, 1000), {}, "NotExpandable"),
        # ext4, which has filled up again.
        ((0, 655360), (0, 720896), {}, 13),
        ((0, 655360), (9, 720896), {"seconds": 1000}, 13),
        ((9, 655360), (0, 720896), {"seconds": 1000}, 13),
    ],
)
def test_a_claim_grows_again_for_inodes_only_if_the_last_step_brought_some(before, after, more, expected):
    assert after_one_step(before, after, **more) == expected


def test_a_claim_with_no_free_inodes_gets_one_step_though_its_operator_strips_the_markers():
    owned, none_free = claim(target="cnpg-data pg"), sample(9 * GIB, inodes=4200)
    raised = cluster(writes=[{"manager": "coloc", "time": ago(150)}])
    assert (outcome(owned, none_free), outcome(owned, none_free, document=raised)) == (11, "NotExpandable")


def test_a_claim_at_its_limit_that_lacks_only_inodes_is_not_told_to_free_space():
    [plan] = plans(claim(limit="10Gi"), samples={"data": sample(9 * GIB, inodes=4200)})
    assert plan.verdicts[0].fix.startswith("It lacks only inodes")


def test_an_expansion_that_was_taken_back_does_not_block_the_next():
    marks = {RESIZED_AT: ago(150), RESIZED_TO: "11Gi"}
    assert outcome(claim(pre_capacity_bytes=str(10 * GIB), marks=marks, target="cnpg-data pg")) == 11


def test_statistics_must_be_newer_than_the_last_expansion_and_the_cooldown_over():
    assert outcome(claim(marks={RESIZED_AT: ago(150)}), sample(age=160)) == "AwaitingStatistics"
    assert outcome(claim(writes=[{"subresource": "status", "time": ago(5)}]), sample(age=6)) == "AwaitingStatistics"
    assert outcome(claim(marks={RESIZED_AT: ago(119)})) == "CoolingDown"
    assert outcome(claim(marks={RESIZED_AT: ago(120)})) == 11
    assert outcome(claim(marks={RESIZED_AT: "soon", RESIZED_TO: "big"})) == 11


def test_the_default_cooldown_follows_a_short_interval_only_while_a_marker_vouches_for_the_statistics():
    def after(seconds, marker="9Gi", target=None, **world):
        return outcome(claim(marks={RESIZED_AT: ago(seconds)}, pre_capacity_bytes=marker, target=target), **world)

    assert (after(7, interval="2s"), after(8, interval="2s")) == ("CoolingDown", 11)
    assert (after(119, interval="1h"), after(120, interval="1h")) == ("CoolingDown", 11)
    assert after(119, marker=None, interval="2s") == after(119, interval="2s", cooldown="2m") == "CoolingDown"
    unmarked = cluster(writes=[{"manager": "coloc", "time": ago(60)}])
    assert after(150, target="cnpg-data pg", interval="2s", document=unmarked) == "CoolingDown"


def test_raising_one_field_does_not_hold_up_the_others_of_its_resource():
    document = cluster(writes=[{"manager": "coloc", "time": ago(10)}])

    def beside(target, seconds):
        other = claim("wal", target=target, marks={RESIZED_AT: ago(seconds)})
        return plans(claim(target="cnpg-data pg"), other, document=document)[0].verdicts[0].state

    assert beside("cnpg-wal pg", 10) == "Due"
    assert beside("cnpg-wal pg", 60) == beside("cnpg-wal other", 10) == beside("cnpg-data pg", 10) == "CoolingDown"


def test_a_pending_request_is_left_alone_until_it_stalls_or_fails():
    old = [{"manager": "kubectl", "time": ago(901)}]
    assert outcome(claim(asked="50Gi")) == "Expanding"
    assert outcome(claim(asked="50Gi", writes=old), None) == "Stalled"
    assert (
        outcome(claim(asked="50Gi", status={"allocatedResourceStatuses": {"storage": "NodeResizeInfeasible"}}))
        == "Failed"
    )
    [plan] = plans(
        claim(asked="50Gi", writes=old, status={"conditions": [{"type": "FileSystemResizePending", "status": "True"}]})
    )
    assert "restart" in plan.verdicts[0].fix


@pytest.mark.parametrize(
    ("limit", "expected"),
    [
        (quota({"requests.storage": "11Gi"}, "10Gi"), 11),
        (quota({"requests.storage": "11Gi"}, "10241Mi"), "QuotaExceeded"),
        (quota({"ssd.storageclass.storage.k8s.io/requests.storage": "10Gi"}, "10Gi"), "QuotaExceeded"),
        (quota({"other.storageclass.storage.k8s.io/requests.storage": "10Gi"}, "10Gi"), 11),
        (quota({"requests.storage": "10Gi"}, "10Gi", scopes=["VolumeAttributesClass"]), 11),
    ],
)
def test_only_a_quota_that_counts_the_claim_can_stop_it(limit, expected):
    assert outcome(claim(), quotas=[limit]) == expected


def test_quota_is_needed_for_every_claim_of_a_field_and_given_away_once():
    limit = quota({"requests.storage": "21Gi"}, "20Gi")
    pair = [claim("a", target="cnpg-data pg"), claim("b", target="cnpg-data pg", enabled="false")]
    assert plans(*pair, quotas=[limit])[0].verdicts[0].state == "QuotaExceeded"
    planner, (first, second) = planned(claim("a"), claim("b"), quotas=[limit])
    assert planner.plan(first).size == planner.plan(second).size == 11 * GIB
    planner.assume(first, 11 * GIB)
    assert planner.plan(second).verdicts[0].state == "QuotaExceeded"


def test_a_shared_field_gets_the_largest_need_within_the_smallest_limit():
    def size(**third):
        owned = {"target": "cnpg-data pg"}
        three = claim("a", **owned), claim("b", increase="8Gi", **owned), claim("c", increase="50Gi", **owned, **third)
        [plan] = plans(*three, samples={"c": sample(9 * GIB)})
        return plan.size and plan.size / GIB

    assert size() == 18
    assert size(limit="15Gi") == size(limit="15Gi", enabled="false") == size(limit="15Gi", threshold="junk") == 15
    assert size(limit="junk") is size(limit="10Gi") is None


def test_an_operator_that_is_ahead_is_waited_for_and_then_reported():
    owned = claim(target="cnpg-data pg", increase="100%")
    assert outcome(owned, document=cluster("12Gi", [{"manager": "kubectl", "time": ago(10)}])) == "AwaitingOperator"
    busy = [{"manager": "coloc", "time": ago(901)}, {"manager": "operator", "time": ago(1)}]
    assert outcome(owned, document=cluster("12Gi", busy)) == "Stalled"
    assert outcome(owned, document=cluster({"gigabytes": 10})) == "TargetFailed"


def template(size):
    return {"pvcTemplate": {"resources": {"requests": {"storage": size}}}}


@pytest.mark.parametrize(
    ("storage", "written"),
    [
        (template("10Gi"), "/spec/storage/pvcTemplate/resources/requests/storage"),
        (template("10Gi") | {"size": ""}, "/spec/storage/pvcTemplate/resources/requests/storage"),
        (template("1Gi") | {"size": "10Gi"}, "/spec/storage/size"),
    ],
)
def test_cloudnativepg_is_raised_through_its_template_only_while_it_has_no_size(storage, written):
    [plan] = plans(claim(target="cnpg-data pg"), document=cluster() | {"spec": {"storage": storage}})
    assert plan.field.patch(plan.size)[-1] == {"op": "replace", "path": written, "value": "11Gi"}
    assert str(plan.verdicts[0].settings.target.path) == written
    pool = cluster() | {"spec": {"storage": template("10Gi")}}
    assert outcome(claim(target="kafka-node-pool pg"), document=pool) == "TargetFailed"


def test_only_the_data_section_of_cloudnativepg_switches_resizing_off_and_for_all_claims():
    def wal(data, own):
        spec = {"storage": {"resizeInUseVolumes": data}, "walStorage": {"size": "10Gi", "resizeInUseVolumes": own}}
        return outcome(claim(target="cnpg-wal pg"), document=cluster() | {"spec": spec})

    assert (wal(data=False, own=True), wal(data=True, own=False)) == ("NotExpandable", 11)


def test_rabbitmq_grows_before_it_blocks_its_publishers_and_no_later_than_other_volumes():
    def grows(free, size=10, **given):
        document = cluster() | {"spec": {"persistence": {"storage": f"{size}Gi"}}}
        queue = claim(size=f"{size}Gi", target="rabbitmq mq", threshold=given.pop("threshold", None))
        return outcome(queue, sample(free * GIB - 1, size * GIB), document=document, **given) != "Healthy"

    assert grows(3) and not grows(4)
    assert grows(5, size=50) and not grows(6, size=50)
    assert not grows(3, threshold="1Gi")
    assert not grows(3, policies=[{"name": "p", "selector": "", "storageLimit": "1Ti", "threshold": "1Gi"}])


def test_a_percentage_in_a_class_replaces_the_default_threshold():
    classes = [volumes.OPERATORS["resourceClasses"][0] | {"threshold": "5%"}]
    settings = config.parse(yaml.safe_dump({"operatorAwareResizing": {"enabled": True, "resourceClasses": classes}}))
    [group] = group_claims([claim(target="cnpg-data pg")], CLASSES, settings)
    assert group.members[0].settings.threshold.of(100) == 5


def test_a_target_is_read_once_and_only_when_a_claim_is_low():
    pair, reads = [claim(name, target="cnpg-data pg") for name in "ab"], []
    plans(*pair, samples=dict.fromkeys("ab", sample(9 * GIB)), reads=reads)
    plans(claim(target="cnpg-data pg", marks={RESIZED_TO: "1Ti"}, status={"phase": "Pending"}), reads=reads)
    assert not reads
    plans(*pair, reads=reads)
    assert len(reads) == 1


@pytest.mark.parametrize(
    "settings",
    [
        {"target_resource_class": ""},
        {"target_resource_name": "pg"},
        {"target": "cnpg-data ../../other/clusters/pg"},
        {"target": "/spec/instances pg"},
    ],
)
def test_a_claim_with_a_wrong_target_is_not_patched_directly(settings):
    assert outcome(claim(**settings)) == "InvalidTarget"


@pytest.mark.parametrize(
    ("selects", "expected"),
    [
        ({"selector": "app=db"}, 15),
        ({"selector": ""}, 15),
        ({"namespaces": ["ns"], "storageClasses": ["plain"], "namePrefix": "da"}, 15),
        ({"selector": "app=web"}, None),
        ({"selector": "app=db", "namespaces": ["other"]}, None),
        ({"storageClasses": ["ssd"]}, None),
        ({"namePrefix": "wal"}, None),
    ],
)
def test_a_policy_manages_the_claims_that_meet_all_its_conditions(selects, expected):
    policy = {"name": "p", "storageLimit": "1Ti", "increase": "5Gi"} | selects
    assert outcome(claim(kind="plain", limit=None, labels={"app": "db"}), policies=[policy]) == expected


def test_annotations_win_over_the_first_policy_key_by_key():
    first = {"name": "first", "selector": "", "storageLimit": "1Ti", "increase": "5Gi", "cooldown": "6h"}
    policies = [first, first | {"name": "second", "increase": "9Gi"}]
    assert outcome(claim(limit="12Gi"), policies=policies) == 12
    assert outcome(claim(limit=None, increase="3Gi"), policies=policies) == 13
    assert outcome(claim(enabled="false"), policies=policies) is outcome(claim(kind="off"), policies=policies) is None
    assert outcome(claim(marks={RESIZED_AT: ago(190)}), policies=policies) == "CoolingDown"


@pytest.mark.parametrize("target", [None, "cnpg-data pg"])
def test_an_annotation_can_lower_the_limit_of_a_policy_but_not_raise_it(target):
    def plan(limit, ceiling):
        policy = {"name": "p", "selector": "", "storageLimit": ceiling, "increase": "100%"}
        return next(iter(plans(claim(limit=limit, target=target), policies=[policy])), None)

    assert (plan("1Ti", "15Gi").size, plan("12Gi", "15Gi").size) == (15 * GIB, 12 * GIB)
    assert plan("1Ti", "0") is plan("0", "15Gi") is None
    assert plan("junk", "15Gi").verdicts[0].state == "InvalidAnnotation"
    assert plan("1Ti", "10Gi").verdicts[0].fix.endswith("have an admin raise storageLimit in the policy p")
    assert plan("10Gi", "15Gi").verdicts[0].fix.endswith("storage_limit on pvc/data")


@pytest.mark.parametrize(
    "written",
    [{}, {"limit": "0"}, {"enabled": "false"}, {"target": "cnpg-data other"}, {"target": "junk pg"}],
)
def test_no_annotation_lets_another_claim_raise_a_field_past_the_policy_of_a_claim_that_it_sizes(written):
    def plan(ceiling):
        governed = claim("pg-1", labels={"cnpg.io/pvcRole": "PG_DATA", "cnpg.io/cluster": "pg"}, **written)
        other = claim("other", target="cnpg-data pg", increase="80Gi")
        policies = [volumes.POLICY | {"storageLimit": ceiling}]
        return plans(other, governed, samples={"pg-1": sample(9 * GIB)}, policies=policies)[0]

    assert plan("50Gi").size == 50 * GIB
    for ceiling in ("10Gi", "0"):
        verdict = plan(ceiling).verdicts[0]
        assert verdict.state == "LimitReached" and verdict.fix.endswith("in the policy postgres")


def test_outside_the_listed_namespaces_no_claim_grows_or_is_reported():
    everything = [{"name": "p", "selector": "", "storageLimit": "1Ti"}]
    assert outcome(claim(), namespaces=["other", "ns"]) == 11
    assert outcome(claim(enabled="true"), namespaces=["other"], policies=everything) is None
    assert outcome(claim(threshold="junk"), namespaces=["other"]) is None


def test_the_series_of_pvc_autoresizer_start_at_zero_and_end_with_the_claim():
    metrics = VolumeMetrics(registry := CollectorRegistry(), lambda: True)
    labels = {"namespace": "ns", "persistentvolumeclaim": "data"}

    def after(verdicts):
        metrics.checked(verdicts)
        names = "success_resize", "failed_resize", "limit_reached"
        return [registry.get_sample_value(f"pvcautoresizer_{name}_total", labels) for name in names]

    assert after(plans(claim(), samples={"data": None})[0].verdicts) == [0, 0, 0]
    assert after(plans(claim(limit="10Gi"))[0].verdicts) == [0, 0, 1]
    assert after(plans(claim(limit="junk"))[0].verdicts) == [0, 1, 1]
    assert after([]) == [None] * 3
    metrics.unread("kubelet")
    assert registry.get_sample_value("pvcautoresizer_metrics_client_fail_total") == 1
