"""The one kind of error that the command line shows without a traceback."""

import errno

INTERRUPTED = 130  # the shell's exit code for Ctrl-C

# Where the operating system's own words would leave a parent none the wiser.
_CAUSES = {
    errno.ELOOP: "a link in its path leads round in a circle",
    errno.ENAMETOOLONG: "the name is too long",
    errno.ENOTDIR: "part of its path is a file, not a folder",
    errno.EISDIR: "it is a folder",
    errno.ENOSPC: "the disk is full",
    errno.EFBIG: "this computer does not allow a file that large",
    errno.EROFS: "the disk is read-only",
}


class UserError(Exception):
    """Something the user can put right. The message names the cause and the next step."""


def cause(error: OSError) -> str:
    """Why a file could not be used, to follow a colon."""
    return _CAUSES.get(error.errno or 0) or error.strerror or str(error)
