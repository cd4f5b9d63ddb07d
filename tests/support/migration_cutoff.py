"""A proxy in front of the API server that lets the controller make only so many writes in each namespace.

What a namespace then holds is what a controller killed after that write would leave, so one kill serves for all.
"""

import collections
import contextlib
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import urllib3
import yaml


class Cutoff(ThreadingHTTPServer):
    def __init__(self, cluster):
        super().__init__(("127.0.0.1", 0), _Handler)
        plane = cluster.plane
        self.allowed, self.made = {}, collections.Counter()
        self.upstream = plane.url
        self.pool = urllib3.PoolManager(ca_certs=str(plane.ca_file), maxsize=64, retries=False)
        config = yaml.safe_load(plane.service_account_kubeconfig("coloc-system", "coloc-controller").read_text())
        self.token = config["users"][0]["user"].pop("token")
        config["clusters"][0]["cluster"] = {"server": f"http://127.0.0.1:{self.server_port}"}
        self.kubeconfig = plane.directory / f"cutoff-{self.server_port}.kubeconfig"
        self.kubeconfig.write_text(yaml.safe_dump(config))
        threading.Thread(target=self.serve_forever, daemon=True).start()
        cluster.after(self.server_close)
        cluster.after(self.shutdown)

    def is_cut(self, namespace):
        return self.made[namespace] >= self.allowed.get(namespace, float("inf"))

    def handle_error(self, request, client_address):
        """A killed controller resets its connections."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def _forward(self):
        proxy = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))) or None
        write = self.command != "GET" and "dryRun=" not in self.path and "/events" not in self.path
        if self.command == "POST" and "/resourcequotas" in self.path:
            write = False  # A quota's companion is no part of a migration.
        match = re.search(r"/namespaces/([^/?]+)", self.path) if write else None
        if match and proxy.is_cut(match[1]):
            return self._reply(409, [json.dumps({"message": "cut off"}).encode()])
        headers = {name: self.headers[name] for name in ("Accept", "Content-Type") if name in self.headers}
        headers["Authorization"] = f"Bearer {proxy.token}"
        url = proxy.upstream + self.path
        response = proxy.pool.request(self.command, url, body=body, headers=headers, preload_content=False)
        if match and response.status < 300:
            proxy.made[match[1]] += 1
        with contextlib.closing(response):
            return self._reply(response.status, response.stream(2**16))

    do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = _forward

    def _reply(self, status, chunks):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        for chunk in filter(None, chunks):
            self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
        self.wfile.write(b"0\r\n\r\n")

    def log_message(self, *_):
        pass
