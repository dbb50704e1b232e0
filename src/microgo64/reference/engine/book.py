"""The 9x9 opening book: a tree of moves from the empty board, matched in any symmetry and any order of moves."""

import functools
from dataclasses import dataclass

from microgo64.reference.board import BLACK, EMPTY, WHITE, parse_vertex

from .board import USUAL_SIZE, Position, viewed
from .net import content


@dataclass(frozen=True)
class Entry:
    depth: int  # 0 for Black's first move
    point: int
    good: bool  # otherwise the move is there only for the answers to it


@functools.cache
def entries() -> list[Entry]:
    """The tree, parents first. In the file a space of indentation is a move deeper, and "!" marks a good move."""
    found = []
    for line in content("book.txt").splitlines():
        if not line.startswith("#"):
            point = parse_vertex(line.strip(" !"), USUAL_SIZE)
            assert point is not None
            found.append(Entry(len(line) - len(line.lstrip()), point, line.endswith("!")))
    return found


def book_moves(position: Position, view: int) -> list[int]:
    """The book's good moves, if it has the position in this view."""
    if position.grid.size != USUAL_SIZE:
        return []
    stones = sum(stone != EMPTY for stone in position.stones)
    moves: list[int] = []
    matched = 0  # how many moves of the line being walked are on the board
    for entry in entries():
        if entry.depth <= matched:
            point, colour = viewed(entry.point, view), (BLACK, WHITE)[entry.depth % 2]
            matched = entry.depth + (position.stones[point] == colour)
            if entry.good and entry.depth == stones and colour == position.turn:
                moves.append(point)
    return moves
