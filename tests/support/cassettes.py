"""Records and replays what one plugin command says to the API server.

A replay demands the writes, and leaves the command free in how it reads: in any order, more often or less.

As a program it records. That needs a process of its own: vcrpy is not thread-safe, and the lab has threads.
"""

import json
import re
import sys
from email.utils import parsedate_to_datetime
from pathlib import Path
from unittest import mock

import vcr
from vcr.cassette import Cassette

from tests.support import plugin

SERVER = "https://cluster.test"
_MOST_PLAYS = 50  # Of one answer. A command that polls for one that was never recorded would not end.


def _is_write(request):
    return request.method != "GET" and not request.path.endswith("accessreviews")


def _same_body(one, other):
    """In JSON, the order of the keys does not count."""
    try:
        return one.body == other.body or json.loads(one.body) == json.loads(other.body)
    except (TypeError, ValueError):
        return False


def play(cassette, request):
    """A read gets in turn the answers that were recorded between the same two writes, and then the latest again."""
    played = cassette.play_counts
    matches = [index for index, _ in cassette._responses(request)]
    if _is_write(request):
        index = next((index for index in matches if not played[index]), None)
        assert index is not None, f"{request} was made more often than it was recorded"
    else:
        writes = [index for index, each in enumerate(cassette.requests) if _is_write(each)]
        start = max((index for index in writes if played[index]), default=-1)
        end = min((index for index in writes if index > start), default=len(cassette))
        so_far = [index for index in matches if index < end] or matches[:1]
        index = next((index for index in so_far if index > start and not played[index]), so_far[-1])
        assert played[index] < _MOST_PLAYS, f"{request} is made without end"
    played[index] += 1
    return cassette.responses[index]


def _scrubbed(request):
    request.uri = re.sub(r"^https://[^/]+", SERVER, request.uri)
    request.headers = {name: value for name, value in request.headers.items() if name.startswith("Impersonate")}
    return request


def _trimmed(response):
    kept = ("content-type", "date", "warning", "retry-after")
    response["headers"] = {name: value for name, value in response["headers"].items() if name.lower() in kept}
    return response


def _cassette(path, mode):
    recorder = vcr.VCR(
        record_mode=mode,
        match_on=("method", "host", "path", "query", "same_body", "headers"),
        decode_compressed_response=True,
        before_record_request=_scrubbed,
        before_record_response=_trimmed,
    )
    recorder.register_matcher("same_body", _same_body)
    return recorder.use_cassette(str(path), allow_playback_repeats=mode == "none")


def replay(path, args, scratch, input=None):
    """On a machine whose clock is an hour ahead of the cluster's."""
    assert path.exists(), f"{path.name} is missing: run `make record`"
    kubeconfig = scratch / "kubeconfig"
    kubeconfig.write_text(
        json.dumps(
            {
                "current-context": "lab",
                "contexts": [{"name": "lab", "context": {"cluster": "lab"}}],
                "clusters": [{"name": "lab", "cluster": {"server": SERVER}}],
            }
        )
    )
    with _cassette(path, "none") as cassette, mock.patch.object(Cassette, "play_response", play):
        then = parsedate_to_datetime(cassette.responses[0]["headers"]["Date"][0]).timestamp()
        with mock.patch("time.time", return_value=then + 3600):
            result = plugin.run(*args, kubeconfig=kubeconfig, input=input, check=False)
        unplayed = [each for index, each in enumerate(cassette.requests) if not cassette.play_counts[index]]
        assert not any(map(_is_write, unplayed)), f"a recorded write was not made:\n{result.output}"
    return result


if __name__ == "__main__":
    file, kubeconfig, *words = sys.argv[1:]
    Path(file).unlink(missing_ok=True)
    with _cassette(file, "all"):
        plugin.run(*words, kubeconfig=kubeconfig, input=sys.stdin.read(), check=False)
