"""A step of a guide, and those that every board shares. Sentences may have <b> tags."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from host_sim.language import N_

DOWNLOADS = "https://micropython.org/download/"


@dataclass(frozen=True)
class Step:
    key: str
    title: str
    todo: tuple[str, ...]
    check: str
    warning: str = ""
    links: Mapping[str, str] = field(default_factory=dict)  # which its first sentence leads to
    pictures: tuple[str, ...] = ()  # see pictures.py
    wires: str = ""  # the step of host_sim.boards.wiring's plan whose table it has


BUY = "buy"  # the step that has the list of parts

MICROPYTHON = Step(
    "micropython",
    N_("Put MicroPython on the Pico"),
    (
        N_("Download the newest release, a .uf2 file, for the name that is printed on your board:"),
        N_("Unplug the Pico. Hold down its white BOOTSEL button, plug it in, and let go."),
        N_(
            "A drive called RPI-RP2 or RP2350 appears among your files. Copy the .uf2 file onto it."
        ),
    ),
    N_(
        "The drive vanishes, and the computer may complain that it was not ejected. That means "
        "that it has worked."
    ),
    warning=N_("This may wipe a Pico that was used before. One that has MicroPython can skip it."),
    links={
        N_("Pico or Pico H"): f"{DOWNLOADS}RPI_PICO/",
        N_("Pico W or WH"): f"{DOWNLOADS}RPI_PICO_W/",
        "Pico 2": f"{DOWNLOADS}RPI_PICO2/",
        "Pico 2 W": f"{DOWNLOADS}RPI_PICO2_W/",
    },
    pictures=("bootsel",),
)
INSTALL = Step(
    "install",
    N_("Install the gadget's program"),
    (
        N_("Plug the Pico in without BOOTSEL. In My gadget, press <b>Connect</b>."),
        N_("If the browser shows a list of devices, choose <b>Board in FS mode</b>."),
        N_("Press <b>Install</b>, choose the picture of your board, and wait for the bar to fill."),
    ),
    N_("The page says that Matchbox Brain is installed."),
)
TEST = Step(
    "test",
    N_("Test the wiring"),
    (
        N_("Plug the gadget in. In My gadget, connect and press <b>Test the wiring</b>."),
        N_("Say what you see and hear, and press each button. This teaches the gadget its parts."),
        N_("If it finds a fault, it says what to do. Then test again."),
    ),
    N_("The page says that no faults were found."),
)

# In place of those three, for a browser that cannot reach a Pico.
READY_FILE = Step(
    "ready_file",
    N_("Put Matchbox Brain on the Pico"),
    (N_("Download the file for the name that is printed on your Pico:"), *MICROPYTHON.todo[1:]),
    MICROPYTHON.check,
    warning=N_("This erases everything on the Pico, including any brains that it has."),
    pictures=MICROPYTHON.pictures,
)
SELF_TEST = Step(
    "self_test",
    N_("Let it test itself"),
    (
        N_("Hold down the button that is M in the picture, while you turn the gadget on."),
        N_("Watch the lights turn red, then green, then blue."),
        N_("When it shows one, two, three and four lights, press 1, 2, 3 and M."),
    ),
    N_("It ends with green lights, and no orange ones."),
    pictures=("board",),
)


def first_game(red: str, blue: str, green: str) -> Step:
    """Given what this board's buttons are called."""
    return Step(
        "play",
        N_("Play your first game"),
        (
            N_(
                "The lights are a pile of 12 beads. To start, press {button}: 1 in the picture.",
                button=red,
            ),
            N_(
                "On your turn, press {one} to take 1 bead, {two} to take 2, or {three} to take 3.",
                one=red,
                two=blue,
                three=green,
            ),
            N_("Whoever takes the last bead loses. The brain learns from every game."),
        ),
        N_("The game ends, and is saved. From now on the gadget needs no computer."),
        pictures=("board",),
    )
