"""`review`: write the binary's review into a copy of a game."""

from pathlib import Path

import click

from microgo64.build import EASYFLASH
from microgo64.build.host_files import write_atomically
from microgo64.commands import INPUT_FILE, OUTPUT_FILE, check_outputs, core_option, edition_option, rules_option
from microgo64.errors import UserError
from microgo64.gtp import exchange
from microgo64.gtp.annotation import AnnotatedFile, headline
from microgo64.machine import coach
from microgo64.reference.board import BLACK, COLOUR_NAMES, WHITE
from microgo64.reference.coach.costs import LONGEST
from microgo64.reference.engine.board import SIZES
from microgo64.reference.rules import Rules
from microgo64.sgf import read_sgf_file
from microgo64.sgf.reader import file_bytes
from microgo64.sgf.record import printable

COLOURS = {"black": [BLACK], "white": [WHITE], "both": [BLACK, WHITE]}


@click.command("review")
@click.argument("file", type=INPUT_FILE)
@click.option("-o", "--output", type=OUTPUT_FILE, help="The copy to write.  [default: FILE's name with -review]")
@click.option("--colour", type=click.Choice(list(COLOURS), case_sensitive=False), default="both", show_default=True)
@click.option("--replace", is_flag=True, help="Write over the copy if it is there already.")
@rules_option
@edition_option
@core_option
def command(
    file: Path,
    output: Path | None,
    colour: str,
    replace: bool,
    rules: Rules | None,
    core: str | None,
    edition: str = EASYFLASH,
) -> None:
    """Review an SGF game of 5x5 to 13x13, and write a copy with the review as comments and variations."""
    record = read_sgf_file(file)
    if record.size not in SIZES:
        raise UserError(f"the board is {record.size}x{record.size}, and the review works on 5x5 to 13x13")
    if len(record.moves) < 2:
        raise UserError("there is nothing to review: the game has fewer than two moves")
    output = output or file.with_name(f"{file.stem}-review.sgf")
    check_outputs(file, output)
    if output.is_file() and not replace:
        raise UserError(f"{output} is there already; name another file, or give --replace")
    game, copy = exchange.game_from_record(record, rules), AnnotatedFile(file_bytes(file), record)
    too_long = [f"only the first {LONGEST} moves are reviewed"] * (game.number > LONGEST)
    for warning in (*record.warnings, *copy.warnings, *too_long):
        click.echo(f"Warning: {warning}", err=True)
    lines = []
    for player in COLOURS[colour]:
        review = coach.review(game, player, edition, core)
        copy.add(review, player)
        lines += [f"{headline(one, player, game.size)} {one.mistake.words}" for one in review.findings]
        lines += [f"No move of {COLOUR_NAMES[player].title()}'s looks costly."] * (not review.findings)
    write_atomically({output: bytes(copy)})
    click.echo("\n".join([*lines, f"Wrote {printable(str(output), 300)}"]), err=not output.is_file())
