"""The computer's move and its view of the dead stones, from the binary or from the reference, to suit the game."""

import random

from microgo64.machine.game import AnyGame, BinaryGame
from microgo64.reference import engine
from microgo64.reference.board import EMPTY, diagonals, neighbours, other
from microgo64.reference.engine.board import SIZES
from microgo64.reference.engine.editions import DISK


def choose_move(game: AnyGame, strength: str, seed: int, cleanup: bool = False, edition: str = DISK) -> int | None:
    """`edition` is the one that the reference stands for. A binary is of its own."""
    if isinstance(game, BinaryGame):
        return game.choose_move(strength, seed, cleanup)
    return engine.choose_move(game, strength, seed, cleanup, edition)


def proposed_dead(game: AnyGame, edition: str = DISK) -> set[int]:
    """As on the C64: the engine judges its own sizes, and elsewhere only what is safely dead is proposed."""
    if game.rules.played_out:
        return set()
    if game.size not in SIZES:
        return game.propose_dead()
    return game.dead_stones() if isinstance(game, BinaryGame) else engine.dead_stones(game, edition)


def random_move(game: AnyGame, chance: random.Random) -> int | None:
    """Any legal move but filling one's own eye; a pass only when there is none."""
    board, colour = game.board, game.turn
    cells, around, corners = board.cells, neighbours(board.size), diagonals(board.size)
    empty = [point for point, cell in enumerate(cells) if cell == EMPTY]
    while empty:
        point = empty.pop(chance.randrange(len(empty)))
        if all(cells[n] == colour for n in around[point]):
            flaws = (len(corners[point]) < 4) + sum(cells[corner] == other(colour) for corner in corners[point])
            if flaws < 2:
                continue
        if game.refusal(point) is None:
            return point
    return None
