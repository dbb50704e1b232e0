"""`compare`: run the binary and the reference side by side, and print the first difference."""

import math
import random
import sys
from itertools import cycle
from pathlib import Path

import click

from microgo64.build import EASYFLASH
from microgo64.commands import INPUT_FILE, core_option, edition_option, seed_option
from microgo64.emulator.errors import MachineError
from microgo64.errors import UserError
from microgo64.machine.game import BinaryGame
from microgo64.match.comparison import SIZES, Comparison, Difference
from microgo64.reference.engine import OPPONENTS, SIZE
from microgo64.reference.engine.board import SIZES as ENGINE_SIZES
from microgo64.sgf import Record, SgfError, read_sgf_file

COUNT = click.IntRange(0, 10_000_000)


@click.command("compare")
@click.argument("files", metavar="[SGF]...", type=INPUT_FILE, nargs=-1)
@click.option("--games", type=COUNT, metavar="N", help="Random games, over all sizes.  [default: 18, or 0 with files]")
@click.option("--moves", type=COUNT, metavar="N", help="Moves of the engine.  [default: 4, or 0 with files]")
@click.option("--strength", type=click.Choice(OPPONENTS), default="quick", show_default=True, help="For those moves.")
@click.option(
    "--size",
    "sizes",
    type=click.IntRange(ENGINE_SIZES[0], ENGINE_SIZES[-1]),
    multiple=True,
    metavar="N",
    help="A board for those moves, which are shared among the boards.  [default: all that the engine plays]",
)
@click.option("--image", type=INPUT_FILE, help="A .d64 or .crt.  [default: the edition built from this source]")
@edition_option
@core_option
@seed_option
def command(
    files: tuple[Path, ...],
    games: int | None,
    moves: int | None,
    strength: str,
    image: Path | None,
    core: str | None,
    seed: int | None,
    sizes: tuple[int, ...] = (),
    edition: str = EASYFLASH,
) -> None:
    """Check the binary's rules, counting and engine against the reference."""
    records = [_read(path) for path in files]
    games = (0 if files else 18) if games is None else games
    moves = (0 if files else 4) if moves is None else moves
    seed = random.randrange(0x10000) if seed is None else seed
    comparison = Comparison(BinaryGame(core=core, image=image, edition=edition))
    notes = []
    steps = len(files) + games + moves
    try:
        with click.progressbar(length=steps, label="Comparing", file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
            for path, record in zip(files, records, strict=True):
                if note := comparison.recorded_game(str(path), record):
                    notes.append(f"{path}: {note}")
                bar.update(1)
            for index, size in zip(range(games), cycle(SIZES)):
                comparison.random_game(size, seed + index)
                bar.update(1)
            boards = sizes or sorted(ENGINE_SIZES, key=lambda size: abs(size - SIZE))
            for done, size in enumerate(boards, 1):
                while (left := math.ceil(moves * done / len(boards)) - comparison.totals["engine moves"]) > 0:
                    bar.update(comparison.engine_game(strength, seed + comparison.totals["games"], left, size))
    except Difference as difference:
        click.echo(f"{difference}\n(--seed {seed})")
        raise SystemExit(1) from None
    except MachineError as error:
        raise UserError(f"{comparison.title}, at {comparison.last_action} (--seed {seed}): {error}") from None
    totals = ", ".join(f"{comparison.totals[name]:,} {name}" for name in ("games", "moves", "counts", "engine moves"))
    click.echo("\n".join([*notes, f"Binary and reference agree: {totals} (--seed {seed})"]))


def _read(path: Path) -> Record:
    try:
        return read_sgf_file(path)
    except SgfError as error:
        raise UserError(str(error) if path.name in str(error) else f"{path}: {error}") from None
