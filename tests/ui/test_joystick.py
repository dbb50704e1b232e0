"""The joystick alone."""

import pytest

from microgo64.machine.keys import Steer, parse

MENU = "{LONGFIRE}"


def steer(player, point):
    (goal,) = parse(f"{{{point}}}")
    assert isinstance(goal, Steer)
    return player.type("".join(f"{{JOY{key.name}}}" for key in player.console.way_to(goal)))


def play_a_whole_game(player):
    """Against the computer at its gentlest: some stones, then passes, then the count."""
    player.type("{FIRE}").pick("Options").move_to(lambda line: "Strength" in line, "{JOYDOWN}")
    assert "Gentle" in player.type("{JOYLEFT*2}").lit()
    player.pick("Done").type("{FIRE}").pick("New game").pick("4 Black")
    for point in ["E5", "E4", "E6", "E3", "E7", "F5", "G5", "G4"]:
        if point in player.points(".+"):
            steer(player, point).type("{FIRE}")
    assert player.black
    while "Accept result" not in player.panel:
        player.type(MENU).pick("Pass")
    player.type(MENU).pick("Accept result")
    assert "Game over" in player.message
    return player.text


def test_a_whole_game_in_vice_is_the_same_as_in_the_harness(fast_core, vice, player, seat):
    with vice(seed=1) as real:
        assert play_a_whole_game(seat(real)) == play_a_whole_game(player)


def test_the_menu_reaches_the_games_keys(fast_core, pair):
    pair.type("{FIRE}{JOYUP}{FIRE}")
    assert pair.type(MENU).pick("Undo").white == set()
    assert pair.type(MENU).pick("Redo").white == {"E6"}
    assert "Territory" in pair.type(MENU).pick("Count").type("{FIRE}").panel
    assert "Black to play" in pair.type(MENU).message
    assert "White wins by resignation" in pair.type(MENU).pick("Resign").type("{JOYRIGHT}{FIRE}").message
    assert "odd number" in pair.type("{FIRE}").pick("New game").pick("Nigiri").type("{JOYRIGHT}{FIRE}").message


@pytest.mark.parametrize(("item", "then"), [("Play on", "Play on, and capture"), ("Undo", "to play")])
def test_the_final_count_has_a_menu(fast_core, walled, item, then):
    assert then in walled.type("PPP" + MENU).pick(item).message
