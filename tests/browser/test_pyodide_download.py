"""Fetching the browser's Python, from a registry of the test's own."""

import base64
import hashlib
import io
import socket
import tarfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from host_sim.language.errors import UserError
from host_sim.page.standalone import pyodide


def tarball():
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as tar:
        member = tarfile.TarInfo("package/pyodide.mjs")
        member.size = 6
        tar.addfile(member, io.BytesIO(b"python"))
    return packed.getvalue()


GENUINE = tarball()


class Registry(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, self.headers["Authorization"]))
        status, length, body = self.server.answer
        self.send_response(status)
        self.send_header("Content-Length", str(length))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    digest = base64.b64encode(hashlib.sha512(GENUINE).digest())
    monkeypatch.setattr(pyodide, "SHA512", digest)
    monkeypatch.setattr(pyodide, "cached_tarball", lambda: tmp_path / "cache" / pyodide.TARBALL)
    for name in ("NPM_CONFIG_REGISTRY", "npm_config_registry", "npm_config_userconfig"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("NPM_CONFIG_USERCONFIG", str(tmp_path / "users.npmrc"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "cache"


@pytest.fixture
def registry(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Registry) as server:
        server.asked, server.answer = [], (200, len(GENUINE), GENUINE)
        address = f"http://ann:s%40cret@127.0.0.1:{server.server_port}/npm/"
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", address)
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_it_is_fetched_once_and_again_only_if_the_cache_is_damaged(registry, cache):
    for _ in range(2):
        assert pyodide.pyodide_files() == {"pyodide.mjs": b"python"}
    login = "Basic " + base64.b64encode(b"ann:s@cret").decode()
    assert registry.asked == [(f"/npm/pyodide/-/{pyodide.TARBALL}", login)]
    (cache / pyodide.TARBALL).write_bytes(GENUINE[:-1])
    assert pyodide.pyodide_files() == {"pyodide.mjs": b"python"}
    assert len(registry.asked) == 2


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((404, 0, b""), "answered 404"),
        ((200, len(GENUINE), GENUINE[:20]), "cut short"),
        ((200, 14, b"Please log in."), "another file"),
    ],
)
def test_a_bad_answer_is_named_and_leaves_no_file(registry, cache, answer, cause):
    registry.answer = answer
    with pytest.raises(UserError, match=f"{cause}.*try again") as refusal:
        pyodide.pyodide_files()
    assert "cret" not in str(refusal.value)
    assert not cache.exists()


def test_a_registry_that_is_not_there_is_named(monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", address)
        with pytest.raises(UserError, match=f"from {address}/.*refused"):
            pyodide.pyodide_files()


def test_the_registry_is_the_one_that_npm_would_use(tmp_path, monkeypatch):
    assert pyodide.registry() == "https://registry.npmjs.org"
    text = '\ufeff; registry=no\r\n@ours:registry=no\r\n registry = "https://user.example/"\r\n'
    (tmp_path / "users.npmrc").write_bytes(text.encode())
    assert pyodide.registry() == "https://user.example"
    (tmp_path / ".npmrc").write_text("registry=https://${WHERE}.example")
    monkeypatch.setenv("WHERE", "project")
    assert pyodide.registry() == "https://project.example"
    monkeypatch.setenv("npm_config_registry", "https://shell.example/")
    assert pyodide.registry() == "https://shell.example"
