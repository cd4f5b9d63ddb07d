"""A recording on disk, and its way back into a cluster."""

import base64
import json
import re
import time
from datetime import datetime, timedelta
from pathlib import Path

import urllib3
import yaml

ROOT = Path(__file__).parent
_TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d")
_EPOCH_SECONDS = re.compile(r"(?<![\w-])\d{10}(?![\w-])")
_LONGEST_RECORDING = 600


def folders():
    return sorted(each for each in ROOT.iterdir() if each.is_dir() and each.name != "__pycache__")


def save(folder, objects, config, scene):
    folder.mkdir()
    # Each entry of managedFields takes one line, since few will want to read them.
    documents = [_with_short_managed_fields(each) for each in objects]
    for name, content in (("objects", documents), ("config", [config]), ("scene", [scene])):
        text = yaml.dump_all(content, Dumper=_Dumper, sort_keys=False, width=2**20)
        (folder / f"{name}.yaml").write_text(f"# Recorded by `python -m tests.upgrade.record {folder.name}`.\n{text}")


class Snapshot:
    def __init__(self, folder):
        self.objects = list(yaml.safe_load_all((folder / "objects.yaml").read_text()))
        self.config = yaml.safe_load((folder / "config.yaml").read_text())
        scene = yaml.safe_load((folder / "scene.yaml").read_text())
        self.namespaces, self._recorded_at = scene["namespaces"], scene["recordedAt"]

    def of_kind(self, kind, namespace=None):
        found = (each for each in self.objects if each["kind"] == kind)
        return [each for each in found if each["metadata"].get("namespace") == namespace]

    def restore(self, plane):
        """Into the lab's etcd, as from a backup: the API would give new UIDs, times and managedFields."""
        seconds = int(time.time()) - self._recorded_at
        for each in self.objects:
            metadata = {key: value for key, value in each["metadata"].items() if key != "resourceVersion"}
            value = self._shifted(json.dumps(each | {"metadata": metadata}), seconds)
            body = {"key": _encoded(_key(plane.api, each)), "value": _encoded(value)}
            response = urllib3.request("POST", f"{plane.etcd_url}/v3/kv/put", json=body, timeout=30)
            assert response.status == 200, response.data

    def _shifted(self, text, seconds):
        """As if the recording had just ended. Otherwise every deadline in it would have passed."""

        def timestamp(match):
            return (datetime.fromisoformat(match[0]) + timedelta(seconds=seconds)).isoformat()

        def number(match):
            is_a_time = 0 <= self._recorded_at - int(match[0]) <= _LONGEST_RECORDING
            return str(int(match[0]) + seconds) if is_a_time else match[0]

        return _EPOCH_SECONDS.sub(number, _TIMESTAMP.sub(timestamp, text))


def _key(api, manifest):
    group, metadata = manifest["apiVersion"].rpartition("/")[0], manifest["metadata"]
    plural = "minions" if manifest["kind"] == "Node" else api.resource(f"{manifest['kind']}.{group}").plural
    parts = "/registry", group == "coloc.dev" and group, plural, metadata.get("namespace"), metadata["name"]
    return "/".join(filter(None, parts))


def _encoded(text):
    return base64.b64encode(text.encode()).decode()


class _OneLine(dict):
    pass


class _Dumper(yaml.SafeDumper):
    pass


_Dumper.add_representer(_OneLine, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, True))


def _with_short_managed_fields(manifest):
    writes = [_OneLine(each) for each in manifest["metadata"]["managedFields"]]
    return manifest | {"metadata": manifest["metadata"] | {"managedFields": writes}}
