"""`gtp`: be an engine for other Go programs."""

import sys
from functools import partial

import click

from microgo64.build import EASYFLASH
from microgo64.commands import core_option, edition_option, rules_option, seed_option
from microgo64.gtp.commands import Engine
from microgo64.machine.game import BinaryGame
from microgo64.reference.engine import OPPONENTS
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules


@click.command("gtp")
@click.option(
    "--engine",
    type=click.Choice(["c64", "reference"]),
    default="c64",
    show_default=True,
    help="The binary, or the Python that specifies it.",
)
@click.option(
    "--strength", type=click.Choice(OPPONENTS), default="normal", show_default=True, help="Lower if time is short."
)
@click.option("--playable-sizes", is_flag=True, help="Let boardsize refuse the sizes that the engine does not play.")
@click.option("--resign", is_flag=True, help="Let genmove resign a hopeless game.")
@rules_option
@edition_option
@core_option
@seed_option
def command(
    engine: str,
    strength: str,
    rules: Rules | None,
    core: str | None,
    seed: int | None,
    playable_sizes: bool = False,
    edition: str = EASYFLASH,
    resign: bool = False,
) -> None:
    """Speak GTP version 2 on standard input and output."""
    new_game = partial(BinaryGame, core=core, edition=edition) if engine == "c64" else Game
    player = Engine(new_game, strength, rules, seed, _warn, playable_sizes, edition, resign)
    lines = (line.decode("utf-8-sig", errors="replace") for line in sys.stdin.buffer)
    for response in player.serve(lines):
        click.echo(response.encode(), nl=False)  # as bytes, or Windows would add carriage returns


def _warn(warning: str) -> None:
    click.echo(f"Warning: {warning}", err=True)
