"""The page's papers and spreadsheets, as files for the browser to save."""

import base64
from collections.abc import Callable, Mapping

from host_sim.exhibit.session import Session
from host_sim.kit.options import NAMED_BRAIN, SavedBrains
from host_sim.kit.registry import KITS
from host_sim.language import N_
from matchbox.engine.history import History

File = dict[str, str]  # its name, its type, and its data in base64


def papers(
    session: Session,
    brains: Callable[[], Mapping[str, History]],
    what: str,
    options: Mapping[str, object],
) -> File | None:
    """Raises UserError. Each import waits until it is needed, for a quicker start."""
    titles = session.source.look().titles
    if what == "games":
        from host_sim.report.games_csv import games_csv

        return as_file("matchbox-games.csv", "text/csv", games_csv(brains().values(), titles))
    if what == "kit" and (kit := KITS.get(str(options.get("kit")))):
        wanted = kit.prints_saved and (options.get("saved") or options.get(NAMED_BRAIN))
        saved = SavedBrains(brains(), N_("this page"), titles) if wanted else None
        return as_file(f"matchbox-{kit.name}.pdf", "application/pdf", kit.pdf(options, saved))
    if what.startswith("experiment_") and session.experiments:
        from host_sim.exhibit.experiment.files import download

        made = download(session.experiments.bench, session.language, what, options)
        return as_file(*made) if made else None
    return None


def as_file(name: str, kind: str, data: bytes) -> File:
    return {"name": name, "type": kind, "data": base64.b64encode(data).decode()}
