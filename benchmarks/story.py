"""How long the story takes seeded visitors of mixed skill, who read only the lights.

uv run python -m benchmarks.story [VISITORS]
"""

import sys
from statistics import median

from host_sim.chips.flash import Files, FlashChip
from host_sim.simulator import Simulator
from matchbox.drivers.flash import Flash
from matchbox.storage.settings import SETTINGS_FILE
from tests.gadget.story_visitors import MIX, Visit, kind_of_visitor, visit

BOARDS = ("", "board = zip96", "board = bitdoglab", "lights = panel")
_BOARD_CHANGES_EVERY = sum(MIX.values()) + 1  # so that each kind of visitor meets each board


def one_visit(seed: int) -> Visit:
    chip, board = FlashChip(), BOARDS[seed // _BOARD_CHANGES_EVERY % len(BOARDS)]
    Flash(Files(chip)).replace(SETTINGS_FILE, [board.encode()])
    sim = Simulator(chip, seed=seed, oled=False)
    sim.run(300)
    notes = visit(sim, kind_of_visitor(seed), seed)
    finished = notes.steps[-1] == "end" and notes.unbeatable_s
    walked_away = kind_of_visitor(seed) == "leaver" and notes.ended_in == "inviting"
    if sim.gadget.crashes or sim.scene.mode != "play" or not (finished or walked_away):
        sys.exit(f"Visitor {seed} ended badly: {notes}")
    return notes


def row(name: str, visits: list[Visit]) -> str:
    met = [each.unbeatable_s for each in visits if each.unbeatable_s]
    ends = [each.seconds for each in visits if each.steps[-1] == "end"]
    figures = [
        f"{median(times):.0f}; {max(times):.0f}" if times else "none" for times in (met, ends)
    ]
    return f"| {name} | {len(visits)} | {figures[0]} | {len(ends)} | {figures[1]} |"


def main(count: str = "200") -> None:
    visits = [one_visit(seed) for seed in range(int(count))]
    print("| Kind | Visitors | Unbeatable, s: median; worst | Finished | The end, s: the same |")
    for kind in MIX:
        print(row(kind, [each for n, each in enumerate(visits) if kind_of_visitor(n) == kind]))
    print(row("all", visits))
    for step in ("lucky", "missed", "not_that", "upset"):
        print(f"{sum(step in each.steps for each in visits)} met the step {step}")


if __name__ == "__main__":
    main(*sys.argv[1:])
