"""The lab's questions that are about Nim alone: what each tries, and what it refuses."""

from collections.abc import Sequence

from host_sim.lab.questions import Question
from host_sim.language.errors import UserError
from host_sim.science.condition import Condition
from host_sim.science.typed_values import Flags
from matchbox.engine.nim import Nim

_MOST_TINT_CHARTS = 4


def checkpoints(condition: Condition) -> int:
    """How many checkpoints the winner must land on, on the way down from its pile."""
    game = condition.game
    assert isinstance(game, Nim)
    return sum(map(game.is_checkpoint, range(game.start)))


def _check_square(conditions: Sequence[Condition]) -> None:
    if len({checkpoints(condition) for condition in conditions}) < 2:
        raise UserError(
            "A growth law needs piles with different numbers of checkpoints. Try --piles 8,16,32."
        )


def _check_backwards(conditions: Sequence[Condition]) -> None:
    if len(conditions) > _MOST_TINT_CHARTS:
        raise UserError(
            f"The picture has room for {_MOST_TINT_CHARTS} pairs of pile and teacher, "
            f"not {len(conditions)}. Use fewer --piles or --teachers."
        )


SQUARE = Question(
    "square",
    "host_sim.games.nim.square_question",
    ("nim",),
    usual=Flags(piles="8,12,16,24,32,44,60,84", brains=100, games=2000),
    files=("square.png", "square.csv", "fit.csv"),
    check=_check_square,
)
BACKWARDS = Question(
    "backwards",
    "host_sim.games.nim.backwards_question",
    ("nim",),
    usual=Flags(piles="21,42", brains=100, games=600),
    tints=True,
    files=("backwards.png", "boxes.csv"),
    check=_check_backwards,
)
QUESTIONS = (SQUARE, BACKWARDS)
