"""How often the dead stones that the binary proposes are exactly right.

Usage: python tools/benchmarks/dead_stones.py [--data DATA] [--katago PROGRAM --model NET MATCH_FOLDER...]
"""

import csv
import json
import subprocess
import tempfile
from pathlib import Path

import click

from microgo64 import exchange, opponent
from microgo64.machine.game import BinaryGame
from microgo64.reference.board import BLACK, WHITE, parse_vertex, vertex, vertices
from microgo64.reference.game import Game
from microgo64.reference.rules import Status
from microgo64.sgf import read_sgf_file

Case = tuple[Path, Game, set[int]]
CONFIG = """numAnalysisThreads = 1
numSearchThreadsPerAnalysisThread = 1
nnMaxBatchSize = 1
numEigenThreadsPerModel = 1
nnCacheSizePowerOfTwo = 16
maxBoardXSizeForNNBuffer = 9
maxBoardYSizeForNNBuffer = 9
requireMaxBoardSize = true
reportAnalysisWinratesAs = BLACK
"""


def report(title: str, cases: list[Case], verbose: bool) -> None:
    binary = BinaryGame()
    right = found = wrong = 0
    for path, game, dead in cases:
        binary.load(game)
        proposed = opponent.proposed_dead(binary)
        right, found, wrong = right + (proposed == dead), found + len(proposed & dead), wrong + len(proposed - dead)
        if verbose and proposed != dead:
            missed, living = vertices(dead - proposed, game.size), vertices(proposed - dead, game.size)
            print(f"{path}: missed [{missed}], living [{living}]")
            print(game.board.with_coordinates())
    print(
        f"{title}: exactly right in {right} of {len(cases)} ({right / max(len(cases), 1):.1%}); "
        f"{found} of {sum(len(dead) for _, _, dead in cases)} dead stones found, {wrong} living ones proposed"
    )


def indexed(folder: Path, column: str, wanted: dict[str, tuple[str, ...]]) -> list[Case]:
    cases = []
    for row in csv.DictReader((folder / "index.tsv").read_text().splitlines(), delimiter="\t"):
        if all(row[name] in values for name, values in wanted.items()):
            game = exchange.game_from_record(read_sgf_file(folder / row["file"]))
            points = (parse_vertex(text, game.size) for text in row[column].split())
            cases.append((folder / row["file"], game, {point for point in points if point is not None}))
    return cases


def judged(games: dict[Path, Game], katago: str, model: str, visits: int) -> list[Case]:
    """A chain is dead if KataGo expects the other colour to own it. It sees the position alone, not the passes."""
    queries = [
        {
            "id": str(path),
            "initialStones": [["BW"[c - BLACK], vertex(p, 9)] for c in (BLACK, WHITE) for p in game.board.stones(c)],
            "initialPlayer": "BW"[game.turn - BLACK],
            "moves": [],
            "rules": "japanese",
            "komi": max(-81, min(81, game.komi + game.prisoners[1] - game.prisoners[0])),
            "boardXSize": 9,
            "boardYSize": 9,
            "maxVisits": visits,
            "includeOwnership": True,
        }
        for path, game in games.items()
    ]
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder) / "analysis.cfg"
        config.write_text(CONFIG)
        command = [katago, "analysis", "-model", model, "-config", str(config)]
        lines = "".join(json.dumps(query) + "\n" for query in queries)
        output = subprocess.run(command, input=lines, capture_output=True, text=True, check=True).stdout
    cases = []
    for answer in map(json.loads, output.splitlines()):
        path, owner = Path(answer["id"]), answer["ownership"]
        board = games[path].board
        dead = {
            stone
            for colour, sign in ((BLACK, 1), (WHITE, -1))
            for stone in board.stones(colour)
            if sign * sum(owner[point] for point in board.chain(stone)) < 0
        }
        cases.append((path, games[path], dead))
    return cases


@click.command(help=__doc__)
@click.argument("matches", type=click.Path(exists=True, file_okay=False, path_type=Path), nargs=-1)
@click.option("--data", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Holds games9 and scoring.")
@click.option("--katago", default="katago")
@click.option("--model", help="KataGo's net, to judge the games of the matches.")
@click.option("--visits", default=16, show_default=True)
@click.option("--games", default=300, show_default=True, help="How many of the matches' finished games.")
@click.option("--verbose", is_flag=True, help="Show each miss.")
def main(
    matches: tuple[Path, ...], data: Path | None, katago: str, model: str | None, visits: int, games: int, verbose: bool
) -> None:
    if matches and not model:
        raise click.UsageError("judging a match needs --model")
    if data:
        report("games9", indexed(data / "games9", "gnugo_dead", {"gnugo_agrees": ("yes",)}), verbose)
        larger = indexed(data / "scoring" / "marked_games", "dead", {"size": ("13", "19")})
        report("marked games above 9x9", larger, verbose)
    if matches and model:
        paths = (path for folder in matches for path in sorted(folder.glob("*.sgf")))
        played = ((path, exchange.game_from_record(read_sgf_file(path))) for path in paths)
        finished = dict([(path, game) for path, game in played if game.status is Status.PASSES][:games])
        report("matches, judged by KataGo", judged(finished, katago, model, visits), verbose)


if __name__ == "__main__":
    main()
