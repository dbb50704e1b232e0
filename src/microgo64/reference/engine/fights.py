"""Reading beyond ladders: which chains with up to three liberties can be caught, and by which moves."""

from microgo64.reference.board import other

from .board import Board
from .codes import CATCHES, DANGER, MY_FIGHT, RACE, RESCUES, THEIR_FIGHT
from .ladder import Reader

SLACK = 2
BUDGET, CHAIN_BUDGET = 160, 40  # of chases, in all and for one chain
WIDE_BUDGET = 250  # in all, on boards larger than 9x9


def read_fights(board: Board, chains: list[list[int]], codes: dict[int, list[int]]) -> set[int]:
    """Fill in groups 6 and 7. Returns the stones that are lost even with the move."""
    budget, lost, steps = WIDE_BUDGET if board.grid.wide else BUDGET, set[int](), board.grid.steps
    liberties = {stone: board.liberties(chain[0], 255) for chain in chains for stone in chain}

    def mark(moves: list[int], colour: int, worth: int) -> None:
        group, first = (6, MY_FIGHT) if colour == board.turn else (7, THEIR_FIGHT)
        for move in moves:
            codes[move][group] = max(codes[move][group], first + worth)

    for chain in chains:
        cell, colour = chain[0], board.cells[chain[0]]
        rivals = [stone + step for stone in chain for step in steps if board.cells[stone + step] == other(colour)]
        for stone in chain if rivals else ():
            codes[stone][7] = RACE + max(-2, min(min(liberties[rival] for rival in rivals) - liberties[cell], 2))
        if liberties[cell] > 3:
            continue
        reader, stake = Reader(min(budget, CHAIN_BUDGET)), 2 * (len(chain) > 1) + 2 * (len(chain) > 3)
        budget -= reader.budget
        attacks = reader.captures(board, cell, every=True, slack=SLACK) if liberties[cell] > 1 else []
        if attacks or liberties[cell] <= 1:
            defences = reader.escapes(board, cell, every=True, slack=SLACK) if liberties[cell] else []
            mark(attacks, other(colour), stake + CATCHES)
            mark(defences, colour, stake + RESCUES)
            lost.update(() if defences else chain)
            for stone in chain:
                codes[stone][6] = DANGER + 2 * (colour != board.turn) + (not defences)
        budget += reader.budget
    return lost
