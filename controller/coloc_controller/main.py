"""The `coloc-controller` command: it runs the capabilities, or as a hook of the chart, undoes what they have done."""

import asyncio
import logging
import signal
import ssl
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from urllib.parse import urlsplit

import click
from aiohttp import web

from coloc import __version__
from coloc.api import Api, Flags, NotFound, discovery
from coloc.errors import BadInput, ColocError, quoted
from coloc.kube import nodes
from coloc.kube.kinds import DEPLOYMENTS, LEASES, SECRETS
from coloc.names import CERTIFICATE_SECRET, CONTROLLER, NAMESPACE
from coloc.release import CAPABILITIES, everything, only, wait_for_no_leader, wait_for_replicas, wait_for_switch
from coloc_controller import admission, capacity, chargeback, migration, protection, quota, volumes
from coloc_controller.runtime import monitoring, trim
from coloc_controller.runtime.config_file import ConfigFile
from coloc_controller.runtime.manager import Manager

log = logging.getLogger(__name__)

Address = tuple[str | None, int]
_WEBHOOK_PORT = 9443


@click.group(
    invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"], "show_default": True}
)
@click.option("--kubeconfig", metavar="FILE", help="Without it: KUBECONFIG, ~/.kube/config, then the pod's account.")
@click.option("--context", metavar="NAME", help="The kubeconfig context to use.")
@click.option("--config", type=click.Path(path_type=Path), help="The config file. It is reloaded when it changes.")
@click.option("--webhook-url", metavar="URL", default="", help="Point the webhooks here, to run outside the cluster.")
@click.option("--webhook-address", metavar="HOST:PORT", help=f"[default: that of --webhook-url, or :{_WEBHOOK_PORT}]")
@click.option("--metrics-address", metavar="HOST:PORT", default=":8080", help="Serves /metrics, /healthz and /readyz.")
@click.option("--log-level", type=click.Choice(["debug", "info", "warning", "error"]), default="info")
@click.version_option(__version__, message="%(version)s")
@click.pass_context
def main(
    ctx: click.Context,
    kubeconfig: str | None,
    context: str | None,
    config: Path | None,
    webhook_url: str,
    webhook_address: str | None,
    metrics_address: str,
    log_level: str,
) -> None:
    """Lend the capacity that services leave idle to batch pods, and take it back."""
    monitoring.configure_logging(log_level)
    ctx.obj = flags = Flags(kubeconfig=kubeconfig, context=context)
    if ctx.invoked_subcommand:
        return
    with _errors_as_exit():
        addresses = _address(metrics_address), _webhook_address(webhook_address, webhook_url)
        config_file = ConfigFile(config)
        manager = Manager(Api(flags), config_file, webhook_url)
        _add_capabilities(manager)
        asyncio.run(_serve(manager, *addresses))


@main.command("release")
@click.argument("capabilities", nargs=-1, type=click.Choice(CAPABILITIES), metavar="[CAPABILITY]...")
@click.option("--switched-off", is_flag=True, help="They are switched off, and the Deployment goes on with the rest.")
@click.pass_obj
def release(flags: Flags, capabilities: tuple[str, ...], switched_off: bool) -> None:
    """Stop the Deployment and undo what these capabilities have done. The chart's hooks run this."""
    with _errors_as_exit():
        api = Api(flags)
        nodes.discover_by(cache(partial(discovery.groups, api)))
        api = api.with_options(keep=trim.unbounded)
        undo = _switch_off if switched_off else _uninstall
        for line in undo(api, capabilities):
            click.echo(line)


def _uninstall(api: Api, capabilities: Collection[str]) -> Iterator[str]:
    with suppress(NotFound):
        api.patch(DEPLOYMENTS, CONTROLLER, {"spec": {"replicas": 0}}, NAMESPACE, subresource="scale")
    # A free lease is not enough: a replica that is still there could take it, and would still gate pods.
    wait_for_replicas(api, lambda pod: not pod.finished)
    wait_for_no_leader(api)
    yield f"deployment/{CONTROLLER} stopped"
    yield from everything(api, capabilities)
    for kind, name in ((SECRETS, CERTIFICATE_SECRET), (LEASES, CONTROLLER)):
        with suppress(NotFound):
            api.delete(kind, name, NAMESPACE)


def _switch_off(api: Api, capabilities: Collection[str]) -> Iterator[str]:
    """`capabilities` are all that are off. The controller goes on with the rest."""
    wait_for_switch(api, capabilities)
    yield from only(api, capabilities, protected="protection" not in capabilities)


@contextmanager
def _errors_as_exit() -> Iterator[None]:
    try:
        yield
    except ColocError as error:
        raise SystemExit(f"error: {error}") from None


def _add_capabilities(manager: Manager) -> None:
    """The switches are read once: a capability that is off has no RBAC, so its caches could never fill."""
    config = manager.config
    migrations = migration.start(manager) if config.migration.enabled else None
    if config.capacity.enabled:
        capacity.start(manager)
        admission.start(manager, migrations.planned_size if migrations else lambda _pod: {})
    if config.protection.enabled:
        protection.start(manager)
    if config.quota.enabled:
        quota.start(manager, migrations.is_stand_in if migrations else lambda _pod: False)
    if config.volumes.enabled:
        volumes.start(manager)
    if config.capacity.enabled or config.protection.enabled or config.quota.enabled or config.migration.enabled:
        chargeback.start(manager)  # Each of those may watch pods.


async def _serve(manager: Manager, metrics: Address, webhook: Address) -> None:
    told_to_stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, told_to_stop.set)
    monitoring_app = monitoring.application(manager.registry, manager.metrics_token, manager.dead, manager.unready)
    runners = [
        await _listen(manager.webhook.app, webhook, manager.certificates.listener),
        await _listen(monitoring_app, metrics),
    ]
    log.info("started", extra={"version": __version__, "mode": manager.config.mode})
    if await _discover_platform(manager.api, told_to_stop):
        manager.start()
    # With a thread gone, a leader would keep the lease and act on a frozen cache. Outside a cluster nothing probes it.
    while not told_to_stop.is_set() and not manager.dead():
        with suppress(TimeoutError):
            await asyncio.wait_for(told_to_stop.wait(), 1)
    dead = manager.dead()
    await asyncio.to_thread(manager.stop)
    for runner in runners:
        await runner.cleanup()
    if dead:
        raise ColocError(f"a thread has {dead}")


async def _discover_platform(api: Api, told_to_stop: asyncio.Event) -> bool:
    """It decides which namespaces coloc leaves alone, so nothing starts before it is known."""
    while not told_to_stop.is_set():
        try:
            groups = await asyncio.to_thread(discovery.groups, api)
        except ColocError as error:
            log.warning("discovery failed", extra={"error": str(error)})
            await asyncio.sleep(1)
        else:
            nodes.discover_by(groups.copy)
            return True
    return False


async def _listen(app: web.Application, address: Address, tls: ssl.SSLContext | None = None) -> web.AppRunner:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        await web.TCPSite(runner, *address, ssl_context=tls, backlog=1024).start()
    except OSError as error:
        raise ColocError(f"cannot listen on {address[0] or ''}:{address[1]}: {error.strerror}") from None
    return runner


def _address(text: str) -> Address:
    host, colon, port = text.rpartition(":")
    if not colon or not port.isdecimal() or int(port) > 65535:
        raise BadInput(f"{quoted(text)} is not an address; write it like 127.0.0.1:8080 or :8080")
    return host.strip("[]") or None, int(port)


def _webhook_address(given: str | None, url: str) -> Address:
    try:
        parts = urlsplit(url)
        implied = (parts.hostname, parts.port or 443) if url else (None, _WEBHOOK_PORT)
        if url and (parts.scheme != "https" or not parts.hostname or parts.path.strip("/") or parts.query):
            raise ValueError(url)
    except ValueError:
        raise BadInput(f"--webhook-url: {quoted(url)} is not like https://127.0.0.1:9443") from None
    return _address(given) if given else implied
