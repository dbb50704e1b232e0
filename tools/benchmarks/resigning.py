"""How often the binary resigns a 9x9 game that it goes on to win, when it is made to play on against itself.

Usage: python -m tools.benchmarks.resigning [--games N] [--strength S]
"""

from statistics import fmean

import click

from microgo64.commands import edition_option
from microgo64.machine.game import BinaryGame
from microgo64.reference.board import BLACK
from microgo64.reference.engine import STRENGTHS
from microgo64.reference.rules import Rules, Status


@click.command(help=__doc__)
@click.option("--games", default=200, show_default=True)
@click.option("--strength", type=click.Choice(STRENGTHS), default="normal", show_default=True)
@edition_option
def main(games: int, strength: str, edition: str) -> None:
    saved, won = [], 0
    for seed in range(games):
        game, resigner, number = BinaryGame(9, Rules.JAPANESE, edition=edition), 0, 0
        while game.status is Status.PLAYING:
            move = game.choose_move(strength, seed)
            if not resigner and game.resigns():
                resigner, number = game.turn, game.number
            game.play(move)
        if resigner:
            saved.append(game.number - number)
            won += (game.count(game.dead_stones()).lead > 0) == (resigner == BLACK)
    print(f"{len(saved)} of {games} games were resigned, {fmean(saved or [0]):.0f} moves early; {won} were then won.")


if __name__ == "__main__":
    main()
