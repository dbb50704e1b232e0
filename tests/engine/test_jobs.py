"""Pondering, interruption, and the engine's share of the processor."""

import pytest

from microgo64.machine.game import BinaryGame
from microgo64.reference.engine import STRENGTHS
from microgo64.reference.rules import Rules

FRAME = 19_656


def middle_game(strength):
    game = BinaryGame(9, Rules.JAPANESE)
    game.play_all("C3", "G7", "C7", "G3", "E5", "F4", "D6", "F8", "D2")
    game.machine.poke("engine_strength", STRENGTHS.index(strength))
    game.machine.poke_word("engine_seed", 5)
    game.machine.poke("engine_cleanup", 0)
    return game


def pondered(strength, steps=None):
    """A game in which the engine has pondered for so many steps, or to the end; and its guess."""
    game = middle_game(strength)
    game.machine.call("engine_begin_ponder")
    while not game.machine.peek("engine::guessed"):
        game.machine.call("engine_step")
    for _ in range(steps or 0):
        assert not game.machine.call("engine_step").carry
    if steps is None:
        game.machine.call_until_carry("engine_step")
    return game, game.machine.peek("engine::last_point")


def reply(game, move, strength):
    game.play(move)
    return game.choose_move(strength, 5), game.engine_lead


@pytest.mark.parametrize("strength", STRENGTHS)
def test_a_right_guess_is_answered_at_once_with_the_same_move(fast_core, strength):
    game, guess = pondered(strength)
    assert reply(game, guess, strength) == reply(middle_game(strength), guess, strength)
    assert game.cycles < FRAME


def test_a_ponder_that_is_caught_up_with_carries_on(fast_core):
    (game, guess), fresh = pondered("normal", 80), middle_game("normal")
    assert reply(game, guess, "normal") == reply(fresh, guess, "normal")
    assert game.cycles < 0.8 * fresh.cycles


@pytest.mark.parametrize("steps", [3, 40, None])
def test_a_wrong_guess_changes_nothing(fast_core, steps):
    game, guess = pondered("quick", steps)
    assert guess != 0
    assert reply(game, 0, "quick") == reply(middle_game("quick"), 0, "quick")


def test_a_ponder_is_dropped_when_the_strength_changes(fast_core):
    game, guess = pondered("quick")
    assert reply(game, guess, "normal") == reply(middle_game("normal"), guess, "normal")
    assert game.cycles > 100 * FRAME


def test_a_cancelled_job_leaves_nothing_behind():
    game = middle_game("quick")
    game.machine.call("engine_begin_move")
    for _ in range(20):
        game.machine.call("engine_step")
    game.machine.call("engine_cancel")
    game.machine.write("engine::planes", b"\xa5" * game.machine.build.rooms["SCRATCH"].size)
    assert game.machine.call("engine_step").carry
    assert game.choose_move("quick", 5) == middle_game("quick").choose_move("quick", 5)


def test_steps_are_short_and_keep_little_of_the_stack(fast_core):
    machine = middle_game("deep").machine
    machine.call("engine_begin_move")
    steps = []
    while not (step := machine.call("engine_step")).carry:
        steps.append(step.cycles)
        assert (
            machine.peek("engine::kept_count")
            <= machine.symbols["engine::stack_base"] - machine.symbols["engine::kept"]
        )
    assert sum(steps) / len(steps) < 3 * FRAME
    assert max(steps) < 50 * FRAME
