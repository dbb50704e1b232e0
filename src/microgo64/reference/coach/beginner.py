"""Beginner mode on a game: what is shaded, marked and warned of for the side to move."""

from __future__ import annotations

from collections.abc import Iterable

from microgo64.reference.board import EMPTY, other
from microgo64.reference.coach import errors, influence, life
from microgo64.reference.coach.errors import Error
from microgo64.reference.coach.sketch import MINE, SPAN, THEIRS, Sketch, origin
from microgo64.reference.engine import position_of
from microgo64.reference.engine.choice import judge
from microgo64.reference.engine.editions import DISK
from microgo64.reference.engine.judgement import SCORE_UNIT
from microgo64.reference.engine.outlook import too_early
from microgo64.reference.game import Game

URGENT = 4 * SCORE_UNIT  # at such a score a pass loses points nine times in ten


class View:
    """The sketch for a move at `point`, and the way between its points and the game's."""

    def __init__(self, game: Game, point: int) -> None:
        self.size = size = game.size
        self.top, self.left = (origin(size, line) for line in divmod(point, size))
        kinds = {EMPTY: EMPTY, game.turn: MINE, other(game.turn): THEIRS}
        rows = [[kinds[game.board[row * size + column]] for column in range(size)] for row in range(size)]
        self.sketch = Sketch.of(rows, self.top, self.left)
        self.point = (point // size - self.top) * 16 + point % size - self.left

    def from_game(self, point: int | None) -> int | None:
        if point is None:
            return None
        row, column = point // self.size - self.top, point % self.size - self.left
        return row * 16 + column if 0 <= row < SPAN and 0 <= column < SPAN else None

    def to_game(self, point: int) -> int:
        return (point // 16 + self.top) * self.size + point % 16 + self.left


def warning(game: Game, point: int | None, dead: Iterable[int] = (), urgent: int | None = None) -> Error | None:
    """The likely error in a move or a pass, with these stones taken for dead. An illegal move has none.

    For a move, they are the stones that would be dead even with the opponent to play. For a pass, `urgent` is the
    urgent_move.
    """
    if point is None:
        if too_early(game):
            return Error.EARLY_PASS
        dead = {stone for start in dead for stone in game.board.chain(start)}
        count = game.count(dead)
        if count.gaps:
            return Error.OPEN_BORDER
        unclaimed = sum(not cell and not owner for cell, owner in zip(game.board.cells, count.owner, strict=True))
        if unclaimed >= 2 * game.size:
            return Error.EARLY_PASS
        if any(needs_move(game, spot, dead) for spot in game.board.stones(EMPTY)):
            return Error.GROUP_IN_DANGER
        return None if urgent is None else Error.POINTS_LEFT
    if game.refusal(point):
        return None
    view = View(game, point)
    last = view.from_game(game.moves[-1].point) if game.number else None
    if error := errors.move_error(view.sketch, view.point, last, game.ko is not None):
        return error
    if last is not None and (error := life.threat(view.sketch, view.point, last)):
        return error
    prey = set(map(view.to_game, life.prey(view.sketch, view.point)))
    return Error.DEAD_ALREADY if prey and prey <= set(dead) else None


def urgent_move(game: Game, edition: str = DISK) -> int | None:
    """The net's move, by the judgement that finds the dead stones, if it scores far better than a pass."""
    judgement = judge(position_of(game), edition)
    best = max(judgement.playable, key=judgement.scores.__getitem__, default=None)
    return best if best is not None and judgement.scores[best] >= URGENT else None


def needs_move(game: Game, point: int, dead: set[int]) -> bool:
    """Whether a group of the side to move lives or dies by who plays at this empty point."""
    view = View(game, point)
    besiegers = life.besiegers(view.sketch, view.point)
    return bool(besiegers) and dead.isdisjoint(map(view.to_game, besiegers))


def shading(game: Game, point: int) -> dict[int, int]:
    """The empty points that the move would shift, each with the colour that gains there."""
    if game.refusal(point):
        return {}
    view = View(game, point)
    colours = {MINE: game.turn, THEIRS: other(game.turn)}
    return {view.to_game(spot): colours[side] for spot, side in influence.shades(view.sketch, view.point).items()}


def in_atari(game: Game) -> set[int]:
    board = game.board
    return {point for point, cell in enumerate(board.cells) if cell != EMPTY and len(board.liberties(point)) == 1}
