import pytest

from microgo64.machine.game import BinaryGame
from microgo64.reference.board import BLACK, EMPTY, WHITE, Board, Refusal, vertices
from microgo64.reference.game import Trial
from microgo64.reference.rules import Rules

KO = """
    . X O . .
    X O . O .
    . X O . .
    . . . . .
    . . . . ."""


def test_one_stone_captures_on_four_sides(rules, at):
    game = rules.from_diagram("""
        . . X . .
        . X O X .
        X O . O X
        . X O X .
        . . X . .""")
    before = game.board
    game.play_all("b C3")
    assert game.prisoners == (4, 0)
    assert game.last_captured == at(game, "C4 B3 D3 C2")
    game.undo()
    assert (game.board, game.prisoners) == (before, (0, 0))


def test_a_chain_touched_twice_is_captured_once(rules):
    game = rules.from_diagram("""
        O O X
        O . X
        X X .""")
    game.play_all("b B2")
    assert game.prisoners == (3, 0)


def test_snapback_is_not_ko(rules):
    game = rules.from_diagram("""
        . . O X .
        O O O X .
        X X X . .
        . . . . .
        . . . . .""")
    game.play_all("b B5", "w A5", "b B5")
    assert game.prisoners == (5, 1)


def test_each_refusal_has_its_reason_and_changes_nothing(rules, refused):
    game = rules.from_diagram(KO)
    game.play_all("b C4")
    before = game.board
    assert refused(game.play_all, "w B4") is Refusal.KO
    assert refused(game.play_all, "w C4") is Refusal.OCCUPIED
    assert refused(game.play_all, "w A5") is Refusal.SUICIDE
    assert refused(game.play, 25) is Refusal.OFF_BOARD
    assert refused(game.play, -1) is Refusal.OFF_BOARD
    assert (game.board, game.number, game.turn, game.prisoners) == (before, 1, WHITE, (1, 0))


@pytest.mark.parametrize("between", [("w E1", "b D1"), ("w pass", "b pass"), ("w pass",)])
def test_any_move_lifts_the_ko(rules, between):
    game = rules.from_diagram(KO)
    game.play_all("b C4", *between, "w B4")
    assert game.prisoners == (1, 1)


def test_the_taker_may_fill_the_ko_out_of_turn(rules):
    game = rules.from_diagram(KO)
    game.play_all("b C4", "b B4")
    assert game.ko is None


def test_ko_is_remembered_after_stepping_back(rules, refused):
    game = rules.from_diagram(KO)
    game.play_all("b C4", "w E1")
    game.undo()
    assert refused(game.play_all, "w B4") is Refusal.KO


def test_free_rules_allow_ko(rules):
    game = rules.from_diagram(KO, Rules.FREE)
    game.play_all("b C4", "w B4", "b C4")
    assert (game.prisoners, game.ko) == ((2, 1), None)


def test_free_suicide_removes_the_whole_chain(rules, at):
    game = rules.from_diagram("X X . O  O O O .  . . . .  . . . .", Rules.FREE)
    before = game.board
    assert game.trial(2) == Trial(liberties=0, captured=3, stones=3)
    game.play_all("b C4")
    assert (game.board.stones(BLACK), game.prisoners) == (set(), (0, 3))
    assert game.last_captured == at(game, "A4 B4 C4")
    game.undo()
    assert (game.board, game.prisoners) == (before, (0, 0))


def test_a_trial_tells_liberties_and_captures_without_playing(rules, at):
    game = rules.from_diagram(KO)
    assert game.trial(7, BLACK) == Trial(liberties=1, captured=1, stones=1)
    assert game.trial(7, WHITE) == Trial(liberties=4, captured=0, stones=5)
    assert game.board == Board.from_diagram(KO)
    game.play_all("w C4")
    assert game.chain(7) == at(game, "C5 B4 C4 D4 C3")
    assert game.liberties(7) == at(game, "D5 E4 D3 C2")


def test_a_chain_that_winds_over_the_whole_board(rules):
    rows = ["X" * 19 if row % 2 == 0 else "O" * 18 + "X" if row % 4 == 1 else "X" + "O" * 18 for row in range(19)]
    game = rules.from_diagram("".join(rows)[:-1] + ".")
    before = game.board
    game.play_all("w T1")
    assert game.prisoners == (0, 10 * 19 + 9 - 1)
    game.undo()
    assert game.board == before


def test_360_stones_are_captured_and_put_back(rules):
    game = rules.from_diagram("." + "O" * 360)
    game.play(0)
    assert (game.prisoners, game.board.cells.count(EMPTY), game.ko) == ((360, 0), 360, None)
    game.undo()
    assert (game.prisoners, game.board.cells.count(WHITE)) == ((0, 0), 360)


def test_the_smallest_board(rules):
    game = rules(2)
    game.play_all("A1", "B2", "A2", "B1")
    assert (str(game.board), game.prisoners) == (". O\n. O", (0, 2))


@pytest.mark.parametrize(
    ("size", "stones", "expected"),
    [
        (7, 4, "C5 E5 C3 E3"),
        (9, 2, "G7 C3"),
        (9, 3, "C7 G7 C3"),
        (9, 5, "C7 G7 E5 C3 G3"),
        (12, 4, "C10 K10 C3 K3"),
        (13, 6, "D10 K10 D7 K7 D4 K4"),
        (19, 7, "D16 Q16 D10 K10 Q10 D4 Q4"),
        (19, 8, "D16 K16 Q16 D10 Q10 D4 K4 Q4"),
        (19, 9, "D16 K16 Q16 D10 K10 Q10 D4 K4 Q4"),
    ],
)
def test_handicap_stones_go_where_gtp_puts_them(rules, size, stones, expected):
    game = rules(size)
    game.fixed_handicap(stones)
    assert (vertices(game.board.stones(BLACK), size), game.turn, game.handicap) == (expected, WHITE, stones)


@pytest.mark.parametrize(("size", "stones"), [(6, 2), (7, 5), (8, 5), (9, 1), (9, 10), (18, 5)])
def test_an_impossible_handicap_is_refused(rules, size, stones):
    game = rules(size)
    with pytest.raises(ValueError, match="no fixed handicap"):
        game.fixed_handicap(stones)
    assert not any(game.board.cells)


@pytest.mark.parametrize(
    ("rule_set", "even", "bonus"),
    [(Rules.MICROGO, 0, 0), (Rules.JAPANESE, 6.5, 0.5), (Rules.CHINESE, 7.5, 3.5), (Rules.FREE, 0, 0.5)],
)
def test_komi_in_even_games_and_with_three_stones(rules, rule_set, even, bonus):
    game = rules(9, rule_set)
    assert game.white_bonus == even
    game.fixed_handicap(3)
    assert game.white_bonus == bonus


def test_reading_a_point_keeps_the_registers():
    game = BinaryGame.from_diagram(KO)
    changes = ["A", ("go_cell", 2), "go_bits"]
    for (x, y), expected in {(1, 0): BLACK, (2, 0): WHITE, (4, 4): EMPTY, (5, 0): 3, (0, 255): 3}.items():
        assert game.machine.check_header("go_at", changes, x=x, y=y).a == expected
        assert game.machine.check_header("go_map_at", changes, x=x, y=y).a == 0
