"""From the flags to the conditions of an experiment, refusing nonsense before any work starts."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace

from host_sim.errors import UserError
from host_sim.games.menace.kit import MACHINES
from host_sim.lab.training import MENACE, NIM, USUAL_GAMES, Condition, game_of
from matchbox.engine.game import STARTS
from matchbox.engine.match import seat_for
from matchbox.engine.nim import PILES, SMALLEST_BOX, Nim, is_checkpoint
from matchbox.engine.noughts import Noughts

LARGEST_PILE = 200
MOST_BEADS = 0xFFFF  # of one colour in one box: the engine counts in 16 bits
MOST_BRAINS = 100_000
MOST_GAMES = 60_000
MOST_MOVES = 2_000_000_000  # something like half an hour on one core
MOST_TINT_CHARTS = 4
_LONGEST_FLAG = 2000  # characters: room to list every pile


@dataclass(frozen=True)
class Flags:
    """What was asked for. None leaves the choice to the question."""

    game: str | None = None
    piles: str | None = None
    boxes: int | None = None
    teachers: str | None = None
    beads: str | None = None
    win: int | None = None
    draw: int | None = None
    loss: int | None = None
    starts: str | None = None
    brains: int | None = None
    games: int | None = None
    seed: int | None = None

    def given(self) -> dict[str, str | int]:
        return {name: value for name, value in asdict(self).items() if value is not None}


@dataclass(frozen=True)
class Plan:
    question: str
    conditions: list[Condition]


_NIM_USUAL = Flags(piles=",".join(map(str, PILES)), teachers=Nim.teachers[0], brains=500)
_MENACE_USUAL = Flags(teachers=Noughts.teachers[0], brains=500)
# Each question, and what it tries in each game that it can be asked about.
QUESTIONS = {
    "enough": {NIM: _NIM_USUAL, MENACE: _MENACE_USUAL},
    "square": {NIM: replace(_NIM_USUAL, piles="8,12,16,24,32,44,60,84", brains=100, games=2000)},
    "backwards": {NIM: replace(_NIM_USUAL, piles="21,42", brains=100, games=600)},
    "teachers": {
        NIM: replace(_NIM_USUAL, teachers=",".join(Nim.teachers)),
        MENACE: replace(_MENACE_USUAL, teachers="random,careful,perfect"),
    },
}
_NOT_FOR = {NIM: ("boxes", "draw"), MENACE: ("piles",)}
_FOR_BOTH = ("brains", "games", "seed")


def make_plan(question: str, flags: Flags) -> Plan:
    numbered = {str(number): name for number, name in enumerate(QUESTIONS, 1)}
    question = _one_of("question", numbered.get(question.strip(), question), QUESTIONS)
    conditions: list[Condition] = []
    for kind in _kinds(question, flags):
        usual = QUESTIONS[question][kind]
        conditions += _conditions(kind, usual, flags, tints=question == "backwards")
    _check_question(question, conditions)
    moves = sum(condition.brains * condition.effort for condition in conditions)
    if moves > MOST_MOVES:
        raise UserError(
            f"This run is too large: up to {moves:,} moves, and the limit is {MOST_MOVES:,}. "
            "Use fewer --brains, --games, --piles or --teachers."
        )
    return Plan(question, conditions)


def _kinds(question: str, flags: Flags) -> list[str]:
    if flags.game is not None:
        kind = _one_of("game", flags.game, (NIM, MENACE))
        if kind not in QUESTIONS[question]:
            raise UserError(f"The question '{question}' is about Nim. Leave out --game.")
        return [kind]
    if question != "teachers":
        return [NIM]
    for name in flags.given():
        if name not in _FOR_BOTH:
            raise UserError(
                f"This question plays both games, and --{name} differs between them. "
                "Add --game nim or --game menace."
            )
    return [NIM, MENACE]


def _conditions(kind: str, usual: Flags, flags: Flags, tints: bool) -> list[Condition]:
    for name in _NOT_FOR[kind]:
        if name in flags.given():
            raise UserError(f"--{name} is not for --game {kind}. Leave it out, or change --game.")
    flags = replace(usual, **flags.given())  # type: ignore[arg-type]
    assert flags.brains is not None and flags.teachers is not None
    brains = within("brains", flags.brains, 1, MOST_BRAINS)
    games = within("games", _or(flags.games, USUAL_GAMES[kind]), 1, MOST_GAMES)
    starts = _one_of("starts", "auto" if flags.starts is None else flags.starts, STARTS)
    if kind == MENACE and starts not in ("auto", "brain"):
        raise UserError("MENACE only has boxes for moving first. Leave out --starts.")

    conditions = []
    for size in _sizes(flags):
        game = game_of(kind, size)
        beads = _beads(flags.beads, game.rules.start)
        asked = zip(("loss", "draw", "win"), (flags.loss, flags.draw, flags.win), strict=True)
        rewards = tuple(
            within(name, _or(value, own), -MOST_BEADS, MOST_BEADS)
            for (name, value), own in zip(asked, game.rules.rewards, strict=True)
        )
        _check_room(max(beads), max(rewards), games)
        names = (_one_of("teachers", t, game.teachers) for t in _list("teachers", flags.teachers))
        for teacher in dict.fromkeys(names):
            lessons = tuple((teacher, seat_for(game, starts, played)) for played in (0, 1))
            seed = _or(flags.seed, 1)
            conditions.append(
                Condition(kind, size, lessons, brains, games, seed, beads, rewards, tints)
            )
    return conditions


def _sizes(flags: Flags) -> Iterable[int]:
    if flags.piles is not None:
        return dict.fromkeys(_numbers("piles", flags.piles, SMALLEST_BOX, LARGEST_PILE))
    boxes = str(_or(flags.boxes, max(MACHINES)))
    return [int(_one_of("boxes", boxes, [str(size) for size in MACHINES]))]


def _beads(text: str | None, own: Sequence[int]) -> tuple[int, ...]:
    if text is None:
        return tuple(own)
    beads = _numbers("beads", text, 1, MOST_BEADS)
    if len(beads) not in (1, len(own)):
        raise UserError(
            "--beads takes one number, such as 2. For MENACE it can also take one for each of "
            "the four moves, such as 4,3,2,1."
        )
    return tuple(beads * (len(own) // len(beads)))


def _check_room(beads: int, reward: int, games: int) -> None:
    most = beads + max(reward, 0) * games
    if most > MOST_BEADS:
        raise UserError(
            f"Starting with {beads:,} and gaining {reward:,} in each of {games:,} games, a box "
            f"could reach {most:,} beads of one colour, and it holds {MOST_BEADS:,}. "
            "Use fewer --games or --beads, or a smaller reward."
        )


def _check_question(question: str, conditions: list[Condition]) -> None:
    if question == "square":
        counts = {checkpoints(condition.size) for condition in conditions}
        if len(counts) < 2:
            raise UserError(
                "A growth law needs piles with different numbers of checkpoints. "
                "Try --piles 8,16,32."
            )
    if question == "backwards" and len(conditions) > MOST_TINT_CHARTS:
        raise UserError(
            f"The picture has room for {MOST_TINT_CHARTS} pairs of pile and teacher, "
            f"not {len(conditions)}. Use fewer --piles or --teachers."
        )


def checkpoints(pile: int) -> int:
    """How many checkpoints the winner must land on, on the way down from this pile."""
    return sum(map(is_checkpoint, range(pile)))


def _or(value: int | None, otherwise: int) -> int:
    return otherwise if value is None else value


def within(name: str, value: int, least: int, most: int) -> int:
    if not least <= value <= most:
        raise UserError(f"--{name} must be from {least:,} to {most:,}, not {_brief(value)}.")
    return value


def _one_of(name: str, text: str, choices: Iterable[str]) -> str:
    word = text.strip().lower()
    if word not in choices:
        raise UserError(f"--{name} cannot be {_brief(text)}. Choose from {', '.join(choices)}.")
    return word


def _list(name: str, text: str) -> list[str]:
    if len(text) > _LONGEST_FLAG:
        raise UserError(f"--{name} is longer than {_LONGEST_FLAG:,} characters. Shorten it.")
    words = text.replace(",", " ").split()
    if not words:
        raise UserError(f"--{name} is empty. Give it a value, or leave it out.")
    return words


def _numbers(name: str, text: str, least: int, most: int) -> list[int]:
    numbers = []
    for word in _list(name, text):
        try:
            numbers.append(within(name, int(word), least, most))
        except ValueError:
            raise UserError(
                f"--{name} takes whole numbers with commas between them, not {_brief(word)}."
            ) from None
    return numbers


def _brief(value: object) -> str:
    shown = repr(value)
    return shown if len(shown) <= 30 else shown[:27] + "..."
