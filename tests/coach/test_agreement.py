"""The 6502 coach gives the reference's warnings, shading and atari marks."""

import random

import pytest

from microgo64.reference.board import BLACK, WHITE, neighbours, vertex
from microgo64.reference.coach import beginner
from microgo64.reference.coach.errors import Error
from microgo64.reference.engine import choose_move
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules, Status


def brawl(size, moves, chance):
    """A random game in which most stones touch the last one, so that it is full of ataris."""
    game = Game(size, chance.choice([Rules.JAPANESE, Rules.JAPANESE, Rules.FREE]))
    last = chance.randrange(size * size)
    for _ in range(4 * moves):
        near = chance.choice(neighbours(size)[last])
        point = near if chance.random() < 0.6 else chance.randrange(size * size)
        if game.number < moves and not game.refusal(point) and game.trial(point).liberties > chance.choice([0, 1, 1]):
            game.play(point)
            last = point
    return game


@pytest.mark.parametrize(("size", "games"), [(2, 2), (5, 12), (9, 8), (13, 1), (15, 1), (16, 1), (19, 1)])
def test_warnings_agree(coached, fast_core, size, games):
    chance = random.Random(size)
    for _ in range(games):
        game = brawl(size, int(size * size * chance.uniform(0.4, 1)), chance)
        coached.set_up(game)
        for point in chance.sample(range(size * size), min(size * size, 81)):
            coached.machine.call("coach_clear")
            warned = coached.machine.call("coach_check", 0, point % size, point // size).carry
            expected = beginner.warning(game, point, coached.game.marked_dead())
            assert (warned, coached.machine.peek("coach::warned")) == (bool(expected), expected or 0), (
                f"{vertex(point, size)} on\n{game.board}"
            )


def test_warnings_of_a_pass_agree_at_the_end_of_games(coached, fast_core):
    seen = set()
    for seed in range(8):
        game = Game(7, Rules.JAPANESE)
        while game.status == Status.PLAYING:
            game.play(choose_move(game, "gentle", seed))
        for number in range(max(0, game.number - 10), game.number - 1):
            game.goto(number)
            coached.set_up(game)
            coached.machine.call("coach_clear")
            coached.machine.call("coach_check", 0, 0xFF)
            expected = beginner.warning(game, None, coached.game.marked_dead(), beginner.urgent_move(game))
            assert coached.machine.peek("coach::warned") == (expected or 0), game.board
            seen.add(expected)
    assert {None, Error.POINTS_LEFT, Error.OPEN_BORDER} <= seen


@pytest.mark.parametrize("size", [2, 9, 13, 19])
def test_shading_and_ataris_agree(coached, fast_core, size):
    chance = random.Random(size)
    for share in 0.1, 0.5:
        game = brawl(size, int(size * size * share), chance)
        coached.set_up(game)
        for point in chance.sample(range(size * size), 4):
            coached.machine.type(f"{{{vertex(point, size)}}}")
            shown = dict.fromkeys(coached.showing(":"), BLACK) | dict.fromkeys(coached.showing(";"), WHITE)
            expected = beginner.shading(game, point)
            expected.pop(game.ko, None)
            assert shown == expected
            assert coached.showing("BW") == beginner.in_atari(game)
