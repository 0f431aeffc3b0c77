"""A visitors' log that a long fair has filled."""

from host_sim.chips.chance import seeded
from matchbox.engine.history import Pupil
from matchbox.engine.match import Match
from matchbox.storage.visit_record import KINDS, describe, seal

_DIFFERENT_GAMES = 23


def games_past_the_limit(pupil: Pupil, count: int) -> list[bytes]:
    """Records of games that all count in this brain's score, which is the most work to read."""
    randbelow, game, history = seeded(count), pupil.game, pupil.history
    matches = [Match(game, game.usual_seat) for _ in range(_DIFFERENT_GAMES)]
    for match in matches:
        match.play_on(pupil.brain, game.moves, randbelow, game.longest)
    facts = 0, KINDS.index("real"), history.generation, history.checksum(history.generation)
    return [
        seal(place, describe(matches[place % len(matches)], place // 3 + 1, *facts))
        for place in range(count)
    ]
