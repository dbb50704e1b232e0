"""Dead stones on boards too large for the net, which judges a window at each corner."""

import random

import pytest

from microgo64.gtp.opponent import proposed_dead, random_move
from microgo64.machine.game import BinaryGame
from microgo64.machine.keys import parse
from microgo64.reference.board import BLACK, vertices
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules

pytestmark = pytest.mark.usefixtures("fast_core")

# At the lower right White has a rectangular six with Black on its vital point: too much room for the cautious rule.
DEAD_SIX = """
    . . . . O O X X . . . . . .
    . . . . O O X X . . . . . .
    . . . . O O X X . . . . . .
    . . . . O O X X . . . . . .
    . . . . O O X X . . . . . .
    . . . . O O X X . . . . . .
    . . . . O O X X . . . . . .
    . . . . O O X X . . . . . .
    . . . . O O X X . . . . . .
    . . . . O O X X X X X X X X
    . . . . O O X X X X X X X X
    . . . . O O X X X X O O O O
    . . . . O O X X X X O . X .
    . . . . O O X X X X O . . ."""


def loaded(game, edition):
    binary = BinaryGame(edition=edition)
    binary.load(game)
    return binary


@pytest.mark.parametrize("edition", ["disk", "easyflash"])
def test_the_net_finds_what_the_cautious_rule_leaves(edition):
    game = Game.from_diagram(DEAD_SIX)
    assert game.propose_dead() == set()
    for either in game, loaded(game, edition):
        assert set(vertices(proposed_dead(either, edition), 14).split()) == {"L1", "L2", "L3", "M3", "N3", "O3"}


@pytest.mark.parametrize(("edition", "size"), [("disk", 15), ("easyflash", 19)])
def test_binary_and_reference_agree_on_a_board_with_dead_stones_all_over(edition, size):
    game, chance = Game(size, Rules.JAPANESE), random.Random(size)
    for _ in range(size**2 * 3 // 4):
        game.play(random_move(game, chance))
    dead = proposed_dead(game, edition)
    quarters = {(point // size >= size // 2, point % size >= size // 2) for point in dead - game.propose_dead()}
    assert len(quarters) >= 3
    assert proposed_dead(loaded(game, edition)) == dead


def test_an_opening_is_not_worth_the_wait():
    game = Game(19, Rules.JAPANESE)
    game.setup(BLACK, 0)
    binary = loaded(game, "easyflash")
    assert proposed_dead(binary) == set()
    assert binary.cycles < 100_000


@pytest.mark.parametrize(("keys", "dead"), [("T", 6), ("T{STOP}", 0)])
def test_the_count_waits_for_the_corners_unless_the_player_stops_it(machine, keys, dead):
    machine.poke("preferred_size", 14)
    machine.type("CC4")
    game = BinaryGame.attach(machine)
    game.load(Game.from_diagram(DEAD_SIX))
    for key in parse(keys):
        machine.press(key)
    machine.run_until_idle()
    assert len(list(game.marked_dead())) == dead
    assert "leads by" in machine.text()
