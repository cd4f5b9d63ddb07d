import asyncio
import base64
import copy
import json
import threading
from unittest import mock

import pytest
from aiohttp import test_utils, web
from hypothesis import given
from hypothesis import strategies as st

from coloc.clock import SYSTEM
from coloc.errors import BadInput
from coloc_controller.runtime import webhooks
from coloc_controller.runtime.queue import Observing
from coloc_controller.runtime.webhook_server import WebhookServer
from coloc_controller.runtime.webhooks import Refused, differences

KEYS = st.text("a/~01", max_size=3)
VALUES = st.recursive(
    st.integers(0, 2) | KEYS, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner)
)
OBJECTS = st.dictionaries(KEYS, VALUES, max_size=3)


def request(manifest):
    return json.dumps({"request": {"uid": "1", "object": manifest}}).encode()


def answer(body, handler, observing=False):
    return webhooks.answer(webhooks.parse(body, observing=observing), handler)


def applied(document, patch):
    document = copy.deepcopy(document)
    for step in patch:
        *parents, last = (part.replace("~1", "/").replace("~0", "~") for part in step["path"].split("/")[1:])
        place = document
        for part in parents:
            place = place[int(part) if isinstance(place, list) else part]
        if step["op"] == "remove":
            del place[last]
        else:
            place[int(last) if isinstance(place, list) else last] = step["value"]
    return document


@given(OBJECTS, OBJECTS)
def test_the_patch_leads_from_the_old_object_to_the_new_whatever_its_keys(before, after):
    assert applied(before, differences(before, after)) == after


def test_the_patch_names_only_what_the_handler_changed():
    response = answer(request({"a": {"b": 1, "huge": 2**63 - 1}}), lambda review: review.object["a"].update(b=2))
    assert json.loads(base64.b64decode(response["patch"])) == [{"op": "replace", "path": "/a/b", "value": 2}]


def test_a_refusal_carries_its_reason_and_no_patch():
    def handler(review):
        review.object["half"] = "done"
        raise Refused("no room")

    status = {"code": 403, "reason": "Forbidden", "message": "no room"}
    assert answer(request({}), handler) == {"uid": "1", "allowed": False, "status": status}


@given(st.binary() | VALUES.map(lambda value: json.dumps({"request": value}).encode()))
def test_what_is_not_a_review_is_bad_input(body):
    with pytest.raises(BadInput):
        answer(body, print)


def test_deep_nesting_does_not_get_an_object_past_a_review():
    def handler(review):
        review.object["b"] += 1

    deep = b"[" * 20_000 + b"]" * 20_000
    response = answer(b'{"request": {"uid": "1", "object": {"a": %s, "b": 1}}}' % deep, handler)
    assert [(step["path"], step["value"]) for step in json.loads(base64.b64decode(response["patch"]))] == [("/b", 2)]


@pytest.mark.parametrize("error", [None, Refused("no"), Observing()])
def test_in_observe_mode_only_a_handler_s_warnings_reach_the_api_server(error):
    def handler(review):
        review.object["spec"] = {"changed": True}
        review.warnings.append("it would change")
        if error:
            raise error

    response = answer(b'{"request": {"uid": "1", "object": {}}}', handler, observing=True)
    assert response == {"uid": "1", "allowed": True, "warnings": ["coloc: it would change"]}


@pytest.mark.parametrize("blocking", [False, True])
@pytest.mark.parametrize("housekeeping", [False, True])
def test_in_observe_mode_only_a_housekeeping_handler_refuses(blocking, housekeeping):
    server = WebhookServer(
        mock.Mock(), mock.Mock(), mock.Mock(), synced=lambda: True, observing=lambda: True, clock=SYSTEM
    )
    server.serve("/guard", mock.Mock(side_effect=Refused("no")), blocking=blocking, housekeeping=housekeeping)

    async def review():
        async with test_utils.TestClient(test_utils.TestServer(server.app)) as client:
            return await (await client.post("/guard.coloc.dev/secret", data=request({}))).json()

    assert asyncio.run(review())["response"]["allowed"] != housekeeping


def test_a_review_whose_sender_hangs_up_logs_no_error(caplog):
    reading = asyncio.Event()
    server = WebhookServer(mock.Mock(), mock.Mock(), mock.Mock(), lambda: not reading.set(), lambda: False, SYSTEM)
    server.serve("/guard", mock.Mock())

    async def hang_up():
        runner = web.AppRunner(server.app)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        reader, writer = await asyncio.open_connection(*runner.addresses[0])
        writer.write(b"POST /guard.coloc.dev/secret HTTP/1.1\r\nHost: coloc\r\nContent-Length: 100\r\n\r\n{")
        await reading.wait()
        writer.write_eof()
        await reader.read()
        writer.close()
        await runner.cleanup()

    asyncio.run(asyncio.wait_for(hang_up(), 60))
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def test_handlers_that_block_hold_up_neither_another_webhook_nor_the_threads_of_the_metrics():
    server = WebhookServer(mock.Mock(), mock.Mock(), mock.Mock(), lambda: True, lambda: False, SYSTEM)
    waiting, may_end = threading.Semaphore(0), threading.Event()
    server.serve("/slow", lambda _review: (waiting.release(), may_end.wait()), blocking=True)
    server.serve("/other", lambda _review: None, blocking=True)

    async def others_are_served():
        async with test_utils.TestClient(test_utils.TestServer(server.app)) as client:
            slow = asyncio.gather(*(client.post("/slow.coloc.dev/secret", data=request({})) for _ in range(50)))
            try:
                for _ in range(16):  # More than the default executor has on a small machine.
                    assert await asyncio.wait_for(asyncio.to_thread(waiting.acquire, timeout=30), 60)
                return (await asyncio.wait_for(client.post("/other.coloc.dev/secret", data=request({})), 60)).status
            finally:
                may_end.set()
                await slow

    assert asyncio.run(others_are_served()) == 200
