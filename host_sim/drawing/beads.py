"""What the beads look like, on the screen and on paper."""

from dataclasses import dataclass
from functools import cache

from host_sim.language import Language

Rgb = tuple[int, int, int]


@dataclass(frozen=True)
class Bead:
    name: str  # an identifier; `word` is what a reader sees
    rgb: Rgb

    def word(self, _: Language) -> str:
        """The colour by itself, as in a table or a key."""
        return _wording(_)[self.name][0]

    def one(self, _: Language) -> str:
        """As in "a red bead", since a colour may have to agree with its noun."""
        return _wording(_)[self.name][1]

    def counted(self, _: Language, count: int) -> str:
        return {
            "red": _.ngettext("{n} red bead", "{n} red beads", count),
            "blue": _.ngettext("{n} blue bead", "{n} blue beads", count),
            "green": _.ngettext("{n} green bead", "{n} green beads", count),
            "yellow": _.ngettext("{n} yellow bead", "{n} yellow beads", count),
            "black": _.ngettext("{n} black bead", "{n} black beads", count),
            "pink": _.ngettext("{n} pink bead", "{n} pink beads", count),
            "violet": _.ngettext("{n} violet bead", "{n} violet beads", count),
            "orange": _.ngettext("{n} orange bead", "{n} orange beads", count),
            "white": _.ngettext("{n} white bead", "{n} white beads", count),
        }[self.name]

    def mark(self, _: Language) -> str:
        """The letter that stands in for the colour; never X or O, which are marks on the board."""
        return _wording(_)[self.name][2]

    @property
    def ink(self) -> Rgb:
        """Black or white, whichever reads better on this bead."""
        red, green, blue = self.rgb
        return (0, 0, 0) if 299 * red + 587 * green + 114 * blue > 140_000 else (255, 255, 255)


# All nine are in any mixed tub of craft beads. Laid out three by three, the pairs that are easiest
# to confuse never sit side by side. White and black need an outline on one background or the other.
TUB = (
    Bead("red", (214, 40, 40)),
    Bead("blue", (25, 113, 214)),
    Bead("green", (24, 138, 66)),
    Bead("yellow", (255, 221, 45)),
    Bead("black", (28, 28, 30)),
    Bead("pink", (255, 166, 204)),
    Bead("violet", (112, 48, 160)),
    Bead("orange", (255, 140, 20)),
    Bead("white", (255, 255, 255)),
)


def named(name: str) -> Bead:
    return next(bead for bead in TUB if bead.name == name)


@cache
def _wording(_: Language) -> dict[str, tuple[str, str, str]]:
    return {
        "red": (_("red"), _("a red bead"), _.pgettext("letter for red", "R")),
        "blue": (_("blue"), _("a blue bead"), _.pgettext("letter for blue", "B")),
        "green": (_("green"), _("a green bead"), _.pgettext("letter for green", "G")),
        "yellow": (_("yellow"), _("a yellow bead"), _.pgettext("letter for yellow", "Y")),
        "black": (_("black"), _("a black bead"), _.pgettext("letter for black", "K")),
        "pink": (_("pink"), _("a pink bead"), _.pgettext("letter for pink", "P")),
        "violet": (_("violet"), _("a violet bead"), _.pgettext("letter for violet", "V")),
        "orange": (_("orange"), _("an orange bead"), _.pgettext("letter for orange", "N")),
        "white": (_("white"), _("a white bead"), _.pgettext("letter for white", "W")),
    }
