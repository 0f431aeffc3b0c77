"""What people really install: a wheel, or a git URL, used far from this checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from host_sim.usb.install.bundle import firmware_files
from tests.browser.running import Matchbox, act, state_when
from tests.usb.bench import BenchPico, chip_with

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(
    not (shutil.which("uv") and shutil.which("git")) or sys.platform == "win32",
    reason="needs uv, git and a POSIX system",
)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=240, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def locked_versions(folder):
    """These are in uv's cache already, and a new release elsewhere cannot fail the test."""
    path = folder / "versions.txt"
    options = ["--frozen", "--no-dev", "--no-hashes", "--no-emit-project"]
    path.write_text(run("uv", "export", *options, cwd=ROOT))
    return path


def as_a_wheel(folder):
    run("uv", "build", "--wheel", "--out-dir", folder, cwd=ROOT)
    [wheel] = folder.glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    tops = {name.split("/")[0] for name in names if ".dist-info/" not in name}
    assert tops == {"host_sim", "matchbox"}
    assets = (ROOT / "host_sim").rglob("*")
    assets = [path for path in assets if path.suffix in (".js", ".css", ".html")]
    assert {path.relative_to(ROOT).as_posix() for path in assets} <= set(names)
    assert not [name for name in names if "__pycache__" in name or "node_modules" in name]
    return wheel


def as_a_git_url(folder):
    """Of the files as they are now, committed or not, and with the line ends of a Windows clone."""
    repository = folder / "repository"
    for name in ("firmware", "host_sim"):
        shutil.copytree(ROOT / name, repository / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, repository)
    (repository / ".gitattributes").write_text("*.py text eol=crlf\n")
    alone = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    alone["GIT_CONFIG_GLOBAL"] = os.devnull
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], [*identity, "commit", "-m", "Everything"]):
        run("git", *step, cwd=repository, env=alone)
    return f"git+{repository.as_uri()}"


def test_an_installed_copy_runs_the_page_web_a_kit_and_install(micropython, runtime, tmp_path):
    """One test, so that the second copy reuses the bytecode of the first one's libraries."""
    places = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    versions = ["--python", sys.executable, "--constraints", locked_versions(tmp_path)]
    for package in (as_a_wheel, as_a_git_url):
        run("uv", "tool", "install", *versions, package(tmp_path), env=os.environ | places)
        use(tmp_path / "bin" / "matchbox", tmp_path / package.__name__, micropython)
        run("uv", "tool", "uninstall", "matchbox-brain", env=os.environ | places)


def use(matchbox, elsewhere, micropython):
    elsewhere.mkdir()
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    env["PYTHONPYCACHEPREFIX"] = str(elsewhere.parent / "bytecode")
    away = {"cwd": elsewhere, "env": env}

    run(matchbox, "kit", "nim", "--out", "kit.pdf", **away)
    assert (elsewhere / "kit.pdf").read_bytes().startswith(b"%PDF")

    pico = BenchPico(micropython, elsewhere / "pico", chip_with())
    try:
        run(matchbox, "install", "--port", pico.port, **away)
        assert pico.files().items() >= firmware_files(compiled=True).items()
        assert pico.is_playing()
    finally:
        pico.unplug()

    arguments = ("--throwaway", "--no-browser", "--http-port", 0)
    with Matchbox(*arguments, command=[matchbox], **away) as server, server.tab() as tab:
        with build_opener(ProxyHandler({})).open(server.url) as page:
            assert b"Can you beat a box of beads?" in page.read()
        act(tab, do="demo")
        state_when(tab, lambda state: state["mode"] == "demo" and state["generation"])
        server.terminate()
        assert server.wait(60) == 0

    run(matchbox, "web", "--out", "site", cwd=elsewhere, env=env | {"PATH": ""})  # with no Node
    assert "MIT License" in (elsewhere / "site" / "index.html").read_text("utf-8")
