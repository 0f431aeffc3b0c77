"""Banners: what is wrong with the storage, and what came of opening or saving a file."""

from host_sim.language import Language


def storage_warning(_: Language, state: str, detail: str) -> str:
    """Nothing, while the games are being kept or were never meant to be."""
    return {
        "full": _("This browser's storage is full, so new games are not being saved."),
        "blocked": _("This browser does not let the page store anything, so games are not saved."),
        "failed": _("Games cannot be saved: {cause}", cause=detail),
        "newer": _(
            "The brains stored here come from a later release. They have been left alone, and "
            "new games are not being saved."
        ),
    }.get(state, "")


def notice(_: Language, identifier: str, detail: str) -> str:
    return {
        "storage_damaged": _("The stored brains were damaged. {details}", details=detail),
        "backup_opened": _("The backup {file} is open.", file=detail),
        "backup_refused": _(
            "That file was not opened, and nothing has changed. {cause}", cause=detail
        ),
        "backup_unfinished": _(
            "The backup could not be written in full, so open it again. {cause}", cause=detail
        ),
        "backup_too_big": _(
            "That file is too big to be a backup, so nothing has changed. The limit is {limit}.",
            limit=detail,
        ),
        "locked": _("The fair lock is on, so this cannot be changed."),
        "read_only": _("This page only watches. Use the gadget's own buttons."),
        "not_played": _("That brain cannot be played. {cause}", cause=detail),
        "download_failed": _("That could not be made. {cause}", cause=detail),
    }[identifier]
