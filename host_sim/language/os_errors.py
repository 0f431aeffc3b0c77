"""Why a file could not be used, in plain words."""

import errno

from host_sim.language import N_

# Where the operating system's own words would leave a parent none the wiser.
_CAUSES = {
    errno.ELOOP: N_("a link in its path leads round in a circle"),
    errno.ENAMETOOLONG: N_("the name is too long"),
    errno.ENOTDIR: N_("part of its path is a file, not a folder"),
    errno.EISDIR: N_("it is a folder"),
    errno.ENOSPC: N_("the disk is full"),
    errno.EFBIG: N_("this computer does not allow a file that large"),
    errno.EROFS: N_("the disk is read-only"),
}


def cause(error: OSError) -> str:
    """Why a file could not be used, to follow a colon."""
    return _CAUSES.get(error.errno or 0) or error.strerror or str(error)
