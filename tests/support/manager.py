"""A manager in the test's own process. It leads, and starts no thread, so the test decides what happens when."""

import contextlib
import json

import msgspec

from coloc import config
from coloc.api import Api, Flags, NotFound
from coloc_controller.runtime.config_file import ConfigFile
from coloc_controller.runtime.manager import Manager


def leading_manager(cluster, kubeconfig=None, **settings):
    config_file = ConfigFile(None)
    config_file.current = config.parse(json.dumps(settings))
    manager = Manager(Api(Flags(kubeconfig=str(kubeconfig or cluster.plane.kubeconfig))), config_file)
    manager.leader.leading = lambda: True
    manager.pods.current = True
    return manager


def set_mode(manager, mode):
    manager._config_file.current = msgspec.structs.replace(manager.config, mode=mode)


def catch_up(manager):
    """Lists into each cache, and reads usage."""
    for cache in manager._caches.values():
        with contextlib.suppress(NotFound):  # Karpenter's kinds.
            cache.list_once()
    manager.usage._poll()
