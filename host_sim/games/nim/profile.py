"""What Nim brings."""

from host_sim.drawing.beads import named
from host_sim.games.nim.first_move_strength import first_move_chance
from host_sim.games.profile import Profile
from matchbox.engine.brain import Brain
from matchbox.engine.nim import COLOUR_NAMES, SMALLEST_BOX
from matchbox.engine.registry import kind_named
from matchbox.engine.track import MASTERED

BEADS = tuple(map(named, COLOUR_NAMES))  # colour n takes n + 1 beads
_LARGEST_PILE = 200


class NimProfile(Profile):
    kind = kind_named("nim")
    name = "Nim"
    beads = BEADS
    lab_sizes = range(SMALLEST_BOX, _LARGEST_PILE + 1)
    has_piles = compares_teachers = True

    def might_have_mastered(self, brain: Brain) -> bool:
        return first_move_chance(brain) > MASTERED - 0.001  # which leaves room for rounding

    def title(self, size: int) -> str:
        return f"{self.name} {size}"

    def subject(self, size: int) -> str:
        return f"Pile {size}"


PROFILE = NimProfile()
