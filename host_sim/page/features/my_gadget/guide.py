"""Which way to a gadget somebody is following, and how far they have got. A reload keeps it."""

from collections.abc import MutableMapping
from dataclasses import replace

from host_sim.boards.guides.steps import INSTALL, MICROPYTHON, READY_FILE, SELF_TEST, TEST, Step
from host_sim.boards.guides.ways import WAYS
from host_sim.saves.unfinished import Unfinished
from host_sim.usb.install.which_board import links_for


class Guide:
    """With no `board`, nobody is following one."""

    def __init__(self, work: MutableMapping[str, bytes]) -> None:
        self.by_ready_file = False  # the browser cannot reach a Pico, but its site has those files
        self._place = Unfinished(work, "gadget")

    @property
    def board(self) -> str:
        return next((board for board in WAYS if board == self._place.kept.get("board")), "")

    @property
    def steps(self) -> list[Step]:
        steps = WAYS[self.board].steps
        if not self.by_ready_file:
            return list(steps)
        ready = replace(READY_FILE, links=links_for(self.board))
        instead = {MICROPYTHON.key: ready, TEST.key: SELF_TEST}
        return [instead.get(step.key, step) for step in steps if step is not INSTALL]

    @property
    def at(self) -> int:
        keys, key = [step.key for step in self.steps], self._place.kept.get("step")
        return keys.index(key) if key in keys else 0

    def go_to(self, board: str, step: str) -> None:
        if board in WAYS:
            self._place.keep({"board": board, "step": step[:20]})

    def leave(self) -> None:
        self._place.keep({})
