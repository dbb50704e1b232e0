"""Beginner mode's warnings about life, death and points."""

import pytest

from microgo64.reference.board import BLACK, WHITE, parse_vertex
from microgo64.reference.coach import beginner
from microgo64.reference.coach.errors import Error
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules


def points(vertices, size=9):
    return {parse_vertex(name, size) for name in vertices.split()}


def halves(white="", black="", rules=Rules.JAPANESE):
    """Black has the three columns on the left."""
    game = Game(9, rules)
    for colour, column, more in (BLACK, 3, black), (WHITE, 4, white):
        for point in {*range(column, 81, 9), *points(more)}:
            game.setup(colour, point)
    return game


@pytest.mark.parametrize(("white", "move"), [("B5", "B6"), ("A8 B8", "A7")])
def test_a_move_against_a_dead_stone(coached, fast_core, white, move):
    game = halves(white)
    assert beginner.warning(game, *points(move), points(white)) == Error.DEAD_ALREADY
    assert beginner.warning(game, *points(move)) is None
    coached.set_up(game)
    coached.machine.type(f"{{{move}}}{{RETURN}}")
    assert "That stone is dead already" in coached.message
    assert coached.showing("W") == points(white)
    assert (coached.game.number, coached.game.turn) == (0, BLACK)
    coached.machine.type("{RETURN}")
    game.play(*points(move))
    assert coached.game.board == game.board


def test_killing_a_group_that_could_live_is_no_error(coached, fast_core):
    game = halves("B1 B2 B3 B4 A4", "A5 B5 C5 C4 C3 C2 C1")
    assert beginner.warning(game, *points("A2"), game.board.stones(WHITE)) is None
    coached.set_up(game)
    coached.machine.type("{A2}{RETURN}")
    assert (coached.game.number, coached.game.turn) == (1, WHITE)


def test_a_wall_that_is_short_of_liberties_may_take_a_dead_stone():
    assert beginner.warning(halves("B5", "A5"), *points("B6"), points("B5")) is None


def shut_in(space, size):
    """A black group with this eye space in the lower left corner, on a board that is otherwise White's."""
    game, inside = Game(size), points(space, size)
    corner = {row * size + column for row in range(size - 4, size) for column in range(5)}
    wall = {row * size + column for row in range(size - 5, size) for column in range(6)} - corner
    for colour, stones in (BLACK, corner - inside), (WHITE, wall):
        for point in stones:
            game.setup(colour, point)
    return game


@pytest.mark.parametrize(
    ("space", "size", "vital"),
    [
        ("A1 B1 C1", 9, "B1"),
        ("A1 B1 C1", 19, "B1"),
        ("A1 B1 A2", 9, "A1"),
        ("A1 B1 C1 B2", 9, "B1"),
        ("A1 B1 C1 A2 B2", 9, "B1"),
        ("B1 A2 B2 C2 B3", 9, "B2"),
        ("A1 B1 A2 B2 C2 B3", 9, "B2"),
        ("A1 B1 C1 D1", 9, ""),
        ("A1 B1 A2 B2", 9, ""),
        ("A1 B1 C1 D1 B2", 9, ""),
        ("A1 B1 C1 A2 B2 C2", 9, ""),
        ("A1 B1 C1 B3", 9, ""),
    ],
)
def test_a_pass_that_leaves_a_group_to_be_killed(coached, fast_core, space, size, vital):
    game = shut_in(space, size)
    assert beginner.warning(game, None) == (Error.GROUP_IN_DANGER if vital else None)
    coached.set_up(game)
    coached.machine.type("P")
    assert ("Your group is in danger" in coached.message) == bool(vital)
    if vital:
        assert coached.showing("*") == points(vital, size)
        assert coached.showing("B") == set(game.board.stones(BLACK))
    assert coached.game.passes == 0 if vital else coached.game.passes or "points left" in coached.message


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (Rules.MICROGO, "costs a point"),
        (Rules.JAPANESE, "costs a point"),
        (Rules.CHINESE, "gains nothing"),
        (Rules.AGA, "gains nothing"),
    ],
)
def test_what_a_stone_in_ones_own_territory_costs(coached, rules, words):
    coached.set_up(halves(rules=rules))
    coached.machine.type("{B6}{RETURN}")
    assert words in coached.message
