"""Every game that some brains have learned from, as a CSV file."""

from collections.abc import Iterable, Iterator, Mapping

from host_sim.files.spreadsheet import Row, csv_bytes
from host_sim.games.registry import PROFILES
from host_sim.science.past_generations import Past
from matchbox.engine.game import DRAW, FIRST, LOSS, VISITOR, WIN
from matchbox.engine.history import History
from matchbox.engine.match import Match

COLUMNS = (
    *("game", "generation", "against", "teacher", "brain_seat"),
    *("result", "resigned", "moves", "win_rate", "strength"),
)
_RESULTS = {WIN: "won", DRAW: "drew", LOSS: "lost"}


def games_csv(histories: Iterable[History], titles: Mapping[str, str] | None = None) -> bytes:
    """A named brain goes by its title. With no games at all, it holds only the heading."""
    return csv_bytes(games_rows(histories, titles or {}), COLUMNS)


def games_rows(histories: Iterable[History], titles: Mapping[str, str]) -> Iterator[Row]:
    return (row for each in histories for row in _rows(each, titles))


def written_moves(match: Match) -> str:
    """With dashes, slashes or commas, a spreadsheet would see dates and numbers."""
    return " > ".join(str(PROFILES[match.game.kind].written(move)) for move in match.moves)


def _rows(history: History, titles: Mapping[str, str]) -> Iterator[Row]:
    game, past = history.game, Past(history)
    wins, strengths = rates(history.outcomes(), WIN, PROFILES[game.kind].window), past.strengths()
    for generation, match in enumerate(past.matches(), 1):
        assert match.outcome is not None
        yield {
            "game": titles.get(game.name, game.name),
            "generation": generation,
            "against": "person" if match.opponent == VISITOR else "teacher",
            "teacher": None if match.opponent == VISITOR else match.opponent,
            "brain_seat": "first" if match.seat == FIRST else "second",
            "result": _RESULTS[match.outcome],
            "resigned": int(game.result(match.position) is None),
            "moves": written_moves(match),
            "win_rate": wins[generation - 1],
            "strength": strengths[generation] if strengths else None,
        }


def rates(outcomes: bytes, outcome: int, window: int) -> list[float]:
    """After each game, the share of the latest games that ended this way."""
    ends = range(1, len(outcomes) + 1)
    return [outcomes.count(outcome, max(end - window, 0), end) / min(end, window) for end in ends]
