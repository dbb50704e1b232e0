"""How often the dead stones that the binary proposes are exactly right.

Usage: python -m tools.benchmarks.dead_stones [--data DATA] [--katago PREFIX] [MATCH_FOLDER...]
"""

import csv
from pathlib import Path

import click

from microgo64.gtp import exchange, opponent
from microgo64.machine.game import BinaryGame
from microgo64.reference.board import BLACK, WHITE, parse_vertex, vertex, vertices
from microgo64.reference.game import Game
from microgo64.reference.rules import Status
from microgo64.sgf import read_sgf_file
from tools.katago import MIDDLE_NET, Analyst, KataGo, katago_option

Case = tuple[Path, Game, set[int]]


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


def judged(ask: Analyst, game: Game, visits: int) -> set[int]:
    """A chain is dead if KataGo expects the other colour to own it. It sees the position alone, not the passes."""
    board = game.board
    owner = ask(
        [],
        initialStones=[["BW"[c - BLACK], vertex(p, 9)] for c in (BLACK, WHITE) for p in board.stones(c)],
        initialPlayer="BW"[game.turn - BLACK],
        komi=max(-81, min(81, game.komi + game.prisoners[1] - game.prisoners[0])),
        maxVisits=visits,
        includeOwnership=True,
    )["ownership"]
    return {
        stone
        for colour in (BLACK, WHITE)
        for stone in board.stones(colour)
        if (1 if colour == game.turn else -1) * sum(owner[point] for point in board.chain(stone)) < 0
    }


@click.command(help=__doc__)
@click.argument("matches", type=click.Path(exists=True, file_okay=False, path_type=Path), nargs=-1)
@click.option("--data", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Holds games9 and scoring.")
@katago_option
@click.option("--visits", default=16, show_default=True)
@click.option("--games", default=300, show_default=True, help="How many of the matches' finished games.")
@click.option("--verbose", is_flag=True, help="Show each miss.")
def main(matches: tuple[Path, ...], data: Path | None, katago: Path, visits: int, games: int, verbose: bool) -> None:
    if data:
        report("games9", indexed(data / "games9", "gnugo_dead", {"gnugo_agrees": ("yes",)}), verbose)
        larger = indexed(data / "scoring" / "marked_games", "dead", {"size": ("13", "19")})
        report("marked games above 9x9", larger, verbose)
    if matches:
        paths = (path for folder in matches for path in sorted(folder.glob("*.sgf")))
        played = ((path, exchange.game_from_record(read_sgf_file(path))) for path in paths)
        finished = dict([(path, game) for path, game in played if game.status is Status.PASSES][:games])
        with KataGo.installed(katago).analyst(MIDDLE_NET) as ask:
            cases = [(path, game, judged(ask, game, visits)) for path, game in finished.items()]
        report("matches, judged by KataGo", cases, verbose)


if __name__ == "__main__":
    main()
