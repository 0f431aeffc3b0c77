"""The wiring tests of `matchbox doctor`. Each fault names the wire to check."""

from host_sim import pinout
from host_sim.link.checkup import Checkup
from host_sim.link.probes import PRESS_S, Probes
from matchbox.controls import BUTTON_NAMES
from matchbox.drivers.layout import PANEL_SIDE, pixel_count
from matchbox.drivers.wiring import MOST_PIXELS, USABLE_PINS
from matchbox.storage.settings import CHOICES, Settings

_LEVEL = 24  # of 255: one colour of every light at this is well inside the current cap
_COLOURS = {"red": (_LEVEL, 0, 0), "green": (0, _LEVEL, 0), "blue": (0, 0, _LEVEL)}
FIVE_VOLTS, THREE_VOLTS = f"VBUS (pin {pinout.VBUS})", f"3V3 (pin {pinout.THREE_VOLTS})"


def pin_name(gp: int) -> str:
    return f"GP{gp} (pin {pinout.gpio(gp)})"


def check_lights(checkup: Checkup, probes: Probes, settings: Settings) -> None:
    checkup.begin("Lights")
    pin = settings.number("lights_pin")
    data = f"the data wire from {pin_name(pin)}, through its resistor, to DIN"
    power = f"the 5V wire from {FIVE_VOLTS}, and that its diode's stripe is away from the Pico"
    dark = f"Nothing lights. Check {data}, at the end that the arrows leave; {power}; and GND."
    if probes.grounded([pin]):
        dark = (
            f"Nothing lights, and {pin_name(pin)} is held low. Either the lights have no power: "
            f"check {power}. Or {data} touches ground."
        )
    faults = {
        "Nothing lights": dark,
        "They stop part way along": "The chain breaks at the last lit light or the first dark "
        "one. Look for a cracked joint there; otherwise the lights need replacing.",
        "They flicker, or a few are another colour": f"Press in the GND wire, then {data}. Keep "
        "that wire under half a metre. If they still flicker, add a 74AHCT125 level shifter.",
        "They are steady, but in other colours": "These are not WS2812B lights (they may be RGBW, "
        "or WS2811). Get the ones in the parts list.",
    }
    for name, colour in _COLOURS.items():
        if checkup.attended:
            probes.light(pin, [colour] * MOST_PIXELS)
        answer = checkup.ask(f"Are all the lights {name}?", ["Yes", *faults])
        if answer != 0:
            probes.light(pin, [])
            return (
                checkup.skip() if answer is None else checkup.fault([*faults.values()][answer - 1])
            )
    _check_arrangement(checkup, probes, settings)
    probes.light(pin, [])
    return None


def _check_arrangement(checkup: Checkup, probes: Probes, settings: Settings) -> None:
    probes.light(settings.number("lights_pin"), [_COLOURS["green"]] * (PANEL_SIDE + 1))
    shapes = {
        "strip": f"{PANEL_SIDE + 1} in a line, on a strip",
        "panel": "A row of a panel, and one beside the corner where the data goes in",
        "zigzag": "A row of a panel, and one beside the far end of that row",
    }
    answer = checkup.ask("Which lights are on now?", [*shapes.values()])
    if answer is None:
        checkup.skip()
    elif (seen := [*shapes][answer]) != settings.word("lights"):
        checkup.fault(f"They are set up as another shape. Run: matchbox set lights={seen}")
    else:
        checkup.fine(f"{pixel_count(seen)} lights work.")


def check_buttons(checkup: Checkup, probes: Probes, settings: Settings) -> None:
    """Every spare pin is watched too, to find a wire that is in the wrong hole."""
    checkup.begin("Buttons")
    pins = {name: settings.number(f"{name}_pin") for name in BUTTON_NAMES}
    others = [pin for pin in USABLE_PINS if pin != settings.number("lights_pin")]
    stuck = probes.grounded(others)
    watched = [pin for pin in others if pin not in stuck]
    silent = []
    for name, pin in pins.items():
        if pin in stuck:
            checkup.fault(
                f"The {name} button reads as pressed all the time, so {pin_name(pin)} is joined "
                "to ground. Its two wires must go to opposite corners of the button."
            )
        elif checkup.attended:
            checkup.note(f"Press the {name} button, and let go (within {PRESS_S} seconds).")
            if pressed := probes.next_press(watched):
                _judge_press(checkup, name, pressed, pins)
            else:
                checkup.note("Nothing happened.")
                silent.append(name)
    if not checkup.attended:
        checkup.skip()
    elif len(silent) == len(pins):
        checkup.fault("No button answers. Check the wire from a GND pin to the rail they share.")
    else:
        for name in silent:
            checkup.fault(
                f"The {name} button does not answer. Press it firmly into the board, then check "
                f"its wire to {pin_name(pins[name])} and its wire to ground."
            )


def _judge_press(checkup: Checkup, name: str, pressed: list[int], pins: dict[str, int]) -> None:
    pin = pins[name]
    if pressed == [pin]:
        checkup.fine(f"{name} works.")
    elif len(pressed) > 1:
        checkup.fault(
            f"The {name} button presses {' and '.join(map(pin_name, pressed))} together, so "
            f"their wires touch. It should reach only {pin_name(pin)}."
        )
    else:
        owner = "".join(f", {other}'s pin" for other in pins if pins[other] == pressed[0])
        checkup.fault(
            f"The {name} button's wire is on {pin_name(pressed[0])}{owner}. "
            f"Move it to {pin_name(pin)}."
        )


def check_screen(checkup: Checkup, probes: Probes, settings: Settings) -> None:
    checkup.begin("Screen")
    sda, scl, chip = (
        settings.number("sda_pin"),
        settings.number("scl_pin"),
        settings.word("display"),
    )
    wires = {sda: f"the SDA wire to {pin_name(sda)}", scl: f"the SCL wire to {pin_name(scl)}"}
    power = f"VCC to {THREE_VOLTS}, and GND"
    low = probes.grounded(wires)  # with SDA held low, anything would seem to answer
    answers = not low and probes.screen_answers(sda, scl)
    if chip == "none" and answers:
        checkup.fault(f"One is fitted, but not used. Run: matchbox set display={_chips()[0]}")
    elif chip == "none":
        checkup.note("None is fitted, as the settings say.")
    elif answers:
        _check_picture(checkup, probes.show(sda, scl, chip, "Matchbox Brain"), chip, power)
    elif not low and probes.screen_answers(scl, sda):
        checkup.fault(f"SDA and SCL are swapped. Move {wires[sda]}, and {wires[scl]}.")
    elif (fitted := checkup.ask("No screen answers. Is one fitted?", ["Yes", "No"])) is None:
        checkup.note("None answers, which is right if none is fitted.")
    elif fitted == 1:
        checkup.note("The gadget works without one.")
    elif len(low) == 1:
        checkup.fault(f"Check {wires[low[0]]}: something joins it to ground.")
    else:
        checkup.fault(f"It does not answer. Check {power}; then {wires[sda]}, and {wires[scl]}.")


def _check_picture(checkup: Checkup, drawn: bool, chip: str, power: str) -> None:
    if not drawn:
        checkup.fault(f"It answers, then stops. Press in SDA and SCL, then {power}.")
        return
    question = "Does the screen show words, in a frame with all four edges?"
    answer = checkup.ask(question, ["Yes", "It is speckled, or an edge is missing", "It is blank"])
    swap = f"matchbox set display={next(other for other in _chips() if other != chip)}"
    if answer is None:
        checkup.fine("it answers.")
        checkup.skip()
    elif answer == 0:
        checkup.fine("the screen works.")
    elif answer == 1:
        checkup.fault(f"It has the other kind of chip. Run: {swap}")
    else:
        checkup.fault(f"It answers but is blank. Check {power}. If they are right, run: {swap}")


def _chips() -> list[str]:
    return [str(chip) for chip in CHOICES["display"] if chip != "none"]


def check_sound(checkup: Checkup, probes: Probes, settings: Settings) -> None:
    checkup.begin("Sound")
    pin = settings.number("piezo_pin")
    answers = ["Yes", "Nothing", "One note, or a rasp", "No piezo is fitted", "Play it again"]
    answer: int | None = len(answers) - 1
    while answer == len(answers) - 1:
        if checkup.attended:
            probes.play_scale(pin)
        answer = checkup.ask("Did you hear a rising scale?", answers)
    if answer is None:
        checkup.skip()
    elif answer == 0:
        checkup.fine("the piezo works.")
        if settings.word("sound") == "off":
            checkup.note("The gadget's sound is off. To hear it, run: matchbox set sound=on")
    elif answer == 1:
        checkup.fault(
            f"Check the resistor from {pin_name(pin)} to the piezo, and the wire from the "
            "piezo's other leg to GND."
        )
    elif answer == 2:
        checkup.fault("That is an active buzzer, which has one note. Use a passive piezo.")
    else:
        checkup.note("The gadget works without one.")
