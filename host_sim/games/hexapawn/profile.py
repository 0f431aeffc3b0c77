"""What Hexapawn brings."""

from host_sim.drawing.beads import named
from host_sim.games.profile import Profile
from host_sim.language import N_
from matchbox.engine.hexapawn import COLOUR_NAMES, squares
from matchbox.engine.registry import kind_named

BEADS = tuple(map(named, COLOUR_NAMES))  # colour n belongs to the nth arrow of a label


class HexapawnProfile(Profile):
    kind = kind_named("hexapawn")
    name = "Hexapawn"
    beads = BEADS
    lab_sizes = kind.sizes
    buttons = N_(
        "<b>Hexapawn:</b> press your pawn's column (red left, blue middle, green right). If it "
        "has a choice of moves, then press the column that it goes to."
    )

    def written(self, move: int) -> str:
        """As in chess, from the first player's side: "a1b2"."""
        return "".join(f"{'abc'[square % 3]}{3 - square // 3}" for square in squares(move))


PROFILE = HexapawnProfile()
