"""Bare `matchbox`, which opens the window, and `matchbox watch`."""

import os
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from host_sim.errors import UserError
from host_sim.options import Port
from matchbox import VERSION

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

app = typer.Typer()


def window(
    context: typer.Context,
    data: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Keep the window's brains here.", show_default="your data folder"
        ),
    ] = None,
    throwaway: Annotated[
        bool, typer.Option("--throwaway", help="Open a new gadget, and save nothing.")
    ] = False,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Make the window's luck repeatable.")
    ] = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Matchbox Brain: machine learning with nothing hidden. With no command, opens the window."""
    if version:
        print(f"Matchbox Brain {VERSION}")
        raise typer.Exit
    if command := context.invoked_subcommand:
        if data or throwaway or seed is not None:
            raise UserError(
                f"Options before '{command}' are for the window. Put the command's own after it; "
                f"`matchbox {command} --help` lists them."
            )
        return
    if data and throwaway:
        raise UserError("Give --data or --throwaway, not both: a throwaway gadget saves nothing.")

    from host_sim.data import own_flash
    from host_sim.window.app import open_display, show
    from host_sim.window.exhibit import Exhibit
    from host_sim.window.local import LocalGadget

    open_display()
    with nullcontext() if throwaway else own_flash(data) as flash:
        title = "Matchbox Brain (nothing is saved)" if throwaway else "Matchbox Brain"
        show(Exhibit(LocalGadget(flash, seed)), title)


@app.command()
def watch(
    port: Port = None,
    # It never asks anything, but a script may give every gadget command the same options.
    yes: Annotated[bool, typer.Option("--yes", "-y", hidden=True)] = False,
) -> None:
    """Mirror a real gadget in the window, live over USB, for an audience."""
    from host_sim.exhibit.sources.mirror import Mirror
    from host_sim.link.cable import Cable
    from host_sim.window.app import open_display, show
    from host_sim.window.exhibit import Exhibit
    from host_sim.window.local import Watched

    open_display()
    show(Exhibit(Watched(Mirror(Cable(port)))), "Matchbox Brain (live from the gadget)")
