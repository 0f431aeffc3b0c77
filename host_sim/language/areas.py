"""Which catalogue holds each of the code's sentences."""

from fnmatch import fnmatch
from functools import cache

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

from host_sim.language.notations import FOLDER
from matchbox.engine.registry import KINDS

# Each catalogue's source files, under host_sim/. A file belongs to the first that matches it.
AREAS = {
    **{kind.name: (f"*{kind.files}*",) for kind in KINDS[2:]},  # each later game has its own
    "mygadget": ("builds/*", "*my_gadget*", "*my-gadget*", "*mygadget*"),
    "parts": (
        "link/doctor/*",
        "kit/scale*",
    ),
    "build": ("kit/cover*", "wiring/*"),
    "lesson": (
        "explain/*",
        "*lesson*",
        "*class*",
        "games/nim/kit*",
        "games/nim/card.py",
        "kit/mat.py",
        "kit/shopping.py",
        "kit/tally.py",
    ),
    "paper": ("beads.py", "games/*", "kit/*", "report/*"),
    "experiment": ("*experiment/*",),
    "page": ("*",),
}
_METHODS = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


@cache
def templates() -> dict[str, Catalog]:
    """Each area's English. A sentence that several use is in the last of them, and only there."""
    found = list(
        extract_from_dir(
            FOLDER.parent,
            _METHODS,
            {"**.html": {"silent": "false"}},
            _KEYWORDS,
            comment_tags=["Translators:"],
            strip_comment_tags=True,
        )
    )
    seen, areas = Catalog(), {}
    for area in reversed(AREAS):
        areas[area] = template = Catalog()
        for path, _line, english, comments, context in found:
            if area_of(path) == area and (
                template.get(english, context) or not seen.get(english, context)
            ):
                template.add(english, None, [(path, 0)], auto_comments=comments, context=context)
                seen.add(english, context=context)
    return areas


def area_of(path: str) -> str:
    return next(area for area, files in AREAS.items() if any(fnmatch(path, f) for f in files))
