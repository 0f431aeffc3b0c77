"""What several commands have in common. It needs typer, so only a cli.py may import it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from host_sim.language.errors import INTERRUPTED, UserError


def _pdf_name(path: Path) -> Path:
    # Also keeps a slip of the keyboard from replacing a backup.
    if path.suffix.lower() != ".pdf":
        raise UserError(
            f"--out must be a file name that ends in .pdf, such as pages.pdf, not {path}."
        )
    return path


Out = Annotated[
    Path, typer.Option(metavar="FILE.pdf", callback=_pdf_name, help="The PDF to write.")
]
Port = Annotated[
    str | None,
    typer.Option(
        "--port",
        metavar="PORT",
        help="As mpremote spells it: COM3, /dev/ttyACM0, a0, id:SERIAL.",
        show_default="the one Pico",
    ),
]


@contextmanager
def if_stopped(message: str = "Nothing was left half written.") -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        typer.echo(f"\nStopped. {message}", err=True)
        raise typer.Exit(INTERRUPTED) from None
