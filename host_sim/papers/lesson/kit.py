"""The lesson's papers: what can be asked for."""

from host_sim.drawing.style import Style
from host_sim.language import N_
from host_sim.papers.kits.options import Kit, Option

USUAL_GROUPS, MOST_GROUPS = 7, 12


def _make(style: Style, groups: int) -> bytes:
    from host_sim.papers.lesson.papers import lesson_papers

    return lesson_papers(groups, style)


_GROUPS = Option(
    "groups",
    N_("Groups"),
    N_("How many groups of four pupils there are."),
    int,
    USUAL_GROUPS,
    limits=(1, MOST_GROUPS),
    advice="Four pupils make a group.",
)
LESSON = Kit(
    "lesson",
    N_("A lesson for a class"),
    N_("A 50-minute lesson: the plan, the answers, and sheets and cut-outs for every group."),
    _make,
    (_GROUPS,),
)
