"""How the binary plays: what no retraining may lose."""

import random

import pytest

from microgo64.machine.game import BinaryGame
from microgo64.match import fingerprint
from microgo64.opponent import random_move
from microgo64.reference.board import BLACK, WHITE, vertex, vertices
from microgo64.reference.rules import Rules, Status

pytestmark = pytest.mark.usefixtures("fast_core")

FINISHED = """
    . . . X O . . . .
    . . . X O . . . .
    . . . X O . . . .
    . . . X O . . . .
    . . . X O . . . .
    . . . X O . . . .
    . . . X O . . . .
    . . . X O . . . .
    . . . X O . . . ."""
SETTLED = """
    . . X X O O . . .
    . X . X O . O . .
    . . X X O O . O .
    . X . X O . O . .
    . . X X O O . O .
    . X . X O . O . .
    . . X X O O . O .
    . X . X O . O . .
    . . X X O O . . ."""
SEKI = """
    . O . X O . O . .
    X O X X O O . O .
    X O O X O . O . .
    X X X X O O . O .
    O O O O O . O . .
    X X X X O O O O O
    . . . X X X X X X
    . X . X . . X . .
    . . . X . . X . ."""


def answer(diagram, strength="normal", turn=BLACK, rules=Rules.JAPANESE, seed=1, cleanup=False):
    return vertex(BinaryGame.from_diagram(diagram, rules, turn).choose_move(strength, seed, cleanup), 9)


def changed(diagram, row, text):
    rows = diagram.strip().splitlines()
    rows[9 - row] = text
    return "\n".join(rows)


@pytest.mark.parametrize("strength", ["gentle", "quick", "normal", "deep"])
@pytest.mark.parametrize("turn", [BLACK, WHITE])
def test_it_passes_when_nothing_is_left(strength, turn):
    assert answer(SETTLED, strength, turn) == "pass"


@pytest.mark.parametrize("strength", ["quick", "normal"])
def test_it_closes_its_border_before_passing(strength):
    assert answer(changed(FINISHED, 9, ". . . . O . . . ."), strength) == "D9"


@pytest.mark.parametrize("strength", ["quick", "normal"])
def test_it_fills_neutral_points_under_area_counting(strength):
    assert answer(changed(SETTLED, 5, ". . X X . O . O ."), strength, rules=Rules.CHINESE) == "E5"


@pytest.mark.parametrize("strength", ["gentle", "quick", "normal"])
def test_it_does_not_claim_a_nearly_empty_board(strength):
    game = BinaryGame(9, Rules.JAPANESE)
    for move in "A1", "A9", "J1", "J9", "pass", "pass", "pass":
        game.play_all(move)
        game.play(game.choose_move(strength, 1))
        assert game.moves[-1].point is not None


def test_it_leaves_dead_stones_until_they_are_disputed():
    diagram = changed(SETTLED, 5, "O . X X O O . O .")
    game = BinaryGame.from_diagram(diagram, Rules.JAPANESE)
    assert vertices(game.dead_stones(), 9) == "A5"
    assert game.choose_move("normal", 1) is None
    while (move := game.choose_move("normal", 1, cleanup=True)) is not None:
        game.play(move)
        game.play(None)
    assert game.prisoners == (1, 0)
    assert game.number == 6


@pytest.mark.parametrize("turn", [BLACK, WHITE])
def test_it_does_not_fill_the_liberties_of_a_seki(turn):
    assert answer(SEKI, turn=turn, rules=Rules.CHINESE) not in ("A9", "C9")


@pytest.mark.parametrize("strength", ["quick", "normal"])
def test_it_captures_cutting_stones_and_saves_its_own(strength):
    diagram = """
        . . . . . . . . .
        . . . . . . . . .
        . . . X X O . . .
        . . X O O X O . .
        . . X O O X O . .
        . . . X . X O . .
        . . . . . O . . .
        . . . . . . . . .
        . . . . . . . . ."""
    assert answer(diagram, strength) == "E4"
    assert answer(diagram, strength, WHITE) == "E4"


def test_it_varies_its_openings_and_repeats_them_for_the_same_seed():
    def opening(seed):
        game = BinaryGame(9, Rules.JAPANESE)
        for _ in range(6):
            game.play(game.choose_move("quick", seed))
        return fingerprint(game.moves)

    assert len({opening(seed) for seed in range(12)}) >= 6
    assert opening(3) == opening(3)


def test_the_book_answers_at_once_in_any_corner():
    for first in "D4", "F4", "D6", "F6":
        game = BinaryGame(9, Rules.JAPANESE)
        game.play_all(first)
        assert game.choose_move("deep", 1) is not None
        assert game.cycles < 200_000


@pytest.mark.parametrize("strength", ["gentle", "quick"])
def test_it_beats_a_random_player_and_ends_the_game(strength):
    for seed in range(4):
        game, chance, ours = BinaryGame(9, Rules.JAPANESE), random.Random(seed), (BLACK, WHITE)[seed % 2]
        while game.status is Status.PLAYING:
            game.play(game.choose_move(strength, seed) if game.turn == ours else random_move(game, chance))
        assert game.status is Status.PASSES
        assert (game.count(game.dead_stones()).lead > 0) == (ours == BLACK)
