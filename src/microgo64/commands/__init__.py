"""One module for each command, with the click command under the name `command`; and the options they share."""

import importlib.util
from pathlib import Path

import click

from microgo64.reference.rules import Rules

INPUT_FILE = click.Path(exists=False, dir_okay=True, readable=False, path_type=Path)
"""A file to read. Click leaves it unchecked, because a missing file is bad input (status 1), not bad usage (2)."""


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
seed_option = click.option(
    "--seed", type=click.IntRange(0, 65535), metavar="N", help="The game number, 0 to 65535, which decides all chance."
)
rules_option = click.option(
    "--rules",
    type=click.Choice([rules.name.lower() for rules in Rules], case_sensitive=False),
    callback=lambda ctx, param, name: name and Rules.parse(name),
    help="The rule set.  [default: the file's RU, else japanese]",
)
