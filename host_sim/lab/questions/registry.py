"""The lab's questions, in the order of their numbers."""

from host_sim.games.registry import MAIN, PROFILES, part_of
from host_sim.lab.questions import Question

_ENOUGH = Question("enough", "host_sim.lab.questions.enough", (MAIN.kind.name,), any_game=True)
_TEACHERS = Question(
    "teachers",
    "host_sim.lab.questions.teachers",
    tuple(kind for kind, profile in PROFILES.items() if profile.compares_teachers),
    any_game=True,
    every_teacher=True,
    files=("teachers-{game}.png",),
)
_OF_GAMES = [
    each for kind in PROFILES for each in getattr(part_of(kind, "questions"), "QUESTIONS", ())
]
QUESTIONS: dict[str, Question] = {each.name: each for each in (_ENOUGH, *_OF_GAMES, _TEACHERS)}
