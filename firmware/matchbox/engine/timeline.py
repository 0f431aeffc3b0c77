"""Time travel: a copy of a brain that can be wound to any generation of its history."""

from __future__ import annotations

from matchbox.engine.brain import Brain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from matchbox.engine.history import History
    from matchbox.engine.match import Match


class Timeline:
    """Starts at generation 0, or at the present if given the brain that the history made.

    It leaves that brain alone, unless it is told not to make a `copy`.
    """

    def __init__(self, history: History, present: Brain | None = None, copy: bool = True) -> None:
        if present:
            history.check_brain(present)
        self.history = history
        self.brain = (present.copy() if copy else present) if present else Brain(history.game)
        self.generation = history.generation if present else 0

    def to_the_start(self) -> None:
        """At once, where `go_to(0)` undoes every game."""
        self.brain.start_again()
        self.generation = 0

    def back(self) -> Match:
        """Undo one generation, and return its game."""
        match = self.history.match(self.generation)
        self.brain.unlearn(match)
        self.generation -= 1
        return match

    def forward(self) -> Match:
        """Redo one generation, and return its game."""
        match = self.history.match(self.generation + 1)
        self.brain.learn(match)
        self.generation += 1
        return match

    def go_to(self, generation: int) -> Brain:
        if not 0 <= generation <= self.history.generation:
            raise ValueError(f"there is no generation {generation}")
        while self.generation > generation:
            self.back()
        while self.generation < generation:
            self.forward()
        return self.brain
