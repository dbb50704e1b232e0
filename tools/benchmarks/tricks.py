"""How the binary stands up to tricks: mirror Go, and stones thrown into its finished territory.

Usage: python -m tools.benchmarks.tricks [--mirrors N] [--invasions N] [--size N] [--strength S]
"""

import random
from statistics import fmean

import click

from microgo64.commands import edition_option
from microgo64.machine.game import BinaryGame
from microgo64.reference.board import BLACK, WHITE, neighbours, other
from microgo64.reference.engine import STRENGTHS
from microgo64.reference.engine.board import SIZES
from microgo64.reference.rules import Rules, Status


def mirror_until_broken(game: BinaryGame, strength: str, seed: int, computer: int) -> bool:
    """Mirror the computer, from the centre if it is White. Returns whether the mirror broke before the game's end."""
    last = game.size**2 - 1
    if computer == WHITE:
        game.play(last // 2)
    while game.status is Status.PLAYING:
        move = game.choose_move(strength, seed)
        game.play(move)
        image = None if move is None else last - move
        if game.status is Status.PLAYING:
            if game.refusal(image):
                return True
            game.play(image)
            if game.prisoners[0] != game.prisoners[1]:
                return True
    return False


def play_out(game: BinaryGame, strength: str, seed: int) -> float:
    """Let the engine finish the game for both sides. Returns Black's lead."""
    while game.status is Status.PLAYING:
        game.play(game.choose_move(strength, seed))
    return game.count(game.dead_stones()).lead


def take_back_passes(game: BinaryGame) -> None:
    while game.passes:
        game.undo()
    game.cut()


def invade(game: BinaryGame, strength: str, seed: int) -> None:
    """The side to move never passes while it can play in the other's territory. It plays what the engine would if that
    is a stone, and otherwise beside its own last stone, where it keeps most liberties."""
    chance, invader, last = random.Random(seed), game.turn, None
    owner = game.count(game.dead_stones()).owner
    territory = [point for point in range(game.size**2) if owner[point] == other(invader)]
    for _ in range(2 * len(territory)):
        move = game.choose_move("quick", seed)
        if move is None:
            legal = [point for point in territory if not game.refusal(point)]
            if not legal:
                return
            near = neighbours(game.size)[last] if last is not None else ()
            move = max(legal, key=lambda p: min(game.trial(p).liberties, 3) + (p in near) + 2 * chance.random())
        game.play(last := move)
        if game.status is not Status.PLAYING:
            return
        game.play(game.choose_move(strength, seed))


@click.command(help=__doc__)
@click.option("--mirrors", default=40, show_default=True)
@click.option("--invasions", default=100, show_default=True)
@click.option("--size", type=click.IntRange(SIZES[0], SIZES[-1]), default=9, show_default=True)
@click.option("--strength", type=click.Choice(STRENGTHS), default="normal", show_default=True)
@edition_option
def main(mirrors: int, invasions: int, size: int, strength: str, edition: str) -> None:
    leads = []
    for seed in range(mirrors):
        game, computer = BinaryGame(size, Rules.MICROGO, edition=edition), WHITE if size % 2 > seed % 2 else BLACK
        if mirror_until_broken(game, strength, seed, computer):
            game.choose_move(strength, seed)
            leads.append(game.engine_lead * (1 if computer == BLACK else -1))
    if mirrors:
        ahead, mean = sum(lead > 0 for lead in leads), fmean(leads or [0])
        print(f"The mirror held in {mirrors - len(leads)} of {mirrors} games.")
        print(f"When it broke the computer reckoned to lead in {ahead}; its mean lead was {mean:.1f}.")
    turned = 0
    for seed in range(invasions):
        game = BinaryGame(size, Rules.JAPANESE, edition=edition)
        play_out(game, "quick", seed)
        take_back_passes(game)
        loser = WHITE if play_out(game, strength, seed) > 0 else BLACK
        take_back_passes(game)
        game.turn = loser
        invade(game, strength, seed)
        turned += (play_out(game, strength, seed) > 0) == (loser == BLACK)
    if invasions:
        print(f"Stones thrown in turned {turned} of {invasions} lost games.")


if __name__ == "__main__":
    main()
