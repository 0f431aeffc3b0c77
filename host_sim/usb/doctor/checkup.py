"""One run of the doctor: what the test of each part works with."""

from collections.abc import Generator
from typing import TypeVar

from host_sim.boards import READY_MADE, Model
from host_sim.boards.wiring import pinout
from host_sim.language import Language
from host_sim.language.errors import UserError
from host_sim.saves import changing_settings
from host_sim.usb.doctor.conversation import Choice, Event, Finding, Question, Remedy, Values
from host_sim.usb.doctor.probes import Probes
from host_sim.usb.install.installing import has_their_settings
from host_sim.usb.stopped_pico import Disconnected
from matchbox.drivers.board import FileSystem
from matchbox.drivers.flash import FULL, Flash
from matchbox.storage.settings import Settings, defaults_of, read_settings, settings_on

T = TypeVar("T")
Asking = Generator[Event, str | None, T]  # a stretch of the conversation that finds something out


class Unattended(Exception):
    """There is nobody to look, listen and press, so the test of this part ends."""


class Checkup:
    def __init__(
        self, probes: Probes, storage: FileSystem, _: Language, attended: bool, writing: bool
    ) -> None:
        self.probes, self._storage, self._ = probes, storage, _
        self.attended = attended
        self.writing = writing and not has_their_settings(Flash(storage))
        self.settings = settings_on(Flash(storage))
        self.part = ""

    @property
    def board(self) -> str:
        return self.settings.profile.name

    @property
    def model(self) -> Model | None:
        """None for a gadget that is wired by hand."""
        return READY_MADE.get(self.board)

    def need_somebody(self) -> None:
        if not self.attended:
            raise Unattended

    def ask(self, name: str, text: str, *choices: Choice) -> Asking[str]:
        """Returns the id of the choice. Anything else, such as a second click, is asked again."""
        answer: str | None = ""
        while answer not in [choice.id for choice in choices]:
            self.need_somebody()
            answer = yield Question(name, text, choices)
            self.attended = answer is not None
        return str(answer)

    def agrees(self, name: str, text: str) -> Asking[bool]:
        _ = self._
        answer = yield from self.ask(name, text, Choice("yes", _("Yes")), Choice("no", _("No")))
        return answer == "yes"

    def fine(self, text: str) -> Finding:
        return Finding(self.part, "fine", text)

    def fault(self, text: str, *wires: str, remedy: Remedy = "") -> Finding:
        return Finding(self.part, "fault", text, () if self.model else wires, remedy=remedy)

    def set_up(self, text: str, found: Values) -> Finding:
        """A part works. Write those of its settings that say otherwise than was `found`."""
        new = {name: value for name, value in found.items() if value != self.settings.values[name]}
        return self._write(text, new) if new else self.fine(text)

    def set_up_board(self, text: str, board: str) -> Finding:
        """The test goes by this board, even if it cannot be written down."""
        finding = self._write(text, {"board": board})
        self.writing = finding.verdict == "mended"  # pins with no board read as a breadboard's
        self.settings = Settings(read_settings(Flash(self._storage)), lambda: board)
        return finding

    def _write(self, text: str, new: Values) -> Finding:
        _ = self._
        if not self.writing:
            unsaved = _("The gadget's settings do not match, and have been left as they are.")
            return Finding(self.part, "fault", f"{text} {unsaved}", settings=new)
        try:
            changing_settings.apply(self._storage, new)
        except Disconnected:
            raise
        except UserError as error:  # settings.txt is not ours to change
            return self.fault(f"{text} {_.error(error)}")
        except OSError as error:
            return self.flash_fault(error)
        self.settings.values.update(new)
        saved = _("The gadget's settings have been changed to match.")
        return Finding(self.part, "mended", f"{text} {saved}", settings=new)

    def flash_fault(self, error: OSError) -> Finding:
        _ = self._
        if error.errno == FULL:
            return self.fault(_("The Pico's flash is full."), remedy="make_room")
        text = _("The Pico's flash has a fault (error {number}).", number=error.errno)
        return self.fault(text, remedy="start_afresh")

    def button(self, name: str) -> str:
        """Its colour, or what a ready-made board's maker calls it."""
        _ = self._
        if self.model:
            return self.model.roles(defaults_of(self.board))[name].name
        return {"red": _("red"), "blue": _("blue"), "green": _("green"), "white": _("white")}[name]

    def pin(self, gp: int) -> str:
        """As the build guide names it."""
        return self.edge_pin(pinout.gpio(gp))

    def edge_pin(self, number: int) -> str:
        _ = self._
        return _("{name} (pin {number})", name=pinout.NAMES[number], number=number)
