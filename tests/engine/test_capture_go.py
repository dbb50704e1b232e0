"""The opponent at Capture Go."""

import random

import pytest

from microgo64.gtp.opponent import random_move
from microgo64.machine.game import BinaryGame
from microgo64.reference import engine
from microgo64.reference.board import BLACK, WHITE
from microgo64.reference.engine.capture_go import CaptureReader
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules

pytestmark = pytest.mark.usefixtures("fast_core")

DOUBLE_ATARI = """
    . . . . . . .
    . . . . . . .
    . . . X . . .
    . . X O . . .
    . . . . O X .
    . . . . X . .
    . . . . . . ."""
LADDER = """
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . X . . . . .
    X O . . . . .
    . . X . . . ."""


def agreed_move(game, strength, goal=1, edition="disk"):
    binary = BinaryGame(edition=edition)
    binary.load(game)
    move = engine.think(game, strength, 3, edition=edition, goal=goal).move
    assert binary.choose_move(strength, 3, goal=goal) == move
    return move


@pytest.mark.parametrize(("diagram", "strength"), [(DOUBLE_ATARI, "quick"), (LADDER, "normal")])
def test_it_wins_by_force(diagram, strength):
    game = Game.from_diagram(diagram, Rules.MICROGO, BLACK)
    while not any(game.prisoners):
        game.play(agreed_move(game, strength))
        assert (
            game.turn == BLACK
            or any(len(game.board.liberties(stone)) == 1 for stone in game.board.stones(WHITE))
            or game.prisoners[0]
        )
    assert game.prisoners[1] == 0


def test_it_sees_a_double_atari_coming():
    game = Game.from_diagram(DOUBLE_ATARI, Rules.MICROGO, WHITE)
    for move, loses in (None, True), (agreed_move(game, "normal"), False):
        game.play(move)
        winning = CaptureReader({BLACK: 1, WHITE: 1}).winning_move(engine.position_of(game).board(), 20)
        assert bool(winning) == loses
        game.undo()


@pytest.mark.parametrize(
    ("size", "goal", "strength"), [(5, 1, "step4"), (7, 3, "quick"), (9, 5, "deep"), (6, 1, "step1")]
)
def test_it_agrees_with_the_reference_among_random_stones(size, goal, strength):
    for seed in range(4):
        game, chance = Game(size, Rules.MICROGO), random.Random(seed)
        while game.number < size * size * (seed + 2) // 7:
            game.play(random_move(game, chance))
        assert game.refusal(agreed_move(game, strength, goal, ("disk", "easyflash")[seed % 2])) is None
