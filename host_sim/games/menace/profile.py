"""What MENACE brings."""

from typing import ClassVar

from host_sim.drawing.beads import TUB
from host_sim.games.profile import Profile
from host_sim.language import N_, Language
from matchbox.engine.noughts import MACHINES
from matchbox.engine.registry import kind_named

BEADS = TUB  # colour n belongs to square n of a label, in reading order


class MenaceProfile(Profile):
    kind = kind_named("menace")
    name = "MENACE"
    beads = BEADS
    lab_sizes = tuple(MACHINES)
    compares_teachers = True
    window = 100  # losses are rare, so their rate needs more games than a win rate
    # As a classroom kit gives them, without its method. Shown, never fitted to.
    published: ClassVar = {"random": 0.127, "careful": 0.042, "perfect": 0.082}
    buttons = N_(
        "<b>Noughts and crosses:</b> press a row (red top, blue middle, green bottom), then a "
        "column (red left, blue middle, green right)."
    )

    def game_title(self, _: Language) -> str:
        return _("Noughts and crosses")

    def written(self, move: int) -> int:
        return move + 1  # squares are 1 to 9, in reading order


PROFILE = MenaceProfile()
