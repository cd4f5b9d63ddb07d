"""Serves made-up usage as `metrics.k8s.io`, and registers a server of that API with the cluster."""

import json
import re
import ssl
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.lab.client import ApiError, Json
from tests.lab.control_plane import ControlPlane, encoded
from tests.lab.usage import Samples
from tests.lab.waiting import eventually

GROUP_VERSION = "metrics.k8s.io/v1beta1"
API_SERVICE = "v1beta1.metrics.k8s.io"
SERVICE = {"name": "metrics-server", "namespace": "kube-system"}
SERVICE_HOST = "metrics-server.kube-system.svc"

_KINDS = {"nodes": "NodeMetrics", "pods": "PodMetrics"}
_ROUTE = re.compile(rf"/apis/{GROUP_VERSION}(?:/namespaces/([^/]+))?/(nodes|pods)(?:/([^/]+))?")
_DISCOVERY = {
    "kind": "APIResourceList",
    "apiVersion": "v1",
    "groupVersion": GROUP_VERSION,
    "resources": [
        {"name": name, "singularName": "", "namespaced": name == "pods", "kind": kind, "verbs": ["get", "list"]}
        for name, kind in _KINDS.items()
    ],
}


def register(plane: ControlPlane, port: int) -> None:
    """Send the metrics API to `SERVICE`, and wait until clients can discover and read it."""
    spec = {
        "group": "metrics.k8s.io",
        "version": "v1beta1",
        "groupPriorityMinimum": 100,
        "versionPriority": 100,
        "service": {**SERVICE, "port": port},
        "caBundle": encoded(plane.ca_file),
    }
    plane.api.create(
        {
            "apiVersion": "apiregistration.k8s.io/v1",
            "kind": "APIService",
            "metadata": {"name": API_SERVICE},
            "spec": spec,
        }
    )

    def served() -> bool:
        try:
            plane.api.list("nodes.metrics.k8s.io")
        except ApiError as error:
            raise AssertionError(error) from error
        return True

    eventually(served, timeout=120)


class MetricsServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, plane: ControlPlane, samples: Samples) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.samples = samples
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(*plane.authority.issue("metrics-server", hosts=[SERVICE_HOST]))
        self.socket = context.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        threading.Thread(target=self.serve_forever, args=(0.1,), name="metrics-api", daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), OSError):  # The API server hangs up whenever it likes.
            super().handle_error(request, client_address)

    def answer(self, path: str) -> tuple[int, Json]:
        # Discovery answers even in an outage: without it, no namespace can be deleted and no garbage collected.
        if path == f"/apis/{GROUP_VERSION}":
            return 200, _DISCOVERY
        if not (route := _ROUTE.fullmatch(path)):
            return _failure(404, "NotFound", "the server could not find the requested resource")
        if not self.samples.available:
            return _failure(503, "ServiceUnavailable", "the server is currently unable to handle the request")
        namespace, plural, name = route.groups()
        items = self.samples.node_metrics(name) if plural == "nodes" else self.samples.pod_metrics(namespace)
        if name is None:
            return 200, {"kind": f"{_KINDS[plural]}List", "apiVersion": GROUP_VERSION, "metadata": {}, "items": items}
        for item in items:
            if item["metadata"]["name"] == name:
                return 200, {"kind": _KINDS[plural], "apiVersion": GROUP_VERSION, **item}
        return _failure(404, "NotFound", f'{_KINDS[plural].lower()}.metrics.k8s.io "{name}" not found')


class _Handler(BaseHTTPRequestHandler):
    server: MetricsServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        status, answer = self.server.answer(self.path.partition("?")[0])
        body = json.dumps(answer, separators=(",", ":")).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        """Requests would drown a test's output."""


def _failure(code: int, reason: str, message: str) -> tuple[int, Json]:
    status = {"status": "Failure", "code": code, "reason": reason, "message": message}
    return code, {"kind": "Status", "apiVersion": "v1", "metadata": {}, **status}
