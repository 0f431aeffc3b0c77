"""`matchbox kit`: a command for each kit in the registry, with a flag for each of its options."""

from inspect import Parameter, Signature
from pathlib import Path
from typing import Annotated

import typer

from host_sim.files.made_by_us import is_our_pdf, refuse_unless
from host_sim.files.writing import replacing
from host_sim.papers.kits.options import NAMED_BRAIN, STYLE, Kit, Option, SavedBrains
from host_sim.papers.kits.registry import KITS
from host_sim.terminal.flags import Out

app = typer.Typer()
_kits = typer.Typer(no_args_is_help=True)
app.add_typer(
    _kits, name="kit", help="Make a PDF to print: a matchbox kit, or papers for the gadget."
)

_SAVED = (
    Option("saved", "", "Print the simulator's brain as it is now.", bool, False),
    Option("data", "", "Print the brain in this simulator folder.", Path, unit="dir"),
    Option("backup", "", "Print the brain in this backup.", Path, unit="file"),
)


def _add_command(kit: Kit) -> None:
    def command(
        out: Path,
        saved: bool = False,
        data: Path | None = None,
        backup: Path | None = None,
        **asked: object,
    ) -> None:
        from host_sim.drawing.lettering.by_computer import ByComputer

        wanted = saved or data or backup or asked.get(NAMED_BRAIN)
        brains = _saved_brains(backup, data) if wanted else None
        with ByComputer() as lettering:
            pdf = kit.pdf(asked, brains)
        with replacing(out, [backup]) as scratch:
            refuse_unless(is_our_pdf(out), out)
            scratch.write_bytes(pdf)
        for warning in lettering.warnings():
            typer.echo(f"Warning: {warning}", err=True)
        typer.echo(f"Wrote {out}. Print it {kit.printing}.")

    # Typer reads a command's flags from its signature.
    options = (*kit.own_options, *(_SAVED if kit.prints_saved else ()), *STYLE)
    out = Parameter("out", Parameter.KEYWORD_ONLY, annotation=Out)
    command.__signature__ = Signature([out, *map(_parameter, options)])  # type: ignore[attr-defined]
    command.__annotations__ = {}
    _kits.command(kit.name, help=kit.about)(command)


def _parameter(option: Option) -> Parameter:
    numbers = "|".join(map(str, option.choices)) if option.type is int else ""
    flag = typer.Option(
        option.flag,
        help=option.help,
        metavar=numbers or option.unit.upper() or None,
        show_default=option.unset or True,
        case_sensitive=False,
    )
    annotation = Annotated[option.type, flag]  # type: ignore[name-defined]
    return Parameter(
        option.name, Parameter.KEYWORD_ONLY, default=option.default, annotation=annotation
    )


def _saved_brains(backup: Path | None, data: Path | None) -> SavedBrains:
    from host_sim.saves.data_folder import load_saved

    saved = load_saved(backup, data)
    for warning in saved.warnings:
        typer.echo(f"matchbox: {warning}", err=True)
    return SavedBrains(saved.histories, str(backup or data or "the simulator"), saved.titles)


for _kit in KITS.values():
    _add_command(_kit)
