"""`matchbox`, `matchbox watch` and `matchbox web` as programs."""

import gzip
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from base64 import b64decode

import pytest
from websockets.frames import CloseCode

from host_sim.language.errors import UserError
from host_sim.page.served import address
from host_sim.page.standalone import building, pyodide
from host_sim.saves.data_folder import load_saved, own_store
from host_sim.science.games_table import games_csv
from matchbox import VERSION
from matchbox.controls import GREEN
from tests.browser.running import act, state_when
from tests.command import matchbox
from tests.outside_tools import missing
from tests.usb.bench import BenchPico, chip_with, trained

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a shell")


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_however_it_ends_every_game_that_was_shown_is_kept(serve, tmp_path, name):
    server = serve("--data", tmp_path, "--no-browser", stderr=subprocess.PIPE)
    with server.tab() as tab:
        act(tab, do="train", button=GREEN)
        seen = state_when(tab, lambda state: state["generation"] >= 3)
        server.send_signal(signal.Signals[name])
        said = server.communicate(timeout=30)[1]
    assert server.returncode == (-signal.SIGKILL if name == "SIGKILL" else 0)
    assert said == "Matchbox Brain is at that address. Press Ctrl-C here to stop.\n"
    assert seen["generation"] <= load_saved(None, tmp_path).histories["nim-12"].generation < 250


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_waits_and_a_throwaway_saves_nothing(serve, tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    bare = {name: value for name, value in os.environ.items() if name not in hidden}
    bare["XDG_DATA_HOME"] = str(tmp_path)
    server = serve("--throwaway", env=bare, stderr=subprocess.PIPE)
    server.stderr.readline()
    assert "open the address in one yourself" in server.stderr.readline()
    with server.tab() as tab:
        act(tab, do="train", button=GREEN)
        state_when(tab, lambda state: state["generation"])
    assert server.wait(20) == 0
    assert list(tmp_path.iterdir()) == []


@posix
def test_it_waits_for_a_tab_that_went_with_no_goodbye_even_when_another_closes(serve):
    server = serve("--throwaway", env=os.environ | {"BROWSER": "true"}, stderr=subprocess.PIPE)
    server.stderr.readline()
    link = server.link
    server.link = f"{link}&tab=discarded"
    with server.tab() as tab:
        tab.close(CloseCode.GOING_AWAY)
    assert "put the page's tab to sleep" in server.stderr.readline()
    server.link = f"{link}&tab=other"
    with server.tab():
        pass
    with pytest.raises(subprocess.TimeoutExpired):
        server.wait(2.5)
    server.link = f"{link}&tab=discarded"
    with server.tab():
        pass
    assert server.wait(20) == 0


@posix
def test_the_browser_is_given_the_address(serve):
    server = serve("--throwaway", env=os.environ | {"BROWSER": "echo"})
    assert server.stdout.readline().strip() == server.url


def test_watch_serves_a_page_that_only_watches_real_micropython(serve, micropython, tmp_path):
    chip = chip_with(brains={"nim-12": 30}, installed=True)
    pico = BenchPico(micropython, tmp_path / "pico", chip, rest_ms=5)
    try:
        server = serve("watch", "--no-browser", "--port", pico.port)
        with server.tab() as tab:
            assert state_when(tab, lambda state: state["generation"] == 30)["watching"]
            games = b64decode(server.request(tab, download="games")["file"]["data"])
            assert games == games_csv([trained("nim-12", 30)])
            assert not server.request(tab, download="backup")["file"]
    finally:
        pico.unplug()


def test_a_port_that_is_taken(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(UserError, match="another program is using it"):
            address.listen(port)
        monkeypatch.setattr(address, "USUAL_PORT", port)
        listener, other = address.listen(None)
        listener.close()
    listener, usual = address.listen(None)
    listener.close()
    assert usual.port == port != other.port
    assert usual.token != other.token


def test_a_second_copy_on_the_same_data_is_refused(tmp_path):
    with own_store(tmp_path):
        done = matchbox("--data", tmp_path)
    assert (done.returncode, "Another Matchbox Brain is using" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["--version"], 0, VERSION),
        (["--throwaway", "--data", "here"], 1, "not both"),
        (["--seed", "1", "watch"], 1, "are for the page"),
        (["--http-port", "70000"], 2, "65535"),
        (["watch", "--port", "no-such-port"], 1, "no-such-port"),
        (["watch", "--port", "nonsense://"], 1, "Cannot open"),
    ],
)
def test_options(arguments, code, words):
    done = matchbox(*arguments)
    assert (done.returncode, words in done.stdout + done.stderr) == (code, True)


def test_web_writes_one_small_file_with_its_licences_and_can_replace_it(written_by_web):
    out = written_by_web
    assert list(out.parent.iterdir()) == [out]
    assert out.stat().st_size < 12_000_000
    page = out.read_text("utf-8")
    assert "Made by `matchbox web`" in page[:2000]
    for holder in ("Mozilla Public", "Python Software", "Pallets", "ReportLab Inc", "OPEN FONT"):
        assert holder in page


def test_with_node_it_starts_from_bytecode_and_keeps_the_firmwares_sources(written_by_web):
    if not shutil.which("node"):
        missing("no Node")
    packed = re.search('id="carried-archive">([^<]*)', written_by_web.read_text("utf-8"))[1]
    sizes = dict(json.loads(gzip.decompress(b64decode(packed)).partition(b"\n")[0]))
    for module in ("asyncio/events", "jinja2/runtime", "matchbox/gadget", "matchbox/modes/demo"):
        assert sizes[f"/compiled/library/{module}.{pyodide.CACHE_TAG}.pyc"]
        assert bool(sizes[f"/library/{module}.py"]) == module.startswith("matchbox/")


@pytest.mark.parametrize("name", ["index.html", "offline.js", "manifest.webmanifest"])
def test_web_replaces_only_what_it_made(tmp_path, name):
    own = tmp_path / name
    own.write_text("my own")
    for write, out in ((building.write_site, tmp_path), (building.write_file, own)):
        with pytest.raises(UserError, match="not as this command wrote it"):
            write(out)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my own"]


@pytest.mark.skipif(sys.platform != "linux", reason="moves the cache as Linux does")
@pytest.mark.parametrize("out", ["page.html", "site"])
def test_a_failed_download_leaves_nothing(tmp_path, out):
    places = {"XDG_CACHE_HOME": str(tmp_path), "NPM_CONFIG_REGISTRY": "nowhere"}
    done = matchbox("web", "--out", tmp_path / out, env=places)
    assert (done.returncode, "must start with https://" in done.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == []
