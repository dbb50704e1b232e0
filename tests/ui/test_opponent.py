"""The computer as an opponent: its sizes and handicaps, resigning, disputes and the estimate."""

import re

import pytest

from microgo64.machine.game import BinaryGame
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules

pytestmark = pytest.mark.usefixtures("fast_core")

LOST = "\n".join([". X X O O . O . .", "X . X O . O . O ."] * 4 + [". X X O O . O . ."])
HOPELESS = "\n".join([". X . . X . . X ."] * 4 + ["X " * 9] + [". X . . X . . X ."] * 4)


def at_the_count(player):
    """A rated game in which Black has 2 columns and White, the computer, 5; play has just ended."""
    player.choose(strength="Gentle", rules="Japanese").type("4")
    BinaryGame.attach(player.console).load(Game.from_diagram(LOST, Rules.JAPANESE))
    assert "White wins by" in player.type("P").message
    return player


@pytest.mark.parametrize(("size", "level", "stones"), [(13, "0", 9), (12, "1", 6), (7, "2", 2), (5, "0", 0)])
def test_a_level_gives_a_handicap_that_suits_the_size(player, size, level, stones):
    player.choose(board_size=f"{size}x", strength="Quick").type(level)
    assert (len(player.black), len(player.white)) == (stones, int(stones > 0))
    if not stones:
        assert "komi -12" in player.message and "0 Black, +12 pts" in player.type("L").text


def test_the_largest_board_has_hints_beginner_mode_and_a_review(player):
    player.choose(board_size="13x").type("4B").play("G7")
    assert len(player.white) == 1 and "Hint:" in player.type("H").message
    stones = player.type("B{RETURN}").play("A1").play("N13").black
    assert "Move " in player.type("V", limit=2_000_000_000).text and "cost" in player.text
    assert player.type("A").black == stones


def test_it_resigns_a_hopeless_game_and_plays_on_if_told_to(player):
    player.type("4")
    BinaryGame.attach(player.console).load(Game.from_diagram(HOPELESS, Rules.JAPANESE))
    assert "Black wins by resignation" in player.play("A1").message
    assert "White passes" in player.type("U").message


@pytest.mark.parametrize("options", [{"strength": "Gentle"}, {"it_resigns": "Never"}])
def test_it_need_not_resign(player, options):
    player.choose(**options).type("4")
    BinaryGame.attach(player.console).load(Game.from_diagram(HOPELESS, Rules.JAPANESE))
    assert "resignation" not in player.play("A1").message


def test_it_stands_up_for_its_stones(player):
    assert "White says they live. R plays on." in at_the_count(player).type("{D5}{RETURN}").message
    assert "Marked alive" in player.type("{RETURN}").message
    assert "White disagrees" in player.type("{RETURN}T").message
    assert "Play on, and capture" in player.type("Y").message


@pytest.mark.parametrize(("keys", "streak"), [("T", 255), ("{D5}{RETURN}TN", 0)])
def test_only_a_result_that_it_agrees_with_counts(player, keys, streak):
    assert "Game over" in at_the_count(player).type(keys).message
    assert player.console.peek("streak") == streak


def test_a_dispute_speaks_of_the_level_only_in_a_game_that_counts(player, seat):
    opened = seat(player.console.copy())
    assert "not count for your level" in at_the_count(player).type("{D5}{RETURN}T").message
    opened.console.drive.add("G.SGF", b"(;SZ[5]KM[0]AB[ba:be][ec]AW[ca:ce];B[];W[])")
    assert "White disagrees with this result." in opened.type("O{RETURN}A{E5}{RETURN}YT").message


def test_a_stray_return_does_not_make_an_area_neutral(walled):
    assert "Take this area from White" in walled.type("T{A1}{RETURN}").message
    assert not walled.type("{RETURN}").points("=")
    assert "Marked neutral. RETURN undoes it." in walled.type("{RETURN}Y").message
    assert "This area counts again" in walled.type("{RETURN}").message and not walled.points("=")


def test_it_is_too_early_to_count_a_nearly_empty_board(player):
    for level in "05":
        assert "too early to count" in player.type(f"{level}T").message
        player.type("T")


def test_a_pass_at_the_start_of_a_handicap_game_is_warned_of(player):
    assert "The borders are wide open" in player.type("0BP").message


def test_t_estimates_while_the_borders_are_open(pair):
    pair.play("E5 C3 E3 C7 E7 C5 G5 B2 D4 B8").type("T")
    assert re.match(r"Estimate: Black leads by about \d+", pair.message)
    assert "H5" in pair.points("b:") and "A5" in pair.points("w;")
    assert re.match(r"White \d+ \+ \d", pair.type("{RETURN}").message)
    assert "Black to play" in pair.type("T").message and not pair.points("bw:;")


def test_capture_go_ends_at_the_first_capture_and_u_takes_that_back(player):
    player.choose(board_size="5x", capture_go="First capture", contestants="Human v human")
    assert "the first to take 1 wins" in player.type("4").message
    assert "Black wins at Capture Go" in player.play("A2 A1 B1").message
    assert "Black to play" in player.type("U").message and player.white == {"A1"}


def test_the_computer_wins_capture_go_against_careless_play(player):
    player.choose(board_size="7x", capture_go="First to 3", strength="Quick").type("4")
    for _ in range(20):
        if "Game over" not in player.message:
            player.play(min(player.points(".+") - {"A1"}))
    assert "White wins at Capture Go" in player.message
