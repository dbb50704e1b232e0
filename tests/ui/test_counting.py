"""The counting screen, and the ways in which a game ends."""

import re

import pytest

# Each count has the engine judge the position, which takes py65 seconds.
pytestmark = pytest.mark.usefixtures("fast_core")


def make_dead(player, point):
    """The proposal is the engine's, so a test does not rely on it."""
    return player if point in player.points("xo") else player.type(f"{{{point}}}{{RETURN}}")


def test_toggling_a_group_changes_the_sum_at_once(walled):
    walled.play("B5 pass B6 pass").type("T")
    make_dead(walled, "B5")
    assert walled.points("xo") == {"B5", "B6"}
    assert walled.message.startswith("White 27 + 2, Black 36 + 0: Black leads by 7")
    walled.type("{B6}{RETURN}")
    assert walled.points("xo") == set() and walled.message.startswith("White 0 + 0")


def test_a_region_can_be_marked_neutral(walled):
    walled.type("T{A1}{RETURN}Y")
    assert len(walled.points("=")) == 27 and walled.message.startswith("White 0 + 0, Black 36 + 0")


def test_a_draw(walled):
    walled.type("L").move_to(lambda line: "Komi" in line).type("{RIGHT*18}LT")
    assert walled.message.startswith("White 27 + 0 + 9, Black 36 + 0: a draw")


def test_chinese_rules_count_stones(walled):
    walled.choose(rules="Chinese").type("PP")
    assert walled.message.startswith("White 27 + 9 + 7.5, Black 36 + 9: Black wins by 1.5")
    assert "White Territory 27 Stones 9 Komi 7.5 Total 43.5" in walled.panel


def test_three_passes_end_a_microgo_game(walled):
    assert "Accept result" not in walled.type("PP").panel
    assert "Accept result" in walled.type("P").panel
    assert "Black wins by 9 Game over" in walled.type("T").message


def test_the_result_keeps_the_players_marks_across_other_screens(walled):
    walled.play("B5 pass pass pass")
    make_dead(walled, "B5").type("{J1}{RETURN}YT")
    result = walled.text
    assert "White 27 + 1, Black 0 + 0: White wins by 28" in walled.message
    assert walled.choose(rules="Microgo").text == result
    assert "Black wins by 8" in walled.type("T{J1}{RETURN}T").message


def test_proving_stones_dead_costs_nothing(walled):
    walled.choose(rules="Japanese").play("B5 pass pass")
    result = re.search(r"Black wins by [\d.]+", make_dead(walled, "B5").message)[0]
    assert "Play on" in walled.type("R").message
    walled.play("A5 pass B4 pass B6 pass C5 pass")
    while "Accept result" not in walled.panel:
        walled.type("P")
    assert result in walled.message


def test_an_open_border_is_shown(walled):
    walled.type("UU").play("pass pass pass")
    assert "A border is open" in walled.message
    assert walled.points("!") and walled.points("!") <= {"D9", "E9"}


def test_u_leaves_the_final_count(walled):
    walled.type("PPPU")
    assert "to play" in walled.message and walled.points("bw") == set()


def test_under_free_rules_only_t_ends_the_game(walled):
    walled.choose(rules="Free").type("PPPPP")
    assert "T counts and ends it" in walled.message
    assert "End the game with this count?" in walled.type("TT").message
    assert "to play" in walled.type("N").message
    assert "Black wins by 9 Game over" in walled.type("TTY").message


def test_a_triple_ko_has_no_result(pair):
    for row in 2, 5, 8:
        pair.play(f"A{row} D{row} B{row - 1} C{row - 1} B{row + 1} C{row + 1}")
    pair.play("C2 B5 J1 B8" + " C5 B2 C8 B5 C2 B8" * 2)
    assert "No result" in pair.message


def test_one_pass_too_many_does_not_accept_the_count(walled):
    assert "Accept result" in walled.type("PPPP{SPACE}{STOP}").panel


def test_two_people_play_on_by_themselves_after_a_free_game(walled):
    walled.choose(rules="Free").type("TTYTR")
    assert "Black to play" in walled.message and "Computer" not in walled.panel


def test_points_that_white_gives_are_subtracted(player):
    player.choose(board_size="5x", contestants="Human v human").type("0").play("C3 pass pass pass")
    assert player.message.startswith("White 0 + 0 - 12, Black 24 + 0: Black wins by 36")


def test_a_game_ends_without_the_programs_disk(walled):
    drive = walled.console.drive
    disk = drive.image
    walled.type("L{STOP}")  # the options take the referee's room
    drive.insert(None)
    assert "Put the MicroGo disk" in walled.type("T").message
    assert "Put the MicroGo disk" in walled.type("APPP").message
    assert walled.type("A").message.startswith("Game over. With the MicroGo disk")
    drive.insert(disk)
    assert "Accept result" in walled.type("T").panel
    assert walled.type("T").message.startswith("White 27 + 0, Black 36 + 0: Black wins by 9 Game over.")


def test_a_plain_game_and_the_next_need_no_disk(walled):
    walled.console.drive.insert(None)
    assert walled.type("PPPT").message.startswith("White 27 + 0, Black 36 + 0: Black wins by 9 Game over.")
    assert "Black to play" in walled.type("WY").message
