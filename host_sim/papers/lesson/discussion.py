"""Questions that lead from beads to real AI, for the teacher's page and the projector."""

from typing import NamedTuple

from host_sim.language import Language


class Question(NamedTuple):
    asked: str
    notes: str  # where the talk might go


def questions(_: Language) -> list[Question]:
    return [
        Question(
            _("Does the machine understand the game? Where is what it has learned?"),
            _(
                "It is all in the beads that are left. They say what to do in each situation, "
                "which engineers call a policy. Throwing a bead away is an update."
            ),
        ),
        Question(
            _("What would it learn if we threw a bead away after each win instead?"),
            _(
                "It would learn to lose. People choose what is rewarded, and that choice is the "
                "reward function. What might a video app learn if it is rewarded for keeping you "
                "watching?"
            ),
        ),
        Question(
            _("Whose data was it? Why did the groups end up with different machines?"),
            _(
                "Its data was one group's games, and luck played a part. Real AI learns from "
                "people's words, pictures and clicks. Who was left out, and was anybody asked?"
            ),
        ),
        Question(
            _("What did it never see?"),
            _(
                "Other piles, other games, and any move that its Players never made. Our machine "
                "stops when it has no cup. Real AI often answers anyway, and can sound sure when "
                "it is wrong."
            ),
        ),
        Question(
            _("Would a kind player, who lets it win, be a good teacher?"),
            _(
                "No. It would win every game and keep its bad beads. A high score on an easy test "
                "says little about a hard one."
            ),
        ),
        Question(
            _("It had to lose in order to learn. When would that not be acceptable?"),
            _(
                "Think of driving, or medicine. Such systems practise in simulations or learn from "
                "records, and people must check them."
            ),
        ),
        Question(
            _("How is a chatbot like our cups, and how is it different?"),
            _(
                "It also picks by weighted chance, and training changes the weights. But it has "
                "billions of them, learns mostly by predicting text, and can carry what it learns "
                "over to situations that it has not met."
            ),
        ),
    ]
