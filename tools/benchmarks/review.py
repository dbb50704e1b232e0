"""How often the move that the binary's review names first is among KataGo's three costliest, in lost games.

The games are between the weaker opponents. KataGo's b10 net looks once at every position, and then searches before and
after each of the seven moves that seem costliest.

    python -m tools.benchmarks.review [--katago PREFIX]
"""

from itertools import islice
from pathlib import Path
from statistics import mean

import click

from microgo64.build import EDITIONS
from microgo64.machine import coach
from microgo64.reference.coach.mistakes import Mistake
from tools.benchmarks.referee import Referee, lost_games
from tools.katago import MIDDLE_NET, KataGo, katago_option


@click.command(help=__doc__)
@katago_option
@click.option("--games", default=50, show_default=True)
@click.option("--visits", default=16, show_default=True)
@click.option("--seed", default=7000, show_default=True, help="Games from 1 to 999 were used for tuning.")
def main(katago: Path, games: int, visits: int, seed: int) -> None:
    lost = list(islice(lost_games(seed), games))
    with KataGo.installed(katago).analyst(MIDDLE_NET) as ask:
        referee = Referee(ask, visits)
        ranked = [list(referee.costs([move.point for move in game.moves], loser)) for game, loser in lost]
    for edition in EDITIONS:
        reviews = [coach.review(game, loser, edition) for game, loser in lost]
        firsts = [review.findings[0].number if review.findings else None for review in reviews]
        hits, exact = (sum(n in order[:top] for n, order in zip(firsts, ranked, strict=True)) for top in (3, 1))
        kinds = [finding.mistake.kind for review in reviews for finding in review.findings]
        seconds = [review.seconds for review in reviews]
        click.echo(
            f"{edition}: among the three costliest in {hits} of {games}, the costliest in {exact}; "
            f"{len(kinds) - kinds.count(Mistake.UNCLEAR)} of {len(kinds)} mistakes have a kind; "
            f"mean {mean(seconds):.0f} s, longest {max(seconds):.0f} s"
        )


if __name__ == "__main__":
    main()
