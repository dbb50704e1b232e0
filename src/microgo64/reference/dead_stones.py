"""Which stones live and die together, and which are safely dead, on a board of any size."""

from __future__ import annotations

from .board import BLACK, WHITE, Board, flood, neighbours, other
from .scoring import Survey, components

CLEAR_MAJORITY = 6  # of contacts with an enclosure's empty points; in a seki they are about even


def group(board: Board, stone: int) -> set[int]:
    """The stones that one key marks: those joined to `stone` by empty points that touch no enemy."""
    enemy, around = other(board[stone]), neighbours(board.size)

    def joins(_: int, to: int) -> bool:
        return board[to] != enemy if board[to] else all(board[n] != enemy for n in around[to])

    return {point for point in flood(board.size, stone, joins) if board[point]}


def propose_dead(board: Board) -> set[int]:
    """Stones that are walled in, lack two eyes, and are clearly outnumbered. In doubt, nothing is proposed."""
    survey = Survey(board, frozenset())
    return _enclosed(survey, BLACK) | _enclosed(survey, WHITE)


def _enclosed(survey: Survey, wall: int) -> set[int]:
    board = survey.living
    weak = survey.weak_stones(wall)
    dead: set[int] = set()
    for enclosure in components(board.size, board.stones(other(wall)), lambda _, to: board[to] != wall):
        if survey.has_two_eyes(enclosure) or 2 * len(enclosure) > len(board.cells):
            continue
        contacts = [board[n] for point in enclosure if not board[point] for n in survey.around[point]]
        ours, theirs = contacts.count(wall), contacts.count(other(wall))
        wall_lives = not board.border(enclosure) & weak
        if ours >= theirs + CLEAR_MAJORITY or (wall_lives and 2 * ours >= theirs):
            dead |= {point for point in enclosure if board[point]}
    return dead
