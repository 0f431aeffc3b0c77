"""The lab's questions, in the order of their numbers."""

from host_sim.games.registry import PROFILES, part_of
from host_sim.lab.questions import Question

_ENOUGH = Question("enough", "host_sim.lab.questions.enough", ("nim",), any_game=True)
_TEACHERS = Question(
    "teachers",
    "host_sim.lab.questions.teachers",
    ("nim", "menace"),
    any_game=True,
    every_teacher=True,
    files=("teachers-{game}.png",),
)
_OF_GAMES = [
    each for kind in PROFILES for each in getattr(part_of(kind, "questions"), "QUESTIONS", ())
]
QUESTIONS: dict[str, Question] = {each.name: each for each in (_ENOUGH, *_OF_GAMES, _TEACHERS)}
