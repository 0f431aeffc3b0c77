"""Which boxes a brain could ever have to open. A kit has no use for the others."""

from collections.abc import Iterable

from matchbox.engine.game import FIRST
from matchbox.engine.protocol import Game


def boxes_in_play(game: Game, seats: Iterable[int]) -> list[int]:
    """In order, for a brain that may sit in any of these seats."""
    waiting = [(game.start, seat == FIRST) for seat in seats]  # and whether the brain is to move
    seen, boxes = set(waiting), set()
    while waiting:
        position, brains_turn = waiting.pop()
        if game.result(position) is not None:
            continue
        if brains_turn and (opened := game.box(position)):
            boxes.add(opened[0])
        for move in game.moves(position):
            following = game.play(position, move), not brains_turn
            if following not in seen:
                seen.add(following)
                waiting.append(following)
    return sorted(boxes)
