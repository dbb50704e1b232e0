"""The binary against the reference. test_training.py holds the trainer to the same reference."""

import dataclasses
import random

import numpy as np
import pytest

from microgo64.build.engine import packed_net
from microgo64.build.errors import BuildError
from microgo64.machine.game import BinaryGame
from microgo64.opponent import random_move
from microgo64.reference import engine
from microgo64.reference.engine.net import Net, shipped
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules
from tools.benchmarks.engine_in_vice import timed_move


def random_game(seed, moves):
    game, chance = Game(9, Rules.JAPANESE), random.Random(seed)
    for _ in range(moves):
        game.play(random_move(game, chance))
    return game


def assert_same_thought(game, strength, core=None):
    binary = BinaryGame(core=core)
    binary.load(game)
    thought = engine.think(game, strength, 7)
    assert (binary.choose_move(strength, 7), binary.engine_lead) == (thought.move, thought.lead)
    if strength != "deep":
        assert binary.engine_logits == thought.logits
    return binary


@pytest.mark.parametrize("strength", ["gentle", "normal"])
def test_py65_agrees_with_the_reference(strength):
    assert_same_thought(random_game(1, 30), strength, "py65")


@pytest.mark.parametrize("strength", engine.STRENGTHS)
def test_binary_agrees_in_crowded_positions(fast_core, strength):
    for seed in range(6):
        game = random_game(seed, 15 + 15 * seed)
        assert assert_same_thought(game, strength).dead_stones() == engine.dead_stones(game)


@pytest.mark.parametrize(("strength", "seconds"), [("quick", 2), ("normal", 10), ("deep", 45)])
def test_a_board_full_of_ladders_exhausts_the_budget_in_time(fast_core, strength, seconds):
    rows = ["X O . X O . X O .", "O X . O X . O X .", ". . . . . . . . ."] * 3
    binary = assert_same_thought(Game.from_diagram("\n".join(rows), Rules.JAPANESE), strength)
    assert binary.cycles < seconds * 985_248


@pytest.mark.parametrize("name", ["small", "large"])
def test_a_net_survives_its_file(name):
    assert packed_net(Net.from_json(shipped(name).to_json())) == packed_net(shipped(name))


def test_a_net_that_could_overflow_is_refused():
    net = shipped("large")
    with pytest.raises(BuildError, match="added terms fit a byte"):
        packed_net(dataclasses.replace(net, taps=np.abs(net.taps)))
    with pytest.raises(BuildError, match="heads' sums fit a word"):
        packed_net(dataclasses.replace(net, heads=np.full_like(net.heads, 127)))


def test_the_layers_cost_under_six_cycles_a_weight_and_point(fast_core):
    binary = BinaryGame()
    binary.load(random_game(2, 20))
    with binary.machine.profile() as profile:
        binary.choose_move("normal", 1)
    symbols = binary.machine.symbols
    in_layers = [
        name for name in profile.routines if symbols["engine::kernel"] <= symbols[name] < symbols["engine::run_stem"]
    ]
    cycles = sum(profile.routines[name] for name in in_layers) - profile.routines["engine::pool"]
    assert 4 < cycles / np.count_nonzero(shipped("large").taps) / 81 < 6


def test_vice_plays_the_same_move_in_time(vice):
    in_vice, in_reference, seconds = timed_move()
    assert in_vice == in_reference
    assert 5 < seconds < 10
