"""Each screen of My gadget, as a parent reaches it with a Pico on the bench."""

from unittest.mock import patch

from host_sim.boards.guides.ways import WAYS
from host_sim.language import ENGLISH
from host_sim.page.features.my_gadget.job import Screen
from host_sim.saves.backup import backup_bytes
from host_sim.saves.saved_contents import Saved
from tests.browser.stills import show
from tests.usb.bench import BREADBOARD, chip_with, trained
from tests.usb.parent import Parent
from tests.usb.usb_socket import ports_at


def screens(usb, language=ENGLISH):
    """A whole frame for each, by name."""
    parent, frames = Parent(chip_with(brains={"nim-21": 250, "menace-304": 60})), {}
    parent.send(do="language", code=language.code)

    def keep(name):
        frames[name] = dict(parent.exchange.parts)

    def do(step, **arguments):
        parent.send(do="my_gadget", step=step, **arguments)

    def answer(*choices):
        for choice in choices:
            do(
                "answer",
                to=parent.session.features["my_gadget"].panel.state.screen.number,
                choice=choice,
            )

    with patch("host_sim.usb.ports.comports", lambda: ports_at(usb.path)):
        keep("start")
        for board, way in WAYS.items():
            for step in way.steps:
                do("guide", board=board, at=step.key)
                keep(f"{board} {step.key}")
        do("show", usb="none", ready_files=True)
        do("guide", board="bitdoglab", at="ready_file")
        keep("ready file")
        do("own_site")
        keep("own site")
        do("ways")
        keep("no Web Serial")
        do("show", usb="browser")
        do("connect")
        keep("no Pico")
        usb.plug_in(chip_with())
        do("connect")
        do("test", part="lights")
        keep("which board")
        answer("bitdoglab", "dark")
        keep("board fault")
        do("settings")
        keep("board settings")
        chip = chip_with(BREADBOARD | {"main.py": b"pass"}, {"nim-12": 41})
        usb.plug_in(chip, presses=[[10], [14], [12], [13]])
        do("connect")
        keep("home")
        do("install")
        keep("another program")
        do("stop")
        do("settings")
        keep("settings")
        do("choose_brain")
        keep("brains")
        parent.restore(backup_bytes(Saved({"nim-12": trained("nim-12", 250)}, locked=True)))
        keep("replace")
        do("stop")
        do("back_up")
        parent.request(download="gadget_backup", options={})
        keep("backup")
        do("test", part="lights")
        answer("yes", "no")
        keep("how many")
        answer("4", "g", "r", "panel", "topright")
        keep("which lights")
        answer("zigzag columns", "yes")
        do("test", part="buttons")
        answer("move")
        do("build", handheld=False)
        keep("fault")
    parent.session.features["my_gadget"].panel.state.job.screen = Screen(
        "working", stage="copying", share=0.4
    )
    do("show")
    keep("copying")
    return frames


def show_screen(page, frame):
    show(page, frame)
    page.locator("#my-gadget").evaluate("(dialog) => dialog.open || dialog.showModal()")
