"""Changing a simulated gadget's board, without losing what was fitted to the one that it leaves."""

from matchbox.drivers.flash import Flash
from matchbox.storage.settings import MAX_BYTES, WIRING, Settings, defaults_of
from matchbox.storage.settings_file import SettingsFile


def swap_board(flash: Flash, board: str) -> None:
    """Any wiring that is not a board's usual waits in a settings file of its own until then."""
    settings = SettingsFile(flash)
    leaving = settings.word("board")
    usual = defaults_of(leaving)
    lines = [f"{n} = {settings.values[n]}\r\n" for n in WIRING if settings.values[n] != usual[n]]
    if lines:
        flash.replace(_waiting(leaving), ["".join(lines).encode()])
    fitted = flash.read(_waiting(board), MAX_BYTES)
    wiring = Settings(fitted, lambda: board).values
    settings.change("board", board)
    for name in WIRING:
        settings.change(name, wiring[name])
    list(settings.save())
    if fitted is not None:
        flash.remove(_waiting(board))


def _waiting(board: str) -> str:
    return f"settings-{board}.txt"
