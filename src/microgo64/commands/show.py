"""`show`: any move of an SGF file, as the C64 draws it."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

import click

from microgo64.build import EASYFLASH
from microgo64.build.d64 import Disk
from microgo64.build.host_files import write_atomically
from microgo64.commands import INPUT_FILE, OUTPUT_FILE, check_outputs, core_option, edition_option, seed_option
from microgo64.errors import UserError
from microgo64.machine import records
from microgo64.machine.c64 import Machine
from microgo64.sgf import Record, read_sgf_file, write_sgf
from microgo64.sgf.convert import Collection, for_c64
from microgo64.sgf.reader import file_bytes
from microgo64.sgf.record import printable

_COMMENT_ROOM = 3000


@click.command()
@click.argument("file", type=INPUT_FILE)
@click.option("--move", type=click.IntRange(min=0), metavar="N", help="The move to show.  [default: the last]")
@click.option("--from", "first", type=click.IntRange(min=1), metavar="N", help="Number the moves from this one on.")
@click.option("--png", type=OUTPUT_FILE, metavar="F", help="Also draw the screen into this file.")
@click.option("--sgf", type=OUTPUT_FILE, metavar="OUT", help="Also write the game as the C64 would save it.")
@edition_option
@core_option
@seed_option
def command(
    file: Path,
    move: int | None,
    png: Path | None,
    core: str | None,
    seed: int | None,
    edition: str = EASYFLASH,
    sgf: Path | None = None,
    first: int | None = None,
) -> None:
    """Show an SGF game as the C64 draws it."""
    record = read_sgf_file(file)
    check_outputs(file, png, sgf)
    for warning in record.warnings:
        click.echo(f"warning: {warning}", err=True)
    wanted = len(record.moves) if move is None else move
    if wanted > len(record.moves):
        raise UserError(f"there is no move {wanted}: the game has {len(record.moves)}")
    if first and first > wanted:
        raise UserError(f"--from {first} is after move {wanted}, where the diagram would end")

    machine = Machine.boot(core=core, seed=seed, disk=bytes(Disk.blank()), edition=edition)
    machine.type("CC4")
    if sgf:
        _save_again(machine.copy(), file, sgf)
    machine = _opened(machine, file, record, wanted)
    machine.type(f"RG{wanted}{{RETURN}}")
    reached = machine.peek_word("go_number")
    if first and first <= reached:
        _show_diagrams(machine, first, reached, file, png)
    else:
        screen, comment = _show_screen(machine, png), record.comments.get(wanted, "")
        if " ".join(comment.split()) not in " ".join(screen.split()):
            click.echo("\n" + "\n".join(printable(line, len(line)) for line in comment.splitlines()))
    if reached < wanted:
        complaint = f"move {reached + 1} is against the rules, so this is the board before it"
        if move is not None:
            raise UserError(complaint)
        click.echo(f"warning: {complaint}", err=True)


def _opened(machine: Machine, file: Path, record: Record, wanted: int) -> Machine:
    """A machine that has the whole game or, if the C64 cannot hold that, its main line and the one comment."""
    whole = machine.copy()
    with suppress(UserError):
        if not records.open_game(whole, for_c64(Collection(file_bytes(file)).game(1))[0]):
            return whole
    names = {name: getattr(record, name)[:100] for name in ("black_name", "white_name", "result")}
    comments = {wanted: record.comments.get(wanted, "")[:_COMMENT_ROOM]}
    records.open_game(machine, write_sgf(replace(record, comments=comments, **names)))
    return machine


def _show_screen(machine: Machine, png: Path | None) -> str:
    if png:
        machine.run_frames(2)  # for the sign that the program is busy to go
        machine.save_png(png)
    click.echo(screen := machine.text())
    return screen


def _show_diagrams(machine: Machine, first: int, last: int, file: Path, png: Path | None) -> None:
    """A range may need several. Their pictures are F.png, F-2.png and so on."""
    machine.type(f"F{first}{{RETURN}}{last}{{RETURN}}")
    for number in count(1):
        picture = png.with_stem(f"{png.stem}-{number}") if png and number > 1 else png
        check_outputs(file, picture)
        _show_screen(machine, picture)
        if picture != png:
            click.echo(f"{printable(str(picture), 300)} has diagram {number}", err=True)
        if machine.peek_word("replay_overlay::figure_first") > last:
            return
        machine.type("{RIGHT}")


def _save_again(machine: Machine, file: Path, output: Path) -> None:
    """Have the machine open the file's first game, converted as `disk add` does, and save it."""
    data, changes = for_c64(Collection(file_bytes(file)).game(1))
    left_out = records.open_game(machine, data)
    write_atomically({output: records.saved_game(machine)})
    for note in *changes, *(f"warning: {words}" for words in left_out):
        click.echo(f"{printable(str(output), 300)}: {note}", err=True)
