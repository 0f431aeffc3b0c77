"""`matchbox` and `matchbox watch` as programs."""

import os
import signal
import subprocess
import sys

import pygame
import pytest

from host_sim import cli
from host_sim.data import IMAGE, own_flash, peek_flash
from host_sim.window import app
from host_sim.window.local import LocalGadget
from matchbox import VERSION

COMMAND = [sys.executable, "-c", "from host_sim.cli import main; main()"]
UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


@pytest.fixture
def run(monkeypatch, capsys):
    for name, value in UNSEEN.items():
        monkeypatch.setenv(name, value)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["matchbox", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return stop.value.code, "".join(capsys.readouterr())

    yield run
    pygame.mixer.quit()


@pytest.fixture
def visit(monkeypatch):
    """Start training, and do `leave` once a few games have been played."""

    def visit(leave):
        advance, seen = app.Exhibit.advance, []

        def scripted(exhibit, ms):
            if not seen:
                pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_l, mod=0))
            advance(exhibit, 100)
            seen.append(exhibit.view.sight.history)
            if len(seen) == 5:
                leave()

        monkeypatch.setattr(app.Exhibit, "advance", scripted)
        return seen

    return visit


def close_button():
    pygame.event.post(pygame.Event(pygame.QUIT))


@pytest.mark.parametrize(
    "leave",
    [
        close_button,
        lambda: signal.raise_signal(signal.SIGINT),
        lambda: signal.raise_signal(signal.SIGTERM),
    ],
    ids=["close button", "ctrl-c", "terminate"],
)
def test_however_it_is_closed_the_training_is_kept(run, visit, tmp_path, leave):
    seen = visit(leave)
    assert run("--data", tmp_path) == (0, "")
    assert LocalGadget(peek_flash(tmp_path)).look().generation == seen[-1].generation > 0


def test_a_seed_repeats_and_a_throwaway_saves_nothing(run, visit, tmp_path, monkeypatch):
    monkeypatch.setattr("host_sim.data.user_data_path", lambda *_, **__: tmp_path)
    seen, checksums = visit(close_button), []
    for seed in (7, 7, 8):
        seen.clear()
        assert run("--throwaway", "--seed", seed)[0] == 0
        checksums.append(seen[-1].checksum(3))
    assert checksums[0] == checksums[1] != checksums[2]
    assert list(tmp_path.iterdir()) == []


def test_a_second_copy_on_the_same_data_is_refused(run, tmp_path):
    with own_flash(tmp_path):
        code, said = run("--data", tmp_path)
    assert (code, "Another Matchbox Brain is using" in said) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["--version"], 0, VERSION),
        (["--throwaway", "--data", "here"], 1, "not both"),
        (["--seed", "1", "watch"], 1, "are for the window"),
        (["watch", "--port", "no-such-port"], 1, "no-such-port"),
        (["watch", "--port", "nonsense://"], 1, "Cannot open"),
    ],
)
def test_options(run, arguments, code, words):
    result, said = run(*arguments)
    assert (result, words in said) == (code, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_what_to_do(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    bare = {name: value for name, value in os.environ.items() if name not in hidden}
    result = subprocess.run(
        [*COMMAND, "--data", tmp_path], env=bare, capture_output=True, text=True, timeout=60
    )
    assert result.returncode == 1
    assert "There is no display" in result.stderr
    assert "Traceback" not in result.stderr
    assert "Warning" not in result.stderr
    assert not (tmp_path / IMAGE).exists()
