"""The standalone page's gadget, which workers/python.js runs and link/storage.js stores."""

import base64
import json
import time
from collections.abc import Callable
from contextlib import suppress

from host_sim.chips.memory_flash import MemoryFlash
from host_sim.exhibit.experiment.drawer import Drawer
from host_sim.language import N_
from host_sim.page.exchange import Exchange, Frame
from host_sim.page.keeper import Keeper
from host_sim.saved import TooNew, read_flash

# What a browser calls each trouble with its storage. Any other is "failed".
_STATES = {
    "": "kept",
    "QuotaExceededError": "full",
    "SecurityError": "blocked",
    "InvalidStateError": "blocked",
    "ReferenceError": "blocked",
    "VersionError": "newer",
}


class InBrowser:
    """`start` is JSON: what Storage.open found, a seed and a language. `post` sends JSON back."""

    def __init__(self, start: str, post: Callable[[str], object]) -> None:
        found = json.loads(start)
        self._post = post
        self._stored = {path: _contents(text) for path, text in found["files"].items()}
        self._flash = MemoryFlash(self._stored)
        damage = self._damage()
        if found["lost"]:
            damage.append(N_("The browser could not read them, and has thrown them away."))
        keeper = Keeper(self._flash, _whole_number(found["seed"]))
        keeper.session.drawer = Drawer(self._flash.contents)
        keeper.session.speak(found.get("language"))
        self._exchange = Exchange(keeper.session, keeper)
        self.storage_says(found["error"], found["detail"])
        if damage:
            keeper.session.notify("storage_damaged", " ".join(map(keeper.session.language, damage)))
        self._ticked_at = time.monotonic()

    def storage_says(self, error: str, detail: str) -> None:
        """The name of what went wrong with the last write, or nothing."""
        self._exchange.session.storage = (_STATES.get(error, "failed"), detail or error)

    def receive(self, text: str) -> None:
        if reply := self._exchange.receive(text):
            self._post(reply)

    def tick(self) -> float:
        """Returns the milliseconds until the next."""
        before, self._ticked_at = self._ticked_at, time.monotonic()
        self._show(self._exchange.answer())
        self._show(self._exchange.tick((self._ticked_at - before) * 1000))
        return self._exchange.pause_ms - (time.monotonic() - self._ticked_at) * 1000

    def _show(self, frame: Frame) -> None:
        """Files go ahead of the frame that shows them."""
        if self._flash.contents != self._stored:
            self._post(json.dumps({"write": self._changes()}))
            self._stored = dict(self._flash.contents)
        if frame:
            self._post(json.dumps({"frame": frame}))

    def _changes(self) -> dict[str, str | None]:
        files = self._flash.contents
        return dict.fromkeys(self._stored.keys() - files.keys()) | {
            path: base64.b64encode(data).decode()
            for path, data in files.items()
            if data != self._stored.get(path)
        }

    def _damage(self) -> list[str]:
        try:
            return read_flash(self._flash).warnings
        except TooNew:  # the gadget says so itself, when that brain is chosen
            return []


def _contents(text: object) -> bytes:
    """What is not base64 goes on as it is, for the firmware to find damaged and set aside."""
    with suppress(ValueError):
        if isinstance(text, str):
            return base64.b64decode(text)
    return str(text).encode(errors="replace")


def _whole_number(text: str | None) -> int | None:
    try:
        return int(text or "")
    except ValueError:
        return None
