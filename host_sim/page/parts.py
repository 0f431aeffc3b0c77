"""The page's parts, as HTML. Each has a template, and a place in the shell, of its own name."""

from collections.abc import Iterable
from functools import partial

from markupsafe import Markup

from host_sim.drawing import beads
from host_sim.games import explanations
from host_sim.language import Language
from host_sim.page import keys, markup
from host_sim.page.actions import KEYS_TOPIC
from host_sim.page.features.gadget import device
from host_sim.page.features.my_brains.steps import MyBrains
from host_sim.page.features.options.menus import menus
from host_sim.page.features.play import narration
from host_sim.page.features.play.offers import offer_buttons
from host_sim.page.features.save_and_print.losses import Saving
from host_sim.page.features.track_record.record import Record
from host_sim.page.looks.registry import brain_titles, look_of
from host_sim.page.refusals import Action, needs_asking, why_not
from host_sim.page.sources.displays import Displays
from host_sim.page.view import View
from host_sim.papers.kits.registry import KITS
from matchbox.controls import BUTTON_NAMES
from matchbox.ui.text import trouble_sentence

GROWING = ("brain", "record")  # all that a game of fast training changes
STEPPING = ("strip", "gadget", "game", "brain")  # all that one step of a slow game changes
PARTS = (
    *("header", "strip", "gadget", "game", "training", "brain", "record"),
    *("dialogs/help", "dialogs/menus", "dialogs/options", "dialogs/files", "dialogs/forget"),
    *("dialogs/brains", "dialogs/lesson", "dialogs/experiment", "dialogs/my-gadget"),
)
_GROWTH_MS = 70  # between redrawings in fast training; nobody can read numbers any faster
# What can change without touching any part but STEPPING.
_STEPS = {
    *("phase", "message", "legend", "position", "moves", "seat", "outcome", "box", "colour"),
    *("row", "learned", "taught", "down", "leaving", "picked", "pointed", "lifted"),
    *("ending_in", "dropping"),
}


class Parts:
    def __init__(self) -> None:
        self.html: dict[str, str] = {}
        self._drawn: dict[str, object] = {}  # what the HTML was made from
        self._since_drawn_ms = 0.0

    def pass_time(self, ms: float) -> None:
        self._since_drawn_ms += ms

    def redraw(self, view: View, displays: Displays | None, _: Language, saving: Saving) -> None:
        """Make the HTML again, if anything that it is made from has changed."""
        made_from = {
            **vars(view.gadget),
            **vars(view.choices),
            "games": [(each, each.generation) for each in (view.saved, *view.charted())],
            "link": (view.reading.link, view.reading.fetched),
            "watching": view.watching,
            "titles": view.reading.titles,
            "training": view.training,
            "case": displays
            and (displays.arrangement, len(displays.pixels), displays.pages is None),
            "down": displays and displays.down,
            "losses": dict(saving.store.undo),
            "language": _,
        }
        changed = {name for name, value in made_from.items() if self._drawn.get(name) != value}
        racing = view.gadget.phase == "training" or view.gadget.message == "fun.younger"
        only_grown = racing and changed <= {"generation", "games"}
        if not changed or (only_grown and self._since_drawn_ms < _GROWTH_MS):
            return
        if only_grown or changed <= _STEPS:
            self.html |= render(GROWING if only_grown else STEPPING, view, displays, _, saving)
        else:
            self.html = render(PARTS, view, displays, _, saving)
        self._drawn, self._since_drawn_ms = made_from, 0


def render(
    names: Iterable[str], view: View, displays: Displays | None, _: Language, saving: Saving
) -> dict[str, str]:
    """These parts, and every box on the shelf. `face` is None if the gadget cannot be seen."""
    look = look_of(view, _)

    def barred(action: Action) -> Markup:
        return markup.dimmed(why_not(view, _, action))

    def control(do: str, **arguments: object) -> Markup:
        action = {"do": do, **arguments}
        return markup.sends(action) + barred(action)

    trouble, boxes = view.gadget.trouble, look.boxes()
    small_box = partial(markup.small_box, _, look.folder, look.beads)
    context = {
        "view": view,
        "gadget": view.gadget,
        "look": look,
        "displays": displays,
        "control": control,
        "barred": barred,
        "sends": markup.sends,
        "boxes": boxes,
        "small_box": small_box,
        "brains": brain_titles(_, view.reading),
        "buttons": {name: beads.named(name) for name in BUTTON_NAMES},
        "trouble": trouble_sentence(trouble, _.code) if trouble else "",
        "explanations": explanations.about(view.game.kind, _, view.own_rules),
        "keys_topic": KEYS_TOPIC,
        "saving": saving,
        "kits": KITS.values(),
        # These take some working out, so only the template that needs one calls it.
        "story": partial(narration.story, view, look, _),
        "past_game": partial(narration.past_game, view, _),
        "scale": partial(device.scale, view, _),
        "shown": partial(device.shown, view),
        "legend": partial(device.legend, view, _),
        "mode_name": partial(device.mode_name, view, _),
        "menus": partial(menus, view, _),
        "offers": partial(offer_buttons, view, _),
        "needs_asking": partial(needs_asking, view),
        "my_brains": partial(MyBrains, view, _),
        "track_record": partial(Record, view, _),
        "key_guide": partial(keys.guide, _),
    }
    templates = markup.templates(_)
    html = {name: templates.get_template(f"{name}.html").render(context) for name in names}
    return html | {f"box/{index}": str(small_box(box)) for index, box in boxes.items()}
