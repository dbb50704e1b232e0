"""The mouse alone."""

import os

import pytest

from microgo64.build import build
from microgo64.errors import UserError
from microgo64.machine.keys import BUTTONS, parse


def click(player, *targets):
    return player.type("".join(f"{{CLICK {target}}}" for target in targets))


def row_of(player, words):
    return next(row for row, line in enumerate(player.console.lines()) if words in line)


def set_options(player):
    click(player, "Options").type("{MOUSE Strength}")
    click(player, *[f"0,{row_of(player, 'Strength')}"] * 2)
    assert "Gentle" in player.lit()
    row = row_of(player, "Komi")
    click(player.type("{MOUSE Komi}"), f"0,{row}", f"0,{row}", f"39,{row}")
    assert player.lit().split() == ["Komi", "-0.5"]
    click(player, "Done")


def play_a_game(player):
    click(player, "New game", "4 Black")
    for point in "E5", "E4", "E6":
        if point in player.points(".+"):
            click(player, point)
    assert "E5" in player.black
    while "Accept result" not in player.panel:
        click(player, "Pass")
    assert "Game over" in click(player, "Accept result").message


def take_a_lesson(player):
    click(player.type("{RIGHTCLICK}"), "Learn Go", "Lessons", " 5. ")
    for _ in range(50):
        if "Lessons" in player.console.lines()[0]:
            break
        if "Hint" not in player.message:
            click(player, "Go on")
        elif (point := click(player, "Hint").message.split()[1]) == "pass":
            click(player, "Pass")
        else:
            click(player, point)
    assert player.console.lines()[6].split()[-1] == "done"


def do_everything(player):
    for errand in set_options, play_a_game, take_a_lesson:
        errand(player)


def test_the_options_a_game_and_a_lesson(fast_core, each_medium, seat):
    do_everything(seat(each_medium))


ON_REQUEST = pytest.mark.skipif("MICROGO64_SLOW" not in os.environ, reason="four minutes: set MICROGO64_SLOW")


@pytest.mark.parametrize("errand", [set_options, pytest.param(do_everything, marks=ON_REQUEST)])
def test_real_mouse_events_in_vice(vice, display, seat, errand):
    with vice(build("easyflash").cartridge, seed=1, display=display, mouse=True) as real:
        errand(seat(real))


@pytest.mark.parametrize(("size", "far"), [(9, "J9"), (13, "N13"), (19, "T19")])
def test_the_cursor_follows_the_pointer_to_every_corner(player, size, far):
    player.type("CC").choose(board_size=f"{size}x").type("4")
    click(player, "A1", far, f"A{size}").type("{CLICK 22,10}")
    assert (player.black, player.white) == ({"A1", f"A{size}"}, {far})
    assert "captures" not in player.message and "Move 3" in player.panel


def test_the_cursor_follows_while_the_computer_thinks(player):
    player.type("4{MOUSE E5}").console.press("{RETURN}")
    player.console.run_frames(4)
    player.console.hardware.use_mouse(-16, -16, 0)
    player.console.run_frames(2)
    assert "thinking" in player.message and player.cursor() == "D6"


def test_a_mouse_at_rest_leaves_the_keys_alone(pair):
    pair.type("{MOUSE C3}{RIGHT}{WAIT*50}{RETURN} {RETURN}", matrix=True)
    assert pair.black == {"D3"} and "stone here already" in pair.message


def test_a_button_let_go_while_the_keys_are_read_types_nothing(pair):
    machine = pair.type("{MOUSE 39,24}").console
    before = pair.text
    machine.hardware.use_mouse(0, 0, BUTTONS["CLICK"])
    machine.run_until("scan_keys::read")
    machine.run_cycles(100)
    machine.hardware.use_mouse(0, 0, 0)
    machine.run_frames(5)
    assert pair.text == before


def test_a_question_is_answered(pair):
    click(pair.play("E5").type("{RIGHTCLICK}"), "Resign", "No")
    assert "White to play" in pair.message
    assert "Black wins" in click(pair.type("{RIGHTCLICK}"), "Resign", "Yes").message


def test_a_long_list_scrolls_at_its_ends_and_the_right_button_leaves(player):
    click(player, "Instructions")
    assert "Tromp-Taylor" not in player.text
    assert "Tromp-Taylor" in click(player, "10,21", "10,21").text
    assert "The game of Go" in click(player, "10,1", "10,1", "10,1").text
    assert "New game" in player.type("{RIGHTCLICK}").panel


def test_a_click_on_a_bar_or_on_plain_words_does_nothing(pair):
    before = pair.play("A1 A2").text
    assert click(pair, "Atari!", "plays", "Black", "Prisoners", "39,24").text == before


def test_a_game_is_saved_opened_and_stepped_through(pair):
    click(pair.play("E5 D4").type("{RIGHTCLICK}"), "Save the game", "20,15")
    assert "Saved" in pair.text
    click(pair.type("{CLICK}{RIGHTCLICK}"), "Open a game", ".SGF")
    if "Go on?" in pair.message:
        click(pair, "Yes")
    assert click(pair, "LEFT").white == set() and click(pair, "RIGHT").white == {"D4"}


@pytest.mark.parametrize("keys", ["{MOUSE}", "{CLICK 40,0}", "{MOUSE 0,25}"])
def test_bad_mouse_keys_are_refused(keys):
    with pytest.raises(UserError):
        parse(keys)


def test_words_that_are_not_on_the_screen_are_refused(player):
    with pytest.raises(UserError, match="does not show 'Nothing'"):
        player.type("{CLICK Nothing}")
