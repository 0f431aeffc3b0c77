"""Make a case for parts of other sizes: `python -m hardware.case NAME=MM ... --out FOLDER`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from hardware import tools
from hardware.case.sizes import changed
from host_sim.files.writing import write_bytes
from host_sim.language.errors import UserError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def make(
    changes: Annotated[list[str] | None, typer.Argument(metavar="[NAME=MM]...")] = None,
    out: Annotated[Path | None, typer.Option(help="A folder for the STL files.")] = None,
) -> None:
    """Check that the case is watertight and that the parts fit, then write it if asked."""
    try:
        sizes = changed(changes or [])
        tools.require()
        from hardware.case.model import Case

        case = Case(sizes)
        case.check()
        print("Both pieces are watertight and the parts fit. The design has never been printed.")
        if out:
            _write(case.files(), out)
    except UserError as error:
        print(error, file=sys.stderr)
        raise typer.Exit(1) from error


def _write(files: dict[str, bytes], folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"Cannot make the folder {folder}. Choose another name.") from error
    for name, data in files.items():
        write_bytes(folder / name, data)
        print(f"Wrote {folder / name}")


if __name__ == "__main__":
    app()
