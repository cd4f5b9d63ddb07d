import json

import pytest

from coloc.names import CLASS, OFFER
from tests.lab.objects import job
from tests.lab.waiting import eventually
from tests.plugin.test_status import may
from tests.support import plugin
from tests.support.report import mixed, sized, using

GI = 2**30


def data(tape, *args):
    return json.loads(tape.plugin(*args, "-ojson").stdout)


def test_on_a_mixed_cluster_only_what_a_pod_can_reach_counts(tape):
    tape.given(mixed)
    prices = "--price=cpu=0.03,memory=0.004", "--price=work:cpu=0.01"
    assert tape.plugin("report", *prices).stdout.splitlines() == [
        "No saving is known: without history, the share of the time is unknown for 3 workloads. "
        "Right now, opting in would empty 2 of 5 nodes.",
        "coloc could lend 72.0 cores and 160Gi that services reserve and leave idle.",
        "Out of reach, and not counted: 40.0 cores and 104Gi on 1 node (taint gpu).",
        "This is one instant. At the services' peak, less is idle; --prometheus-url looks at the past.",
        "--all adds the detail and the assumptions.",
        "",
        "POOL   NODES   RESERVED            USED               LENDABLE            OUT OF REACH        NODES SAVED   "
        "SAVED A MONTH",
        "web    2       80.0 cores, 320Gi   8.0 cores, 48Gi    72.0 cores, 160Gi   -                   0             "
        "0 of 2,686",
        "gpu    1       -                   -                  -                   40.0 cores, 104Gi   0             "
        "0 of 1,343",
        "work   2       16.0 cores, 64Gi    12.0 cores, 48Gi   -                   -                   0             "
        "0 of 117",
        "",
        "CANDIDATE              NAMESPACE   PODS   WOULD FREE         RUNS      FITS",
        "actions-runner/linux   builds      2      10.0 cores, 40Gi   unknown   yes",
        "job/backfill           data        2      6.0 cores, 24Gi    unknown   yes",
        "cronjob/yearly         data        1      38.0 cores, 8Gi    unknown   no",
        "Left out as unfit for idle capacity: 1 workload; --all says why.",
        "",
        "1. Opt in the namespace builds: "
        "For actions-runner/linux, an eviction fails the task in that pod, so give tasks retries.",
        "   kubectl coloc annotate namespace/builds --class batch",
        "2. Opt in job/backfill in data: "
        "A started Job cannot change. This prints it with the label that its next run's manifest needs.",
        "   kubectl get -n data job/backfill -o yaml | kubectl coloc annotate -f - --local --class batch",
        "3. Once the work has moved, drain work-0, work-1, and shrink the pool work by 2 nodes, "
        "if no hour is busier than now.",
    ]
    whole = tape.plugin("report", "--all").stdout
    assert "cronjob/yearly in data: No single node that it can reach has room for one of its pods." in whole
    assert "MOST IDLE" in whole and "\nAssumptions:\n" in whole
    for flag, error in (
        ("--price=wbe:cpu=1", "--price: there is no pool 'wbe'; there are 'gpu', 'web', 'work'"),
        ("--price=web:cpu=1", "--price: gpu-0 has none; add one for its pool"),
        ("--include=data/nothing", "--include: 'data/nothing' names no namespace or workload"),
    ):
        assert error in tape.plugin("report", flag, check=False).stderr
    assert "job/notebook" in [each["workload"] for each in data(tape, "report", "--include=data")["candidates"]]
    found = data(tape, "report")
    assert found["lendable"] == {"cpu": 72_000, "memory": 160 * GI}
    assert found["candidates"][1].items() >= {"namespace": "data", "workload": "job/backfill", "fits": True}.items()
    assert found["passedOver"] == [
        {"namespace": "data", "workload": "job/notebook", "reason": "service/notebook selects it"}
    ]
    assert (found["saving"]["nodes"], found["saving"]["nodesNow"]) == (0, 2)
    assert "drain work-0, work-1" in tape.plugin("report", "-ohtml").stdout

    assert tape.plugin("status").stdout.splitlines()[:11] == [
        "The controller is not running. It could lend 72.0 cores and 160Gi that services reserve and leave idle.",
        "Out of reach, and not counted: 40.0 cores and 104Gi on 1 node (taint gpu).",
        "",
        "POOL   NODES   CPU: █ services ▒ batch    REQUESTED   BATCH CPU    BATCH MEMORY   STATE",
        "web    2       ██░░░░░░░░░░░░░░░░░░ 10%   100%        0.0 / 72.0   0 / 160Gi",
        "gpu    1       ░░░░░░░░░░░░░░░░░░░░ 0%    0%          0.0 /  0.0   0 /     0      1 node out of reach",
        "work   2       ███████████████░░░░░ 75%   100%        0.0 /  0.0   0 /     0",
        "",
        "NODE     CPU: █ services ▒ batch    REQUESTED   BATCH CPU    BATCH MEMORY   STATE",
        "total    ███░░░░░░░░░░░░░░░░░ 15%   71%         0.0 / 72.0   0 / 160Gi      1 node out of reach",
        "work-0   ███████████████░░░░░ 75%   100%        0.0 /  0.0   0 /     0      busy",
    ]
    status = data(tape, "status", "--pool-label", "kubernetes.io/hostname")
    assert (status["lendable"], len(status["pools"])) == (found["lendable"], 5)
    assert {node["name"]: node["outOfReach"] for node in status["nodes"] if node["outOfReach"]} == {
        "gpu-0": "taint gpu"
    }

    warned = tape.plugin("annotate", "namespace/data", "--class=batch", "--dry-run").stderr
    assert "warning: job/notebook in namespace/data looks like a service: service/notebook selects it." in warned


def test_with_a_controller_what_batch_pods_have_taken_is_not_offered_again(tape):
    def scene(cluster):
        mixed(cluster)
        cluster.controller(leaderElection={"leaseDuration": "30s"})
        cluster.api.create(job("taken", "store", 2, sized(33, 8), labels={CLASS: "batch"}, annotations=using(1, 1)))
        offers = lambda: [node["metadata"].get("annotations", {}).get(OFFER, "") for node in cluster.api.list("Node")]  # noqa: E731
        eventually(lambda: sum('"bound":33000' in offer for offer in offers()) == 2)

    tape.given(scene)
    found = data(tape, "report")
    assert (found["controller"], found["batchRequested"]["cpu"]) == ("running", 66_000)
    fitting = {each["workload"]: each["podsThatFit"] for each in found["candidates"]}
    assert fitting == {"actions-runner/linux": 0, "job/backfill": 2, "cronjob/yearly": 0}
    assert found["saving"]["nodes"] == 0


def test_what_cannot_be_read_costs_only_its_part(tape):
    tape.given(lambda cluster: (mixed(cluster), may(cluster, "pods", namespace="builds")))
    found = data(tape, "report", "--as", "ada", "-n", "builds")
    assert (found["saving"], found["lendable"]["cpu"]) == (None, None)
    [runners] = found["candidates"]
    assert (runners["frees"]["cpu"], runners["fits"], runners["optIn"]) == (10_000, None, "recipe")
    assert {"the permission to list nodes", "the permission to list services"} < set(found["missing"])
    refused = tape.plugin("report", "--as", "nobody", check=False)
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert refused.stderr.startswith("error: nothing to show: you lack the permission to list nodes")

    tape.given(lambda cluster: setattr(cluster.sim, "metrics_available", False))
    shown = tape.plugin("report").stdout
    assert shown.startswith("The saving is unknown. Found 3 candidates to opt in.\nHow much could be lent is unknown.")
    assert "web    2       80.0 cores, 320Gi   unknown" in shown
    assert "Missing: an answer from the metrics API" in shown


def test_what_no_service_reserves_is_only_called_idle(tape):
    tape.given(lambda cluster: (cluster.node("empty"), eventually(lambda: cluster.api.list("nodes.metrics.k8s.io"))))
    assert "coloc could lend 8.0 idle cores and 20.8Gi.\n" in tape.plugin("report").stdout


@pytest.mark.parametrize("price", ["", "3", "gpu=1", "cpu=$1", "cpu=-1", "cpu=nan", "cpu=inf", "cpu-", "cpu=1,cpu=2"])
def test_a_price_that_is_no_price_is_refused(price):
    result = plugin.run("report", f"--price={price}", check=False)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Invalid value for '--price'" in result.stderr


@pytest.mark.parametrize(
    ("flag", "error"),
    [
        ("--since=7d", "--since needs --prometheus-url"),
        ("--job=cpu=2", "--job needs --prometheus-url"),
        ("-ovalues", "-o values needs --prometheus-url"),
        ("--since=7", "is not a length of time"),
        ("--job=gpu=1", "write it like cpu=2,memory=8Gi,duration=4h"),
        ("--job=cpu=0", "cpu must be at least 100m"),
        ("--job=duration=soon", "'soon'"),
    ],
)
def test_the_flags_of_the_replay_are_checked_before_anything_is_read(flag, error):
    result = plugin.run("report", flag, check=False)
    assert (result.exit_code, result.stdout) == (2, "")
    assert error in result.stderr
