"""The doctor's first question. No pin is touched until the board is known."""

from host_sim.boards.guides.names import LOOKS, board_title
from host_sim.language import Language
from host_sim.usb.doctor.checkup import Checkup
from host_sim.usb.doctor.conversation import Choice, Conversation

WHICH_BOARD = "board"


def know_the_board(checkup: Checkup, _: Language) -> Conversation:
    if checkup.settings.known:
        return
    choices = [Choice(name, f"{board_title(_, name)}. {_(LOOKS[name])}") for name in LOOKS]
    board = yield from checkup.ask(WHICH_BOARD, _("Which board is the Pico on?"), *choices)
    text = _("The board is: {board}.", board=board_title(_, board))
    yield checkup.set_up_board(text, board)
