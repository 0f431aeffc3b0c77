"""Bare `matchbox`, which serves the page, and `matchbox watch`."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from host_sim.language.errors import UserError
from host_sim.terminal.flags import Port, if_stopped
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

    from host_sim.page.exchange import Exchange
    from host_sim.page.served.launch import launch
    from host_sim.page.session import Session
    from host_sim.saves.data_folder import own_store
    from host_sim.saves.store import Store

    with nullcontext(Store()) if throwaway else own_store(data) as store:
        launch(Exchange(Session.of(store, seed)), http_port, browser=not no_browser)


@app.command()
def watch(
    port: Port = None,
    no_browser: NoBrowser = False,
    http_port: HttpPort = None,
) -> None:
    """Mirror a real gadget on the page, live over USB, for an audience."""
    from host_sim.page.exchange import Exchange
    from host_sim.page.served.launch import launch
    from host_sim.page.session import Session
    from host_sim.page.sources.mirror import Mirror
    from host_sim.usb.cable import Cable

    launch(Exchange(Session(Mirror(Cable(port)))), http_port, browser=not no_browser)


@app.command()
def web(
    out: Annotated[
        Path,
        typer.Option(
            metavar="FILE.html|DIR", help="One file for a USB stick, or a folder for a web server."
        ),
    ],
) -> None:
    """Write the whole exhibit as a page that needs nothing installed, and no network."""
    with if_stopped():
        from host_sim.page.standalone import building

        if out.suffix.lower() in (".html", ".htm"):
            building.write_file(out)
            print(f"Wrote {out}. Open it in a browser, on any computer.")
        else:
            building.write_site(out)
            print(f"Wrote a site in {out}. Copy that folder to a web server that uses https.")
