"""The board pages of a lab's folder, with words that were typed as flags."""

from collections.abc import Mapping
from pathlib import Path

from host_sim.drawing.booklet import Booklet
from host_sim.language.errors import UserError
from host_sim.papers.experiment_pages import add_experiment
from host_sim.papers.report.lab_folder import read_lab
from host_sim.science.experiment.write_up import PIECES, tidied


def add_lab(booklet: Booklet, folder: Path, typed: Mapping[str, str]) -> list[str]:
    """Returns any warnings."""
    words = {name: tidied(text) for name, text in typed.items()}
    for name, text in words.items():
        if len(text) > PIECES[name].longest:
            raise UserError(
                f"--{name} has {len(text):,} characters, and there is room for "
                f"{PIECES[name].longest}. Shorten it."
            )
    comparisons, left_out = read_lab(folder)
    add_experiment(booklet, words, comparisons)
    if not left_out:
        return []
    return [
        f"That run has {len(comparisons) + left_out} comparisons, and only the first "
        f"{len(comparisons)} are printed. Run the lab with fewer --piles to print the others."
    ]
