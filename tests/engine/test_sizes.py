"""The one engine on every size from 5x5 to 13x13."""

import random

import pytest

from microgo64.machine.game import BinaryGame
from microgo64.opponent import choose_move, random_move
from microgo64.reference import engine
from microgo64.reference.board import BLACK, WHITE
from microgo64.reference.engine.board import SIZES
from microgo64.reference.engine.features import features
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules

pytestmark = pytest.mark.usefixtures("fast_core")


def played(size, seed, share):
    game, chance = Game(size, Rules.JAPANESE), random.Random(seed)
    for _ in range(int(share * size * size)):
        game.play(random_move(game, chance))
    return game


def wild(size, seed):
    """Stones set up anyhow: scattered, in stripes or as a chequerboard, with or without liberties."""
    chance = random.Random(seed)
    game, black, full = Game(size, Rules.JAPANESE), chance.choice([0, 0.5, 0.5, 0.9]), chance.choice([0.4, 0.7, 0.9, 1])
    pattern = chance.choice(
        [lambda point: True, lambda point: point // size % 3, lambda point: sum(divmod(point, size)) % 2]
    )
    for point in range(size * size):
        if pattern(point) and chance.random() < full:
            game.setup(BLACK if chance.random() < black else WHITE, point)
    return game


def assert_same_thought(game, strength, edition="disk"):
    binary, thought = BinaryGame(edition=edition), engine.think(game, strength, 7, edition=edition)
    binary.load(game)
    assert (binary.choose_move(strength, 7), binary.engine_lead) == (thought.move, thought.lead)
    assert not thought.logits or binary.engine_unsettled == thought.unsettled
    assert binary.engine_logits == thought.last_logits
    return binary


@pytest.mark.parametrize("size", SIZES)
def test_the_binary_agrees_with_the_reference(size):
    assert_same_thought(played(size, 1, 0.3), "deep" if size in (6, 11) else "gentle")
    assert_same_thought(played(size, 2, 0.6), "normal")
    game = played(size, 3, 1.1)
    assert assert_same_thought(game, "quick").dead_stones() == engine.dead_stones(game)


@pytest.mark.parametrize("size", SIZES)
def test_no_board_is_too_wild(size):
    """The harness stops at a write outside the map, and at its limit of cycles."""
    for seed in range(4):
        game = wild(size, 100 * size + seed)
        move = assert_same_thought(game, "normal" if seed else "quick", ("disk", "easyflash")[seed % 2]).choose_move(
            "quick", 1
        )
        assert game.refusal(move) is None


@pytest.mark.parametrize(("step", "size"), [("step1", 13), ("step4", 5), ("step8", 9), ("step9", 7)])
def test_the_steps_of_the_ladder_agree(step, size):
    for seed in range(3):
        assert_same_thought(played(size, seed, 0.2), step, "disk" if seed else "easyflash")


def test_a_stone_without_a_liberty_is_judged_dead():
    game = Game(9)
    for colour, point in (BLACK, 0), (WHITE, 1), (WHITE, 9):
        game.setup(colour, point)
    assert 0 in assert_same_thought(game, "normal").dead_stones()


def test_a_ladder_is_read_across_the_largest_board():
    game = Game(13)
    game.play_all("b B3", "w C3", "b C2", "w pass", "b D2", "w pass", "b C4", "w pass")
    unbroken = features(engine.position_of(game), True).codes[10 * 13 + 2][0]
    assert_same_thought(game, "normal")
    game.play_all("b pass", "w M12")
    assert_same_thought(game, "normal")
    assert (unbroken, features(engine.position_of(game), True).codes[10 * 13 + 2][0]) == (7, 8)


@pytest.mark.parametrize("size", [4, 14])
def test_other_sizes_are_refused(size):
    for game in Game(size), BinaryGame(size):
        with pytest.raises(ValueError, match="5x5 to 13x13"):
            choose_move(game, "quick", 1)
