import re
import shlex
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from microgo64.gtp.exchange import game_from_record
from microgo64.gtp_client import GtpClient, GtpError
from microgo64.match import command_line, fingerprint
from microgo64.match.game import _ask_score
from microgo64.match_log import wilson_interval
from microgo64.reference.game import Move
from microgo64.reference.rules import Rules
from microgo64.sgf import read_sgf_file

SCRIPT = """
import sys
answers = {"name": "Stub", "version": sys.argv[1], "genmove": sys.argv[2]}
for line in sys.stdin:
    print("=", answers.get(line.split()[0], ""), end="\\n\\n", flush=True)
"""


def stub(move):
    """An engine that always gives the same answer to genmove, and its seed as its version."""
    return shlex.join([sys.executable, "-c", SCRIPT, "{seed}", move])


@pytest.fixture
def match(cli, tmp_path):
    return lambda opponent, *options: cli(
        "match", "--opponent", opponent, "--strength", "gentle", "-o", tmp_path / "match", *options
    )


def test_colours_alternate_seeds_change_and_games_are_saved(match, tmp_path):
    result = match(stub("resign"), "--games", 2, "--seed", 10, "--jobs", 2)
    assert "Wins: 2 of 2 (100.0%; 95% interval 34.2% to 100.0%)" in result.stdout
    first, second = (read_sgf_file(tmp_path / "match" / f"game-000{number}.sgf") for number in (1, 2))
    assert (first.result, first.white_name, second.result, second.black_name) == ("B+R", "Stub 11", "W+R", "Stub 12")


def test_a_match_resumes_but_only_on_the_same_terms(match):
    options = ("--colour", "white", "--games")
    match(stub("resign"), *options, 1)
    result = match(stub("resign"), *options, 2)
    assert ("Wins: 2 of 2" in result.stdout, result.stderr.count("game ")) == (True, 1)
    assert "Distinct games: 1 of 2" in result.stdout
    result = match(stub("resign"), *options, 3, "--komi", 5.5)
    assert (result.exit_code, "other terms (komi 6.5)" in result.stderr) == (1, True)


def test_each_pair_of_games_shares_a_random_opening(match, tmp_path):
    match(stub("resign"), "--games", 4, "--seed", 10, "--size", 7, "--opening", 3)
    games = [game_from_record(read_sgf_file(path)) for path in sorted((tmp_path / "match").glob("*.sgf"))]
    first, second, third, fourth = ([move.point for move in game.moves[:3]] for game in games)
    assert first == second != third == fourth
    assert all(0 < line < 6 for point in first + third for line in divmod(point, 7))


def test_an_illegal_move_forfeits(match):
    result = match(stub("C3"), "--games", 1, "--handicap", 2)
    assert "1 by an illegal move" in result.stdout
    assert "komi 0.5, handicap 2" in result.stdout


def test_a_random_player_is_beaten(match, fast_core):
    result = match("random", "--games", 1, "--seed", 1)
    assert "Wins: 1 of 1" in result.stdout
    assert "Referee: MicroGo 64" in result.stdout


def test_gnu_go_plays_and_counts(match, need, fast_core):
    result = match(f"{need('gnugo')} --level 0 --never-resign", "--games", 1, "--seed", 1)
    assert "Referee: GNU Go 3.8" in result.stdout


def test_gnu_go_gets_a_seed_unasked(need):
    gnugo = need("gnugo")
    assert command_line(gnugo, 7, Rules.CHINESE)[1:] == ["--mode", "gtp", "--seed", "7", "--chinese-rules"]
    assert command_line(f"{gnugo} --mode=gtp --seed {{seed}}", 7, Rules.JAPANESE)[1:] == ["--mode=gtp", "--seed", "7"]


@pytest.mark.parametrize(
    ("opponent", "message"),
    [
        ("no-such-engine", "no such program"),
        ("", "no such program"),
        ("'unclosed", "cannot read the command"),
        (shlex.join([sys.executable, "-c", ""]), "ended before it answered 'name'"),
        (shlex.join([sys.executable, "-c", "print('Hello')"]), "does not speak GTP"),
    ],
)
def test_a_broken_opponent_gets_one_message(match, tmp_path, opponent, message):
    result = match(opponent)
    assert (result.exit_code, message in result.stderr, (tmp_path / "match").exists()) == (1, True, False)


def test_a_silent_engine_is_given_up():
    silent = [sys.executable, "-c", "input(); input()"]
    with GtpClient(silent, patience=0.1) as engine, pytest.raises(GtpError, match="did not answer"):
        engine.ask("name")


def test_wilson_interval():
    assert wilson_interval(280, 400) == pytest.approx((0.6534, 0.7428), abs=1e-4)


def test_a_mirrored_game_is_not_distinct():
    game, mirrored, another = ([Move(1, a), Move(2, None), Move(1, b)] for a, b in ((20, 1), (24, 7), (20, 2)))
    assert fingerprint(game) == fingerprint(mirrored) != fingerprint(another)


QUITS = "threading.Thread(target=lambda: (input(), os._exit(0))).start()"
COUNTER = """
import sys
answers = {"genmove": sys.argv[1], "final_score": sys.argv[2], "known_command": sys.argv[3]}
for line in sys.stdin:
    print("=", answers.get(line.split()[0], ""), end="\\n\\n", flush=True)
"""


@pytest.mark.parametrize(
    "answers", [("banana", "0", "true"), ("", "0", "true"), ("E5 E6", "0", "true"), ("resign", "0", "maybe")]
)
def test_a_malformed_answer_stops_the_match(match, tmp_path, answers):
    result = match(shlex.join([sys.executable, "-c", COUNTER, *answers]), "--colour", "white")
    assert (result.exit_code, (tmp_path / "match").exists()) == (1, False)
    assert f"with '{answers[0] if answers[2] == 'true' else answers[2]}', which is not" in result.stderr


def test_an_engine_with_no_name_goes_by_its_programs(match):
    result = match(shlex.join([sys.executable, "-c", COUNTER, "pass", "B+nan", "true"]), "--games", 1)
    assert f"{Path(sys.executable).name} gave the score 'B+nan'" in result.stderr


def test_only_a_score_is_taken_for_one():
    def scored(answer):
        return _ask_score(SimpleNamespace(name="Stub", ask=lambda command: answer))

    assert list(map(scored, ["b+3.50", "W+.5", "0", "0.0", "B+0"])) == ["B+3.5", "W+0.5", "0", "0", "0"]
    for answer in ["B+nan", "B+inf", "W+-5", "7.5", "B+1e9", "B+1_0", "B+", ""]:
        with pytest.raises(GtpError, match=re.escape(repr(answer))):
            scored(answer)


@pytest.mark.parametrize(
    ("chatter", "message"),
    [
        ("while True: print(flush=True); time.sleep(0.02)", "within 0.3 seconds"),
        ("while True: print('= a', flush=True); time.sleep(0.02)", "within 0.3 seconds"),
        ("print('= ' + 'a' * 2_000_000)", "more than"),
    ],
)
def test_an_answer_that_never_ends_is_given_up(chatter, message):
    command = [sys.executable, "-c", f"import os, threading, time; input(); {QUITS}\n{chatter}"]
    patience = 0.3 if "within" in message else 60
    with GtpClient(command, patience) as engine, pytest.raises(GtpError, match=message):
        engine.ask("name")
