"""A client for Prometheus's instant queries, which any store with its API can answer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

import urllib3

from coloc import files
from coloc.errors import BadInput, ColocError, quoted
from coloc.usage.promql import UnsupportedQuery

PATH = "/api/v1/query"
MAX_BYTES = 64 * 2**20  # A series takes under 1 kB.


@contextmanager
def connect(url: str, timeout: float, *, token_file: str = "", ca_file: str = "") -> Iterator[Callable[[str], bytes]]:
    """Gives a function from a query to the body of its answer."""
    # One connection, so that one replica answers. Without retries no redirect can lead the token elsewhere.
    with urllib3.PoolManager(retries=False, timeout=timeout, ca_certs=ca_file or None) as pool:
        yield partial(_ask, pool, url, _headers(token_file))


def _ask(pool: urllib3.PoolManager, url: str, headers: dict[str, str], query: str) -> bytes:
    address = f"{url.rstrip('/')}{PATH}?{urlencode({'query': query})}"
    try:
        with pool.urlopen("GET", address, False, headers=headers, preload_content=False) as response:
            reply = response.read(MAX_BYTES + 1)
    except (urllib3.exceptions.HTTPError, OSError) as error:
        raise ColocError(f"cannot reach {url}: {error.__cause__ or error}") from None
    if response.status != 200:
        said = quoted(reply[:200].decode(errors="replace").strip(), 200)
        failure = UnsupportedQuery if response.status in (400, 422, 501) else ColocError
        raise failure(f"{url} answered {response.status}: {said}")
    if len(reply) > MAX_BYTES:
        raise ColocError(f"{url} answered with over {MAX_BYTES >> 20} MiB; set prometheusMatchers")
    return reply


def _headers(token_file: str) -> dict[str, str]:
    if not token_file:
        return {}
    token = files.read_text(Path(token_file)).strip()  # Each time, since tokens rotate.
    if not (token and token.isascii() and token.isprintable()):
        raise BadInput(f"{token_file} must hold a bearer token, on one line")
    return {"Authorization": f"Bearer {token}"}
