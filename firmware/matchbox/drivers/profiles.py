"""Each board that the gadget runs on, as data. What only a computer needs is in host_sim/boards."""

from __future__ import annotations

from matchbox.controls import BLUE, GREEN, RED
from matchbox.drivers.wiring import PINS, count_held

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.drivers.board import Board


class Profile:
    def __init__(
        self,
        name: str,
        settings: dict[str, int | str],
        *,
        panel: tuple[int, int],
        cap_ma: int,
        left_to_right: tuple[int, ...] = (RED, BLUE, GREEN),
        least_ma: int = 0,
        motor_pin: int | None = None,
        inputs: tuple[int, ...] = (),
        held_low: tuple[int, ...] = (),
    ) -> None:
        self.name = name
        self.settings = settings  # those whose usual value is not the breadboard's
        self.panel = panel  # lights across, and down
        self.cap_ma = cap_ma  # for the lights, above what they draw when dark
        self.left_to_right = left_to_right  # the coloured buttons, which pick a board's columns
        self.least_ma = least_ma  # what they must draw, even at rest, or the power goes off
        self.motor_pin = motor_pin
        self.inputs = inputs  # pins that the board itself drives, so the Pico never may
        self.held_low = held_low  # if half of these read low against a pull-up, it is this board


def _pins(*numbers: int) -> dict[str, int | str]:
    parts = ("lights", "red", "blue", "green", "white", "sda", "scl", "piezo")
    return {parts[at] + "_pin": numbers[at] for at in range(len(PINS))}


BREADBOARD = Profile("breadboard", {}, panel=(8, 8), cap_ma=300)
PROFILES = (
    BREADBOARD,
    Profile(
        "zip96",
        # Left, Down, Right and B. It has no screen, but GP20 and GP21 have pads on its back.
        dict(
            _pins(7, 13, 12, 15, 2, 20, 21, 5),
            lights="panel",
            display="none",
            buttons_to="3v3",
            batteries="on",
        ),
        panel=(12, 8),
        cap_ma=200,
        motor_pin=4,
        inputs=(1, 2, 3, 12, 13, 14, 15),  # one version of it has a button on GP3
        # Only if it has resistors on its buttons, which is not published. Some may be pressed.
        held_low=(1, 2, 12, 13, 14, 15),
    ),
    Profile(
        "bitdoglab",
        # A, B, C and the joystick's click.
        dict(
            _pins(7, 5, 6, 10, 22, 2, 3, 21),
            lights="zigzag",
            panel_start="bottomright",
            batteries="on",
        ),
        panel=(5, 5),
        cap_ma=150,
        left_to_right=(RED, GREEN, BLUE),
        least_ma=25,  # with the rest, over the 70 mA below which some IP5306s switch off
        inputs=(5, 6, 10, 22, 26, 27, 28),  # buttons, the joystick and the microphone
        held_low=(21,),  # by the buzzer's transistor
    ),
)
BOARDS = tuple([profile.name for profile in PROFILES])


def profile_named(name: str) -> Profile:
    return PROFILES[BOARDS.index(name)]


def sensed(board: Board) -> str:
    """The board that the pins look like, found with inputs alone. It is only a guess."""
    for profile in PROFILES[1:]:
        if 2 * count_held(board, profile.held_low, 0) >= len(profile.held_low):
            return profile.name
    return BREADBOARD.name
