"""Q and the next start."""

from pathlib import Path

import pytest

from microgo64.build.d64 import Disk

VERSION_1 = Path(__file__).with_name("version_1")
GAME = "CC3{E5}{RETURN}{D3}{RETURN}{F7}{RETURN}U"


def restart(player):
    player.machine.reset()
    return player("{RETURN}")


def settings_of(machine):
    return machine.read("settings", machine.symbols["settings_end"] - machine.symbols["settings"])


def settings_file(*chunks, version=1):
    """Written from docs/formats.md."""
    body = b"MG64" + bytes([version]) + b"".join(tag + bytes([len(data)]) + data for tag, data in chunks) + b"\0"
    low = high = 1
    for byte in body:
        low = sum(divmod(low + byte, 256))
        high = sum(divmod(high + low, 256))
    return body + bytes([low, high])


def test_the_board_the_settings_and_the_progress_come_back(player):
    machine = player.machine
    player("B" + GAME)
    machine.write("progress", bytes(range(1, 33)))
    before, settings = player.game, settings_of(machine)
    assert "You can switch off now" in player("Q")
    restart(player)
    game = player.game
    assert (game.board, game.record, game.number, game.turn) == (before.board, before.record, 2, before.turn)
    assert (game.handicap, game.komi, game.rules) == (2, before.komi, before.rules)
    assert (settings_of(machine), machine.read("progress", 32)) == (settings, bytes(range(1, 33)))


def test_a_count_and_a_resumed_game_come_back(player):
    before = player("CC4{E5}{RETURN}{C3}{RETURN}PPPRPPPP{C3}{RETURN}T")
    prisoners = player.game.prisoners
    player("Q")
    assert restart(player) == before
    assert player.game.prisoners == prisoners != (0, 0)


def test_an_opened_file_is_still_known(player):
    player.open("(;SZ[9]PB[Ann]RE[W+1];B[aa]C[a word])")
    player("AQ")
    restart(player)
    assert "Result: W+1" in player("RL") and "File: A.SGF" in player.screen
    player("{SPACE}AS{RETURN}Y")
    assert player.saved("A.SGF").comments == {1: "a word"}


def test_with_no_game_only_the_settings_are_saved(player):
    player("BQ")
    assert "(LAST GAME).SGF" not in player.drive.files()
    player.machine.reset()
    assert (player.machine.peek("coach_on"), player.machine.peek("game_on")) == (1, 0)


def test_a_failure_is_not_called_a_save(player):
    player.drive.write_protected = True
    screen = player(GAME + "Q")
    assert "write-protected" in screen
    assert "switch off" not in screen


def test_a_first_start_does_not_load_the_files_overlay(player):
    machine = player.machine
    machine.call("overlay_forget")
    loaded = machine.peek("overlay_loaded")
    for player.drive.connected in True, False:
        outcome = machine.call("session_restore")
        assert (outcome.carry, machine.peek("overlay_loaded")) == (False, loaded)
        assert outcome.cycles < 50_000


def test_files_of_version_1_open(player):
    """These files were written by release 1.0. Never replace them: every release must restore them."""
    player.drive.add("MICROGO.CFG", (VERSION_1 / "settings.cfg").read_bytes())
    player.drive.add("(LAST GAME).SGF", (VERSION_1 / "board.sgf").read_bytes())
    restart(player)
    machine, game = player.machine, player.game
    assert (game.number, game.length, game.handicap) == (2, 3, 2)
    assert [machine.peek(name) for name in ("level", "contestants", "coach_on")] == [3, 2, 1]
    assert machine.read("progress", 36) == bytes(range(1, 33)) + bytes(4)  # no lesson is called skipped
    assert "Black: ANN White: BO" in player("RL")


def test_short_long_and_unknown_chunks(player):
    before = settings_of(player.machine)
    player.drive.add("MICROGO.CFG", settings_file((b"Z", bytes(255)), (b"S", b"\7\x63"), (b"P", b"\1" * 200)))
    player.machine.reset()
    assert settings_of(player.machine)[:16] == b"\7\2" + before[2:16]
    assert player.machine.read("progress", 32) == b"\1" * 32


GOOD = settings_file((b"S", b"\7"))


@pytest.mark.parametrize(
    "data",
    [GOOD[:-1], GOOD[:7], GOOD.replace(b"\7", b"\6"), settings_file((b"S", b"\7"), version=2), b"(;)"],
    ids=["no sum", "cut", "changed", "later version", "other"],
)
def test_a_file_that_cannot_be_trusted_is_ignored(player, data):
    player.drive.add("MICROGO.CFG", data)
    player.machine.reset()
    assert player.machine.peek("level") == 4


def test_a_missing_board_leaves_the_settings(player):
    player(GAME + "Q")
    disk = Disk(player.drive.image)
    disk.delete(b"(LAST GAME).SGF")
    player.drive.insert(bytes(disk))
    player.machine.reset()
    assert (player.machine.peek("level"), player.machine.peek("game_on")) == (3, 0)


def test_saving_progress_leaves_the_game_that_was_saved(player):
    machine = player.machine
    player(GAME + "Q{SPACE}")
    before, settings = player.game, settings_of(machine)
    player("4Y{A1}{RETURN}B")
    machine.write("progress", bytes(range(1, 33)))
    machine.call("progress_save")
    restart(player)
    assert (player.game.record, player.game.number) == (before.record, before.number)
    assert (settings_of(machine), machine.read("progress", 32)) == (settings, bytes(range(1, 33)))


def test_saving_progress_with_no_saved_game_saves_the_options_and_no_game(player):
    machine = player.machine
    player("B" + GAME)
    machine.call("progress_save")
    assert "(LAST GAME).SGF" not in player.drive.files()
    machine.reset()
    assert (machine.peek("coach_on"), machine.peek("game_on")) == (1, 0)
