"""Replays a match's lost games with KataGo, and sorts the binary's costly moves into kinds.

Usage: python -m tools.benchmarks.blunders MATCH_FOLDER [--katago PREFIX]
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np

from microgo64.gtp import exchange
from microgo64.reference.board import BLACK, WHITE, other, vertex
from microgo64.reference.game import Game
from microgo64.sgf import read_sgf_file
from tools.katago import SMALL_NET, Analyst, KataGo, katago_option

COSTLY = 4  # points
OPENING = 10  # moves


def blunders(ask: Analyst, game: Game, ours: int, visits: int) -> Iterator[tuple[str, float, int, str]]:
    """The kind, cost and number of each costly move, and KataGo's choice. Komi is kept fair, to get exact leads."""
    moves, komi, leads, owners, choices = [move.point for move in game.moves], game.komi, [], [], []
    for number in range(len(moves) - 1):
        answer = ask(moves[:number], komi=komi, maxVisits=visits, includeOwnership=True)
        for_black = 1 if number % 2 == 0 else -1
        for_us = for_black if ours == BLACK else -for_black
        lead = komi + for_black * answer["rootInfo"]["scoreLead"]
        komi = float(np.clip(np.floor(lead), -80, 80)) + 0.5
        leads.append(lead * for_us * for_black)
        owners.append(for_us * np.array(answer["ownership"]))
        choices.append(answer["moveInfos"][0]["move"])
    for number in range(ours - BLACK, len(leads) - 1, 2):
        if (cost := leads[number] - leads[number + 1]) < COSTLY:
            continue
        game.goto(number)
        lost = owners[number] - owners[number + 1]
        mine, theirs = (sum(lost[point] for point in game.board.stones(colour)) for colour in (ours, other(ours)))
        if moves[number] is None:
            kind = "passed too early"
        elif max(mine, theirs) > cost / 6:
            kind = "let its own stones die" if mine > theirs else "let dead stones live or escape"
        else:
            kind = "a slow opening move" if number < OPENING else "a small move, or a leak in a border"
        yield kind, cost, number + 1, choices[number]


@click.command(help=__doc__)
@click.argument("match", type=click.Path(exists=True, file_okay=False, path_type=Path))
@katago_option
@click.option("--games", default=20, show_default=True)
@click.option("--visits", default=12, show_default=True)
@click.option("--verbose", is_flag=True, help="Show each blunder's position.")
def main(match: Path, katago: Path, games: int, visits: int, verbose: bool) -> None:
    costs, replayed = defaultdict(list), 0
    with KataGo.installed(katago).analyst(SMALL_NET) as ask:
        for path in sorted(match.glob("*.sgf")):
            record = read_sgf_file(path)
            ours = BLACK if record.black_name.startswith("MicroGo") else WHITE
            if replayed == games or not record.result.startswith("-WB"[ours]):
                continue
            replayed += 1
            game = exchange.game_from_record(record)
            for kind, cost, number, better in blunders(ask, game, ours, visits):
                costs[kind].append(cost)
                if verbose:
                    played = vertex(game.record[number - 1].point, 9)
                    print(f"{path.name} move {number}, {'-XO'[ours]} {played} for {better}: {kind}, {cost:.0f} points")
                    print(game.board.with_coordinates(), flush=True)
    print(f"Moves that cost {COSTLY} points or more in {replayed} lost games:")
    for kind, found in sorted(costs.items(), key=lambda item: -sum(item[1])):
        print(f"  {kind:40}{len(found):4} moves{sum(found):6.0f} points")


if __name__ == "__main__":
    main()
