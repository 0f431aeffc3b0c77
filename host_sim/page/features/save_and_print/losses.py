"""The store as the page shows it: half-typed forms, backups, and what can be brought back."""

from contextlib import suppress
from typing import NamedTuple

from host_sim.language import N_, Language
from host_sim.language.errors import UserError
from host_sim.page import banners as notices
from host_sim.page.banners import Banners
from host_sim.page.looks.registry import brain_title
from host_sim.page.refusals import Action
from host_sim.saves.backup import MAX_BACKUP_BYTES, parse_backup
from host_sim.saves.saved import Saved, TooNew, read_flash
from host_sim.saves.store import Store
from host_sim.saves.undo import BRAINS, MOST_BYTES, MOST_LOSSES, WHOLE, Loss, Undo
from host_sim.saves.unfinished import Drafts
from matchbox.engine.registry import NAMED, NAMES
from matchbox.storage.visit_log import MOST_VISITS


class Entry(NamedTuple):
    """One loss, in words."""

    number: int
    title: str
    about: str
    is_a_backup: bool


class Saving:
    most_losses, most_megabytes = MOST_LOSSES, MOST_BYTES // 1_000_000
    most_visits = MOST_VISITS

    def __init__(self, store: Store, banners: Banners) -> None:
        self.store, self._banners = store, banners
        self.undo, self.drafts = Undo(store), Drafts(store.work)
        damage = list(store.damage)
        with suppress(TooNew):  # the gadget says so itself, when that brain is chosen
            damage += read_flash(store).warnings
        if damage:
            banners.tell(notices.DAMAGED, *damage)

    def read_again(self) -> None:
        self.drafts = Drafts(self.store.work)

    def draft(self, action: Action) -> None:
        match action:
            case {"form": str(form), "field": str(field), "value": str(value), "was": str(was)}:
                self.drafts.edit(form, field, was, value)

    def checked(self, data: bytes | None) -> Saved | None:
        """A file that was chosen as a backup. If it is not one, a banner says why."""
        if data is None:
            why = N_("the browser could not read it")
        elif len(data) > MAX_BACKUP_BYTES:
            why = N_(
                "it is too big to be a backup. The limit is {mb} MB", mb=MAX_BACKUP_BYTES / 1e6
            )
        else:
            try:
                return parse_backup(data)
            except ValueError as error:
                why = error.args[0]
        self._banners.refuse(notices.not_opened(why))
        return None

    def open_backup(self, name: str, backup: Saved) -> None:
        before = set(self.undo.losses())
        try:
            self.undo.open_backup(backup)
        except UserError as error:
            self._banners.refuse(notices.not_opened(_cause(error)))
        else:
            kept = [notices.CAN_BE_UNDONE] if self.undo.losses().keys() - before else []
            self._banners.tell(N_("The backup {file} is open.", file=name), *kept)

    def bring_back(self, number: int) -> None:
        try:
            self.undo.bring_back(number)
        except (ValueError, UserError) as error:
            self._banners.refuse(N_("That cannot be brought back: {cause}.", cause=_cause(error)))
        else:
            self._banners.tell(N_("It is back."))

    def empty_log(self) -> None:
        with suppress(TooNew):  # which is left alone, as the gadget says
            self.undo.empty_log()
            self._banners.tell(N_("The visitors' log is empty, and ready for another fair."))

    def entries(self, _: Language) -> list[Entry]:
        return [
            Entry(number, _title(_, loss), _about(_, loss), loss.kind in WHOLE)
            for number, loss in self.undo.losses().items()
        ]


def _cause(error: Exception) -> str:
    """In the page's words, where the error's own are for a terminal."""
    if isinstance(error, TooNew):
        return N_("the brains here come from a later release, and are left alone")
    if getattr(error, "kind", "") == "no_place":
        return N_("all {most} places in My brains are taken, so delete one first", most=len(NAMED))
    return error.args[0] if isinstance(error.args[0], N_) else str(error)


def _title(_: Language, loss: Loss) -> str:
    name = brain_title(_, loss.name) if loss.kind in BRAINS and loss.name in NAMES else loss.name
    return {
        "everything": _("Everything, before a backup was opened"),
        "gadget": _("Your gadget's brains, before they were replaced"),
        "forgotten": _("{brain}, before it was started again", brain=name),
        "deleted": _("{brain}, which was deleted", brain=name),
        "untrained": _("{brain}, before a teacher trained it", brain=name),
        "experiment": _("An experiment: {title}", title=name) if name else _("An experiment"),
        "results": _("The class's results"),
        "visitors": _("The visitors' games"),
    }[loss.kind]


def _about(_: Language, loss: Loss) -> str:
    when = f"{loss.when:%Y-%m-%d %H:%M}"
    return f"{_.ngettext('{n} game', '{n} games', loss.games)} · {when}" if loss.games else when
