"""How it works, as the session uses it."""

from collections.abc import Mapping
from functools import partial

from host_sim.games.finding_explanations import about, by_key
from host_sim.page import keys
from host_sim.page.feature import Feature
from host_sim.page.refusals import Action

_KEYS_TOPIC = "keys"  # the page that lists them


class HowItWorks(Feature):
    dialogs, free_actions, place_in_header = ("help",), ("explain",), 2
    _topic = ""

    def context(self) -> Mapping[str, object]:
        return {
            "explanations": about(self.view.game.kind, self.language, self.view.own_rules),
            "open_topic": self._topic,
            "keys_topic": _KEYS_TOPIC,
            "key_guide": partial(keys.guide, self.language),
        }

    def shown(self) -> Mapping[str, object]:
        return {"topic": self._topic}

    def act(self, action: Action) -> None:
        if (topic := action.get("topic")) in (*by_key(), _KEYS_TOPIC):
            self._topic = str(topic)

    def start_afresh(self) -> None:
        self._topic = ""


FEATURE = HowItWorks
