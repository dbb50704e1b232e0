"""Games for the tests of hints and reviews."""

from microgo64.reference.board import parse_vertex
from microgo64.reference.game import Game

CAPTURED = "C6 F4 A1 E6 F3 E3 E7 F7 F6 G6 F5 E5 E4 D4 G5 G4"  # Black wastes move 3, and move 13 is taken at once


def played(moves, size=9):
    game = Game(size)
    for move in moves.split():
        game.play(parse_vertex(move, size))
    return game
