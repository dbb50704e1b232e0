import random
import re

import pytest

from microgo64.gtp import Engine
from microgo64.machine.game import BinaryGame
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules

WALLS = " / ".join(f"play b C{row} / play w D{row}" for row in range(1, 8))


@pytest.fixture
def gtp(rules):
    """gtp("a / b") sends two commands and returns the last response."""
    engine = Engine(rules, "quick", seed=1)
    return lambda commands: list(engine.serve(commands.split(" / ")))[-1].strip()


def test_the_wire_format(cli):
    lines = "1 protocol_version\r\n\n  # a remark\n2\tname # another\nshowboard\n3 fly\n4\nquit\nname\n"
    output = cli("gtp", input=lines.encode() + b"\xff\n").stdout
    responses = output.split("\n\n")
    assert responses[:2] == ["=1 2", "=2 MicroGo 64"]
    assert responses[2].startswith("= \n   A B C D E F G H J\n 9 . .")
    assert responses[3:] == ["?3 unknown command", "?4 unknown command", "= ", ""]


def test_every_promised_command_is_known(gtp):
    promised = """protocol_version name version known_command list_commands quit boardsize clear_board komi play genmove
        undo fixed_handicap place_free_handicap set_free_handicap loadsgf showboard reg_genmove time_settings
        time_left final_score final_status_list list_stones captures is_legal cputime kgs-genmove_cleanup
        kgs-rules kgs-time_settings estimate_score"""
    assert set(gtp("list_commands")[2:].split()) == set(promised.split())
    assert (gtp("known_command undo"), gtp("known_command serve")) == ("= true", "= false")
    assert gtp("time_settings 300 30 5") == gtp("time_left B 12.5 0") == "="


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("play", "syntax error"),
        ("play b", "syntax error"),
        ("play green A1", "syntax error"),
        ("play b I5", "syntax error"),
        ("play b A1 A2", "syntax error"),
        ("play b K1", "illegal move"),
        ("play b A0", "illegal move"),
        ("play w E5", "illegal move"),
        ("boardsize 1", "unacceptable size"),
        ("boardsize 20", "unacceptable size"),
        ("boardsize 9.0", "syntax error"),
        ("komi nan", "syntax error"),
        ("komi 1e999", "komi must be"),
        ("genmove", "syntax error"),
        ("fixed_handicap 2", "board not empty"),
        ("set_free_handicap A1 A1", "bad vertex list"),
        ("set_free_handicap A1 pass", "bad vertex list"),
        ("final_status_list asleep", "syntax error"),
        ("loadsgf no-such-file.sgf", "cannot load file"),
    ],
)
def test_a_bad_line_gets_one_message_and_changes_nothing(gtp, line, message):
    before = gtp("play b E5 / showboard")
    assert re.fullmatch(rf"\? {message}.*", gtp(line))
    assert gtp("showboard") == before


def test_jumbled_lines_get_the_same_answers_from_both_engines():
    chance = random.Random(1)
    engines = [Engine(Game), Engine(BinaryGame)]
    commands = [name for name in engines[0].commands if not re.search("quit|genmove|final|boardsize", name)]
    words = ["b", "W", "A1", "b2", "C3", "pass", "2", "5", "-1", "999", "6.5", "\u00b2", "x" * 300]
    lines = [" ".join([chance.choice(commands), *chance.choices(words, k=chance.randrange(3))]) for _ in range(1000)]
    reference, binary = (list(engine.serve(lines)) for engine in engines)
    assert reference == binary
    assert all(response.index("\n\n") == len(response) - 2 for response in binary)


def test_ko_is_remembered_after_undo(gtp):
    gtp("boardsize 5 / play b B5 / play b A4 / play b B3 / play w C5 / play w B4 / play w D4 / play w C3 / play b C4")
    assert gtp("play w E1 / undo / play w B4") == "? illegal move"
    assert (gtp("is_legal w B4"), gtp("is_legal b B4"), gtp("captures BLACK")) == ("= 0", "= 1", "= 1")


def test_handicap_may_come_as_ordinary_moves(gtp):
    as_moves = gtp("boardsize 9 / clear_board / play b C3 / play B g7 / showboard")
    assert gtp("clear_board / set_free_handicap C3 G7 / showboard") == as_moves
    assert gtp("undo") == "? cannot undo"
    assert gtp("clear_board / fixed_handicap 2") == "= G7 C3"
    assert gtp("clear_board / fixed_handicap 10") == "? invalid number of stones"
    assert len(gtp("place_free_handicap 12").split()) == 1 + 9
    assert gtp("boardsize 5 / place_free_handicap 2") == "= D4 B2"


def test_genmove_plays_for_the_colour_asked_and_reg_genmove_does_not(gtp, fast_core):
    move = gtp("play b C3 / play b G7 / reg_genmove w")
    assert gtp("list_stones w") == "="
    assert gtp("genmove w") == gtp("list_stones w") == move


def test_cputime_counts_only_the_choice_of_moves(cli):
    output = cli("gtp", "--strength", "gentle", input="play b A1\ncputime\ngenmove w\ncputime\n").stdout.split("\n\n")
    assert output[1] == "= 0.000"
    assert 0 < float(output[3][2:]) < 3


def test_genmove_says_which_size_it_needs(gtp):
    assert gtp("boardsize 14 / genmove b") == "? the engine plays only 5x5 to 13x13, and the board is 14x14"


def test_the_controller_ends_the_game(gtp):
    assert gtp("play b pass / play w pass / play b pass / play w A1 / list_stones w") == "= A1"


def test_counting(gtp):
    gtp(f"komi 0 / boardsize 7 / {WALLS} / play w A4")
    assert (gtp("final_score"), gtp("final_status_list dead")) == ("= W+6", "= A4")
    assert gtp("final_status_list alive") == "= C7 C6 C5 C4 C3 C2 C1\nD7 D6 D5 D4 D3 D2 D1"
    assert gtp("final_status_list seki") == "="
    assert (gtp("komi -6 / final_score"), gtp("komi -6.25 / final_score")) == ("= 0", "= B+0.25")


@pytest.mark.parametrize(
    ("option", "root", "score"), [(None, "", "0"), (None, "RU[Chinese]", "W+2"), (Rules.JAPANESE, "RU[Chinese]", "0")]
)
def test_loadsgf_takes_the_rules_of_the_file_unless_told(rules, tmp_path, option, root, score):
    path = tmp_path / "seki.sgf"
    path.write_text(f"(;SZ[5]KM[0]{root}AB[ba][ab:be][cb]AW[da][db:ee][cc:ce])")
    responses = Engine(rules, rules=option).serve([f"loadsgf {path}", "final_score", "final_status_list seki"])
    loaded, counted, seki = (response.strip() for response in responses)
    assert (loaded, counted, len(seki.split())) == ("= black", f"= {score}", 1 + 22)


def test_loadsgf_stops_before_a_move_and_survives_a_bad_one(gtp, tmp_path):
    path = tmp_path / "game.sgf"
    path.write_text("(;SZ[5];B[aa];W[bb];B[bb])")
    assert gtp(f"loadsgf {path} 2") == "= white"
    assert gtp(f"loadsgf {path}") == "? cannot load file: move 3 at B4: occupied"
    assert (gtp("list_stones b"), gtp("list_stones w")) == ("= A5", "=")


def test_a_controller_can_learn_which_sizes_are_played(cli):
    def accepted(*options):
        asked = "".join(f"{size} boardsize {size}\n" for size in range(1, 21))
        output = cli("gtp", "--engine", "reference", *options, input=asked).stdout
        assert output.count("?") == output.count("unacceptable size")
        return list(map(int, re.findall(r"=(\d+)", output)))

    assert (accepted(), accepted("--playable-sizes")) == (list(range(2, 20)), list(range(5, 14)))
