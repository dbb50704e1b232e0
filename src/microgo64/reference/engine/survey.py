"""What a judgement means for the end of a game: where the territories are, and what must be played before a pass."""

from dataclasses import dataclass

from microgo64.reference.board import EMPTY, other

from .board import Board
from .judgement import Judgement


@dataclass
class Survey:
    """Sets of points, found with the dead stones off the board."""

    futile: set[int]  # the liberties of the opponent's chains in seki
    inside: set[int]  # a territory
    answers: set[int]  # the safe points of the region into which the opponent has just thrown a dead stone
    unfinished: set[int]  # the safe points that nobody encloses, and in a cleanup the liberties of their dead stones


def survey(judgement: Judgement, cleanup: bool) -> Survey:
    """An answer to an invasion never costs more than the stone thrown in has given, so none is left unanswered."""
    position, grid = judgement.position, judgement.position.grid
    dead, sekis = judgement.dead_and_seki()

    def points(cells: list[int]) -> set[int]:
        return {grid.point_of[cell] for cell in cells if cell in grid.point_of}

    def theirs(stones: set[int]) -> list[int]:
        return [grid.cells[stone] for stone in stones if position.stones[stone] == other(position.turn)]

    futile = points([liberty for cell in theirs(sekis) for liberty in position.board().chain(cell)[1]])
    living = tuple(EMPTY if point in dead else colour for point, colour in enumerate(position.stones))
    board, inside, answers = Board.of(living, position.turn), set[int](), set[int]()
    largest = 2 * (grid.points - position.stones.count(EMPTY))  # a few stones do not own a nearly empty board
    for region, border in board.regions():
        if board.encloser(border) and len(region) <= largest:
            inside |= points(region)
        if any(invader in region for invader in theirs(dead & {position.last})):
            answers = points(region) & judgement.safe
    unfinished = judgement.safe - inside
    if cleanup:
        unfinished |= points([cell + step for cell in theirs(dead) for step in grid.steps])
    return Survey(futile, inside, answers, unfinished)
