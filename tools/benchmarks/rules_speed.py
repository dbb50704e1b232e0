"""Cycles of the 6502 rules, record and counting on real games.

Usage: python -m tools.benchmarks.rules_speed SGF...
"""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from statistics import fmean

import click

from microgo64.gtp import exchange
from microgo64.machine.game import PAL_CYCLES_A_SECOND, BinaryGame
from microgo64.reference.board import IllegalMove
from microgo64.sgf import Record, read_sgf_file

JUMP = 300


def measure(game: BinaryGame, record: Record, cycles: dict[str, list[int]]) -> None:
    def note(subject: str) -> None:
        cycles[f"{record.size}x{record.size} {subject}"].append(game.cycles)

    game.load(exchange.game_from_record(record, moves=0))
    with suppress(IllegalMove):
        for point, colour in exchange.moves_of(record):
            game.play(point, colour)
            note("move")
    dead = game.propose_dead()
    note("proposal of dead stones")
    game.count(exchange.marked_dead(record, game) or dead)
    stones = [point for point, cell in enumerate(game.board.cells) if cell]
    for stone in stones[:: max(1, len(stones) // 3)]:
        for _ in range(2):
            game.toggle(stone)
            note("toggle and recount")
    while game.number:
        game.undo()
        note("step back")
    while game.number < game.length:
        game.redo()
        note("step forward")
    if game.length >= JUMP:
        game.goto(JUMP)
        for number in (0, JUMP):
            game.goto(number)
            note(f"jump of {JUMP} moves")


@click.command(help=__doc__)
@click.argument("files", type=click.Path(exists=True, path_type=Path), nargs=-1, required=True)
def main(files: tuple[Path, ...]) -> None:
    game = BinaryGame()
    cycles: dict[str, list[int]] = defaultdict(list)
    for record in map(read_sgf_file, files):
        if record.size in (9, 19):
            measure(game, record, cycles)
    print(f"{'':32}{'count':>8}{'mean':>10}{'most':>10}{'most, s':>9}")
    for subject, spent in sorted(cycles.items()):
        print(
            f"{subject:32}{len(spent):8,}{fmean(spent):10,.0f}{max(spent):10,}{max(spent) / PAL_CYCLES_A_SECOND:9.3f}"
        )


if __name__ == "__main__":
    main()
