"""How often the dead stones that the binary proposes are exactly right.

Usage: python -m tools.benchmarks.dead_stones [--data DATA] [--katago PREFIX] [FOLDER...]

The folders' games that were counted are judged by KataGo.
"""

import csv
import re
from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path

import click

from microgo64.build import EDITIONS
from microgo64.gtp import exchange, opponent
from microgo64.machine.game import BinaryGame
from microgo64.reference.board import BLACK, WHITE, parse_vertex, vertex, vertices
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules
from microgo64.sgf import read_sgf_file
from tools.katago import MIDDLE_NET, Analyst, KataGo, katago_option

Case = tuple[Path, Game, set[int]]


def report(title: str, cases: list[Case], edition: str, verbose: bool) -> None:
    binary = BinaryGame(edition=edition)
    right = found = wrong = cautious = 0
    for path, game, dead in cases:
        binary.load(game)
        proposed = opponent.proposed_dead(binary)
        right, found, wrong = right + (proposed == dead), found + len(proposed & dead), wrong + len(proposed - dead)
        cautious += binary.propose_dead() == dead
        if verbose and proposed != dead:
            missed, living = vertices(dead - proposed, game.size), vertices(proposed - dead, game.size)
            print(f"{path}: missed [{missed}], living [{living}]")
            print(game.board.with_coordinates())
    print(
        f"{title}: exactly right in {right} of {len(cases)} ({right / max(len(cases), 1):.1%}); "
        f"{found} of {sum(len(dead) for _, _, dead in cases)} dead stones found, {wrong} living ones proposed; "
        f"the cautious rule alone is right in {cautious}"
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
        initialStones=[["BW"[c - BLACK], vertex(p, game.size)] for c in (BLACK, WHITE) for p in board.stones(c)],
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


def finished(folder: Path) -> Iterator[tuple[Path, Game]]:
    for path in sorted(folder.glob("*.sgf")):
        record = read_sgf_file(path)
        if re.fullmatch(r"[BW]\+[0-9.]+|0|Jigo", record.result or ""):
            yield path, exchange.game_from_record(record, Rules.FREE, warn=lambda _: None)


@click.command(help=__doc__)
@click.argument("folders", type=click.Path(exists=True, file_okay=False, path_type=Path), nargs=-1)
@click.option("--data", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Holds games9 and scoring.")
@katago_option
@click.option("--visits", default=16, show_default=True)
@click.option("--games", default=300, show_default=True, help="How many of the folders' games.")
@click.option("--verbose", is_flag=True, help="Show each miss.")
def main(folders: tuple[Path, ...], data: Path | None, katago: Path, visits: int, games: int, verbose: bool) -> None:
    sets: dict[str, list[Case]] = {}
    if data:
        sets["games9"] = indexed(data / "games9", "gnugo_dead", {"gnugo_agrees": ("yes",)})
        for size in "9", "13", "19":
            sets[f"marked {size}x{size}"] = indexed(data / "scoring" / "marked_games", "dead", {"size": (size,)})
    played = list(islice((found for folder in folders for found in finished(folder)), games))
    for lines in sorted({game.size for _, game in played}):
        with KataGo.installed(katago).analyst(MIDDLE_NET, lines) as ask:
            cases = [(path, game, judged(ask, game, visits)) for path, game in played if game.size == lines]
        sets[f"{lines}x{lines} judged by KataGo"] = cases
    for (title, cases), edition in product(sets.items(), EDITIONS):
        report(f"{title}, {edition}", cases, edition, verbose)


if __name__ == "__main__":
    main()
