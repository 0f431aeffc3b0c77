"""The .po files: reading them, and compiling them for gettext."""

import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from host_sim.language.errors import UserError
from host_sim.language.languages import FOLDER, NO_BREAK, NOTATIONS

_BESIDE_PUNCTUATION = re.compile(r" (?=[?!:;%»])|(?<=«) ")


def file_of(code: str) -> Path:
    return FOLDER / f"{code}.po"


def read(code: str) -> Catalog:
    path = file_of(code)
    try:
        lines = path.read_text("utf-8-sig").splitlines()
        return read_po(lines, locale=code, abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise UserError(f"Cannot read the translations in {path}: {error}") from error


def forms(message: Message) -> tuple[str, ...]:
    """Its translation, or one for each plural form."""
    said = message.string or ""
    return (said,) if isinstance(said, str) else tuple(said)


def translations(code: str) -> Iterator[Message]:
    """Every finished one."""
    return (each for each in read(code) if each.id and all(forms(each)) and not each.fuzzy)


def compiled(code: str) -> bytes:
    """As a .mo file. A space beside punctuation, as French has, is kept from ending a line."""
    whole = blank(code)
    for message in translations(code):
        said = [_BESIDE_PUNCTUATION.sub(NO_BREAK, form) for form in forms(message)]
        whole.add(message.id, said if message.pluralizable else said[0], context=message.context)
    file = io.BytesIO()
    write_mo(file, whole)
    return file.getvalue()


def blank(code: str) -> Catalog:
    """With fixed dates, so that the same translations always give the same bytes."""
    never = datetime(2000, 1, 1, tzinfo=UTC)
    catalogue = Catalog(code, creation_date=never, revision_date=never, fuzzy=False)
    catalogue.mime_headers = [("Plural-Forms", NOTATIONS[code].plurals)]
    return catalogue
