"""What can go wrong with a real gadget. The terminal and the page each have their words for it."""

from host_sim.language.errors import UserError
from matchbox.drivers.flash import SET_ASIDE

MAKE_ROOM = (
    f"Delete files that you do not need, such as those in {SET_ASIDE}/, with Thonny or "
    "`mpremote rm`. Then run the same command again."
)
LAST_RESORT = (
    "If nothing else helps, try `matchbox backup` first. Only then use a file from `matchbox uf2`, "
    "which erases the brains and every other file."
)
START_AFRESH = (
    "First run `matchbox backup` to keep what can be read. Only then put on a clean copy with "
    "`matchbox uf2`, which erases the brains, and run `matchbox restore`."
)


class LinkTrouble(UserError):
    """`message` is for the terminal. The page goes by `kind`, and fills in the `details`."""

    def __init__(self, kind: str, message: str, **details: object) -> None:
        super().__init__(message)
        self.kind, self.details = kind, details
