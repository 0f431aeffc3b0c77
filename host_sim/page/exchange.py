"""Python's end of the link to the page: the messages that come in, and the frames that go out."""

import json
from typing import Any

from host_sim.exhibit.session import Session

Frame = dict[str, Any]

MAX_MESSAGE = 1_400_000  # the largest backup, in base64
_MAX_ACTION = 4096
_MOST_WAITING = 200
_LIVELY_MS, _RESTING_MS = 16, 50


class Exchange:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.parts: Frame = {}  # the whole of the latest frame, for a tab that joins
        self._actions: list[dict[str, Any]] = []

    @property
    def pause_ms(self) -> int:
        """From the start of one tick to the next, unless a message comes."""
        return _LIVELY_MS if self.session.lively else _RESTING_MS

    def receive(self, text: str) -> str | None:
        """Returns the reply, if the message needs one. One that makes no sense is ignored."""
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            return None
        match message:
            case {"action": dict(action)} if len(text) <= _MAX_ACTION:
                if len(self._actions) < _MOST_WAITING:
                    self._actions.append(action)
            case {"errand": int(number)}:
                return json.dumps({"errand": number})
        return None

    def let_go(self) -> None:
        """A tab has gone, perhaps with a button held down."""
        self._actions.append({"do": "release_all"})

    def tick(self, ms: float) -> Frame:
        """Returns the parts that have changed, and any events."""
        actions, self._actions = self._actions, []
        frame = dict(self.session.tick(ms, actions))
        events = frame.pop("events", None)
        changed = {
            name: part
            for name, part in frame.items()
            if name not in self.parts or self.parts[name] != part
        }
        self.parts |= changed
        return changed | {"events": events} if events else changed

    def close(self) -> None:
        self.session.source.close()
