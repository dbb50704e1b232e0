"""What the rule sets differ in, on the reference and on the binary."""

import random

import pytest

from microgo64.gtp.commands import Engine
from microgo64.gtp.exchange import game_from_record
from microgo64.machine.game import BinaryGame
from microgo64.match.comparison import Comparison
from microgo64.reference.board import BLACK, WHITE, Refusal, parse_vertex
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules, Status
from microgo64.sgf import read_sgf

KO = """
    . X O .
    X O . O
    . X O .
    . . . ."""
# Black gives up two stones at A5 and B5, and takes one back: the board is as it was, with White to move.
SENDING_TWO = """
    . X . X .
    O O X . .
    . . . . .
    . . . . .
    . . . . ."""
SEKI = """
    . X . O .
    X X X O O
    O O O X X
    O O O X X
    . O . X ."""


def refusal(game, move):
    return game.refusal(parse_vertex(move, game.size))


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *[(name, Refusal.SUPERKO) for name in ("chinese", "ing", "tromp-taylor", "koPOSITIONALscoreTERRITORY")],
        *[(name, None) for name in ("microgo", "japanese", "free", "aga", "nz", "koSIMPLEscoreAREA")],
    ],
)
def test_positional_superko_forbids_a_board_whoever_is_to_move(rules, name, reason):
    game = rules.from_diagram(SENDING_TWO, Rules.parse(name))
    game.play_all("A5", "C5")
    assert refusal(game, "B5") is reason


@pytest.mark.parametrize("name", ["chinese", "aga", "nz", "ing", "tromp-taylor"])
def test_passes_do_not_lift_a_ko_under_superko(rules, refused, name):
    game = rules.from_diagram(KO, Rules.parse(name))
    game.play_all("C3")
    assert refusal(game, "B3") is Refusal.KO
    game.play_all("pass", "pass", "A1")
    game.undo()
    before = game.board, game.prisoners, game.record, game.number
    for action in (game.play, game.replace, game.insert):
        assert refused(action, parse_vertex("B3", 4)) is Refusal.SUPERKO
    assert (game.board, game.prisoners, game.record, game.number) == before


def test_situational_superko_counts_the_board_that_a_pass_left(rules):
    game = rules.from_diagram(SENDING_TWO, Rules.AGA)
    game.play_all("b pass", "w pass", "b A5", "w C5")
    assert refusal(game, "B5") is Refusal.SUPERKO


def test_a_refusal_leaves_the_marks_of_a_count():
    game = BinaryGame.from_diagram(KO, Rules.CHINESE)
    game.play_all("C3", "pass", "pass")
    count = game.count([1])
    assert refusal(game, "B3") is Refusal.SUPERKO
    assert game.last_count == count


@pytest.mark.parametrize(
    ("name", "of_one", "of_three"),
    [("free", True, True), ("chinese", False, False), ("aga", False, False)]
    + [(name, False, True) for name in ("nz", "ing", "tromp-taylor", "koSIMPLEsui1")],
)
def test_suicide(rules, name, of_one, of_three):
    game = rules.from_diagram("X X . O  O O O .  . . . O  . . O .", Rules.parse(name))
    assert [refusal(game, "D1"), refusal(game, "C4")] == [None if ok else Refusal.SUICIDE for ok in (of_one, of_three)]


def test_a_suicide_may_not_bring_a_board_back(rules):
    game = rules.from_diagram(". . O .  O O O .  . . . .  . . . .", Rules.TROMP_TAYLOR)
    game.play_all("A4", "pass")
    assert refusal(game, "B4") is Refusal.SUPERKO


@pytest.mark.parametrize(
    ("name", "even", "bonus"),
    [("aga", 7.5, 2.5), ("nz", 7, 0), ("ing", 7.5, 0.5), ("tt", 7.5, 0.5), ("scoreTERRITORYwhbN", 6.5, 3.5)],
)
def test_komi_in_even_games_and_with_three_stones(rules, name, even, bonus):
    game = rules(9, Rules.parse(name))
    assert game.white_bonus == even
    game.fixed_handicap(3)
    assert game.white_bonus == bonus


@pytest.mark.parametrize("handicap", [0, 2, 3])
@pytest.mark.parametrize("last", [["w pass", "b pass", "w pass"], ["w H1", "b pass", "w pass"]])
def test_aga_pass_stones_make_territory_and_area_agree(rules, at, handicap, last):
    game = rules(9, Rules.AGA)
    if handicap:
        game.free_handicap(at(game, " ".join(["A1", "B2", "C3"][:handicap])))
        game.play_all("w pass")
    for row in range(1, 10):
        game.play_all(f"b D{row}", f"w E{row}")
    game.play_all("b J9")
    for move in last:
        assert game.status is Status.PLAYING
        game.play_all(move)
    assert game.status is Status.PASSES
    count = game.count(at(game, "J9"))
    black, white = (count.territory[side] + game.prisoners[side] for side in (0, 1))
    assert count.lead == black - (white + 1) - game.komi
    game.goto(0)
    assert game.prisoners == (0, 0)


@pytest.mark.parametrize(
    ("name", "eyes"),
    [("scoreAREA", 1), ("scoreAREAtaxSEKI", 0), ("scoreTERRITORY", 0), ("taxNONEscoreTERRITORY", 1)],
)
def test_a_rule_string_says_whether_eyes_in_seki_count(rules, name, eyes):
    assert rules.from_diagram(SEKI, Rules.parse(name)).count().owner[0] == eyes * BLACK


@pytest.mark.parametrize(
    "text", ["koSIMPLEscoreAREAtaxNONEsui0", "koSITUATIONALscoreTERRITORYtaxSEKIsui1whbN-1", "Tromp-Taylor"]
)
def test_a_rule_set_is_spelt_as_katago_spells_it(text):
    assert Rules.parse(text.upper()).row.names[0] == text


def test_katagos_json():
    text = '{"ko":"SIMPLE","scoring":"AREA","suicide":false,"whiteHandicapBonus":"N","hasButton":false}'
    assert Rules.parse(text).title == "koSIMPLEscoreAREAtaxNONEsui0whbN"


@pytest.mark.parametrize("text", ["", "ko", "Fre", "Freestyle", "Chineseish", "koSIMPLEx", "sui1button1", "taxALL"])
def test_other_names_are_refused(text):
    with pytest.raises(ValueError, match=r"not a rule set|cannot be counted"):
        Rules.parse(text)


@pytest.mark.parametrize(("name", "repeats"), [("japanese", [0, 0, 0, 1]), ("free", [0, 0, 0, 0])])
def test_the_engine_can_ask_whether_a_stone_would_void_the_game(rules, name, repeats):
    game, answers = rules.from_diagram(KO, Rules.parse(name)), []
    for move in ("C3", "B3", "C3", "B3"):
        answers.append(game.would_repeat(parse_vertex(move, 4)))
        game.play_all(move, "pass", "pass")
    assert answers == repeats


def test_a_released_chinese_save_that_repeats_replays_to_its_end(rules):
    cycle = ";B[aa];W[ca];B[ba];W[]"
    saved = f"(;FF[4]GM[1]CA[UTF-8]AP[MicroGo 64:1]SZ[5]KM[7.5]RU[Chinese]RE[Void]AB[ba][da][cb]AW[ab][bb]{cycle * 3})"
    warnings = []
    game = game_from_record(read_sgf(saved.encode()), None, rules, 9, warnings.append)
    assert (game.number, game.status) == (9, Status.REPEATED)
    assert warnings[0] == "move 3 at B5 breaks superko, and was played all the same"
    game.goto(0)
    game.goto(9)
    assert game.number == 9


def test_binary_and_reference_agree_where_positions_come_back_all_the_time():
    comparison, chance, refusals = Comparison(BinaryGame()), random.Random(1), []
    for name in ("chinese", "aga", "nz", "tt", "koSIMPLEsui1", "japanese") * 2:
        comparison.start(name, game := Game(chance.choice([2, 3]), Rules.parse(name)))
        for _ in range(80):
            point = chance.choice([None, *range(game.size**2)])
            if point is not None and not game.rules.suicide:
                comparison.agree("repeating", lambda either, point=point: either.would_repeat(point))
            refusals.append(comparison.play(point, game.turn if chance.random() < 0.9 else WHITE))
    assert refusals.count(Refusal.SUPERKO) > 10


def answers(rules, *commands):
    return [response.strip() for response in Engine(rules, "quick", seed=1).serve(commands)]


@pytest.mark.parametrize(("name", "legal"), [("Chinese", "= 0"), ("Japanese", "= 1")])
def test_fault_no_superko_under_chinese_rules(rules, tmp_path, name, legal):
    (tmp_path / "g.sgf").write_text(f"(;SZ[9]RU[{name}]AB[ba][cb][da]AW[ab][bb];B[ee];W[gg];B[aa];W[ca])")
    assert answers(rules, f"loadsgf {tmp_path}/g.sgf", "is_legal b B9")[1] == legal


def test_fault_rules_cannot_be_set_over_gtp(rules):
    assert answers(rules, "kgs-rules chinese", "komi 7.5", "play b E5", "final_score") == ["=", "=", "=", "= B+73.5"]


def test_kgs_rules_holds_for_the_game_on_the_board_and_the_next(rules):
    said = answers(rules, "boardsize 5", "play b pass", "kgs-rules aga", "captures w", "kgs-rules new_zealand")
    assert said[3:] == ["= 1", "="]
    assert answers(rules, "kgs-rules new_zealand", "boardsize 3", "final_score")[2] == "= W+7"


def test_kgs_rules_refuses_what_it_cannot_do(rules):
    suicide = [f"play {move}" for move in ("b A1", "w A2", "w B2", "w C1", "b B1")]
    said = answers(rules, "kgs-rules nz", *suicide, "kgs-rules chinese", "kgs-rules chess", "kgs-rules", "captures w")
    assert said[6:8] == ["? these rules forbid move 5 at B1: suicide", "? 'chess' is not a rule set"]
    assert (said[8][0], said[9]) == ("?", "= 2")


def test_fault_a_set_up_stone_without_liberties_is_left_out(rules, tmp_path):
    (tmp_path / "g.sgf").write_text("(;SZ[9]AB[aa]AW[ab][ba])")
    said = answers(rules, f"loadsgf {tmp_path}/g.sgf", "list_stones b", "list_stones w", "genmove b")
    assert (said[1:3], said[3][0]) == (["=", "= B9 A8"], "=")


def test_fault_bent_four_in_the_corner_is_dead(tmp_path):
    position = "AB[aa:ca][fa:fb][cc:fc][ad:cd][af:mf]AW[ea][bb:eb][ac:bc][ag:mg]"
    (tmp_path / "g.sgf").write_text(f"(;SZ[13]KM[0]RU[Japanese]{position})")
    assert answers(Game, f"loadsgf {tmp_path}/g.sgf", "final_score")[1] == "= W+18"
