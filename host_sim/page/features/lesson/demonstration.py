"""The lesson's machine against the class, one small step at a time, as a group would do it."""

from typing import NamedTuple

from host_sim.chips.chance import seeded
from host_sim.language import Language
from host_sim.papers.lesson.machine import CUPS, GAME, GAMES_A_ROUND
from matchbox.engine.brain import Brain
from matchbox.engine.game import CAREFUL, WIN
from matchbox.engine.match import Match
from matchbox.engine.teacher import Teacher

GO_ON, PRACTISE = ".", "p"


class Cup(NamedTuple):
    """Each bead is the number of counters that it takes."""

    inside: list[int]
    in_front: int | None
    thrown_away: list[int]


class Demonstration:
    """Its `seed` and its `moves` say all that has happened, so they are what is kept of it."""

    step: str  # draw, drawn, class, forced, over, learned or practised

    def __init__(self, seed: int, moves: str = "") -> None:
        self.seed, self.moves, self._randbelow = seed, "", seeded(seed)
        self._brain = Brain(GAME)
        self.wins: list[bool] = []  # for the machine, in each game that it has learned from
        self._new_game()
        for move in moves:
            self.do(move)

    @property
    def pile(self) -> int:
        """Counters on the table. Those that a bead asks for are not gone until the next step."""
        return self._match.position + self.leaving

    @property
    def leaving(self) -> int:
        return self._match.moves[-1] if self.step == "drawn" else 0

    @property
    def takes(self) -> list[int]:
        """What the class may take now."""
        return list(GAME.moves(self.pile)) if self.step == "class" else []

    @property
    def cup_in_hand(self) -> int | None:
        if self.step in ("draw", "drawn"):
            return self.pile
        lost = self.step in ("over", "learned") and self._match.outcome != WIN
        return min(self._drawn()) if lost else None

    def cups(self) -> dict[int, Cup]:
        drawn = {} if self.step in ("learned", "practised") else self._drawn()
        cups = {}
        for cup, box in CUPS.items():
            counts = dict(zip(GAME.moves(cup), self._brain.counts(box), strict=False))
            inside = [bead for bead in counts if counts[bead] and bead != drawn.get(cup)]
            cups[cup] = Cup(inside, drawn.get(cup), [bead for bead in counts if not counts[bead]])
        return cups

    def do(self, move: str) -> None:
        """GO_ON, PRACTISE, or the digit of how many counters the class takes."""
        self.moves += move
        if move == GO_ON:
            self._go_on()
        elif move == PRACTISE:
            self._practise()
        elif move in map(str, self.takes):
            self._take(int(move))

    def _go_on(self) -> None:
        match self.step:
            case "draw":
                self._match.draw(self._brain, self._randbelow)
                self.step = "drawn"
            case "drawn":
                self.step = "class" if self.pile > self.leaving else "over"
            case "forced":
                self._match.draw(self._brain, self._randbelow)
                self.step = "over"
            case "over":
                self._learn(self._match)
                self.step = "learned"
            case "learned" | "practised":
                self._new_game()

    def _take(self, counters: int) -> None:
        self._match.play(counters)
        left = self._match.position
        self.step = "draw" if left in CUPS else "forced" if left else "over"

    def _practise(self) -> None:
        """A whole round against the computer, in place of any unfinished game."""
        if self.step == "over":
            self._go_on()
        teacher = Teacher(GAME, CAREFUL)
        for _ in range(GAMES_A_ROUND):
            self._learn(teacher.play(self._brain, self._randbelow))
        self._new_game()
        self.step = "practised"

    def words(self, _: Language) -> tuple[str, str]:
        """What has happened, and the button that goes on from it."""
        cup, won = self.cup_in_hand, self._match.outcome == WIN
        facts = {"cup": cup, "bead": self._drawn().get(cup or 0)}
        match self.step:
            case "draw":
                said = _(
                    "The machine's turn. {cup} counters are left, so it uses cup {cup}.", **facts
                )
                return said, _("Draw a bead")
            case "drawn":
                said = _("It drew bead {bead}. The bead waits in front of cup {cup}.", **facts)
                return said, _.ngettext("Take {n} counter", "Take {n} counters", self.leaving)
            case "class":
                return _("The class's turn. Whoever takes the last counter loses."), ""
            case "forced":
                return _("One counter is left, and the machine must take it."), _(
                    "Take the last one"
                )
            case "over" if won:
                return _("The machine won! It keeps all of its beads."), _("Put the beads back")
            case "over":
                said = _(
                    "The machine lost. Its last bead was bead {bead}, from cup {cup}.", **facts
                )
                return said, _("Throw that bead away")
            case "learned" if won:
                return _("The beads are back in their cups. Nothing has changed."), _("Next game")
            case "learned":
                said = _(
                    "Cup {cup} has lost bead {bead}. It can never make that mistake again.", **facts
                )
                return said, _("Next game")
        said = _(
            "It played {games} games against the computer, and won {wins}.",
            games=GAMES_A_ROUND,
            wins=sum(self.wins[-GAMES_A_ROUND:]),
        )
        return said, _("Next game")

    def _new_game(self) -> None:
        self._match, self.step = Match(GAME, GAME.usual_seat), "draw"

    def _learn(self, match: Match) -> None:
        self._brain.learn(match)
        self.wins.append(match.outcome == WIN)

    def _drawn(self) -> dict[int, int]:
        """This game's beads, by cup."""
        turns = zip(self._match.drawn, self._match.moves, strict=True)
        return {GAME.label(slot // GAME.colours): take for slot, take in turns if slot is not None}
