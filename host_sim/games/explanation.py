"""What an explanation is, and those that are true of every game."""

from dataclasses import dataclass

from host_sim.language import Language

# The parts of the page that an explanation can open beside, in the order that they are read.
GAME, BOXES, RECORD = PLACES = ("game", "boxes", "record")
ON_PAPER = "paper"  # only printed, because on the page the story shows it


@dataclass(frozen=True)
class Explanation:
    key: str
    title: str
    paragraphs: tuple[str, ...]
    beside: str


def explanation(key: str, title: str, *paragraphs: str, beside: str = GAME) -> Explanation:
    return Explanation(key, title, paragraphs, beside)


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
        beside=ON_PAPER,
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
        beside=BOXES,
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
        beside=BOXES,
    )
