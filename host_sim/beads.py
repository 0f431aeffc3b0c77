"""What the beads look like, on the screen and on paper."""

from dataclasses import dataclass

Rgb = tuple[int, int, int]


@dataclass(frozen=True)
class Bead:
    name: str
    rgb: Rgb
    letter: str  # stands in for the colour; never X or O, which are marks on the board

    @property
    def ink(self) -> Rgb:
        """Black or white, whichever reads better on this bead."""
        red, green, blue = self.rgb
        return (0, 0, 0) if 299 * red + 587 * green + 114 * blue > 140_000 else (255, 255, 255)


# All nine are in any mixed tub of craft beads. Laid out three by three, the pairs that are easiest
# to confuse never sit side by side. White and black need an outline on one background or the other.
TUB = (
    Bead("red", (214, 40, 40), "R"),
    Bead("blue", (25, 113, 214), "B"),
    Bead("green", (24, 138, 66), "G"),
    Bead("yellow", (255, 221, 45), "Y"),
    Bead("black", (28, 28, 30), "K"),
    Bead("pink", (255, 166, 204), "P"),
    Bead("violet", (112, 48, 160), "V"),
    Bead("orange", (255, 140, 20), "N"),
    Bead("white", (255, 255, 255), "W"),
)


def named(name: str) -> Bead:
    return next(bead for bead in TUB if bead.name == name)
