"""`matchbox doctor`: the software and saved data first, then each part's wires."""

from host_sim.link import bundle, changes, talk, wires
from host_sim.link.checkup import Checkup
from host_sim.link.install import Plan, check_version
from host_sim.link.pico import Pico
from host_sim.link.pico_files import PicoFiles
from host_sim.link.probes import Probes
from host_sim.link.target import MAKE_ROOM, START_AFRESH
from host_sim.saved import Saved, TooNew, read_flash
from host_sim.words import counted
from matchbox import VERSION
from matchbox.drivers.flash import Flash
from matchbox.storage.saved_data import CRASH_LOG
from matchbox.storage.settings import Settings, read_settings

_ROOM_FOR_BRAINS = 64 * 1024  # the largest brain's files, while they are being replaced
_MOST_LOG = 2000


def examine(pico: Pico, attended: bool) -> bool:
    """True if no fault is found."""
    checkup, storage = Checkup(attended), PicoFiles(pico)
    talk.tell(f"Testing the Pico on {pico.port}. Ctrl-C stops the test.")
    for part, check in (("Program", _check_program), ("Brains and settings", _check_data)):
        checkup.begin(part)
        try:
            check(checkup, pico, storage)
        except OSError as error:
            checkup.fault(f"The flash has a fault (error {error.errno}). {START_AFRESH}")
    settings, probes = Settings(read_settings(Flash(storage))), Probes(pico)
    for test in (wires.check_lights, wires.check_buttons, wires.check_screen, wires.check_sound):
        test(checkup, probes, settings)
    checkup.sum_up()
    return not checkup.faults


def _check_program(checkup: Checkup, pico: Pico, storage: PicoFiles) -> None:
    about = pico.about()
    check_version(about)
    checkup.fine(f"MicroPython {bundle.dotted(about.version)}, on {about.machine}.")
    plan = Plan.survey(storage, bundle.files_for(about.mpy_version))
    sources = Plan(bundle.firmware_files(compiled=False), plan.found)
    # A copy of the whole firmware folder has a file or two more, which do no harm.
    if not (plan.wrong or plan.stale) or not sources.wrong:
        checkup.fine(f"Matchbox Brain {VERSION} is installed.")
    elif f"{bundle.PACKAGE}/" in plan.found:
        checkup.fault(
            f"Its files are not those of Matchbox Brain {VERSION}: they are edited, incomplete "
            "or from another release. To replace them, run: matchbox install"
        )
    else:
        checkup.fault("Matchbox Brain is not installed. Run: matchbox install")
    if log := Flash(storage).read(CRASH_LOG, _MOST_LOG):
        checkup.note(f"The gadget once met an error, and carried on. It left this in {CRASH_LOG}:")
        for line in log.decode("utf-8", "replace").splitlines():
            talk.tell(f"    | {line}")
        if checkup.ask("Keep it, to report the error?", ["Keep it", "Delete it"]) == 1:
            storage.remove(CRASH_LOG)


def _check_data(checkup: Checkup, pico: Pico, storage: PicoFiles) -> None:
    for trouble in changes.troubles(storage):
        checkup.fault(f"{trouble} Put it right with matchbox set, or in Thonny.")
    try:
        saved = read_flash(storage)
    except TooNew as error:
        checkup.fault(str(error))
    else:
        _report_brains(checkup, saved)
    if (free := storage.free_bytes()) < _ROOM_FOR_BRAINS:
        checkup.fault(f"Only {free // 1024} KB of flash are free, so saving may fail. {MAKE_ROOM}")


def _report_brains(checkup: Checkup, saved: Saved) -> None:
    for warning in saved.warnings:
        checkup.fault(f"{warning} The next game with that brain mends it.")
    if not saved.warnings:
        games = [
            f"{saved.called(name)} has {counted(history.generation, 'game')}"
            for name, history in saved.histories.items()
        ]
        checkup.fine(f"{', '.join(games)}.")
