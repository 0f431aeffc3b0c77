"""What the gadget does with its serial port: it names its troubles, and answers `watch`."""

from __future__ import annotations

from matchbox.ui.text import trouble_sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.drivers.serial import SerialPort
    from matchbox.remote.feed import Feed
    from matchbox.storage.saved_data import SavedData
    from matchbox.storage.settings import Trouble
    from matchbox.ui.stage import Stage

_BYTES_IN_A_FRAME, _BYTES_BETWEEN_FRAMES = 6, 12  # the serial port gets what time is spare


class Usb:
    def __init__(self, port: SerialPort, stage: Stage, saved: SavedData) -> None:
        self.port = port
        self._stage, self._saved = stage, saved
        self._feed: Feed | None = None  # not loaded until a computer asks for it
        self._told: list[Trouble] = []

    def each_frame(self) -> None:
        port, troubles = self.port, self._saved.troubles
        if troubles != self._told:
            told, self._told = self._told, troubles[:]
            for trouble in troubles:
                if trouble not in told:
                    port.say(trouble_sentence(trouble))
        if port.sending():
            port.send(_BYTES_IN_A_FRAME)
        line = port.listen()
        if line and not self._feed and line.startswith(b"#mb"):
            from matchbox.remote.feed import Feed

            self._feed = Feed(port, self._stage, self._saved)
        if self._feed:
            self._feed.work(line)

    def tell(self, report: str) -> None:
        """An error, which may be one that no frame gets past: so Ctrl-C is listened for too."""
        self.port.say(report)
        self.port.listen()

    def between_frames(self) -> bool:
        """Returns whether there was anything to do."""
        return self.port.sending() and self.port.send(_BYTES_BETWEEN_FRAMES)
