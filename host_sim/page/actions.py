"""What the page may ask for. An action comes from a browser, so its shape is checked here."""

from host_sim.games.explanations import BY_KEY
from host_sim.language import ENGLISH
from host_sim.page.features.options.menus import menus
from host_sim.page.refusals import Action, needs_asking
from host_sim.page.sources.simulated import SimulatedGadget
from host_sim.page.view import Editing, View
from host_sim.saves.undo import Undo
from matchbox.controls import BLUE, BUTTON_NAMES, GREEN, RED
from matchbox.engine.registry import SIZED

KEYS_TOPIC = "keys"  # the page of the help that lists them
_BUTTONS = range(len(BUTTON_NAMES))
_END_A_GAME = ("new_game", "demo", "train", "choose", "play_younger", "next_visitor")


def look_about(view: View, action: Action) -> None:
    """An action that changes only where the visitor is looking."""
    choices, boxes = view.choices, range(view.game.boxes)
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
        case {"do": "lift", "square": int(square)}:
            choices.lifted = None if square == choices.lifted else square
        case {"do": "group", "group": int(group)} if group in range(len(view.game.rules.start)):
            choices.group, choices.picked, choices.pointed = group, None, None
        case {"do": "chart", "strength": bool(strength)}:
            choices.strength = strength
        case {"do": "explain", "topic": str(topic)} if topic in (*BY_KEY, KEYS_TOPIC):
            choices.topic = topic
        case {"do": "brains", "step": "list" | "make" as to}:
            choices.editing = Editing(to)
        case {"do": "brains", "step": "copy" | "rename" | "delete" as to, "brain": str(key)} if (
            key in view.reading.titles or (to == "copy" and key in SIZED.names)
        ):
            choices.editing = Editing(to, key)
        case {"do": "back"}:
            choices.picked = choices.pointed = choices.travel = choices.lifted = None
            choices.dropping = None


def work(gadget: SimulatedGadget, view: View, undo: Undo, action: Action) -> None:
    """An action on the gadget, which raises ValueError if it is one that the gadget refuses."""
    view.choices.dropping = None
    match action:
        case {"do": "choose", "brain": view.gadget.chosen} if not view.spare:
            pass
        case {"do": do} if do in _END_A_GAME and view.has_moved and not action.get("sure"):
            view.choices.dropping = action
        case {"do": "set", "name": "board"} if view.has_moved and action in _offered(view):
            view.choices.dropping = action
        case {"do": "set", "name": "board", "value": str(board), "sure": True}:
            gadget.send("set", "board", board)
        case {"do": "new_game"} if view.playing and not view.has_moved and not view.gadget.fun:
            pass  # it is one already
        case {"do": "hold", "button": int(button), "down": bool(down)} if button in _BUTTONS:
            gadget.hold(button, down)
        case {"do": "release_all"}:
            for button, down in enumerate(gadget.displays().down):
                if down:
                    gadget.hold(button, False)
        case {"do": "press", "button": int(button)} if button in _BUTTONS:
            gadget.send("press", button)
        case {"do": "new_game" | "demo" | "lock" | "next_visitor" as command}:
            gadget.send(command)
        case {"do": "stop"} if view.training:
            gadget.send("stop")
        case {"do": "move", "move": int(move)}:
            gadget.send("move", move)
        case {"do": "train", "button": int(button)}:
            _train(gadget, view, undo, button, sure=bool(action.get("sure")))
        case {"do": "play_younger", "generation": int(generation)}:
            gadget.send("play_younger", generation)
            view.choices.travel = None
        case {"do": "choose", "brain": str(name)}:
            gadget.send("choose", name)
        case {"do": "forget", "brain": view.gadget.chosen}:  # and not one chosen since it asked
            gadget.send("forget")
        case {"do": "speed", "value": int(percent)} if action in _offered(view):
            gadget.send("speed", percent)
        case {"do": "set", "name": name, "value": int() | str() as value} if action in _offered(
            view
        ):
            gadget.send("set", name, value)


def _train(gadget: SimulatedGadget, view: View, undo: Undo, button: int, sure: bool) -> None:
    if button not in (RED, BLUE, GREEN) or (needs_asking(view, button) and not sure):
        return
    if needs_asking(view, button):
        undo.keep_untrained(view.gadget.chosen)
    gadget.send("train", button)


def _offered(view: View) -> list[Action]:
    """Every change that a menu offers. The pins, for instance, are not among them."""
    return [
        menu.choice(value)
        for menu in menus(view, ENGLISH).values()
        for value in menu.options
        if value != menu.value
    ]
