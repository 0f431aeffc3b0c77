"""The explanations that the page shows, on paper."""

from reportlab.platypus import Flowable

from host_sim.drawing.booklet import heading, text
from host_sim.games.finding_explanations import by_key
from host_sim.language import ENGLISH, Language
from matchbox.engine.rule_set import RuleSet


def explained(
    *keys: str, size: float = 10.5, rules: RuleSet | None = None, language: Language = ENGLISH
) -> list[Flowable]:
    """A named brain gives its `rules`."""
    story, known = [], by_key(language, rules)
    for key in keys:
        story.append(heading(known[key].title, size + 2.5))
        story += [text(words, size) for words in known[key].paragraphs]
    return story
