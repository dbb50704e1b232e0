"""The rules against GNU Go, and the counting against the players' results and goscorer's diagrams.

Usage: python -m tools.benchmarks.real_games DATA    (the folder that holds games9, games_big and scoring)
"""

import csv
import re
from collections.abc import Callable
from pathlib import Path
from unittest.mock import patch

import click

from microgo64.gtp import exchange
from microgo64.gtp.client import GtpClient, GtpRefusal
from microgo64.machine.game import BinaryGame
from microgo64.match.outsider import command_line
from microgo64.reference import board, scoring
from microgo64.reference.board import BLACK, COLOUR_NAMES, EMPTY, MAX_SIZE, WHITE, Board, vertex, vertices
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules
from microgo64.sgf import Record, read_sgf_file

ABSENT = 3  # a point that pads a rectangle out to a square
STONES = {"x": BLACK, "b": BLACK, "o": WHITE, "w": WHITE, ".": EMPTY}


def agrees_with_gnu_go(gnugo: GtpClient, path: Path, record: Record) -> bool:
    """After every move: the stones, the prisoners, and whether a ko bars the reply. Both must refuse the same move."""
    game = exchange.game_from_record(record, Rules.JAPANESE, moves=0)
    gnugo.ask("loadsgf", path, 1)
    for point, colour in exchange.moves_of(record):
        try:
            gnugo.ask("play", COLOUR_NAMES[colour], vertex(point, game.size))
        except GtpRefusal:
            return game.refusal(point, colour) is not None
        if game.refusal(point, colour):
            return False
        game.play(point, colour)
        for side, name in COLOUR_NAMES.items():
            ours = vertices(game.board.stones(side), game.size), str(game.prisoners[side - BLACK])
            if ours != (gnugo.ask("list_stones", name), gnugo.ask("captures", name)):
                return False
        for hole in game.last_captured:
            if gnugo.ask("is_legal", COLOUR_NAMES[game.turn], vertex(hole, game.size)) != str(
                int(not game.refusal(hole))
            ):
                return False
    return True


def check_rules(data: Path) -> None:
    paths = sorted([*(data / "games9").rglob("*.sgf"), *(data / "games_big").glob("*.sgf")])
    with GtpClient(command_line("gnugo", 1, Rules.JAPANESE)) as gnugo:
        differing = [path.name for path in paths if not agrees_with_gnu_go(gnugo, path, read_sgf_file(path))]
    print(f"The reference agrees with GNU Go on {len(paths) - len(differing)} of {len(paths)} games", *differing)


def check_marked_games(folder: Path) -> None:
    rows = list(csv.DictReader((folder / "index.tsv").read_text().splitlines(), delimiter="\t"))
    right = 0
    for row in rows:
        record = read_sgf_file(folder / row["file"])
        game = exchange.game_from_record(record, Rules.JAPANESE, BinaryGame)
        result = game.count(exchange.marked_dead(record, game) or ()).result
        if result == row["RE"].rstrip("0"):
            right += 1
        else:
            print(f"  {row['file']}: {result}, but RE is {row['RE']}")
    print(f"The binary's count equals RE in {right} of {len(rows)} marked games")


def count_diagram(rows: list[str]) -> tuple[scoring.Count, scoring.Count]:
    """The count by territory and by area. Only the reference can be given a rectangle, by trimming its geometry."""
    size = max(len(rows), len(rows[0]))
    symbols = "".join(row.ljust(size) for row in rows).ljust(size**2)
    position = Board(size, tuple(STONES.get(symbol, ABSENT) for symbol in symbols))
    dead = [point for point, symbol in enumerate(symbols) if symbol in "bw"]

    def trimmed(geometry: Callable[[int], tuple[tuple[int, ...], ...]]) -> Callable[[int], list[list[int]]]:
        table = [[near for near in around if position[near] != ABSENT] for around in geometry(size)]
        return lambda _: table

    sides, corners = trimmed(board.neighbours), trimmed(board.diagonals)
    with patch.object(board, "neighbours", sides), patch.multiple(scoring, neighbours=sides, diagonals=corners):
        counts = scoring.count(position, dead), scoring.count(position, dead, area=True)
    if ABSENT not in position.cells:
        binary = BinaryGame()
        binary.load(Game.from_diagram(str(position)))
        assert binary.count(dead) == counts[0], "binary and reference differ"
    return counts


def check_diagrams(folder: Path) -> None:
    """Compares the surrounded points that each scorer gives to nobody because of a seki."""
    fitting = same = squares = squares_same = 0
    for path in sorted(folder.glob("*.txt")):
        grids = {name: grid.split() for name, grid in re.findall(r"([A-Z ]+):\n([^A-Z]*)", path.read_text())}
        height, width = len(grids["BOARD"]), len(grids["BOARD"][0])
        size = max(height, width)
        if size > MAX_SIZE or min(height, width) < 2:
            continue
        by_territory, by_area = count_diagram(grids["BOARD"])
        surrounded = {point for point, owner in enumerate(by_area.owner) if owner}
        marks = "".join(row.ljust(size, ".") for row in grids["SEKI"])
        theirs, ours = {point for point in surrounded if marks[point] != "."}, surrounded & by_territory.seki
        fitting, same = fitting + 1, same + (ours == theirs)
        if height == width:
            squares, squares_same = squares + 1, squares_same + (ours == theirs)
        if ours != theirs:
            print(f"  {path.stem} ({width}x{height}): {len(theirs - ours)} only theirs, {len(ours - theirs)} only ours")
    print(
        f"The same eyes are in seki in {squares_same} of {squares} square diagrams, {same} of {fitting} with rectangles"
    )


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    check_marked_games(data / "scoring" / "marked_games")
    check_diagrams(data / "scoring" / "goscorer")
    check_rules(data)


if __name__ == "__main__":
    main()
