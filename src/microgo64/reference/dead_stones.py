"""Which stones live and die together, and which are safely dead, on a board of any size."""

from __future__ import annotations

from .board import BLACK, EMPTY, WHITE, Board, flood, neighbours, other
from .scoring import Survey, components

MOST_ROOM_OF_THE_DEAD = 4  # liberties that the wall does not touch; more might make two eyes


def group(board: Board, stone: int) -> set[int]:
    """The stones that one key marks: those joined to `stone` by liberties that touch no enemy."""
    colour, around = board[stone], neighbours(board.size)

    def joins(_: int, to: int) -> bool:
        return board[to] == colour if board[to] else {board[n] for n in around[to]} - {EMPTY} == {colour}

    return {point for point in flood(board.size, stone, joins) if board[point]}


def propose_dead(board: Board) -> set[int]:
    """Stones that are walled in, lack two eyes, and cannot hold out. In doubt, nothing is proposed."""
    dead: set[int] = set()
    for _ in range(2):  # taking off the first stones gives some walls their eyes
        survey = Survey(board, frozenset(dead))
        dead |= _enclosed(survey, BLACK) | _enclosed(survey, WHITE)
    return dead


def _enclosed(survey: Survey, wall: int) -> set[int]:
    board = survey.living
    weak = survey.weak_stones(wall)
    dead: set[int] = set()
    for enclosure in components(board.size, board.stones(other(wall)), lambda _, to: board[to] != wall):
        if survey.has_two_eyes(enclosure):
            continue
        touching = [{board[n] for n in survey.around[point]} - {EMPTY} for point in enclosure if not board[point]]
        wall_room, inner_room = touching.count({wall}), touching.count({other(wall)})
        wall_lives = not board.border(enclosure) & weak
        # In a seki the wall has no liberties of its own here; in the opening the enclosure is most of the board.
        outnumbered = wall_room > max(inner_room, 1) and 2 * len(enclosure) <= len(board.cells)
        if outnumbered or (wall_lives and inner_room <= MOST_ROOM_OF_THE_DEAD):
            dead |= {point for point in enclosure if board[point]}
    return dead
