"""The drawn gadget, as the session uses it."""

from collections.abc import Mapping
from functools import partial

from host_sim.page.feature import Feature
from host_sim.page.features.gadget import device
from host_sim.page.refusals import Action
from matchbox.controls import BUTTON_NAMES

_BUTTONS = range(len(BUTTON_NAMES))


class Gadget(Feature):
    parts = stepping = ("strip", "gadget")
    gadget_actions = ("hold", "release_all", "press")

    def context(self) -> Mapping[str, object]:
        view, _ = self.view, self.language
        return {
            "displays": self.session.source.displays(),  # None if the gadget cannot be seen
            "scale": partial(device.scale, view, _),
            "shown": partial(device.shown, view),
            "legend": partial(device.legend, view, _),
            "mode_name": partial(device.mode_name, view, _),
        }

    def shown(self) -> Mapping[str, object]:
        seen = self.session.source.displays()
        return {
            "case": seen and (seen.arrangement, len(seen.pixels), seen.pages is None),
            "down": seen and seen.down,
        }

    def at_once(self) -> Mapping[str, object]:
        """The "events" are the piezo's changes of pitch since the last frame."""
        seen, gadget = self.session.source.displays(), self.session.simulated
        return {
            "lights": device.lights(seen) if seen else [],
            "screen": device.screen(seen) if seen else "",
            "events": [{"tone": hertz} for hertz in gadget.notes()] if gadget else [],
        }

    def act(self, action: Action) -> None:
        gadget = self.gadget
        match action:
            case {"do": "hold", "button": int(button), "down": bool(down)} if button in _BUTTONS:
                gadget.hold(button, down)
            case {"do": "release_all"}:
                for button, down in enumerate(gadget.displays().down):
                    if down:
                        gadget.hold(button, False)
            case {"do": "press", "button": int(button)} if button in _BUTTONS:
                gadget.send("press", button)


FEATURE = Gadget
