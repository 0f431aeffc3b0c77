"""A visitor with no browser, who reads a session's HTML and works the controls in it."""

import json
from functools import lru_cache
from html.parser import HTMLParser

from host_sim.language import ENGLISH
from host_sim.page.session import Session
from host_sim.page.sources.simulated import SimulatedGadget
from host_sim.saves.store import Store, on_the_gadget
from matchbox.controls import GREEN, LOCK_HOLD_MS, RED

TICK_MS = 50


class Reading(HTMLParser):
    """The words of some HTML, and the attributes of its elements."""

    def __init__(self, html):
        super().__init__()
        self.texts, self.elements = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append(dict(attrs) | {"tag": tag})

    def handle_data(self, data):
        self.texts += filter(None, [" ".join(data.split())])

    @property
    def text(self):
        return " ".join(self.texts)

    def actions(self):
        return [json.loads(each["data-action"]) for each in self.elements if "data-action" in each]


_reading = lru_cache(maxsize=1024)(Reading)  # most parts stay as they were


class Visitor:
    def __init__(self, source=None, language=ENGLISH, store=None):
        self.store = store or Store()
        self.source = source or SimulatedGadget(self.store, seed=1)
        self.session = Session(self.source, language, self.store, seed=1)
        self.do()

    @property
    def gadget(self):
        return self.session.view.gadget

    @property
    def stored(self):
        """The gadget's flash."""
        return {path: data for path, data in self.store.contents.items() if on_the_gadget(path)}

    def do(self, *actions, ms=0):
        self.frame = self.session.tick(ms, list(actions))

    def wait(self, ms):
        for _ in range(ms // TICK_MS):
            self.do(ms=TICK_MS)

    def until(self, condition):
        for _ in range(5000):
            if condition():
                return
            self.do(ms=TICK_MS)
        raise TimeoutError(self.read("game").text)

    def until_phase(self, *phases):
        self.until(lambda: self.gadget.phase in phases)

    def read(self, *parts):
        """Some parts of the page, or all of them."""
        names = parts or set(self.frame) - {"state", "lights", "screen", "events", "typing"}
        whole = Reading("")
        for name in sorted(names):
            part = _reading(self.frame[name])
            whole.texts += part.texts
            whole.elements += part.elements
        return whole

    def control(self, name):
        return next(each for each in self.read().elements if each.get("id") == name)

    def why_not(self, name):
        return self.control(name).get("aria-description", "")

    def click(self, *names):
        """Even a dimmed control's action is sent, as a browser that cannot be trusted might."""
        for name in names:
            self.do(json.loads(self.control(name)["data-action"]))

    def set(self, name, value):
        self.do({"do": "speed" if name == "speed" else "set", "name": name, "value": value})

    def hold(self, ms, *buttons):
        self.do(*({"do": "hold", "button": button, "down": True} for button in buttons))
        self.wait(ms)
        self.do({"do": "release_all"})

    def lock(self):
        self.hold(LOCK_HOLD_MS + 200, RED, GREEN)
        self.wait(2000)

    def train(self, control="train-all"):
        self.set("speed", 1000)
        self.click(control)
        self.until_phase("tints")
        self.set("speed", 100)

    def play_to_the_end(self):
        """Always the first move that is free."""
        while True:
            self.until_phase("visitor", "ending")
            if self.gadget.phase == "ending":
                return
            self.do({"do": "move", "move": self.gadget.history.game.moves(self.gadget.position)[0]})

    def beads(self):
        """The count beside each row of each of Nim's boxes, as the page shows it."""
        boxes = range(self.gadget.history.game.boxes)
        rows = (
            [text for text in self.read(f"box/{box}").texts[2:5] if text.isdigit()] for box in boxes
        )
        return [list(map(int, counts)) for counts in rows]


def beads_in(brain):
    game = brain.game
    return [[brain.counts(box)[c] for c in game.legal_colours(box)] for box in range(game.boxes)]
