"""No key throws away an unsaved record without asking."""

import pytest

TWO_MOVES = "CC4{E5}{RETURN}{C3}{RETURN}"
RESIGNED = "(;SZ[9]RE[B+R];B[ee];W[cc];B[gg])"
ENDINGS = {"resigned": "XY", "counted": "PPPT", "saved, and then finished": "S{RETURN}{SPACE}XY"}


@pytest.mark.parametrize("key", "W4N")
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_new_game_asks_first(player, ending, key):
    player(TWO_MOVES + ENDINGS[ending])
    record = player.game.record
    assert "This game is not saved" in player(key)
    player("{RETURN}")
    assert player.game.record == record
    player(key + "Y" * (1 + (key == "N")))
    assert player.game.length == 0


def test_the_key_that_accepts_a_count_asks_too(player):
    assert "This game is not saved" in player(TWO_MOVES + "PPPW")


def test_a_game_that_is_in_a_file_as_it_ended_goes_unasked(player):
    player(TWO_MOVES + "XYS{RETURN}{SPACE}W")
    assert player.game.length == 0
    player.open(RESIGNED)
    player("AW")
    assert player.game.length == 0


@pytest.mark.parametrize("change", ["BDYA", "AUXY", "NAL{RETURN}{STOP}A"], ids=["corrected", "another ending", "named"])
def test_a_file_that_was_changed_is_unsaved_again(player, change):
    player("CC")
    player.open(RESIGNED)
    screen = player(change + "W")
    assert "not saved" in screen or "Abandon this game" in screen
