"""The page's frame: a place for each part, and what it says while Python cannot be reached."""

from markupsafe import Markup

from host_sim.drawing import beads
from host_sim.drawing.chart import hex_colour
from host_sim.language import ENGLISH, N_, language
from host_sim.language.languages import NOTATIONS
from host_sim.page.feature import all_features
from host_sim.page.markup import templates

# Why the page cannot run, by its <html data-cause>.
_CAUSES = {
    "scripts": N_(
        "This page is not being allowed to run. Switch JavaScript on for it. If it is inside "
        "another site, or is a preview, download it and open the file."
    ),
    "site": N_(
        "The site that holds this page does not let it run. Download the page, and open the file."
    ),
    "damaged": N_(
        "Part of this page is missing or has been changed, as when a download is cut short. "
        "Reload it, or download it again. The work that you have saved is not harmed."
    ),
    "webassembly": N_(
        "This page needs WebAssembly, which is switched off in this browser. Make an exception "
        "for the page in the browser's security settings or Lockdown Mode, or use another "
        "browser. On a school's computer, ask whoever looks after it."
    ),
    "workers": N_(
        "This page needs a web worker, and the browser will not start one. Switch off any "
        "extension that blocks scripts here, or use another browser. On a school's computer, "
        "ask whoever looks after it."
    ),
    "old_browser": N_("This browser is too old to run this page. Update it, or use another."),
    "error": N_(
        "Matchbox Brain has stopped because of an error. Reload the page. If it happens again, "
        "close some other tabs, or try another browser."
    ),
}


def shell(head: str, tail: str) -> str:
    """`head` and `tail` are HTML, for the start of the head and the end of the body."""
    template = templates(ENGLISH).get_template("shell.html")
    three = [beads.named(name) for name in ("red", "blue", "green")]
    return template.render(
        head=Markup(head),
        tail=Markup(tail),
        beads=three,
        colours=[hex_colour(bead.rgb) for bead in three],
        dialogs=[name for feature in all_features().values() for name in feature.dialogs],
        causes=_CAUSES,
        why_it_failed=lambda _, cause: _(_CAUSES[cause]),
        every_language=list(map(language, NOTATIONS)),
    )
