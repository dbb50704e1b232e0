"""Each key of the game, pressed, and what the screen then shows."""

import re

import pytest

KO = "D5 E5 E6 F6 E4 F4 A1 G5 F5"
CORNERS = ["C3", "G7", "C7", "G3", "E5"]


def test_the_title_names_the_game_and_its_keys(player):
    assert "MicroGo 64" in player.text
    assert "0-9 Play" in player.text
    assert len(player.console.image().getcolors()) >= 10


@pytest.mark.parametrize(("key", "stones"), [("0", 5), ("1", 4), ("2", 3), ("3", 2)])
def test_low_levels_take_black_with_a_handicap_and_white_moves_first(solo, key, stones):
    solo.type(key)
    assert solo.black == set(CORNERS[:stones])
    assert "Black You" in solo.panel and "White Computer" in solo.panel
    assert re.match("White (plays|passes).*Your move", solo.message)


def test_4_takes_black_straight_from_the_title(player):
    player.type("4")
    assert player.black == player.white == set()
    assert player.lit().split() == ["Black", "You"]
    assert player.message == "Microgo rules, komi 0. Your move."
    assert player.points("+") == set(CORNERS)


def test_5_takes_white(solo):
    solo.type("5")
    assert solo.lit().split() == ["White", "You"]
    assert re.match("Black (plays|passes)", solo.message)


@pytest.mark.parametrize(("key", "stones"), [("6", 2), ("7", 3), ("8", 4), ("9", 5)])
def test_high_levels_take_white_and_give_stones(player, key, stones):
    player.type(key)
    assert player.black == set(CORNERS[:stones])
    assert player.lit().split() == ["White", "You"]
    assert f"Black starts with {stones} stones" in player.message


def test_a_level_asks_before_it_replaces_a_game(pair):
    pair.play("E5 D4").type("3")
    assert "Abandon this game and start a new one?" in pair.message
    assert pair.type("N").black == {"E5"}
    assert pair.type("3Y").black == {"C3", "G7"}


def test_c_cycles_the_contestants(player):
    assert "Computer v computer" in player.type("C").message
    assert "Human v human" in player.type("C").message
    assert "Human v computer" in player.type("C").message


def test_c_hands_a_game_in_progress_to_the_computer(solo):
    solo.type("CC4").play("E5").type("C")
    assert "Move 2" in solo.panel and "White Computer" in solo.panel


def test_c_twice_passes_over_the_two_computers_before_they_move(solo):
    solo.type("4").console.press("C")
    solo.console.run_frames(40)
    assert "Black Computer" in solo.panel
    solo.type("C")
    assert "Human v human" in solo.message and solo.black == set()


@pytest.mark.parametrize("rules", ["Microgo", "Free"])
def test_two_computers_play_to_the_end(fast_core, solo, rules):
    solo.choose(rules=rules, it_resigns="Never").type("C4", limit=700_000_000)
    assert "Accept result" in solo.panel or "No result" in solo.message


def test_l_lists_the_options_and_their_values(player):
    player.type("L")
    for line in "Level 4 Black, even", "Strength Normal", "Rules Microgo", "Komi 0", "Sound On", "Game number 1":
        assert line in " ".join(player.text.split())


def test_a_abandons_after_asking(pair):
    pair.play("E5").type("A")
    assert "Abandon this game?" in pair.message
    assert pair.type("{RETURN}").black == {"E5"}
    assert pair.type("AY").black == set()
    assert "Press 0 to 9" in pair.message


@pytest.mark.parametrize("device", ["", "JOY"])
def test_arrows_and_joystick_move_the_stone_and_stop_at_the_edge(pair, device):
    assert pair.cursor() == "E5"
    for way, point in ("UP", "E6"), ("LEFT", "D6"), ("DOWN", "D5"), ("RIGHT", "E5"), ("UP*6", "E9"):
        assert pair.type(f"{{{device}{way}}}", matrix=True).cursor() == point


def test_space_goes_to_the_previous_play(pair):
    pair.play("C3 G6").type("{A1}")
    assert pair.type(" ").cursor() == "G6"
    assert pair.type(" ").cursor() == "C3"
    assert pair.type("P{A1} ").cursor() == "G6"


@pytest.mark.parametrize("key", ["{RETURN}", "{FIRE}"])
def test_return_and_fire_play(pair, key):
    pair.type("{D4}").type(key, matrix=True)
    assert pair.points("#") == {"D4"}
    assert pair.message == "Black plays D4. White to play."
    assert "Move 1 X D4" in pair.panel


def test_a_capture_goes_into_the_bowl_and_marks_the_ko(pair):
    pair.play(KO)
    assert pair.message.startswith("Black plays F5 and captures 1.")
    assert pair.points("=") == {"E5"}
    assert "Black Prisoners 1 White Prisoners 0" in pair.panel


@pytest.mark.parametrize(
    ("moves", "why"),
    [("E5 E5", "There is a stone here already"), ("A2 E5 B1 A1", "Suicide:"), (KO + " E5", "Ko: play elsewhere first")],
)
def test_a_refused_move_says_why(pair, moves, why):
    pair.play(moves)
    assert pair.message.startswith(why)
    assert pair.lit().strip() == "White"


def test_p_passes(pair):
    assert pair.type("P").message == "Black passes. Three passes end the game. White to play."


def test_u_goes_back_to_the_players_turn_and_y_forward_again(solo):
    solo.type("4").play("E5")
    after = solo.black, solo.white
    solo.type("U")
    assert solo.black == solo.white == set() and "Your move" in solo.message
    assert "no move to undo" in solo.type("U").message
    solo.type("Y")
    assert (solo.black, solo.white) == after and "Move 2" in solo.panel
    assert "no move to redo" in solo.type("Y").message


def test_u_works_while_the_computer_thinks(player):
    player.type("4").console.press("{RETURN}")
    player.console.run_frames(6)
    assert "White is thinking" in player.message
    player.type("U")
    assert player.black == player.white == set() and "Your move" in player.message


def test_u_leaves_the_computers_first_move(solo):
    assert "no move to undo" in solo.type("5U").message


def test_u_brings_back_the_ko(pair):
    pair.play(KO + " J9").type("U")
    assert pair.points("=") == {"E5"}


def test_h_shows_a_move_and_puts_the_stone_there(solo):
    solo.type("4H")
    point = re.match(r"Hint: (\w+)", solo.message)[1]
    assert point == "pass" or solo.points("*") == {point} == {solo.cursor()}
    assert solo.black == set()


def test_t_counts_and_returns(walled):
    before = walled.text
    walled.type("T")
    assert walled.message.startswith("White 27 + 0, Black 36 + 0: Black leads by 9")
    assert len(walled.points("b")) == 36 and len(walled.points("w")) == 27
    assert "Black Territory 36 Prisoners 0 Total 36" in walled.panel
    assert walled.type("T").text == before


def test_x_resigns_after_asking_and_u_takes_that_back(pair):
    pair.play("E5").type("X")
    assert "Resign this game for White?" in pair.message
    assert "Black wins by resignation" in pair.type("Y").message
    pair.type("U")
    assert pair.black == {"E5"} and "White to play" in pair.message


def test_w_plays_again_at_the_same_level(player):
    player.type("6XY")
    assert "W plays again at level 6" in player.message
    assert "Black starts with 2 stones" in player.type("W").message


def test_n_gives_black_to_a_right_guess(booted, seat):
    for answer in "YN":
        player = seat(booted.copy()).type("CCN")
        assert "Is it an odd number?" in player.message
        stones, colour = re.match(r"There were (\d+) stones: you take (\w+)", player.type(answer).message).groups()
        assert (colour == "Black") == (int(stones) % 2 == (answer == "Y"))


def test_the_menu_scrolls_to_its_last_lines_and_leaves_no_arrow(pair):
    before = pair.text
    assert "Learning path" in pair.type("M{UP}").lit()
    assert pair.type("{LEFT}").text == before


def test_m_lists_the_commands_and_runs_one(pair):
    pair.type("M")
    for line in "P Pass", "U Undo", "T Count", "0-9 New game", "L Options", "Q Save and quit":
        assert line in pair.panel
    assert "Black passes" in pair.type("{RETURN}").message
    assert "White passes" in pair.type("MP").message
    assert "RETURN Play" in pair.type("M{LEFT}").panel


@pytest.mark.parametrize(
    ("start", "games", "offer", "level"),
    [("4", "XYW" * 2 + "XY", "lost three games in a row. Move down", 3), ("4", "", "won three games in a row", 5)],
)
def test_three_results_in_a_row_offer_another_level(fast_core, solo, start, games, offer, level):
    solo.type(start + games)
    for game in range(0 if games else 3):
        # Under Free rules T ends the game, and with a negative komi Black wins on the empty board.
        if game == 0:
            solo.choose(rules="Free").type("L").move_to(lambda line: "Komi" in line).type("{LEFT*40}L")
        solo.type("TTY" if game == 0 else "WTTY")
    assert offer in solo.message and f"level {level}?" in solo.message and "Rematch" in solo.panel
    assert f"W plays again at level {level}" in solo.type("Y").message


def test_keys_without_a_meaning_change_nothing(pair):
    before = pair.play("E5").text
    assert pair.type("ZJ,{HOME}{STOP}{DEL}{FN1}{RESTORE}", matrix=True).text == before


def test_the_title_offers_the_game_that_q_saved(fast_core, pair):
    pair.play("E5 D4").choose(sound="Off").type("Q").console.reset()
    assert "goes back to your game" in pair.text
    pair.type("{RETURN}")
    assert (pair.black, pair.white) == ({"E5"}, {"D4"}) and "Black to play" in pair.message
    assert re.search("Sound +Off", pair.type("L").text)


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("I", "Instructions"),
        ("?", "Instructions"),
        ("G", "Learn Go"),
        ("R", "Replay"),
        ("E", "Set up"),
        ("O", "Open"),
        ("S", "Save the game"),
        ("V", "Review"),
    ],
)
def test_another_screen_opens_and_leaves_the_game_as_it_was(pair, key, words):
    before = pair.play("E5 D4").text
    assert words.lower() in pair.type(key).text.lower() and pair.text != before
    assert pair.type("{STOP}").text == before


@pytest.mark.parametrize("errand", ["TT", "H", "MM", "LL", "IA", "GA", "DAY", "RBA", "EA", "S{STOP}", "BB", "XN"])
def test_an_errand_while_the_computer_thinks_changes_nothing(fast_core, solo, seat, errand):
    solo.type("4").play("A1").type("{J9}")
    undisturbed = seat(solo.console.copy()).type("{RETURN}")
    solo.console.press("{RETURN}")
    solo.console.run_frames(8)
    assert "White is thinking" in solo.message
    solo.console.press(errand[0])
    solo.console.run_until_idle()
    assert solo.type(errand[1:]).console.lines()[:22] == undisturbed.console.lines()[:22]
