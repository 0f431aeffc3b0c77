"""What the gadget does with its serial port: it names its troubles, and answers `watch`."""

from __future__ import annotations

from matchbox.drivers.console import Console

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.board import Board
    from matchbox.feed import Feed
    from matchbox.shelf import Shelf
    from matchbox.stage import Stage

_BYTES_IN_A_FRAME, _BYTES_BETWEEN_FRAMES = 6, 12  # the serial port gets what time is spare


class Usb:
    def __init__(self, board: Board, stage: Stage, shelf: Shelf) -> None:
        self.console = Console(board)
        self._stage, self._shelf = stage, shelf
        self._feed: Feed | None = None  # not loaded until a computer asks for it
        self._told = 0

    def each_frame(self) -> None:
        console, troubles = self.console, self._shelf.troubles
        while self._told < len(troubles):
            where, what, more = troubles[self._told]
            console.say(f"{where} {what} ({more})")
            self._told += 1
        if console.sending():
            console.send(_BYTES_IN_A_FRAME)
        line = console.listen()
        if line and not self._feed and line.startswith(b"#mb"):
            from matchbox.feed import Feed

            self._feed = Feed(console, self._stage, self._shelf)
        if self._feed:
            self._feed.work(line)

    def tell(self, report: str) -> None:
        """An error, which may be one that no frame gets past: so Ctrl-C is listened for too."""
        self.console.say(report)
        self.console.listen()

    def between_frames(self) -> bool:
        """Returns whether there was anything to do."""
        return self.console.sending() and self.console.send(_BYTES_BETWEEN_FRAMES)
