"""Runs on a Pico as its main.py: a visit to every mode of every game, watching the memory.

Whoever runs it adds a call to `tour`. The memory that this file takes counts against the firmware.
"""

import gc

from machine import Timer

from matchbox.controls import BLUE, GREEN, RED, WHITE
from matchbox.drivers.pico import Memory, Pico

HEAP = gc.mem_free()
memory = Memory()  # as main.py starts

from matchbox.gadget import Gadget
from matchbox.games import view_for

memory.started()
gadget = Gadget(Pico(), memory)
stage, saved = gadget.stage, gadget.saved
least = HEAP


def sample(_: object = None) -> None:
    global least
    gc.collect()
    least = min(least, gc.mem_free())


def report(stop: str) -> None:
    global least
    sample()
    print("\nfree", least, stop, saved.brains.pupil.game.name)
    least = HEAP


def run(ms: int) -> None:
    end = stage.now + ms
    while stage.now < end:
        gadget.step()
        if saved.troubles:
            saved.finish()  # the crash log
            raise RuntimeError(saved.troubles)


def press(*buttons: int) -> None:
    for button in buttons:
        stage.buttons.tap(button)
    while stage.buttons.waiting():
        run(20)
    run(100)


def until(*phases: str) -> None:
    """It takes the visitor's turns, unless that is what it is waiting for."""
    scene = stage.scene
    while scene.phase not in phases:
        if scene.phase == "visitor" and scene.match:
            press(*view_for(stage).buttons_for(max(scene.match.game.moves(scene.position))))
        run(20)
        scene = stage.scene


def enter(mode: str, *arguments: object) -> None:
    gadget.switch(mode, *arguments)
    run(20)
    run(100)  # the first wait may all have gone on loading


def visit_the_modes() -> None:
    enter("selftest")
    while stage.scene.mode == "selftest":
        press(RED, BLUE, GREEN, WHITE)
        run(200)
    for mode in ("toggle_lock", "settings_locked", "toggle_lock", "size", "settings"):
        enter(mode)
    press(BLUE, BLUE, GREEN)  # the warning before it forgets
    report("self-test, lock, Size and Settings")
    enter("play", True)
    press(RED)
    until("visitor")
    until("tints")
    enter("play_games", "younger", saved.brains.pupil.history.generation - 1)
    until("visitor")
    report("Play")
    enter("brain")
    run(1000)
    press(RED, GREEN, BLUE)
    report("Brain")
    for button in (RED, GREEN):
        enter("train", True)
        press(button)
        until("tints")
    report("Train")
    while stage.scene.message != "beat_me":  # a brain can also die, and then cannot be played
        enter("demo")
        press(GREEN)
        until("training")
        until("tints")
    press(RED)
    until("visitor")
    until("tints", "waiting")
    if stage.scene.offering:
        press(GREEN)
        until("visitor")
    report("Demo")


def tour(names: "list[str]", sampled: bool) -> None:
    """Unless `sampled`, the heap is collected only at each report, and so fragments as usual."""
    if sampled:
        Timer(-1, period=250, callback=sample)
    stage.speed = 2000
    for name in names:
        enter("play")
        saved.brains.choose(name)
        enter("play")
        report("choosing")
        visit_the_modes()
    print("\nfinished")
