"""Pyodide, which is Python for a browser: fetched once from the npm registry, and known by hash."""

import base64
import hashlib
import io
import os
import re
import tarfile
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import unquote, urlsplit
from urllib.request import Request, urlopen

from platformdirs import user_cache_path

from host_sim.files.writing import write_bytes
from host_sim.language.errors import UserError

VERSION = "314.0.8"
SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
CACHE_TAG = "cpython-314"  # its version of Python, as the names of compiled modules give it
TARBALL = f"pyodide-{VERSION}.tgz"
_PUBLIC_REGISTRY = "https://registry.npmjs.org"
_MOST_BYTES = 10_000_000
_PATIENCE_S = 30


def cached_tarball() -> Path:
    return user_cache_path("matchbox-brain", appauthor=False) / TARBALL


def is_cached() -> bool:
    with suppress(OSError):
        return _is_genuine(cached_tarball().read_bytes())
    return False


def pyodide_files() -> dict[str, bytes]:
    """The package's files, by name."""
    data = cached_tarball().read_bytes() if is_cached() else _download()
    with tarfile.open(fileobj=io.BytesIO(data)) as tar:
        files = ((member.name, tar.extractfile(member)) for member in tar)
        return {name.removeprefix("package/"): file.read() for name, file in files if file}


def registry() -> str:
    """The one that npm would use: from the environment, or ./.npmrc, or the user's .npmrc."""
    environment = {name.lower(): value for name, value in os.environ.items()}
    chosen = environment.get("npm_config_registry")
    users = environment.get("npm_config_userconfig") or os.path.expanduser("~/.npmrc")  # noqa: PTH111 (never raises)
    for path in (".npmrc", users):
        with suppress(OSError):
            text = Path(path).read_text("utf-8-sig", errors="replace")
            named = re.findall(r"^[ \t]*registry[ \t]*=[ \t\"']*([^\s\"']+)", text, re.MULTILINE)
            chosen = chosen or (os.path.expandvars(named[-1]) if named else None)
    return (chosen or _PUBLIC_REGISTRY).strip().rstrip("/")


def _download() -> bytes:
    address = f"{registry()}/pyodide/-/{TARBALL}"
    shown = re.sub(r"//[^/]*@", "//", address)  # without any password
    try:
        data = _get(address, shown)
    except HTTPError as error:
        raise _failure(shown, f"the registry answered {error.code} {error.reason}") from error
    except (OSError, HTTPException, ValueError) as error:
        raise _failure(shown, str(getattr(error, "reason", error))) from error
    if not _is_genuine(data):
        raise _failure(shown, "what arrived was cut short, or is another file")
    with suppress(OSError, UserError):  # with no cache, it is only fetched again next time
        cached_tarball().parent.mkdir(parents=True, exist_ok=True)
        write_bytes(cached_tarball(), data)
    return data


def _get(address: str, without_password: str) -> bytes:
    parts = urlsplit(address)
    if parts.scheme not in ("http", "https"):
        raise ValueError("the registry's address must start with https://")
    request = Request(without_password)
    if parts.username:
        login = unquote(f"{parts.username}:{parts.password or ''}").encode()
        encoded = base64.b64encode(login).decode()
        request.add_unredirected_header("Authorization", f"Basic {encoded}")
    with urlopen(request, timeout=_PATIENCE_S) as response:
        return bytes(response.read(_MOST_BYTES))


def _is_genuine(data: bytes) -> bool:
    return hashlib.sha512(data).digest() == base64.b64decode(SHA512)


def _failure(address: str, cause: str) -> UserError:
    return UserError(
        f"Cannot download Python for the browser from {address}: {cause}. Nothing was written. "
        "Check the internet connection and try again, or name another npm registry in "
        f"NPM_CONFIG_REGISTRY. Or get {TARBALL} another way, and put it in "
        f"{cached_tarball().parent}."
    )
