"""The boxes and time travel, as the session uses them."""

from collections.abc import Mapping

from host_sim.page.feature import Feature
from host_sim.page.refusals import NO_PAST, Action
from matchbox.ui.text import trouble_sentence


class Boxes(Feature):
    parts = stepping = growing = ("brain",)
    free_actions = ("travel", "step", "point", "pick", "step_box", "group", "back")

    def context(self) -> Mapping[str, object]:
        trouble = self.view.gadget.trouble
        return {"trouble": trouble_sentence(trouble, self.language.code) if trouble else ""}

    def why_not(self, action: Action) -> str:
        travels = action["do"] in ("travel", "step")
        return self.language(NO_PAST) if travels and not self.view.latest else ""

    def act(self, action: Action) -> None:
        view, choices = self.view, self.view.choices
        boxes, groups = range(view.game.boxes), range(len(view.game.rules.start))
        match action:
            case {"do": "travel", "to": int(generation)}:
                view.travel_to(generation)
            case {"do": "step", "by": int(step)}:
                view.travel_to(view.generation + step)
            case {"do": "point", "box": int(box)} if box in boxes:
                choices.pointed = box
            case {"do": "point"}:
                choices.pointed = None
            case {"do": "pick", "box": int(box)} if box == choices.picked:
                choices.picked = choices.pointed = None
            case {"do": "pick", "box": int(box)} if box in boxes:
                view.pick(box)
            case {"do": "step_box", "by": int(step)}:
                start = boxes[-1 if step > 0 else 0] if choices.picked is None else choices.picked
                view.pick((start + step) % len(boxes))
            case {"do": "group", "group": int(group)} if group in groups:
                choices.group, choices.picked, choices.pointed = group, None, None
            case {"do": "back"}:
                choices.picked = choices.pointed = choices.travel = choices.lifted = None
                choices.dropping = None


FEATURE = Boxes
