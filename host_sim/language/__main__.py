"""`python -m host_sim.language` updates the catalogues, and says what is left to do."""

import sys
from collections.abc import Iterator

from host_sim.language.catalogues import file_of
from host_sim.language.errors import UserError
from host_sim.language.languages import TRANSLATED
from host_sim.language.updating import missing, mistakes, updated, written


def update(code: str) -> Iterator[str]:
    catalogue, file = updated(code), file_of(code)
    file.write_text(written(catalogue), "utf-8", newline="\n")
    yield from (f"{file.name}: {mistake}" for mistake in mistakes(catalogue))
    if count := len(missing(catalogue)):
        yield f"{file.name}: {count} of {len(catalogue)} left to translate"


def main() -> None:
    try:
        faults = [fault for code in TRANSLATED for fault in update(code)]
    except UserError as error:
        faults = [str(error)]
    if faults:
        sys.exit("\n".join(faults))
    print("Everything is translated.")


if __name__ == "__main__":
    main()
