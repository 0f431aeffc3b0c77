"""A visitor at a ZIP96, who knows only what its 96 lights show. It may be simulated or emulated."""

from host_sim.readout import rows
from matchbox.controls import BLUE, GREEN, RED

# Written out here, and not taken from the firmware, as a person has only their eyes.
SHAPES = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "go": "#.. ##. ### ##. #..",
    "?": "##. ..# .#. ... .#.",
    "!": "# # # . #",
    "+": ".#. ### .#.",
    "back": "..# .## ### .## ..#",
    "box": "####### #.....# #.....# #.....# #######",
    "face": ".#.#. .#.#. ..... #...# .###.",
    "robot": ".#.#. ##### #.#.# ##### #...#",
    "cup": "##### ##### .###. ..#.. .###.",
    "bin": "..#.. ##### .#.#. .#.#. .###.",
    "sun": "#.#.# .###. ##### .###. #.#.#",
    "padlock": ".###. .#.#. ##### ##.## #####",
    "hourglass": "#### .##. .... .##. ####",
    "ME": "#...#.### ##.##.#.. #.#.#.##. #...#.#.. #...#.###",
    "YO": "#.#..#. #.#.#.# .#..#.# .#..#.# .#...#.",
}
BUTTONS = {"R": RED, "B": BLUE, "G": GREEN}


def shows(picture, shape, colour):
    """Whether the lights of one colour make a shape, anywhere."""
    art = SHAPES[shape].split()
    inked = ["".join("#" if light == colour else "." for light in row) for row in picture]
    return any(
        all(inked[y + down][x : x + len(row)] == row for down, row in enumerate(art))
        for y in range(1, len(inked) - len(art) + 1)
        for x in range(len(inked[0]))
    )


class Visitor:
    def __init__(self, seen, press, run):
        self._seen, self._press, self._run = seen, press, run
        self.hints = 0

    def look(self):
        self._run(300)
        return rows(self._seen(), 12)

    def plays(self, button):
        """Takes one bead unless it is told better, until the next offer. Returns who won."""
        self._press(button)
        winner = None
        for _ in range(600):
            picture = self.look()
            if shows(picture, "cup", "W"):
                winner = "me" if shows(picture, "face", "Y") else winner
                winner = "the brain" if shows(picture, "robot", "P") else winner
            elif winner and shows(picture, "go", "R") and shows(picture, "back", "G"):
                return winner
            elif shows(picture, "box", "Y"):  # my own box, with its advice beside it
                advice = [at for n, at in zip("123", BUTTONS, strict=True) if shows(picture, n, at)]
                self.hints += len(advice)
                self._press(BUTTONS[advice[0]] if advice else RED)
                self._run(300)
            elif shows(picture, "1", "R") and shows(picture, "2", "B"):
                self._press(RED)
                self._run(300)
            elif all(shows(picture, "1", colour) for colour in BUTTONS):
                self._press(RED)
        raise TimeoutError("the game never ended")
