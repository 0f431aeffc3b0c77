"""Bare `matchbox`, which serves the page, and `matchbox watch`."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from host_sim.errors import UserError
from matchbox import VERSION

app = typer.Typer()

NoBrowser = Annotated[
    bool, typer.Option("--no-browser", help="Only print the page's address, and run until stopped.")
]
HttpPort = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        min=0,
        max=65535,
        help="Serve the page on this port.",
        show_default="a free one",
    ),
]


def page(
    context: typer.Context,
    data: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Keep the page's brains here.", show_default="your data folder"
        ),
    ] = None,
    throwaway: Annotated[
        bool, typer.Option("--throwaway", help="Open a new gadget, and save nothing.")
    ] = False,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Make the page's luck repeatable.")
    ] = None,
    no_browser: NoBrowser = False,
    http_port: HttpPort = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Matchbox Brain: machine learning with nothing hidden. With no command, opens the page."""
    if version:
        print(f"Matchbox Brain {VERSION}")
        raise typer.Exit
    if command := context.invoked_subcommand:
        if data or throwaway or no_browser or seed is not None or http_port is not None:
            raise UserError(
                f"Options before '{command}' are for the page. Put the command's own after it; "
                f"`matchbox {command} --help` lists them."
            )
        return
    if data and throwaway:
        raise UserError("Give --data or --throwaway, not both: a throwaway gadget saves nothing.")

    from host_sim.data import own_flash
    from host_sim.exhibit.session import Session
    from host_sim.exhibit.sources.simulated import SimulatedGadget
    from host_sim.page.exchange import Exchange
    from host_sim.page.launch import launch

    with nullcontext() if throwaway else own_flash(data) as flash:
        launch(Exchange(Session(SimulatedGadget(flash, seed))), http_port, browser=not no_browser)


if __name__ == "__main__":
    typer.run(page)
