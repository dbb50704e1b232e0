"""How far the binary's estimate of the lead is from KataGo's, in the middle and the end of 9x9 games.

Usage: python -m tools.benchmarks.estimates [--katago PREFIX] FOLDER...
"""

from itertools import islice
from pathlib import Path
from statistics import median

import click

from microgo64.build import EDITIONS
from microgo64.gtp import exchange, opponent
from microgo64.machine.game import BinaryGame
from microgo64.reference.board import BLACK
from microgo64.reference.rules import Rules
from microgo64.sgf import read_sgf_file
from tools.katago import MIDDLE_NET, KataGo, katago_option

FIRST_MOVE, EVERY = 30, 7  # odd, so that both colours are to move


@click.command(help=__doc__)
@click.argument("folders", type=click.Path(exists=True, file_okay=False, path_type=Path), nargs=-1, required=True)
@katago_option
@click.option("--visits", default=16, show_default=True)
@click.option("--games", default=60, show_default=True)
def main(folders: tuple[Path, ...], katago: Path, visits: int, games: int) -> None:
    binaries = {edition: BinaryGame(edition=edition) for edition in EDITIONS}
    errors: dict[str, list[float]] = {edition: [] for edition in EDITIONS}
    paths = (path for folder in folders for path in sorted(folder.rglob("*.sgf")))
    played = (exchange.game_from_record(read_sgf_file(path), Rules.JAPANESE) for path in paths)
    with KataGo.installed(katago).analyst(MIDDLE_NET) as ask:
        for game in islice((game for game in played if game.size == 9 and not game.handicap), games):
            for number in range(FIRST_MOVE, len(game.record), EVERY):
                game.goto(number)
                lead = ask([move.point for move in game.moves], komi=game.komi, maxVisits=visits)["rootInfo"][
                    "scoreLead"
                ]
                for edition, binary in binaries.items():
                    binary.load(game)
                    errors[edition].append(abs(opponent.estimate(binary)[0] - (lead if game.turn == BLACK else -lead)))
    for edition, off in errors.items():
        within = (f"{sum(error <= limit for error in off) / len(off):.1%} within {limit}" for limit in (4, 10))
        print(f"{edition}: {len(off)} positions, {', '.join(within)}; the median is {median(off):.1f} points out")


if __name__ == "__main__":
    main()
