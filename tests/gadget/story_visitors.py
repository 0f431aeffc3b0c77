"""Visitors to the story, who know only what the first twelve lights show, on any board."""

import re
from dataclasses import dataclass, field
from random import Random

from host_sim.readout import letters
from host_sim.simulator import Simulator
from matchbox.controls import BLUE, GREEN, RED, STORY_HOLD_MS

# Each kind of visitor, and how many there are in twenty.
MIX = {"expert": 2, "sees_the_end": 7, "guesser": 6, "one_colour": 2, "masher": 2, "leaver": 1}
_LOOK_MS = 250
_MY_TURN = re.compile(r"P(?:o*([RBG]+))?\.*")
_LONGEST_MS = 600_000


@dataclass
class Visit:
    """What somebody who could see inside the gadget noted. The visitor never reads it."""

    steps: list[str] = field(default_factory=list)
    unbeatable_s: float | None = None
    seconds: float = 0
    ended_in: str = ""  # Play's phase


def kind_of_visitor(seed: int) -> str:
    kinds = [kind for kind, count in MIX.items() for _ in range(count)]
    return kinds[seed % len(kinds)]


def visit(sim: Simulator, kind: str, seed: int) -> Visit:
    """From holding blue until the gadget is back in Play."""
    random, notes, start = Random(seed), Visit(), sim.clock.ms
    favourite = random.choice((RED, BLUE, GREEN))
    leaves_at = start + (random.randrange(150_000) if kind == "leaver" else _LONGEST_MS)
    seen, decided_at = "", 0.0
    sim.hold(STORY_HOLD_MS + 100, BLUE)
    while sim.scene.mode == "story" and sim.clock.ms < start + _LONGEST_MS:
        if notes.steps[-1:] != [sim.scene.step]:
            notes.steps.append(sim.scene.step)
            if sim.scene.step == "unbeatable":
                notes.unbeatable_s = (sim.clock.ms - start) / 1000
        lights = letters(sim.strip.seen[:12])
        if lights != seen:
            seen, decided_at = lights, sim.clock.ms + random.randrange(1000, 5000)
        if kind == "masher" and random.random() < 0.5:
            sim.press(random.choice((RED, BLUE, GREEN)))
        elif decided_at <= sim.clock.ms < leaves_at and _MY_TURN.fullmatch(lights):
            sim.press(favourite if kind == "one_colour" else _choose(kind, lights, random))
            seen = ""
        sim.run(_LOOK_MS)
    notes.seconds = (sim.clock.ms - start) / 1000
    sim.run(_LOOK_MS)  # for Play to begin
    notes.ended_in = sim.scene.phase
    return notes


def _choose(kind: str, lights: str, random: Random) -> int:
    pile, colours = len(lights.rstrip(".")), set(lights) & set("RBG")
    if len(colours) == 1 and pile > 2:  # a hint
        return "RBG".index(colours.pop())
    can_see = kind == "expert" or (kind != "guesser" and pile <= 4)
    return (pile - 2) % 4 if can_see and pile % 4 != 1 else random.choice((RED, BLUE, GREEN))
