"""The doctor's look at the program, the brains and the settings."""

from host_sim.language import Language
from host_sim.saves import changing_settings
from host_sim.saves.saved_contents import TooNew, read_flash
from host_sim.usb.doctor.checkup import Checkup
from host_sim.usb.doctor.conversation import Choice, Conversation, Note
from host_sim.usb.install import bundle
from host_sim.usb.install.installing import BOOT, Program, boot_hinders, check_version, program_on
from host_sim.usb.pico_files import PicoFiles
from host_sim.usb.stopped_pico import Pico
from matchbox import VERSION
from matchbox.drivers.flash import Flash
from matchbox.storage.saved_data import CRASH_LOG

_ROOM_FOR_BRAINS = 64 * 1024  # the largest brain's files, while they are being replaced
_MOST_LOG = 2000


def check_program(checkup: Checkup, _: Language, pico: Pico, storage: PicoFiles) -> Conversation:
    about = pico.about()
    check_version(about)
    version = bundle.dotted(about.version)
    yield checkup.fine(
        _("MicroPython {version}, on {board}.", version=version, board=about.machine)
    )
    try:
        program = program_on(storage, bundle.files_for(about.mpy_version))
        yield from _check_files(checkup, _, program)
        if boot_hinders(pico, Flash(storage)):
            text = _(
                "Another project's {file} runs first, and holds up or restarts the gadget. "
                "Installing gives it another name.",
                file=BOOT,
            )
            yield checkup.fault(text, remedy="install")
        elif Flash(storage).exists(BOOT):
            yield Note(_("Another project's {file} runs first. It seems harmless.", file=BOOT))
        yield from _show_crash_log(checkup, _, storage)
    except OSError as error:
        yield checkup.flash_fault(error)


def _check_files(checkup: Checkup, _: Language, program: Program) -> Conversation:
    if program == "same":
        yield checkup.fine(_("Matchbox Brain {version} is installed.", version=VERSION))
    elif program == "different":
        text = _(
            "Its files are not those of Matchbox Brain {version}: they are edited, incomplete or "
            "from another release.",
            version=VERSION,
        )
        yield checkup.fault(text, remedy="install")
    else:
        yield checkup.fault(_("Matchbox Brain is not installed."), remedy="install")


def _show_crash_log(checkup: Checkup, _: Language, storage: PicoFiles) -> Conversation:
    if not (log := Flash(storage).read(CRASH_LOG, _MOST_LOG)):
        return
    yield Note(
        _("The gadget once met an error, and carried on. It left this in {file}:", file=CRASH_LOG),
        tuple(log.decode("utf-8", "replace").splitlines()),
    )
    if checkup.attended and checkup.writing:
        choices = Choice("keep", _("Keep it")), Choice("delete", _("Delete it"))
        answer = yield from checkup.ask("log", _("Keep it, to report the error?"), *choices)
        if answer == "delete":
            storage.remove(CRASH_LOG)


def check_data(checkup: Checkup, _: Language, storage: PicoFiles) -> Conversation:
    try:
        for trouble in changing_settings.troubles(storage, _.code):
            yield checkup.fault(trouble, remedy="settings")
        yield from _check_brains(checkup, _, storage)
        if (free := storage.free_bytes()) < _ROOM_FOR_BRAINS:
            text = _("Only {size} KB of flash are free, so saving may fail.", size=free // 1024)
            yield checkup.fault(text, remedy="make_room")
    except OSError as error:
        yield checkup.flash_fault(error)


def _check_brains(checkup: Checkup, _: Language, storage: PicoFiles) -> Conversation:
    try:
        saved = read_flash(storage)
    except TooNew as error:
        yield checkup.fault(_.error(error))
        return
    for warning in saved.warnings:
        yield checkup.fault(_("{damage} The next game with that brain mends it.", damage=warning))
    if not saved.warnings:
        games = [
            _.ngettext(
                "{brain} has {n} game.",
                "{brain} has {n} games.",
                history.generation,
                brain=saved.called(name),
            )
            for name, history in saved.histories.items()
        ]
        yield checkup.fine(" ".join(games))
