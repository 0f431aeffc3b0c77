"""What an explanation is, and those that are true of every game."""

from dataclasses import dataclass

from host_sim.language import Language


@dataclass(frozen=True)
class Explanation:
    key: str
    title: str
    paragraphs: tuple[str, ...]


def explanation(key: str, title: str, *paragraphs: str) -> Explanation:
    return Explanation(key, title, paragraphs)


def luck(_: Language) -> Explanation:
    return explanation(
        "luck",
        _("Luck averages out"),
        _(
            "A bad move sometimes wins by luck, and gets a bead it did not deserve. But over "
            "many games, good moves win more often than bad ones, so they collect more beads."
        ),
        _(
            "Then it snowballs. More beads mean the move is picked more, so it wins more, "
            "so it gets even more beads."
        ),
    )


def generations(_: Language) -> Explanation:
    return explanation(
        "generations",
        _("Generations"),
        _(
            "Each game that the brain learns from makes a slightly different brain: a new "
            "generation. Generation 0 has never played. Generation 50 has learned from 50 games."
        ),
        _(
            "Every game is written down, so you can wind time back and see the boxes as they "
            "were. At the generation limit it stops learning, and just plays for fun."
        ),
    )


def michie(_: Language) -> Explanation:
    return explanation(
        "michie",
        _("Michie's matchboxes"),
        _(
            "In 1961 Donald Michie had no computer to use, so he built a learning machine from "
            "304 matchboxes and some beads. He called it MENACE, and it learned "
            "noughts and crosses."
        ),
        _(
            "Try something, see how it ends, and do more of what worked: this is called "
            "reinforcement learning. Computers use the same idea to learn chess and to make "
            "robots walk."
        ),
    )
