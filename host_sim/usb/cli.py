"""The commands that set up and look after a gadget."""

from pathlib import Path
from typing import Annotated

import typer

from host_sim.terminal.flags import Port, if_stopped
from matchbox.drivers.profiles import BOARDS

app = typer.Typer()

Board = Annotated[
    str | None, typer.Option(metavar="NAME", help=f"What the Pico is on: {', '.join(BOARDS)}.")
]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Go ahead without asking anything.")]
Sim = Annotated[bool, typer.Option("--sim", help="Work on the simulator instead of a Pico.")]
Data = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Work on the simulator kept in this folder.")
]


@app.command()
def install(
    port: Port = None,
    source: Annotated[
        bool, typer.Option("--source", help="Copy .py files, to read and edit in Thonny.")
    ] = False,
    board: Board = None,
    yes: Yes = False,
) -> None:
    """Put the gadget's program on a Pico, or update it. Brains and settings are kept."""
    with if_stopped("The brains are safe. Run `matchbox install` again to finish."):
        from host_sim.saves.changing_settings import parse
        from host_sim.usb.install.terminal import install
        from host_sim.usb.pico_or_simulator import Target, explaining_flash_errors
        from host_sim.usb.stopped_pico import stopped_pico

        name = None if board is None else str(parse([f"board={board}"])["board"])
        with stopped_pico(port) as pico, explaining_flash_errors(Target(port)):
            install(pico, source, yes, name)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The backup to write.")],
    port: Port = None,
    sim: Sim = False,
    data: Data = None,
    yes: Yes = False,
    empty_log: Annotated[
        bool, typer.Option("--empty-log", help="Once it is saved, empty the visitors' log.")
    ] = False,
) -> None:
    """Save all that a gadget, or the page, holds in one file."""
    with if_stopped("No file was written."):
        from host_sim.usb.backup_and_restore import back_up
        from host_sim.usb.pico_or_simulator import Target

        back_up(Target(port, sim, data), file, yes, empty_log)


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file from 'matchbox backup'.")],
    port: Port = None,
    sim: Sim = False,
    data: Data = None,
    yes: Yes = False,
    brain: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Only this brain, leaving everything else alone."),
    ] = None,
) -> None:
    """Put a backup's brains and settings on a gadget, first saving what it has."""
    with if_stopped("Each brain is whole, old or new. Run the same command again to finish."):
        from host_sim.usb.backup_and_restore import restore
        from host_sim.usb.pico_or_simulator import Target

        restore(Target(port, sim, data), file, yes, brain)


@app.command("set")
def set_(
    settings: Annotated[
        list[str] | None,
        typer.Argument(metavar="KEY=VALUE", help="Such as brightness=4.", show_default=False),
    ] = None,
    port: Port = None,
    sim: Sim = False,
    data: Data = None,
    yes: Yes = False,
) -> None:
    """Change settings. With none given, list them all."""
    with if_stopped("Run `matchbox set` to see how the settings stand."):
        from host_sim.saves import changing_settings
        from host_sim.terminal import talk
        from host_sim.usb.pico_or_simulator import Target

        wanted = changing_settings.parse(settings or [])
        with Target(port, sim, data).open(writing=bool(wanted)) as storage:
            before = changing_settings.current(storage)
            if wanted:
                changing_settings.apply(storage, wanted)
            troubles = changing_settings.troubles(storage)
        lines = [f"{name}={value} (it was {before[name]})" for name, value in wanted.items()]
        for line in lines or changing_settings.listing(before):
            talk.tell(line)
        for trouble in troubles:
            talk.warn(trouble)


@app.command()
def doctor(
    port: Port = None,
    yes: Annotated[
        bool, typer.Option("--yes", "-y", help="Ask nothing: run only the tests that need nobody.")
    ] = False,
) -> None:
    """Test a gadget part by part, and name the wire to check."""
    with if_stopped("The test was not finished."):
        from host_sim.usb.doctor.terminal import consult
        from host_sim.usb.pico_or_simulator import Target, explaining_flash_errors
        from host_sim.usb.stopped_pico import stopped_pico

        with stopped_pico(port) as pico, explaining_flash_errors(Target(port)):
            healthy = consult(pico, attended=not yes)
    raise typer.Exit(0 if healthy else 1)


@app.command()
def uf2(
    micropython: Annotated[
        Path,
        typer.Argument(metavar="MICROPYTHON.uf2", help="From micropython.org, for your board."),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE.uf2", help="The file to write.")],
    board: Board = None,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="A setting for every gadget. Repeatable."),
    ] = None,
) -> None:
    """Join MicroPython and the gadget's program into one drag-and-drop file, for a class set."""
    with if_stopped("No file was written."):
        from host_sim.saves.changing_settings import parse
        from host_sim.usb.uf2.making import make_uf2

        words = [] if board is None else [f"board={board}"]
        make_uf2(micropython, out, parse(words + (settings or [])))
