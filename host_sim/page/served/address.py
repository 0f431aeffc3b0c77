"""Where the served page is: a port on this computer, and a token that only its user knows."""

import errno
import hmac
import os
import secrets
import socket
from contextlib import suppress
from dataclasses import dataclass

from platformdirs import user_cache_path

from host_sim.language.errors import UserError

HOST = "127.0.0.1"
USUAL_PORT = 19610
_KEY_BYTES = 32


@dataclass(frozen=True)
class Address:
    port: int
    token: str

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}/?token={self.token}"

    @property
    def hosts(self) -> list[str]:
        """What a browser may call this server. It leaves out port 80."""
        port = "" if self.port == 80 else f":{self.port}"
        return [f"{HOST}{port}", f"localhost{port}"]


def listen(port: int | None) -> tuple[socket.socket, Address]:
    """With no port given, the usual one, or any if that is taken.

    A port always has the same token, so a tab that was left open can rejoin a new server.
    """
    listener = None
    if port is None:
        with suppress(OSError):
            listener = socket.create_server((HOST, USUAL_PORT))
    try:
        listener = listener or socket.create_server((HOST, port or 0))
    except OSError as error:
        taken = error.errno == errno.EADDRINUSE
        cause = "another program is using it" if taken else os.strerror(error.errno or 0)
        raise UserError(
            f"Cannot serve the page on port {port or 0}: {cause}. Choose another with --http-port."
        ) from error
    port = int(listener.getsockname()[1])
    return listener, Address(port, hmac.new(_key(), str(port).encode(), "sha256").hexdigest()[:32])


def _key() -> bytes:
    """This user's secret. If it cannot be kept, the only cost is that old tabs cannot rejoin."""
    path = user_cache_path("matchbox-brain", appauthor=False) / "page-key"
    with suppress(OSError):
        if len(key := path.read_bytes()) == _KEY_BYTES:
            return key
    key = secrets.token_bytes(_KEY_BYTES)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_bytes(key)
    return key
