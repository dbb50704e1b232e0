"""The search of `deep`."""

import pytest

from microgo64.machine.game import BinaryGame
from microgo64.reference import engine
from microgo64.reference.engine import look_ahead
from microgo64.reference.engine.editions import net_of
from microgo64.reference.engine.judgement import Judgement
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules

TWO_ATARIS = """
    . . . . . . . . .
    . . X X X X . . .
    . X O O O O X . .
    . X O O O O X . .
    . X O O O . O O .
    . . X X X O . O .
    . . . . . O O O .
    . . X . . . . . .
    . . . . . . . . ."""


@pytest.fixture
def looks(monkeypatch):
    """The positions that the search judges."""
    positions = []
    monkeypatch.setattr(look_ahead, "Judgement", lambda *given: positions.append(given[0]) or Judgement(*given))
    return positions


def root():
    position = engine.position_of(Game.from_diagram(TWO_ATARIS, Rules.JAPANESE))
    return Judgement(position, net_of("easyflash", "large"), 0)


def test_a_move_that_takes_many_stones_overtakes_one_that_scored_better(looks):
    capture, corner = 4 * 9 + 5, 80
    assert look_ahead.look_ahead(root(), 0, {corner: 100, capture: 0}) == capture
    assert 0 < len(looks) <= look_ahead.LOOKS


def test_no_time_is_spent_on_a_clear_or_an_only_move(looks):
    assert look_ahead.look_ahead(root(), 0, {80: look_ahead.CLEAR_LEAD, 0: 0}) == 80
    assert look_ahead.look_ahead(root(), 0, {80: 0}) == 80
    assert not looks


@pytest.mark.parametrize("edition", ["disk", "easyflash"])
def test_the_binary_searches_as_the_reference_does_to_the_end_of_a_game(fast_core, looks, edition):
    binary, game = BinaryGame(6, Rules.JAPANESE, edition=edition), Game(6, Rules.JAPANESE)
    while game.passes < 2:
        move = engine.choose_move(game, "deep", 3, edition=edition)
        assert binary.choose_move("deep", 3) == move
        game.play(move), binary.play(move)
    assert len(looks) > game.number
