"""The Pico's 40 pins, which are the same on the Pico W, Pico 2 and Pico 2 W."""

# Numbered anticlockwise from the USB socket, seen from above.
_SIDES = (
    "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15",
    "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 GND GP28 VREF 3V3 EN GND VSYS VBUS",
)
NAMES = dict(enumerate(" ".join(_SIDES).split(), start=1))
PINS_A_SIDE = len(NAMES) // 2
_NUMBERS = {name: pin for pin, name in NAMES.items()}

VBUS, THREE_VOLTS = _NUMBERS["VBUS"], _NUMBERS["3V3"]
# Any ground would do. These are the nearest to each part's default pins.
LIGHTS_GROUND, BUTTONS_GROUND, OLED_GROUND, PIEZO_GROUND = 38, 13, 8, 18


def gpio(number: int) -> int:
    """The pin on the edge of the board that carries GP`number`."""
    return _NUMBERS[f"GP{number}"]
