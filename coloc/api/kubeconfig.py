"""Picks the cluster, identity and namespace that kubectl would, and runs a user's `exec` plugin as client-go does.

The Python client merges several files differently and drops impersonation. Its runner swallows a plugin's prompts,
ignores `interactiveMode`, and crashes on a terminal.
"""

import base64
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

import msgspec

from coloc import documents
from coloc.errors import BadInput, ColocError, quoted
from coloc.kube.objects import Json

SERVICE_ACCOUNT = Path("/var/run/secrets/kubernetes.io/serviceaccount")
INLINE_FILES = ("certificate-authority-data", "client-certificate-data", "client-key-data")
_PATHS = ("certificate-authority", "client-certificate", "client-key", "tokenFile")
# Python would take a quoted "false" for true, and one group for a list of letters.
_TYPES: dict[str, Any] = {
    "insecure-skip-tls-verify": bool,
    "disable-compression": bool,
    **dict.fromkeys(("proxy-url", "tls-server-name", "token", "username", "password"), str),
    "extensions": list[Json],
    "as-groups": list[str],
    "as-user-extra": dict[str, list[str]],
    "auth-provider": Json,
}
_EXTENSION = "client.authentication.k8s.io/exec"
_CLUSTER_INFO = (
    *("server", "tls-server-name", "insecure-skip-tls-verify", "certificate-authority-data", "proxy-url"),
    "disable-compression",
)


@dataclass(frozen=True)
class Flags:
    """kubectl's connection flags."""

    kubeconfig: str | None = None
    context: str | None = None
    cluster: str | None = None
    user: str | None = None
    namespace: str | None = None
    server: str | None = None
    token: str | None = None
    certificate_authority: str | None = None
    insecure_skip_tls_verify: bool = False
    as_user: str | None = None
    as_groups: tuple[str, ...] = ()
    as_uid: str | None = None
    request_timeout: float | None = None
    as_user_extra: tuple[tuple[str, str], ...] = ()
    client_certificate: str | None = None
    client_key: str | None = None
    username: str | None = None
    password: str | None = None
    tls_server_name: str | None = None
    disable_compression: bool = False


@dataclass(frozen=True)
class Connection:
    """One cluster entry and one user entry, with absolute paths."""

    cluster: Json
    user: Json
    namespace: str


class _Entry(msgspec.Struct):
    """A named cluster, user or context."""

    name: str
    cluster: Json | None = None
    user: Json | None = None
    context: dict[str, Any] | None = None


class _Kubeconfig(msgspec.Struct, rename="kebab"):
    current_context: str | None = None
    clusters: list[_Entry] | None = None
    users: list[_Entry] | None = None
    contexts: list[_Entry] | None = None


def resolve(flags: Flags) -> Connection:
    current = flags.context
    known: dict[tuple[str, str], Json] = {}
    for path in _paths(flags):
        file = _read(path)
        # Of several files, the first to set a value wins.
        current = current or file.current_context
        for section, entries in (("cluster", file.clusters), ("user", file.users), ("context", file.contexts)):
            for entry in entries or ():
                known.setdefault((section, entry.name), _anchored(getattr(entry, section) or {}, path.parent))

    def entry_of(section: str, name: str | None, *, needed: bool = True) -> Json:
        if name and needed and (section, name) not in known:
            raise BadInput(f"the kubeconfig has no {section} {quoted(name)}")
        return _checked(known.get((section, name or ""), {}), f"the kubeconfig's {section} {quoted(name or '')}")

    context = entry_of("context", current)
    cluster = entry_of("cluster", flags.cluster or context.get("cluster"), needed=not flags.server)
    user = entry_of("user", flags.user or context.get("user"), needed=bool(flags.user))
    namespace = flags.namespace or context.get("namespace")
    if not flags.server and not cluster.get("server"):
        cluster, user, own = _in_cluster()
        namespace = namespace or own
    return Connection(_with_cluster_flags(cluster, flags), _with_user_flags(user, flags), namespace or "default")


def context_names(flags: Flags) -> list[str]:
    return sorted({entry.name for path in _paths(flags) for entry in _read(path).contexts or ()})


def _paths(flags: Flags) -> list[Path]:
    if flags.kubeconfig:
        return [Path(flags.kubeconfig).absolute()]
    listed = os.environ.get("KUBECONFIG") or str(Path.home() / ".kube" / "config")
    return [Path(path).absolute() for path in listed.split(os.pathsep) if path and Path(path).exists()]


def _read(path: Path) -> _Kubeconfig:
    loaded = documents.load_all(documents.read_text(path), str(path))
    try:
        return msgspec.convert(loaded[0] if loaded else {}, _Kubeconfig)
    except msgspec.ValidationError as error:
        raise BadInput(f"{path} is not a kubeconfig: {error}") from None


def _anchored(entry: Json, folder: Path) -> Json:
    """Paths in a kubeconfig are relative to the file that holds them."""
    entry = {key: value for key, value in entry.items() if value not in (None, "")}
    entry |= {key: str(folder / str(entry[key])) for key in _PATHS if key in entry}
    plugin = entry.get("exec")
    if isinstance(plugin, dict) and os.sep in str(plugin.get("command")):
        entry["exec"] = plugin | {"command": str(folder / plugin["command"])}
    return entry


def _checked(entry: Json, owner: str) -> Json:
    for key in sorted(entry.keys() & _TYPES.keys()):
        try:
            msgspec.convert(entry[key], _TYPES[key])
        except msgspec.ValidationError as error:
            raise BadInput(f"{owner} has a bad {key}: {error}") from None
    for key in sorted(entry.keys() & INLINE_FILES):
        try:
            base64.b64decode(entry[key])
        except (ValueError, TypeError):
            raise BadInput(f"{owner} has a bad {key}: it is not base64") from None
    return dict(entry)


def _in_cluster() -> tuple[Json, Json, str]:
    host, port = os.environ.get("KUBERNETES_SERVICE_HOST"), os.environ.get("KUBERNETES_SERVICE_PORT")
    if not host or not port or not (SERVICE_ACCOUNT / "token").exists():
        raise BadInput("no cluster is configured; set KUBECONFIG, or pass --kubeconfig or --context")
    server = f"https://[{host}]:{port}" if ":" in host else f"https://{host}:{port}"
    cluster = {"server": server, "certificate-authority": str(SERVICE_ACCOUNT / "ca.crt")}
    user = {"tokenFile": str(SERVICE_ACCOUNT / "token")}
    return cluster, user, documents.read_text(SERVICE_ACCOUNT / "namespace").strip()


def _with_cluster_flags(cluster: Json, flags: Flags) -> Json:
    if flags.certificate_authority or flags.insecure_skip_tls_verify:
        cluster = {key: value for key, value in cluster.items() if not key.startswith("certificate-authority")}
        cluster["insecure-skip-tls-verify"] = flags.insecure_skip_tls_verify
    if flags.certificate_authority:
        cluster["certificate-authority"] = str(Path(flags.certificate_authority).absolute())
    if flags.server:  # The name belongs to the server that the flag replaces.
        cluster.pop("tls-server-name", None)
    given = {"tls-server-name": flags.tls_server_name, "disable-compression": flags.disable_compression}
    cluster |= {key: value for key, value in given.items() if value}
    server = str(flags.server or cluster["server"]).rstrip("/")
    return cluster | {"server": server if "://" in server else f"https://{server}"}


def _with_user_flags(user: Json, flags: Flags) -> Json:
    if flags.token:
        user.pop("tokenFile", None)
    for key, path in (("client-certificate", flags.client_certificate), ("client-key", flags.client_key)):
        if path:
            user.pop(f"{key}-data", None)
            user[key] = str(Path(path).absolute())
    extra: dict[str, list[str]] = {}
    for key, value in flags.as_user_extra:
        extra.setdefault(key, []).append(value)
    given: Json = {"token": flags.token, "username": flags.username, "password": flags.password}
    given |= {"as": flags.as_user, "as-groups": flags.as_groups, "as-uid": flags.as_uid, "as-user-extra": extra}
    user |= {key: value for key, value in given.items() if value}
    if (flags.username or flags.password) and ("token" in user or "tokenFile" in user):
        raise BadInput("--username and --password cannot be used with a token; choose another user with --user")
    if "username" in user:
        user.setdefault("password", "")
    if not user.get("as") and any(user.get(key) for key in ("as-groups", "as-uid", "as-user-extra")):
        raise BadInput("impersonating a group, a UID or an extra field needs a user too; add --as")
    return user


class _ExecEnvVar(msgspec.Struct):
    name: str
    value: str | None = None


class _ExecConfig(msgspec.Struct, rename="camel"):
    """A user's `exec` section. kubectl writes null for what is not set."""

    command: str
    api_version: str
    args: list[str] | None = None
    env: list[_ExecEnvVar] | None = None
    install_hint: str | None = None
    provide_cluster_info: bool | None = None
    interactive_mode: Literal["Never", "IfAvailable", "Always", ""] | None = None


class _ExecStatus(msgspec.Struct, rename="camel"):
    token: str | None = None
    client_certificate_data: str | None = None
    client_key_data: str | None = None
    expiration_timestamp: datetime | None = None


class _ExecCredential(msgspec.Struct, rename="camel"):
    api_version: str
    status: _ExecStatus


def exec_credentials(section: object, cluster: Json) -> tuple[Json, float]:
    """A user entry with plain credentials, and when to ask again."""
    try:
        plugin = msgspec.convert(section, _ExecConfig)
    except msgspec.ValidationError as error:
        raise BadInput(f"cannot use the kubeconfig's exec section: {error}") from None
    status = _exec_status(plugin, _run_plugin(plugin, cluster))
    user = {"token": status.token} if status.token else {}
    if status.client_certificate_data and status.client_key_data:
        user["client-certificate-data"] = base64.b64encode(status.client_certificate_data.encode()).decode()
        user["client-key-data"] = base64.b64encode(status.client_key_data.encode()).decode()
    elif status.client_certificate_data or status.client_key_data:
        raise _failure(plugin, "printed only one of a certificate and its key")
    if not user:
        raise _failure(plugin, "printed neither a token nor a certificate")
    return user, status.expiration_timestamp.timestamp() if status.expiration_timestamp else float("inf")


def _run_plugin(plugin: _ExecConfig, cluster: Json) -> bytes:
    interactive = plugin.interactive_mode != "Never" and sys.stdin is not None and sys.stdin.isatty()
    if plugin.interactive_mode == "Always" and not interactive:
        raise _failure(plugin, "has interactiveMode Always, but standard input is not a terminal")
    spec = {"interactive": interactive} | ({"cluster": _cluster_info(cluster)} if plugin.provide_cluster_info else {})
    request = {"apiVersion": plugin.api_version, "kind": "ExecCredential", "spec": spec}
    env = os.environ | {each.name: each.value or "" for each in plugin.env or ()}
    try:
        # It shares stderr, where it prompts and says why it failed. Piped input is coloc's, such as a manifest.
        result = subprocess.run(
            [plugin.command, *(plugin.args or ())],
            env=env | {"KUBERNETES_EXEC_INFO": json.dumps(request, separators=(",", ":"))},
            stdin=None if interactive else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            check=False,
        )
    except FileNotFoundError:
        raise _failure(plugin, f"is not installed\n{plugin.install_hint or ''}".strip()) from None
    except (OSError, ValueError) as error:
        raise _failure(plugin, f"cannot be run: {getattr(error, 'strerror', error)}") from None
    if result.returncode:
        raise _failure(plugin, f"exited with code {result.returncode}")
    return result.stdout


def _exec_status(plugin: _ExecConfig, output: bytes) -> _ExecStatus:
    try:
        # client-go reads YAML too.
        reply = msgspec.convert(documents.load_all(documents.decode_text(output, "it"), "it")[0], _ExecCredential)
    except msgspec.ValidationError as error:
        raise _failure(plugin, f"printed no ExecCredential: {error}") from None
    except (BadInput, IndexError):  # The parser's message may quote a secret.
        raise _failure(plugin, "printed no ExecCredential, as JSON or YAML") from None
    if reply.api_version != plugin.api_version:
        raise _failure(plugin, f"speaks {reply.api_version}, but the kubeconfig says {plugin.api_version}")
    return reply.status


def _cluster_info(cluster: Json) -> Json:
    info = {key: cluster[key] for key in _CLUSTER_INFO if cluster.get(key)}
    if path := cluster.get("certificate-authority"):
        info.setdefault("certificate-authority-data", base64.b64encode(documents.read_bytes(Path(path))).decode())
    extensions = {each.get("name"): each.get("extension") for each in cluster.get("extensions", ())}
    return info | {"config": extensions.get(_EXTENSION)}


def _failure(plugin: _ExecConfig, cause: str) -> ColocError:
    return ColocError(f"the kubeconfig's credential plugin failed: {plugin.command} {cause}")
