"""Changing a simulated gadget's board, without losing what was fitted to the one that it leaves."""

from collections.abc import Mapping

from host_sim.saves import changing_settings
from matchbox.drivers.board import FileSystem
from matchbox.drivers.flash import Flash
from matchbox.storage.board_record import BoardRecord
from matchbox.storage.settings import MAX_BYTES, WIRING, Settings, defaults_of, settings_on


def swap_board(files: FileSystem, board: str) -> None:
    """Any wiring that is not a board's usual waits in a settings file of its own until then."""
    flash = Flash(files)
    settings = settings_on(flash)
    if settings.frozen:  # it must not be rewritten
        list(BoardRecord(flash).keep(board))
        return
    if lines := [f"{name} = {value}\r\n" for name, value in _unusual(settings.values).items()]:
        flash.replace(_waiting(settings.word("board")), ["".join(lines).encode()])
    fitted = flash.read(_waiting(board), MAX_BYTES)
    changing_settings.apply(
        files, {"board": board} | _unusual(Settings(fitted, lambda: board).values)
    )
    if fitted is not None:
        flash.remove(_waiting(board))


def _unusual(values: Mapping[str, int | str]) -> dict[str, int | str]:
    usual = defaults_of(str(values["board"]))
    return {name: values[name] for name in WIRING if values[name] != usual[name]}


def _waiting(board: str) -> str:
    return f"settings-{board}.txt"
