"""The lab's questions, in the order of their numbers."""

from host_sim.games.nim.questions import BACKWARDS, SQUARE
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
QUESTIONS = {question.name: question for question in (_ENOUGH, SQUARE, BACKWARDS, _TEACHERS)}
