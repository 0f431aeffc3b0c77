"""An experiment's data, for a spreadsheet."""

from host_sim.experiment.account import Account
from host_sim.experiment.comparison import charted_measure
from host_sim.experiment.variables import value_of
from host_sim.spreadsheet import Row, csv_bytes


def brains_csv(account: Account, title: str) -> bytes:
    """A row for each brain."""
    return csv_bytes(
        _naming(account, title, letter) | {"brain": number, **score._asdict()}
        for letter, side in account.sides.items()
        for number, score in enumerate(side.scores, 1)
    )


def curves_csv(account: Account, title: str) -> bytes:
    """A row for each point on the chart, with the lab's names for its columns."""
    measure = charted_measure(account.first)
    columns = ("generation", measure, f"{measure}_p10", f"{measure}_p90")
    return csv_bytes(
        _naming(account, title, letter) | dict(zip(columns, point, strict=True))
        for letter, side in account.sides.items()
        for point in side.curve
    )


def _naming(account: Account, title: str, letter: str) -> Row:
    changed = account.comparison.changed
    value = value_of(account.sides[letter].condition, changed)
    return {"experiment": title, "side": letter, "compared": changed, "value": value}
