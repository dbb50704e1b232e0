"""Beginner mode as the player sees it. In a diagram Black is to play at `*`, and White has just played `@`."""

import pytest

from microgo64.reference.board import BLACK, WHITE, parse_vertex, vertex
from microgo64.reference.coach import beginner
from microgo64.reference.coach.errors import Error
from microgo64.reference.game import Game

QUARTER_SECOND = 985_248 // 4


def position(diagram):
    """The game, on 9x9 with the diagram in the lower left corner, and the move."""
    rows = [line.split() for line in diagram.strip().splitlines()]
    signs = [sign for row in [[]] * (9 - len(rows)) + rows for sign in row + ["."] * (9 - len(row))]
    plain = [sign if sign in "XO" else "." for sign in signs]
    game = Game.from_diagram("\n".join(" ".join(plain[start : start + 9]) for start in range(0, 81, 9)))
    if "@" in signs:
        game.play(signs.index("@"), WHITE)
    return game, signs.index("*") if "*" in signs else None


def points(vertices):
    return {parse_vertex(name, 9) for name in vertices.split()}


ERRORS = {
    "self-atari": (
        """
        . O O .
        . X * O
        . O O .
        . . . .""",
        Error.SELF_ATARI,
        "Self-atari",
        {"B": "B3", "!": "A3"},
    ),
    "own eye": (
        """
        O O O O O
        X X X X O
        * X . X O""",
        Error.OWN_EYE,
        "your own eye",
        {"!": "A1"},
    ),
    "atari ignored": (
        """
        . . . . . . *
        . O O . . . .
        @ X X . . . .
        . O O . . . .
        . . . . . . .""",
        Error.LEFT_IN_ATARI,
        "You can save it",
        {"B": "B3 C3", "*": "D3"},
    ),
    "atari ignored, with a capture to answer it": (
        """
        . . . . . . *
        . X O O . . .
        . O X . O . .
        . X @ O . . .
        . . . . . . .""",
        Error.LEFT_IN_ATARI,
        "You can save it",
        {"B": "C3", "*": "A3"},
    ),
    "ladder": (
        """
        . O . .
        O X * .
        . @ O .
        . . . .""",
        Error.LOST_LADDER,
        "as in a ladder",
        {"B": "B3"},
    ),
    "own territory": (
        """
        O O O O O .
        X X X X X O
        . . . . X O
        . * . . X O""",
        Error.OWN_TERRITORY,
        "yours already",
        {"b": "A1 C1 D1 A2 B2 C2 D2"},
    ),
    "own territory, while its wall is weak elsewhere": (
        """
        . O O O O O .
        O X X X X X O
        X . . . . X O
        . . . * . X O""",
        Error.OWN_TERRITORY,
        "yours already",
        {"b": "A1 B1 C1 E1 B2 C2 D2 E2"},
    ),
    "their territory": (
        """
        X X X X X .
        O O O O O X
        . . * . O X
        . . . . O X""",
        Error.THEIR_TERRITORY,
        "no room to live",
        {"w": "A1 B1 C1 D1 A2 B2 D2"},
    ),
}

SOUND_MOVES = {
    "snapback": """
        X X X . .
        O O X . .
        * . O X .""",
    "throw-in": """
        X X X X X .
        O O O X X .
        . O * . O X""",
    "killing from inside": """
        X X X X X X
        O O O O O X
        . X X * O X""",
    "taking a ko": """
        . X O .
        X O * O
        . X O .""",
    "vital point of three": """
        O O O O O .
        X X X X O .
        . * . X O .""",
    "mending a weak wall": """
        . O O O O O .
        O X X X X X O
        X * . . . X O
        . . . . . X O""",
    "killing three": """
        X X X X X .
        O O O O X .
        . * . O X .""",
    "connecting at a false eye": """
        . . . O .
        X X X O .
        . X * X .""",
    "running to a ladder breaker": """
        . . . . . . X
        . . . . . . .
        . . . . . . .
        . O . . . . .
        O X * . . . .
        . @ O . . . .
        . . . . . . .""",
    "giving up a stone that cannot be saved": """
        . . . . . . *
        O @ . . . . .
        O X . . . . .""",
}


@pytest.mark.parametrize("name", ERRORS)
def test_an_error_is_shown_and_return_again_plays_it(coached, name):
    diagram, error, words, marks = ERRORS[name]
    game, move = position(diagram)
    assert beginner.warning(game, move) == error
    coached.set_up(game)
    coached.machine.type(f"{{{vertex(move, 9)}}}{{RETURN}}")
    assert words in coached.message
    assert "RETURN again plays it anyway" in coached.message
    assert coached.game.board == game.board
    for sign, vertices in marks.items():
        assert coached.showing(sign) == points(vertices)
    coached.machine.type("{RETURN}")
    game.play(move)
    assert coached.game.board == game.board
    assert not coached.showing("!bw")


@pytest.mark.parametrize("name", SOUND_MOVES)
def test_a_sound_move_is_played_at_once(coached, name):
    game, move = position(SOUND_MOVES[name])
    assert beginner.warning(game, move) is None
    coached.set_up(game)
    coached.machine.type(f"{{{vertex(move, 9)}}}{{RETURN}}")
    game.play(move)
    assert coached.game.board == game.board


def test_moving_on_ends_a_warning_and_coming_back_renews_it(coached):
    coached.play("J9 A2 J8 H1")
    coached.machine.type("{A1}{RETURN}")
    assert "Self-atari" in coached.message
    coached.machine.type("{JOYRIGHT}")
    assert "Black to play" in coached.message
    assert not coached.showing("!")
    coached.machine.type("{JOYLEFT}{FIRE}")
    assert "Self-atari" in coached.message
    assert coached.game.number == 4


def test_a_refused_move_is_explained_and_not_warned_of(coached):
    coached.play("J9 A2 J8 B1")
    coached.machine.type("{A1}{RETURN}")
    assert "Suicide" in coached.message


def test_passing_with_a_border_open(coached, fast_core):
    coached.play("D9 E9 D8 E8 D7 E7 D6 E6 D5 E5 D4 E4 D3 E3 D2 E2")
    coached.machine.type("P")
    assert "border is still open" in coached.message
    assert coached.showing("!") <= points("C1 D1 E1 F1") and coached.showing("!")
    assert coached.game.number == 16
    coached.machine.type("P")
    assert coached.game.passes == 1

    coached.machine.type("U")
    coached.play("D1 E1")
    coached.machine.type("P")
    assert "border" not in coached.message


def test_passing_in_the_opening(coached, fast_core):
    coached.machine.type("P")
    assert "wide open" in coached.message
    assert len(coached.showing("=")) == 81
    assert beginner.warning(Game(9), None) == Error.EARLY_PASS
    coached.machine.type("{RETURN}")
    assert coached.game.board.stones(BLACK) and not coached.showing("=")


def test_b_switches_it_all_off(coached):
    coached.play("A2 A1 J9")
    coached.machine.type("{E5}")
    assert coached.showing("W") == points("A1")
    assert points("E4 E6 D5 F5") <= coached.showing(";")
    coached.machine.type("B")
    assert not coached.showing("BW:;")
    coached.machine.type("{H9}{RETURN}{E5}{RETURN}{B1}{RETURN}")
    assert coached.game.number == 6


def test_a_self_atari_is_shaded_as_a_loss(coached):
    game, move = position("""
        O O O O . .
        O X X X O .
        O X * . O .""")
    coached.set_up(game)
    coached.machine.type(f"{{{vertex(move, 9)}}}")
    assert coached.showing(";")
    assert not coached.showing(":")


@pytest.mark.parametrize("size", [9, 13, 19])
def test_shading_takes_under_a_quarter_of_a_second(coached, fast_core, size):
    coached.set_up(Game(size))  # the empty board is the slowest
    coached.machine.type("{C3}")
    coached.machine.call("cursor_move", 0, 3, size - 4)
    assert coached.machine.call("coach_step").cycles < 0.9 * QUARTER_SECOND  # the video chip takes its share
    assert len(coached.showing(":")) >= 8
