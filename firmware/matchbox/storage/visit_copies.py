"""Reading both copies of the visitors' log side by side, and taking the best of each.

It is loaded only while the log is being read.
"""

from __future__ import annotations

from matchbox.drivers.flash import MISSING
from matchbox.storage.sealed_file import HEADER_SIZE, is_newer
from matchbox.storage.visit_record import HEADER, SIZE, are_sound, seal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from matchbox.drivers.flash import Flash

_PAGE = 8  # records


class Copy:
    """One of the two files, while it is being read."""

    def __init__(self, flash: Flash, path: str) -> None:
        self.path, self.pieces = path, flash.pieces(path, HEADER_SIZE, _PAGE * SIZE)
        self.held = 0  # records, in its sound pages
        self.damaged = self._missing = False
        head = self.next_piece()
        self.newer = is_newer(head)
        self.damaged = head != HEADER and not self._missing

    @property
    def is_sound(self) -> bool:
        return not self.damaged and not self._missing

    def next_piece(self) -> bytes:
        try:
            return bytes(next(self.pieces))
        except StopIteration:
            pass
        except OSError as error:
            self._missing = error.errno == MISSING
            self.damaged = not self._missing
        return b""


def merge(copies: list[Copy], most: int) -> Iterator[tuple[bytes, int]]:
    """Pages that end in a sound record, and how many lost records each has in it."""
    given = 0
    try:
        for place in range(0, most, _PAGE):
            pieces = [copy.next_piece()[: (most - place) * SIZE] for copy in copies]
            if not any(pieces):
                break
            page, lost = _best_page(pieces, place)
            for copy, piece in zip(copies, pieces):
                if page.startswith(piece) and not len(piece) % SIZE:
                    copy.held += len(piece) // SIZE
                else:
                    copy.damaged = True
            if page:
                for gap in range(given, place):
                    yield seal(gap), 1
                given = place + len(page) // SIZE
                yield page, lost
    finally:
        for copy in copies:
            copy.pieces.close()


def _best_page(pieces: list[bytes], place: int) -> tuple[bytes, int]:
    longest = max(pieces, key=len)
    if are_sound(longest, place):
        return longest, 0
    page, lost = b"", 0
    for at in range(0, len(longest), SIZE):
        for piece in pieces:
            if are_sound(piece[at : at + SIZE], place + at // SIZE):
                while len(page) < at:
                    page, lost = page + seal(place + len(page) // SIZE), lost + 1
                page += piece[at : at + SIZE]
                break
    return page, lost
