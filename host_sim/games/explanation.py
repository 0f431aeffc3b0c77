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
            "304 matchboxes and some beads. It learned noughts and crosses, which is also called "
            "tic-tac-toe. Its name, MENACE, is short for Matchbox Educable Noughts And Crosses "
            "Engine."
        ),
        _(
            "Try something, see how it ends, and do more of what worked: this is called "
            "reinforcement learning. Computers use the same idea to learn chess and to make "
            "robots walk."
        ),
    )


def who_was_michie(_: Language) -> Explanation:
    return explanation(
        "who-was-michie",
        _("Who was Michie?"),
        _(
            "In the Second World War, Donald Michie was a young codebreaker at Bletchley Park, in "
            "England. There he played chess with Alan Turing, and they talked about whether a "
            "machine could learn."
        ),
        _(
            "He became a biologist, but never dropped the question. In 1968 he and Roger Chambers "
            "described BOXES, a program that used the matchbox idea to learn to balance a pole on "
            "a moving cart."
        ),
    )


def real_words(_: Language) -> Explanation:
    return explanation(
        "real-words",
        _("What engineers call it"),
        _(
            "The beads in a box say how likely each move is. That is the brain's policy: its way "
            "of choosing what to do."
        ),
        _(
            "Adding or removing beads after a game is an update. Training is just one update "
            "after another."
        ),
        _(
            "The list of prizes and penalties is the reward function. A person chooses it, and "
            "the brain learns whatever it rewards. Give the prizes for losing, and it learns to "
            "lose."
        ),
    )


def kind_opponent(_: Language) -> Explanation:
    return explanation(
        "kind-opponent",
        _("Why not let it win?"),
        _(
            "The brain never finds out whether a move was good, only whether it won. If you are "
            "kind and let it win, its bad moves look just as good as its good ones, so it keeps "
            "them."
        ),
        _(
            "Then it meets someone who tries, and it loses. A kind opponent is a poor teacher: "
            "the brain can only mend the mistakes that somebody punishes."
        ),
    )
