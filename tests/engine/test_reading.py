"""Ladders and the other features, in the reference. test_agreement.py holds the binary to the same."""

import pytest

from microgo64.reference.board import BLACK, WHITE, parse_vertex
from microgo64.reference.engine import codes, position_of
from microgo64.reference.engine.board import CELLS, POINTS, viewed
from microgo64.reference.engine.features import features
from microgo64.reference.engine.ladder import Reader
from microgo64.reference.game import Game

LADDER = """
    . . . . . . . . .
    . . . . . . . ? .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . X . . . . . .
    . X O . . . . . .
    . . . . . . . . .
    . . . . . . . . ."""


def ladder(breaker):
    game = Game.from_diagram(LADDER.replace("?", breaker), turn=BLACK)
    game.setup(BLACK, point("D2"))
    game.setup(BLACK, point("B2"))
    return game


def point(text):
    return parse_vertex(text, 9)


def codes_at(game, text, thorough=True):
    return features(position_of(game), thorough).codes[point(text)]


def catching_moves(game, text, budget=100):
    moves = Reader(budget).captures(position_of(game).board(), CELLS[point(text)], every=True)
    return {CELLS.index(cell) for cell in moves}


def test_a_ladder_runs_across_the_board_unless_it_is_broken():
    assert point("C2") in catching_moves(ladder("."), "C3")
    assert point("C2") not in catching_moves(ladder("O"), "C3")


def test_reading_gives_up_when_its_budget_is_spent():
    assert catching_moves(ladder("."), "C3", budget=0) == set()


def test_a_chain_in_atari_is_rescued_by_capturing():
    game = Game.from_diagram(
        """
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        O . . . . . . . .
        X O X . . . . . .
        . X X . . . . . .""",
        turn=BLACK,
    )
    assert codes_at(game, "A2")[0] == codes.STONE + 1
    assert codes_at(game, "B3")[2] == codes.MY_TACTIC + codes.TAKES_ONE
    assert codes_at(game, "A1")[2] == codes.MY_TACTIC + codes.RESCUES


def test_only_thorough_features_see_that_a_move_would_be_laddered():
    game = Game(9)
    game.play_all("b G2", "w E8", "b E2")
    assert game.turn == WHITE
    assert codes_at(game, "D1")[0] == codes.MY_MOVE + codes.SAFE + 1
    assert codes_at(game, "G1")[0] == codes.MY_MOVE + 2
    assert codes_at(game, "G1", thorough=False)[0] == codes.MY_MOVE + codes.SAFE


@pytest.mark.parametrize(("corner", "kind"), [("X", codes.MY_EYE), ("O", codes.ENCLOSED)])
def test_an_eye_is_false_when_the_other_holds_its_diagonal(corner, kind):
    game = Game.from_diagram(f". X . . . . . . .\nX {corner} . . . . . . .\n" + ". . . . . . . . .\n" * 7, turn=BLACK)
    assert codes_at(game, "A9")[4] == kind


def test_the_eight_views_are_different_and_cover_the_board():
    views = {tuple(viewed(point, view) for point in range(POINTS)) for view in range(8)}
    assert len(views) == 8
    assert all(sorted(view) == list(range(POINTS)) for view in views)


def corner(*rows):
    """A game whose top rows begin with these."""
    rows = [*rows, *[""] * (9 - len(rows))]
    return Game.from_diagram("\n".join(" ".join(row.replace(" ", "").ljust(9, ".")) for row in rows), turn=BLACK)


def test_a_chain_with_three_liberties_is_seen_to_be_lost_where_no_ladder_shows_it():
    game = corner(". . . X", "O O O X", "X X X X")
    assert codes_at(game, "A8")[0] == codes.STONE + 7 + 4
    assert codes_at(game, "A8")[6] == codes.DANGER + 2 + 1
    assert codes_at(game, "A8")[7] == codes.RACE + 2
    assert codes_at(game, "A8")[8] == codes_at(game, "D9")[8]


def test_a_move_at_the_way_out_both_catches_and_saves():
    game = corner(". X", "X O X", "X O X", "X O", "X")
    assert codes_at(game, "B7")[6] == codes.DANGER + 2
    assert codes_at(game, "C6")[6:8] == [codes.MY_FIGHT + 2 + codes.CATCHES, codes.THEIR_FIGHT + 2 + codes.RESCUES]


@pytest.mark.parametrize(("row", "eyes"), [(". X X X X O", 1), (". . . X X O", 2), (". X . X X O", 4)])
def test_a_zone_counts_its_eyes(row, eyes):
    game = corner(row, "X X X X X O", "X X X X X O", ". . . . . O", "O O O O O O")
    assert codes_at(game, "E8")[8] == codes.ZONE_EYES + eyes


def test_the_middle_of_three_points_has_two_neighbours_in_its_eye_space():
    game = corner(". . . X", "X X X X")
    assert [codes_at(game, vertex)[9] - codes.INNER for vertex in ("A9", "B9", "C9")] == [1, 2, 1]


def test_stones_that_hold_the_points_between_them_share_a_zone():
    game = corner("", "", ". . X . . X", "", "", "", ". . O")
    zones = features(position_of(game), True).zones
    assert [[point(text) in zone for text in ("C7", "F7", "C3")] for zone in zones] == [[1, 1, 0], [0, 0, 1]]
