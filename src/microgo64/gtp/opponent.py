"""The computer's move and its view of the dead stones, from the binary or from the reference, to suit the game."""

import random

from microgo64.machine.game import AnyGame, BinaryGame
from microgo64.reference import engine
from microgo64.reference.board import EMPTY, diagonals, neighbours, other
from microgo64.reference.engine.board import SIZES
from microgo64.reference.engine.editions import DISK
from microgo64.reference.engine.outlook import Resolve
from microgo64.reference.engine.windows import dead_by_windows


def choose_move(game: AnyGame, strength: str, seed: int, cleanup: bool = False, edition: str = DISK) -> int | None:
    """`edition` is the one that the reference stands for. A binary is of its own."""
    if isinstance(game, BinaryGame):
        return game.choose_move(strength, seed, cleanup)
    return engine.choose_move(game, strength, seed, cleanup, edition)


def choose_or_resign(
    game: AnyGame, resolve: Resolve, strength: str, seed: int, cleanup: bool, edition: str
) -> tuple[int | None, bool]:
    """The move, and whether the engine would rather resign. A binary keeps its own `resolve`."""
    if isinstance(game, BinaryGame):
        return game.choose_move(strength, seed, cleanup), game.resigns()
    thought = engine.think(game, strength, seed, cleanup, edition)
    return thought.move, resolve.resigns(game, thought.lead, thought.unsettled)


def estimate(game: AnyGame, edition: str = DISK) -> tuple[float, int]:
    """Black's lead and the unsettled points, by the engine. On other sizes than its own, the count's lead."""
    if game.size not in SIZES:
        return game.count(proposed_dead(game, edition)).lead, 0
    if isinstance(game, BinaryGame):
        game.dead_stones()
        return game.engine_lead, game.engine_unsettled
    thought = engine.estimate(game, edition)
    return thought.lead, thought.unsettled


def proposed_dead(game: AnyGame, edition: str = DISK) -> set[int]:
    """As on the C64: the engine judges its own sizes, and larger boards by windows."""
    if game.rules.played_out:
        return set()
    if game.size < SIZES[0]:
        return game.propose_dead()
    if game.size > SIZES[-1]:
        if isinstance(game, BinaryGame):
            return game.dead_by_windows()
        return dead_by_windows(game.board, game.turn, edition)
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
