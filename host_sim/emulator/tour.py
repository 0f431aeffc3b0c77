"""A visit to every mode of every game on an emulated Pico, watched over USB all the way."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path

from host_sim.emulator.full_brains import with_full_brains
from host_sim.emulator.pico import EmulatedPico, image_of
from host_sim.errors import UserError
from host_sim.exhibit.sources.follower import Follower
from matchbox.controls import BLUE, GREEN, MODES, RED, WHITE
from matchbox.engine.registry import KINDS, MOST_GAMES, kind_and_size
from matchbox.modes.settings import ITEMS
from matchbox.remote.feed import ANSWER, DO, NOW
from matchbox.remote.snapshot import Snapshot

GAMES = MOST_GAMES - 20  # which leaves each brain something to learn
# Waiting for the invitation and the lock would be most of the tour.
_SHORTER_WAITS = b"""from matchbox import controls
controls.IDLE_MS, controls.LOCK_HOLD_MS = 5000, 500
"""
_SPEED = 2000  # percent
_PAUSE_MS, _ASK_AGAIN_MS, _PATIENCE_MS = 100, 1000, 30_000


def image_for_tour(uf2: Path, compiled: bool, boot_py: bytes = b"") -> bytes:
    files = with_full_brains(compiled, KINDS[0].names[-1], GAMES)
    return image_of(files | {"boot.py": _SHORTER_WAITS + boot_py}, uf2)


class Tour:
    """Raises UserError if the gadget reports any trouble, or does not get where it was sent."""

    def __init__(self, pico: EmulatedPico) -> None:
        self._pico, self._follower = pico, Follower()
        self._heard, self._ask_at = 0, 0.0
        self._wanted = NOW

    def stops(self) -> Iterator[str]:
        """Names each part once it is over."""
        self._pico.until(lambda: len(self._pico.frames) > 1)
        self._until(lambda now: now.message == "welcome")
        self._command("speed", _SPEED)
        yield "starting"
        yield self._self_test_and_lock()
        parts = (self._settings, self._play, self._brain, self._train, self._demo, self._size)
        for kind in KINDS:
            self._choose(kind.names[-1])
            for part in parts:
                yield f"{part()}, {kind.names[-1]}"
        # Code that stays loaded leaves the first game less room than it had.
        for name in KINDS[0].names[-2:]:
            self._choose(name)
            yield f"{self._brain()} again, {name}"

    def _choose(self, name: str) -> None:
        """The feed is asked for the largest of the game's other brains, in its longest answers."""
        others = [other for other in kind_and_size(name)[0].names if other != name]
        self._wanted = others[-1] if others else NOW
        self._command("choose", name)
        self._until(lambda now: (now.chosen, now.message) == (name, "welcome"))

    def _self_test_and_lock(self) -> str:
        self._hold(lambda now: now.mode == "settings", WHITE)
        self._press_for("setting.selftest", *[BLUE] * ITEMS.index("selftest"))
        self._press_for("test.press", GREEN)
        self._press_for("welcome", RED, BLUE, GREEN, WHITE)
        self._hold(lambda now: now.locked, RED, GREEN)
        self._hold(lambda now: not now.locked, RED, GREEN)
        return "the self-test and the lock"

    def _settings(self) -> str:
        self._hold(lambda now: now.mode == "settings", WHITE)
        self._press_for("forget", *[BLUE] * ITEMS.index("forget"), GREEN)
        self._press_for("welcome", WHITE)
        return "Settings"

    def _play(self) -> str:
        self._until(lambda now: now.phase == "inviting")
        self._play_a_game()
        self._command("play_younger", GAMES - 1)  # which needs a copy of the brain
        self._until(lambda now: (now.fun, now.phase) == ("younger", "visitor"))
        return "the invitation and Play"

    def _brain(self) -> str:
        self._go_to("brain")
        self._wait(3000)  # for the chart, which reads the other brains
        self._pico.press(RED, RED, GREEN, BLUE)
        self._until(lambda now: now.box is not None)
        return "Brain"

    def _train(self) -> str:
        self._go_to("train")
        before = self._games()
        self._command("train", RED)
        self._until(lambda now: now.message == "train" and self._games() > before)
        self._command("train", GREEN)
        self._until(lambda now: now.message == "all_done")
        return "Train"

    def _demo(self) -> str:
        self._go_to("demo")
        self._press_for("beat_me", GREEN)
        self._play_a_game()
        return "Demo"

    def _size(self) -> str:
        self._go_to("size")
        return "Size"

    def _play_a_game(self) -> None:
        def over(now: Snapshot) -> bool:
            if now.phase == "visitor":
                self._command("move", max(now.history.game.moves(now.position)))
            return now.phase in ("tints", "waiting")

        self._pico.press(RED)
        self._until(lambda now: now.phase == "visitor")
        self._until(over)

    def _go_to(self, mode: str) -> None:
        self._command("park")
        self._until(lambda now: now.message == "welcome")
        self._pico.press(*[WHITE] * MODES.index(mode))
        self._until(lambda now: now.mode == mode)

    def _press_for(self, message: str, *buttons: int) -> None:
        self._pico.press(*buttons)
        self._until(lambda now: now.message == message)

    def _hold(self, arrived: Callable[[Snapshot], bool], *buttons: int) -> None:
        for button in buttons:
            self._pico.button(button, True)
        self._until(arrived)
        for button in buttons:
            self._pico.button(button, False)
        self._wait(200)

    def _games(self) -> int:
        return self._follower.sight().fetched[1]

    def _command(self, *words: int | str) -> None:
        self._pico.send(self._follower.line(DO + b" " + json.dumps(words).encode()))

    def _wait(self, ms: int) -> None:
        end = self._pico.ms + ms
        while self._pico.ms < end:
            self._watch()

    def _until(self, arrived: Callable[[Snapshot], bool]) -> None:
        end = self._pico.ms + _PATIENCE_MS
        while not ((now := self._watch()) and arrived(now)):
            if self._pico.ms > end:
                raise self._failure("is stuck")

    def _watch(self) -> Snapshot | None:
        """Lets a moment pass. Returns the gadget's snapshot, if one has just come."""
        pico = self._pico
        if pico.ms >= self._ask_at:
            pico.send(self._follower.line(f"{self._wanted} 0".encode()))
            self._ask_at = pico.ms + _ASK_AGAIN_MS
        pico.run(20)
        news, self._heard = pico.serial[self._heard :], len(pico.serial)
        if not self._follower.hear(news):
            return None
        self._ask_at = pico.ms + _PAUSE_MS
        now = self._follower.sight().gadget
        if now.trouble:
            raise self._failure(f"has met trouble, {now.trouble},")
        return now

    def _failure(self, what: str) -> UserError:
        now = self._follower.sight().gadget
        said = [line for line in self._pico.serial.splitlines() if not line.startswith(ANSWER)]
        report = b"\n".join(said[-20:]).decode(errors="replace")
        return UserError(f"The gadget {what} in {now.mode}, showing {now.message}:\n{report}")
