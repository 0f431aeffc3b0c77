"""The story, as the session uses it."""

from collections.abc import Mapping

from host_sim.page.feature import Feature
from host_sim.page.features.story.picture import picture
from host_sim.page.features.story.words import words
from host_sim.page.refusals import Action

# The page's own first and last steps, and the firmware's step that waits behind each.
_BENEATH = {"cover": "hello", "what_next": "end"}


class Story(Feature):
    parts = stepping = growing = ("story",)
    place_in_header = 2
    free_actions, gadget_actions = ("leave_story",), ("story", "story_again", "go_on")
    own_step = ""
    skipped = False  # of a real gadget's story, which goes on without the page

    @property
    def step(self) -> str:
        """Nothing, unless the story is on show."""
        return "" if self.skipped else self.own_step or self.view.gadget.step

    def context(self) -> Mapping[str, object]:
        view, _, step = self.view, self.language, self.step
        return {
            "story_step": step,
            "story_words": lambda: words(view.gadget, step, _),
            "story_picture": lambda: picture(view, step),
        }

    def shown(self) -> Mapping[str, object]:
        return {"story_step": self.step}

    def act(self, action: Action) -> None:
        match action:
            case {"do": "story"} if not self.step and not self.view.asks_first(action):
                self._start("cover")
            case {"do": "story_again"} if self.step:
                self._start("")
            case {"do": "leave_story"} if self.view.watching:
                self.skipped = True
            case {"do": "leave_story"} if self.step:
                self.gadget.send("park")
            case {"do": "go_on", "past": step} if step == self.step:  # so a second click is lost
                self._go_on()

    def keep_up(self) -> None:
        """The gadget may move on by itself, as when a locked page is left alone."""
        if self.own_step or self.skipped:
            step = self.session.source.look().gadget.step
            self.skipped &= step != ""
            if step != _BENEATH.get(self.own_step):
                self.own_step = ""

    def _start(self, own_step: str) -> None:
        self.gadget.send("story", "reader")
        self.own_step = own_step

    def _go_on(self) -> None:
        if self.step == "cover":
            self.own_step = ""
        elif self.step == "end":
            self.own_step = "what_next"
        elif self.step != "what_next":
            self.gadget.send("go_on")


FEATURE = Story
