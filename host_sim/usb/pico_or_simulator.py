"""What a command works on: a Pico, or the simulator."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from host_sim.language.errors import UserError
from host_sim.language.gadget_trouble import MAKE_ROOM, START_AFRESH
from host_sim.saves.data_folder import own_store, peek_store
from host_sim.usb.pico_files import PicoFiles
from host_sim.usb.ports import NoPico
from host_sim.usb.stopped_pico import stopped_pico
from matchbox.drivers.board import FileSystem
from matchbox.drivers.flash import FULL


@dataclass(frozen=True)
class Target:
    port: str | None = None
    sim: bool = False
    data: Path | None = None

    def __post_init__(self) -> None:
        if self.port is not None and self.is_simulator:
            raise UserError(
                "Give --port for a Pico, or --sim or --data for the simulator: not both."
            )

    @property
    def is_simulator(self) -> bool:
        return self.sim or self.data is not None

    @property
    def name(self) -> str:
        return "the simulator" if self.is_simulator else "the Pico"

    @contextmanager
    def open(self, writing: bool) -> Iterator[FileSystem]:
        if not self.is_simulator:
            try:
                with stopped_pico(self.port) as pico, explaining_flash_errors(self):
                    yield PicoFiles(pico)
            except NoPico as error:
                raise UserError(f"{error} For the page's own gadget, add --sim.") from None
        elif writing:
            with own_store(self.data) as store:
                yield store
        else:
            yield peek_store(self.data)


@contextmanager
def explaining_flash_errors(target: Target) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:  # from printing, not from a flash
        raise
    except OSError as error:
        step = MAKE_ROOM if error.errno == FULL else START_AFRESH
        fault = "is full" if error.errno == FULL else f"has a fault (error {error.errno})"
        raise UserError(f"The flash of {target.name} {fault}. {step}") from None
