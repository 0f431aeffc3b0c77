"""Keeping a copy of what can be read of damaged files, each under a name of its own."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from matchbox.drivers.flash import Flash

_PIECE = 256  # bytes
_MOST_KEPT = 400  # copies of one file: more than a flash has room for
_MOST_SET_ASIDE = 320  # pieces of one file; the largest that we write has 301


def keep(flash: Flash, folder: str, path: str) -> None:
    _keep(flash, folder, path, _salvage(flash, path))


def remove_and_keep(flash: Flash, folder: str, paths: list[str]) -> None:
    salvaged = [_as_many_as_fit(_salvage(flash, path)) for path in paths]
    for path in paths:
        flash.remove(path)
    for index in range(len(paths)):
        _keep(flash, folder, paths[index], salvaged[index])


def _salvage(flash: Flash, path: str) -> Iterator[bytes]:
    reader = flash.pieces(path, _PIECE, _PIECE)
    try:
        for count, piece in enumerate(reader):
            if count == _MOST_SET_ASIDE:
                break
            yield bytes(piece)
    except OSError:
        pass
    finally:
        reader.close()


def _keep(flash: Flash, folder: str, path: str, pieces: Iterable[bytes]) -> None:
    name, number = folder + "/" + path.replace("/", "-"), 1
    while number < _MOST_KEPT and flash.read(f"{name}.{number}", 0) is not None:
        number += 1
    flash.replace(f"{name}.{number}", pieces)


def _as_many_as_fit(pieces: Iterator[bytes]) -> list[bytes]:
    held: list[bytes] = []
    try:
        for piece in pieces:
            held.append(piece)
    except MemoryError:
        del held[len(held) // 2 :]  # which leaves room to write them
    return held
