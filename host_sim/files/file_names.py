"""Names for downloads, which say what each is and whose, and are safe on every system."""

import unicodedata

_MOST_BYTES = 48  # of one part. A whole name may have 255, and a browser may add " (2)"
_MOST_PARTS_BYTES = 200


def file_name(extension: str, what: str, *about: object) -> str:
    """`what` is our own word for the file. `about` may be typed words, or None or "" for nothing.

    `file_name("pdf", "nim", "Zoë's 3/4", "a4")` is `nim-Zoë-s-3-4-a4.pdf`.
    """
    parts = (_cut(_joined(str(part)), _MOST_BYTES) for part in about if part is not None)
    return f"{_cut('-'.join(filter(None, (what, *parts))), _MOST_PARTS_BYTES)}.{extension}"


def _joined(words: str) -> str:
    """The letters, accents and digits of any script, with a hyphen for whatever is between."""
    letters = unicodedata.normalize("NFC", words)
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in letters)
    return "-".join("".join(kept).split())


def _cut(words: str, most_bytes: int) -> str:
    return words.encode()[:most_bytes].decode(errors="ignore").rstrip("-")
