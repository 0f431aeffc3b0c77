"""One gadget on show."""

from typing import Any


class Session:
    def __init__(self, source: Any) -> None:  # noqa: ANN401
        self.source = source
        self.lively = False
        self.storage = ("kept", "")
        self.notices: list[tuple[str, str]] = []

    def notify(self, identifier: str, detail: str = "") -> None:
        self.notices.append((identifier, detail))

    def tick(self, ms: float, actions: list[dict[str, Any]]) -> dict[str, Any]:
        self.source.advance(ms)
        return {"storage": self.storage, "notices": list(self.notices)}
