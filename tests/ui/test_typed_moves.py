"""K, a letter and a number."""

import pytest


def typed(moves):
    return "".join(f"K{move}{{RETURN}}" for move in moves.split())


def test_a_whole_game_without_a_cursor_key(each_medium, seat):
    player = seat(each_medium).type("CC4" + typed(" ".join(f"E{row} D{row}" for row in range(1, 10)) + " G5 H5"))
    player.type("PPP")
    assert "H5" in player.points("o")
    assert "H5" in player.type(typed("H5")).white  # the count takes a typed point too
    assert "Black wins by 9" in player.type(typed("H5") + "T").message


def test_the_cursor_follows_and_the_prompt_goes_away(pair):
    before = pair.text
    assert pair.type("KC7").cursor() == "C7" and pair.panel.endswith("Point: C7_")
    assert pair.type("{DEL}2").cursor() == "C2"
    assert pair.type("{STOP}").text == before
    assert pair.type("KA{DEL}{DEL}").text == before == pair.type("K{RETURN}").text


@pytest.mark.parametrize("point", ["E15", "E0", "I5", "K5", "Z1", "5", "E", "E55", "@1"])
def test_what_is_not_a_point_plays_nothing(pair, point):
    pair.type(typed(point))
    assert pair.black == set()
    assert pair.type("{STOP}" + typed("J9")).black == {"J9"}


def test_letters_that_are_commands_are_columns_after_k(player):
    player.type("CC").choose(board_size="19x").type("4" + typed("T19 P10 M1 K11 H8"))
    assert (player.black, player.white) == ({"T19", "M1", "H8"}, {"P10", "K11"})


def test_it_works_through_the_matrix_and_from_the_menu(pair):
    assert pair.type("kd4{RETURN}", matrix=True).black == {"D4"}
    assert pair.type("M" + typed("F6")).white == {"F6"}


def test_k_still_cuts_a_record_in_the_replay(pair):
    assert "Cut off move 2" in pair.play("E5 D4").type("R{LEFT}K").message
