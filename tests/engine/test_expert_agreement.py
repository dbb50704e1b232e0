"""The EasyFlash edition, whose engine and nets run from ROM, against the reference."""

import random

import pytest

from microgo64.build import EASYFLASH
from microgo64.build.experts.machine_code import TEMPORARIES
from microgo64.gtp.commands import Engine
from microgo64.gtp.opponent import random_move
from microgo64.machine.game import PAL_CYCLES_A_SECOND, BinaryGame
from microgo64.reference import engine
from microgo64.reference.board import vertex
from microgo64.reference.engine.board import SIZES
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules
from tools.benchmarks.engine_cycles import cycles_of_move, layer_cycles
from tools.benchmarks.engine_in_vice import timed_move

FRAME = 19_656


def random_game(size, share):
    game, chance = Game(size, Rules.JAPANESE), random.Random(size)
    for _ in range(round(share * size**2)):
        game.play(random_move(game, chance))
    return game


def loaded(game, core=None):
    binary = BinaryGame(core=core, edition=EASYFLASH)
    binary.load(game)
    return binary


def assert_same_thought(binary, game, strength):
    thought = engine.think(game, strength, 7, edition=EASYFLASH)
    assert (binary.choose_move(strength, 7), binary.engine_lead) == (thought.move, thought.lead)
    assert binary.engine_logits == thought.last_logits


@pytest.mark.parametrize(("size", "strength"), [(7, "gentle"), (5, "normal")])
def test_py65_agrees_with_the_reference(size, strength):
    game = random_game(size, 0.4)
    assert_same_thought(loaded(game, "py65"), game, strength)


@pytest.mark.parametrize("size", SIZES)
def test_both_nets_agree_on_every_size_whatever_the_memory_held(fast_core, size):
    for strength, share in ("quick", 0.2), ("normal", 0.4), ("normal", 1.0):
        game = random_game(size, share)
        binary = loaded(game)
        scratch = binary.machine.build.rooms["SCRATCH"]
        binary.machine.write(scratch.start, random.Random(size).randbytes(scratch.used))
        assert_same_thought(binary, game, strength)
    assert binary.dead_stones() == engine.dead_stones(game, EASYFLASH)


def test_deep_agrees(fast_core):
    game = random_game(9, 0.3)
    assert_same_thought(loaded(game), game, "deep")


def test_the_editions_think_differently_and_gtp_knows_which_it_stands_for():
    game = random_game(7, 0.3)
    assert engine.think(game, "quick", 7, edition=EASYFLASH).logits != engine.think(game, "quick", 7).logits
    with pytest.raises(ValueError, match="there is no edition tape"):
        engine.think(game, "quick", 7, edition="tape")
    player, game = Engine(Game, "quick", seed=7, edition=EASYFLASH), Game(7)
    answers = [answer.split()[-1] for answer in player.serve(["boardsize 7", *["genmove b", "genmove w"] * 4])]
    for answer in answers[1:]:
        game.play(move := engine.choose_move(game, "quick", 7, edition=EASYFLASH))
        assert answer == vertex(move, 7)


@pytest.mark.parametrize(("strength", "seconds"), [("quick", 2), ("normal", 9)])
def test_a_board_full_of_ladders_exhausts_the_budget_in_time(fast_core, strength, seconds):
    rows = ["X O . X O . X O .", "O X . O X . O X .", ". . . . . . . . ."] * 3
    game = Game.from_diagram("\n".join(rows), Rules.JAPANESE)
    binary = loaded(game)
    assert_same_thought(binary, game, strength)
    assert binary.cycles < seconds * PAL_CYCLES_A_SECOND


def test_the_layers_cost_at_most_4_7_cycles_a_weight_and_point(fast_core):
    binary = loaded(random_game(9, 0.3))
    binary.choose_move("normal", 1)
    assert 3 < layer_cycles(cycles_of_move(binary), EASYFLASH, "large", 9) <= 4.7


def test_steps_are_short_and_the_interface_may_use_the_temporaries_between_them(fast_core):
    game = random_game(13, 0.1)
    binary = loaded(game)
    assert_same_thought(binary, game, "normal")
    machine, logits, steps = binary.machine, binary.engine_logits, []
    machine.call("engine_begin_move")
    while not (step := machine.call("engine_step")).carry:
        steps.append(step.cycles)
        machine.write(TEMPORARIES.start, b"\xa5" * len(TEMPORARIES))
    assert binary.engine_logits == logits
    assert sum(steps) / len(steps) < 2 * FRAME
    assert sorted(steps)[-10] < 3 * FRAME


def test_vice_plays_the_same_move_in_time(vice):
    in_vice, in_reference, seconds = timed_move(EASYFLASH)
    assert in_vice == in_reference
    assert 4 < seconds < 9
