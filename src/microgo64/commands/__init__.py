"""One module for each command, with the click command under the name `command`; and the options they share."""

import importlib.util
import os
from pathlib import Path

import click

from microgo64.build import EASYFLASH, EDITIONS
from microgo64.errors import UserError
from microgo64.reference.rules import Rules

INPUT_FILE = click.Path(exists=False, dir_okay=True, readable=False, path_type=Path)
"""A file to read. Click leaves it unchecked, because a missing file is bad input (status 1), not bad usage (2)."""
OUTPUT_FILE = click.Path(dir_okay=False, readable=False, path_type=Path)


def check_outputs(source: Path | None, *outputs: Path | None) -> None:
    """Refuse, before any work, files to write that have no folder or would replace the source or each other."""
    places: list[str] = []
    for output in filter(None, outputs):
        if source and output.exists() and output.samefile(source):
            raise UserError(f"{output} is the input itself; name another file")
        if not output.parent.is_dir():
            raise UserError(f"{output}: there is no such folder")
        if os.path.realpath(output) in places:
            raise UserError(f"{output} is named for two outputs")
        places.append(os.path.realpath(output))


def _installed_core(ctx: click.Context, param: click.Parameter, core: str | None) -> str | None:
    if core == "fast" and importlib.util.find_spec("numba") is None:
        raise click.ClickException("the fast core needs numba: pip install 'microgo64[fast]', or use --core py65")
    return core


core_option = click.option(
    "--core",
    type=click.Choice(["py65", "fast"]),
    callback=_installed_core,
    help="The 6502 core that runs the binary.  [default: the fastest installed]",
)
edition_option = click.option(
    "--edition",
    type=click.Choice(list(EDITIONS)),
    default=EASYFLASH,
    show_default=True,
    help="The program to run. The EasyFlash cartridge has the stronger opponent.",
)
seed_option = click.option(
    "--seed", type=click.IntRange(0, 65535), metavar="N", help="The game number, 0 to 65535, which decides all chance."
)


def read_rules(name: str) -> Rules:
    """The value of a --rules option: any name that a file's RU may have."""
    try:
        return Rules.parse(name)
    except ValueError as error:
        raise click.BadParameter(f"{error}. Choose from {RULES_LISTED}.") from None


RULES_LISTED = f"{', '.join(rules.name.lower().replace('_', '-') for rules in Rules)}, or a KataGo rule string"
rules_option = click.option(
    "--rules",
    metavar="NAME",
    callback=lambda ctx, param, name: None if name is None else read_rules(name),
    help=f"One of {RULES_LISTED}.  [default: the file's RU, else japanese]",
)
