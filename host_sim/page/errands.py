"""What is behind the page's buttons for files: saving and opening backups, and other downloads."""

from collections.abc import Mapping
from datetime import datetime

from host_sim.files.file_names import file_name
from host_sim.language import N_
from host_sim.language.errors import UserError
from host_sim.page.downloads import File, Papers, as_file
from host_sim.page.refusals import LOCKED, READ_ONLY, why_not
from host_sim.page.session import Session
from host_sim.page.view import Editing
from host_sim.saves.backup import backup_bytes
from host_sim.saves.saved import Saved, TooNew, read_flash

_LONGEST_NAME = 100


class Errands:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._papers = Papers(session)

    def download(self, what: str, options: Mapping[str, object]) -> File | None:
        """Raises UserError."""
        file = self._make(what, options)
        self._session.banners.worked()
        return file

    def _make(self, what: str, options: Mapping[str, object]) -> File | None:
        session, _ = self._session, self._session.language
        if what == "backup":
            return self._backup_file(_("backup"), backup_bytes(self._everything()))
        if what == "loss" and (loss := session.saving.undo.losses().get(_number(options))):
            return self._backup_file(_("backup"), loss.backup(), loss.when)
        if what in ("gadget_backup", "gadget_copy"):
            barred = why_not(session.view, _, {"do": "my_gadget"})
            if barred or not session.my_gadget:
                return None
            saved = session.my_gadget.state.hand_over(about_to_be_replaced=what == "gadget_copy")
            return self._backup_file(_("gadget-backup"), backup_bytes(saved)) if saved else None
        return self._papers.make(what, options)

    def open_backup(self, name: str, data: bytes | None, adding: bool = False) -> None:
        """When `adding`, nothing is replaced: My brains lists what the backup has to offer."""
        session = self._session
        if session.view.watching or session.view.gadget.locked:
            session.banners.refuse(READ_ONLY if session.view.watching else LOCKED)
        elif (backup := session.saving.checked(data)) and adding:
            session.view.choices.editing = Editing("add", backup=backup)
            session.banners.worked()
        elif backup:
            with session.changing_the_store():
                session.saving.open_backup(name[:_LONGEST_NAME], backup)

    def restore_gadget(self, data: bytes) -> None:
        session = self._session
        if session.my_gadget and not why_not(session.view, session.language, {"do": "my_gadget"}):
            session.my_gadget.state.restore(data)

    def _everything(self) -> Saved:
        if self._session.view.only_watches:
            raise UserError(N_("Close this page, and run `matchbox backup` for a real gadget."))
        try:
            return read_flash(self._session.store)
        except TooNew:
            raise UserError(
                N_("The brains here come from a later release. Use that one.")
            ) from None

    def _backup_file(self, what: str, data: bytes, when: datetime | None = None) -> File:
        """The time tells a class's files apart, even where nobody has typed a name."""
        stamp = f"{when or datetime.now():%Y-%m-%d-%H%M%S}"
        name = file_name("matchbox", what, self._session.owner, stamp)
        return as_file(name, "application/octet-stream", data)


def _number(options: Mapping[str, object]) -> int:
    text = str(options.get("number"))
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else 0
