"""What Nim brings."""

from host_sim.beads import named
from host_sim.games.nim.kit import KIT
from host_sim.games.profile import Profile, ReportPart
from matchbox.engine.nim import COLOUR_NAMES, SMALLEST_BOX
from matchbox.engine.registry import kind_named

BEADS = tuple(map(named, COLOUR_NAMES))  # colour n takes n + 1 beads
_LARGEST_PILE = 200


class NimProfile(Profile):
    kind = kind_named("nim")
    name = "Nim"
    beads = BEADS
    kit = KIT
    lab_sizes = range(SMALLEST_BOX, _LARGEST_PILE + 1)
    has_piles = True

    def report_part(self) -> ReportPart:
        from host_sim.games.nim import report

        return report

    def title(self, size: int) -> str:
        return f"{self.name} {size}"

    def subject(self, size: int) -> str:
        return f"Pile {size}"
