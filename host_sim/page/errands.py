"""What is behind the page's buttons for files: backups, the games as CSV, kits and experiments."""

from collections.abc import Mapping
from datetime import date
from typing import TYPE_CHECKING

from host_sim.backup import MAX_BACKUP_BYTES, backup_bytes, parse_backup
from host_sim.errors import UserError, cause
from host_sim.exhibit.refusals import why_not
from host_sim.exhibit.session import Session
from host_sim.exhibit.view import Editing
from host_sim.language import N_
from host_sim.page.downloads import File, as_file, papers
from host_sim.page.keeper import Keeper
from host_sim.saved import Saved
from matchbox.engine.history import History

if TYPE_CHECKING:
    from host_sim.exhibit.my_gadget.desk import Desk

_LONGEST_NAME = 100


class Errands:
    """Whatever goes wrong is told to the session. With no keeper, the page only watches."""

    def __init__(self, session: Session, keeper: Keeper | None) -> None:
        self._session, self._keeper = session, keeper

    def download(self, what: str, options: Mapping[str, object]) -> File | None:
        try:
            if what == "backup" and self._keeper:
                return _backup_file("brains", self._keeper.everything())
            if what == "backup":
                raise UserError(N_("Close this page, and run `matchbox backup` for a real gadget."))
            if what in ("gadget_backup", "gadget_copy"):
                return self._from_gadget(about_to_be_replaced=what == "gadget_copy")
            return papers(self._session, self._brains, what, options)
        except UserError as error:
            self._session.notify("download_failed", self._session.language.error(error))
        return None

    def open_backup(self, name: str, data: bytes | None, adding: bool = False) -> File | None:
        """Returns a backup of the brains that it replaces, if they have played any games.

        When `adding`, nothing is replaced: My brains lists what the backup has to offer.
        """
        notify = self._session.notify
        if not self._keeper or self._session.view.watching:
            notify("read_only")
        elif self._session.source.look().gadget.locked:
            notify("locked")
        elif data is None:
            notify("backup_refused", N_("The browser could not read it."))
        elif len(data) > MAX_BACKUP_BYTES:
            notify("backup_too_big", N_("{size} MB", size=MAX_BACKUP_BYTES / 1e6))
        else:
            try:
                backup = parse_backup(data)
                if not adding:
                    return self._replace(self._keeper, name[:_LONGEST_NAME], backup)
                self._session.view.choices.editing = Editing("add", backup=backup)
            except (ValueError, UserError) as error:
                reason = self._session.language.error(error)
                notify("backup_refused", f"{reason[0].upper()}{reason[1:].removesuffix('.')}.")
        return None

    def restore_gadget(self, data: bytes) -> None:
        if desk := self._desk():
            desk.restore(data)

    def _from_gadget(self, about_to_be_replaced: bool) -> File | None:
        desk = self._desk()
        if not (desk and self._keeper and (saved := desk.backup_on_show(about_to_be_replaced))):
            return None
        if about_to_be_replaced:
            self._keeper.keep_copy(saved)
        file = _backup_file("gadget-before-restore" if about_to_be_replaced else "gadget", saved)
        desk.handed_over()
        return file

    def _desk(self) -> "Desk | None":
        """My gadget's, if it has been opened and is not barred."""
        session = self._session
        barred = why_not(session.view, session.language, {"do": "my_gadget"})
        return session.my_gadget.desk if session.my_gadget and not barred else None

    def _replace(self, keeper: Keeper, name: str, new: Saved) -> File | None:
        keeper.park()
        old, copy = keeper.everything(), None
        if any(map(old.has_anything_in, old.histories)):
            keeper.keep_copy(old)
            copy = _backup_file("before-opening", old)
        try:
            keeper.restore(new)
            self._session.notify("backup_opened", name)
        except OSError as error:
            self._session.notify("backup_unfinished", cause(error))
        except UserError as error:
            self._session.notify("backup_unfinished", self._session.language.error(error))
        return copy

    def _brains(self) -> Mapping[str, History]:
        if self._keeper and not self._session.view.watching:
            return self._keeper.everything().histories
        return self._session.source.look().saved


def _backup_file(stem: str, saved: Saved) -> File:
    name = f"{stem}-{date.today()}.matchbox"
    return as_file(name, "application/octet-stream", backup_bytes(saved))
