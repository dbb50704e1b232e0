"""How many of the binary's hints give a specific reason, and how many of those reasons KataGo confirms.

The positions are from games between the weaker opponents. KataGo's b10 net judges each with the hint played, and with
a pass instead. Captures and ataris are checked by the rules.

    python -m tools.benchmarks.hints [--katago PREFIX]
"""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import mean

import click

from microgo64.build import EDITIONS
from microgo64.machine import coach
from microgo64.reference.board import EMPTY, other
from microgo64.reference.coach.reasons import Reason
from microgo64.reference.game import Game
from tools.benchmarks.referee import Referee, Verdict, lost_games
from tools.katago import MIDDLE_NET, KataGo, katago_option

EACH_GAME = 4  # positions
OWNED = 0.3  # KataGo's mean ownership, from -1 to 1, of what is called someone's
FATEFUL, FELT = 0.4, 0.15  # the change in it that a move must make to decide a fate, and to have any effect
SLIGHT = 1.5  # points


def is_true(reason: Reason, marked: set[int], game: Game, move: int, verdicts: list[Verdict]) -> bool:
    """`verdicts` are on the position, on that after the move, and on that after a pass."""
    now, played, passed = verdicts
    before, after = game.board, game.board.play(game.turn, move).board
    with_move, without = (-mean(verdict.owners[point] for point in marked) for verdict in (played, passed))
    stones = {colour: all(before[point] == colour for point in marked) for colour in (game.turn, other(game.turn))}
    mine, theirs, empty = stones[game.turn], stones[other(game.turn)], all(before[point] == EMPTY for point in marked)
    chains, gain, owned = len({min(before.chain(point)) for point in marked}), with_move - without, with_move > OWNED
    match reason:
        case Reason.CAPTURES:
            return marked == before.stones(other(game.turn)) - after.stones(other(game.turn))
        case Reason.ATARI | Reason.DOUBLE_ATARI:
            in_atari = theirs and all(len(after.liberties(stone)) == 1 for stone in marked)
            return in_atari and chains > (reason == Reason.DOUBLE_ATARI)
        case Reason.ESCAPES:
            return mine and owned and all(len(before.liberties(stone)) == 1 for stone in marked)
        case Reason.LADDER | Reason.TRAPS:
            return theirs and owned
        case Reason.KILLS:
            return theirs and owned and gain > FATEFUL
        case Reason.SAVES | Reason.SECOND_EYE:
            return mine and owned and gain > FATEFUL
        case Reason.CONNECTS:
            return mine and owned and chains > 1 and marked <= after.chain(move)
        case Reason.CUTS:
            return theirs and chains > 1 and -played.owners[move] > OWNED
        case Reason.CLOSES:
            return owned and {after[stone] for stone in after.border(marked)} == {game.turn}
        case Reason.ATTACKS:
            return theirs and gain > FELT
        case Reason.DEFENDS:
            return mine and gain > FELT and with_move > 0
        case Reason.BUILDS:
            return empty and owned and gain > FELT
        case Reason.REDUCES:
            return empty and without < -OWNED and gain > FELT
        case Reason.LARGEST:
            return gain > FELT and now.lead + played.lead < SLIGHT
        case Reason.STAKES_OUT:
            return empty and with_move > 0 and gain > FELT
    return False


def positions(seed: int) -> Iterator[Game]:
    """From any stage of a game before its first pass."""
    chance = random.Random(seed)
    for game, _ in lost_games(seed):
        points = [move.point for move in game.moves]
        for number in chance.sample(range([*points, None].index(None)), EACH_GAME):
            game.goto(number)
            yield game.copy()


def verdicts_on(referee: Referee, game: Game, move: int) -> list[Verdict]:
    line = [played.point for played in game.moves]
    now = referee.search(line)
    return [now, *(referee.search([*line, point], -now.lead) for point in (move, None))]


@click.command(help=__doc__)
@katago_option
@click.option("--positions", "wanted", default=200, show_default=True)
@click.option("--visits", default=8, show_default=True)
@click.option("--seed", default=7000, show_default=True, help="Games from 1 to 999 were used for tuning.")
def main(katago: Path, wanted: int, visits: int, seed: int) -> None:
    games = list(islice(positions(seed), wanted))
    with KataGo.installed(katago).analyst(MIDDLE_NET) as ask:
        referee = Referee(ask, visits)
        for edition in EDITIONS:
            given, true = Counter[Reason](), Counter[Reason]()
            for game in games:
                if (hint := coach.hint(game, edition)) and (reason := Reason(hint[1].kind)):
                    given[reason] += 1
                    true[reason] += is_true(reason, hint[1].marked, game, hint[0], verdicts_on(referee, game, hint[0]))
            click.echo(f"{edition}: {given.total()} of {wanted} hints have a reason, and {true.total()} are true")
            click.echo(", ".join(f"{reason.name.lower()} {true[reason]}/{n}" for reason, n in given.most_common()))


if __name__ == "__main__":
    main()
