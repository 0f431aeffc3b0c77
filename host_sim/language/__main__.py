"""`python -m host_sim.language [AREA ...]` updates the catalogues, and says what is left to do."""

import argparse
import sys

from host_sim.language.areas import AREAS
from host_sim.language.errors import UserError
from host_sim.language.notations import FOLDER, TRANSLATED
from host_sim.language.updating import missing, mistakes, updated, written


def update(areas: list[str]) -> list[str]:
    faults = []
    for code in TRANSLATED:
        (FOLDER / code).mkdir(exist_ok=True)
        for area, catalogue in updated(code, areas).items():
            name = f"{code}/{area}.po"
            (FOLDER / name).write_text(written(catalogue), "utf-8", newline="\n")
            faults += [f"{name}: {mistake}" for mistake in mistakes(catalogue)]
            if count := len(missing(catalogue)):
                faults.append(f"{name}: {count} of {len(catalogue)} left to translate")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser("python -m host_sim.language", description=__doc__)
    parser.add_argument("area", nargs="*", help=f"{', '.join(AREAS)}; all of them if none is given")
    areas = parser.parse_args().area or list(AREAS)
    if unknown := set(areas) - AREAS.keys():
        parser.error(f"there is no area called {min(unknown)}. Choose from {', '.join(AREAS)}.")
    try:
        faults = update(areas)
    except UserError as error:
        faults = [str(error)]
    if faults:
        sys.exit("\n".join(faults))
    print("Everything is translated.")


if __name__ == "__main__":
    main()
