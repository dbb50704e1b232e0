"""How often each step of the ladder of opponents beats the one below, in 9x9 games of the binary.

Usage: python -m tools.benchmarks.ladder [--games N] [OPPONENT...]

A game ends by resignation or, at the first pass, by the engine's estimate.
"""

import random
from itertools import pairwise

import click

from microgo64.commands import edition_option
from microgo64.gtp.opponent import random_move
from microgo64.machine.game import BinaryGame
from microgo64.reference.board import BLACK, WHITE, other
from microgo64.reference.engine import OPPONENTS
from microgo64.reference.engine.steps import STEP_NAMES
from microgo64.reference.rules import Rules, Status

LADDER = ("random", *STEP_NAMES[:-1], "quick", STEP_NAMES[-1], "normal")


def winner(players: dict[int, str], seed: int, edition: str) -> int:
    game, chance = BinaryGame(9, Rules.JAPANESE, edition=edition), random.Random(seed)
    while game.status is Status.PLAYING and (game.passes == 0 or "random" in players.values()):
        if players[game.turn] == "random":
            game.play(random_move(game, chance))
            continue
        move = game.choose_move(players[game.turn], seed)
        if game.resigns():
            return other(game.turn)
        game.play(move)
    game.dead_stones()
    return BLACK if game.engine_lead > 0 else WHITE


@click.command(help=__doc__)
@click.argument("opponents", type=click.Choice(["random", *OPPONENTS]), nargs=-1)
@click.option("--games", default=100, show_default=True)
@click.option("--seed", default=1, show_default=True)
@edition_option
def main(opponents: tuple[str, ...], games: int, seed: int, edition: str) -> None:
    for lower, higher in pairwise(opponents or LADDER):
        colours = [(BLACK, WHITE)[number % 2] for number in range(games)]
        wins = sum(
            winner({colour: higher, other(colour): lower}, seed + number, edition) == colour
            for number, colour in enumerate(colours)
        )
        print(f"{higher} beats {lower} in {wins} of {games}", flush=True)


if __name__ == "__main__":
    main()
