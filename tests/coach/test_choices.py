"""Analysis and the review from the replay."""

import re

import pytest

from microgo64.build import EDITIONS, build
from microgo64.exchange import record_from_game
from microgo64.reference.board import vertex
from microgo64.reference.coach.choices import choices
from microgo64.reference.engine import choose_move
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules
from microgo64.sgf import write_sgf
from microgo64.sgf.trees import write_tree
from tests.records.conftest import Player
from tests.tree.games import commented

pytestmark = pytest.mark.usefixtures("fast_core")
GAME = "(;SZ[9]KM[6.5];B[ee];W[cg]C[second];B[gc];W[aa](;B[cc];W[ii])(;B[gg]C[other]))"


def listed(player):
    rows = [re.fullmatch(r"\d  (\w+) +(best|[\d.]+) *\*?", line[23:39].strip()) for line in player.machine.lines()]
    return [(row[1], 0 if row[2] == "best" else float(row[2])) for row in rows if row]


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("size", [5, 9, 13])
def test_the_moves_and_costs_are_the_references(new_machine, program, edition, size):
    game = Game(size, Rules.JAPANESE)
    for number in range(min(size * size, 40)):
        game.play(choose_move(game, "gentle", number))
    player = Player(new_machine(build(edition).cartridge, seed=1, disk=program.disk))
    player.open(write_sgf(record_from_game(game)))
    for number in range(game.number, -1, -6):
        game.goto(number)
        player(f"G{number}{{RETURN}}Z")
        assert listed(player) == [(vertex(move, size), cost) for move, cost in choices(game, edition)]
        player("A")


def test_the_games_bad_move_is_priced_and_a_better_one_tried(each_medium):
    player = Player(each_medium)
    player.open(GAME)
    screen = player("G3{RETURN}Z")
    (best, _), *_, (worst, cost) = listed(player)
    assert "White to play" in screen and worst == "A9" and cost > 5
    assert "Move 4, in a variation" in player("{RETURN}")
    assert vertex(player.game.moves[-1].point, 9) == best
    assert "Move 6 of 6" in player("HE")


def test_analysis_in_a_variation_changes_nothing(each_medium):
    player = Player(each_medium)
    player.open(GAME)
    assert "other" in player("G4{RETURN}2ZA")
    assert not player.machine.peek("tree_changed")


def test_any_loaded_game_is_reviewed_for_the_side_to_move(each_medium):
    player = Player(each_medium)
    player.open(GAME)
    screen = player("G1{RETURN}V")
    assert "your lead as White" in screen and "Move 4, A9" in screen
    assert "Move 1 of 6" in player("A")
    assert "second" in player("{RIGHT}")


def test_a_large_tree_gives_way_to_the_engine_and_comes_back(machine):
    player = Player(machine)
    player.open(write_tree(commented(14_000)))
    before = player("G20{RETURN}2")
    assert "Analysis" in player("Z")
    assert player("A") == before


def test_other_sizes_are_refused_in_words(machine):
    player = Player(machine)
    player.open("(;SZ[19];B[dd];W[pp])")
    assert all("5x5 to 13x13" in player(key) for key in "ZV")
