"""Elastic quota: the webhook gates pods, and the leader alone decides which of them go."""

from collections.abc import Callable

from coloc.kube.objects import Pod
from coloc_controller.quota.books import Books
from coloc_controller.quota.counts import Counts
from coloc_controller.quota.directory import Directory
from coloc_controller.quota.reclaim import Reclaims
from coloc_controller.quota.report import Reporter
from coloc_controller.quota.rounds import Rounds
from coloc_controller.quota.scope import Scope
from coloc_controller.quota.strict import Strictness
from coloc_controller.quota.webhook import Webhook
from coloc_controller.runtime import Runtime


def start(runtime: Runtime, is_stand_in: Callable[[Pod], bool]) -> None:
    directory = Directory(runtime)
    Webhook(runtime, directory, Strictness(runtime, directory))
    rounds = Rounds(runtime, directory, Books(runtime, directory, is_stand_in))
    Reclaims(runtime, rounds)
    Reporter(runtime, directory, rounds, Counts(runtime, directory), Scope(runtime, directory))
