"""How fast the lab is: `uv run python benchmarks/lab.py [--menacepy FOLDER] [--quick]`.

It takes about four minutes on two cores, needs Linux or macOS, and fails if a target is missed.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from host_sim.lab.cores import cores
from host_sim.lab.plan import make_plan
from host_sim.science.training import train
from host_sim.science.typed_values import Flags

SCALE = 10
_BRAINS, _GAMES, _ROUNDS = 10, 1000, 3
# Run in the other project's folder, so that its modules are found and never meet ours.
_THEIRS = f"""
import time
from bots import Rando
from game import Game
from menace import MENACE
games = [Game(MENACE(), Rando()) for _ in range({_BRAINS})]
start = time.process_time()
for game in games:
    for _ in range({_GAMES}):
        game.play()
print(time.process_time() - start)
"""


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float  # of all its processes
    megabytes: float  # at the peak of its largest process


def lab(*flags: str) -> Cost:
    """Run the whole command, charts and all."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", "from host_sim.cli import main; main()", "lab", *flags]
        start = time.perf_counter()
        child = subprocess.Popen([*command, "--out", folder], stdout=subprocess.DEVNULL)
        _, child.returncode, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
    if child.returncode:
        sys.exit("matchbox lab failed.")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"matchbox lab {' '.join(flags):<14} {wall:6.1f} s, "
        f"{usage.ru_utime + usage.ru_stime:6.1f} s of CPU, {megabytes:4.0f} MB"
    )
    return Cost(wall, usage.ru_utime + usage.ru_stime, megabytes)


def our_speed() -> float:
    """Games a second of CPU, with the setting up of each brain and the lab's measuring."""
    flags = Flags(game="menace", teachers="random", games=_GAMES)
    condition = make_plan("enough", flags).conditions[0]
    start = time.process_time()
    train(condition, range(_BRAINS))
    return _BRAINS * _GAMES / (time.process_time() - start)


def their_speed(folder: Path) -> float:
    """Games a second of CPU, leaving out the setting up."""
    command = [sys.executable, "-B", "-c", _THEIRS]
    return _BRAINS * _GAMES / float(subprocess.check_output(command, cwd=folder))


def check(what: str, figure: float, least: float = 0, most: float = float("inf")) -> bool:
    met = least <= figure <= most
    target = f"at least {least:g}" if least else f"at most {most:g}"
    print(f"{'ok    ' if met else 'MISSED'} {what}: {figure:.2f} ({target})")
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--menacepy", type=Path, help="your copy of mscroggs/MENACEpy")
    parser.add_argument("--quick", action="store_true", help="leave out the ten-times runs")
    options = parser.parse_args()
    if options.menacepy and not (options.menacepy / "menace" / "menace.py").is_file():
        parser.error(f"{options.menacepy} is not a copy of MENACEpy")

    print(f"Python {sys.version.split()[0]}, {cores()} cores, load {os.getloadavg()[0]:.1f}")
    ours = theirs = 0.0
    for _ in range(_ROUNDS):  # turn about, so that a busy spell slows both
        ours = max(ours, our_speed())
        theirs = max(theirs, their_speed(options.menacepy)) if options.menacepy else 0
    print(f"MENACE against random, one core: {ours:,.0f} games a second")
    met = []
    if theirs:
        print(f"MENACEpy against random, one core: {theirs:,.0f} games a second")
        met.append(check("times as fast as MENACEpy", ours / theirs, least=5))

    usual = lab()
    met.append(check("seconds for the default experiment", usual.wall, most=20))
    if not options.quick:
        condition = make_plan("enough", Flags()).conditions[0]
        brains = lab("--brains", str(SCALE * condition.brains))
        games = lab("--games", str(SCALE * condition.games))
        met += [
            check(f"CPU for {SCALE}x the brains", brains.cpu / usual.cpu, most=1.15 * SCALE),
            check(f"CPU for {SCALE}x the games", games.cpu / usual.cpu, most=1.15 * SCALE),
            check(f"memory for {SCALE}x the brains", brains.megabytes / usual.megabytes, most=1.1),
        ]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
