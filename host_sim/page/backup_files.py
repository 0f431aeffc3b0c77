"""Backups as a browser saves and opens them."""

from datetime import datetime

from host_sim.files.file_names import file_name
from host_sim.language import N_
from host_sim.page.banners import Banners, not_opened
from host_sim.page.downloads import File, as_file
from host_sim.saves.backup import MAX_BACKUP_BYTES, parse_backup
from host_sim.saves.saved_contents import Saved


def as_backup(what: str, owner: str, data: bytes, when: datetime | None = None) -> File:
    """The time tells a class's files apart, even where nobody has typed a name."""
    name = file_name("matchbox", what, owner, f"{when or datetime.now():%Y-%m-%d-%H%M%S}")
    return as_file(name, "application/octet-stream", data)


def checked(data: bytes | None, banners: Banners) -> Saved | None:
    """A file that was chosen as a backup. If it is not one, a banner says why."""
    if data is None:
        why = N_("the browser could not read it")
    elif len(data) > MAX_BACKUP_BYTES:
        why = N_("it is too big to be a backup. The limit is {mb} MB", mb=MAX_BACKUP_BYTES / 1e6)
    else:
        try:
            return parse_backup(data)
        except ValueError as error:
            why = error.args[0]
    banners.refuse(not_opened(why))
    return None
