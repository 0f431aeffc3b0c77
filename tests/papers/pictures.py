"""Make the pictures of docs/lab.md: `uv run python -m tests.papers.pictures` (a few minutes)."""

import shutil
import tempfile
from pathlib import Path

import pdfplumber
from PIL import Image

from host_sim.drawing.booklet import Booklet
from host_sim.drawing.style import Paper, Style
from host_sim.lab.plan import make_plan
from host_sim.lab.running import run_experiment
from host_sim.papers.report.make import make_report
from host_sim.saves.saved_contents import Saved
from host_sim.science.typed_values import Flags
from tests.papers.brains import a_day_at_the_fair

IMAGES = Path(__file__).parents[2] / "docs" / "images"
CHARTS = [
    ("enough", Flags(games=600), {"curves-nim.png": "lab-enough.png"}),
    ("square", Flags(), {"square.png": "lab-square.png"}),
    ("backwards", Flags(), {"backwards.png": "lab-backwards.png"}),
    (
        "teachers",
        Flags(),
        {f"teachers-{g}.png": f"lab-teachers-{g}.png" for g in ("nim", "menace")},
    ),
    ("teachers", Flags(game="hexapawn", games=100), {"curves-hexapawn.png": "lab-hexapawn.png"}),
]
GAP = 14


def report_pages(folder):
    make_report(
        Saved({each.game.name: each for each in a_day_at_the_fair()}),
        folder / "report.pdf",
        Booklet("My results", Style(Paper.A4)),
    )
    with pdfplumber.open(folder / "report.pdf") as pdf:
        pages = [pdf.pages[n].to_image(80, antialias=True).original for n in (0, 2, 4)]
    width, height = pages[0].size
    sheet = Image.new("RGB", (len(pages) * (width + GAP) + GAP, height + 2 * GAP), "lightgrey")
    for n, page in enumerate(pages):
        sheet.paste(page, (GAP + n * (width + GAP), GAP))
    sheet.save(IMAGES / "report-pages.png", optimize=True)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        report_pages(Path(scratch))
        for question, flags, names in CHARTS:
            run_experiment(make_plan(question, flags), Path(scratch))
            for made, name in names.items():
                shutil.copyfile(Path(scratch, made), IMAGES / name)


if __name__ == "__main__":
    main()
