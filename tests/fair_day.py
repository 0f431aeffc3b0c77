"""A day at the fair, played on the page's gadget in virtual time."""

from functools import cache
from random import Random

from host_sim.saves.saved_contents import read_flash
from host_sim.saves.store import Store
from host_sim.simulator import Simulator


def play(sim, games, seed=0):
    luck = Random(seed)
    sim.command("speed", 10_000)
    for _ in range(games):
        sim.command("new_game")
        sim.step()
        while sim.scene.phase != "ending":
            sim.run(40)
            if sim.scene.phase == "visitor":
                now = sim.snapshot()
                sim.command("move", luck.choice(now.history.game.moves(now.position)))
                sim.until(lambda: sim.scene.phase != "visitor")
            if sim.scene.phase in ("lesson", "tints"):
                break
    sim.command("park")


@cache
def files_after(games):
    store = Store()
    play(Simulator(store, seed=1), games)
    assert len(read_flash(store).visits) == games
    return store.contents
