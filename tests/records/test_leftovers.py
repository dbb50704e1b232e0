"""What a power cut left behind in release 1.0, and settings that do not belong to the game beside them."""

from pathlib import Path

import pytest

from microgo64.build.d64 import Disk
from microgo64.build.images import is_program_file

VERSION_1 = Path(__file__).with_name("version_1")
SETTINGS, BOARD = ((VERSION_1 / name).read_bytes() for name in ("settings.cfg", "board.sgf"))
CFG, LAST, NEW, OLD = "MICROGO.CFG", "(LAST GAME).SGF", "MICROGO.NEW", "MICROGO.OLD"
OTHER, ANOTHER = b"(;SZ[9];B[aa])", b"(;SZ[9];B[bb])"
SESSION = {CFG: SETTINGS, LAST: BOARD}

# What the disk has, and what it must have besides the session.
LEFTOVERS = {
    "settings between the renamings": ({LAST: BOARD, NEW: SETTINGS, OLD: SETTINGS}, {}),
    "only the old settings": ({LAST: BOARD, OLD: SETTINGS}, {}),
    "old settings not yet deleted": (SESSION | {OLD: SETTINGS}, {}),
    "first settings not yet renamed": ({LAST: BOARD, NEW: SETTINGS}, {}),
    "half of the settings": (SESSION | {NEW: SETTINGS[:50]}, {}),
    "board between the renamings": ({CFG: SETTINGS, NEW: OTHER, OLD: BOARD}, {"RESCUED-1.SGF": OTHER}),
    "only the old board": ({CFG: SETTINGS, OLD: BOARD}, {}),
    "a game of S between the renamings": (
        SESSION | {NEW: ANOTHER, OLD: OTHER},
        {"RESCUED-1.SGF": OTHER, "RESCUED-2.SGF": ANOTHER},
    ),
    "rubbish": (SESSION | {NEW: bytes(3000)}, {}),
}


def players_files(player):
    return {name: data for name, data in player.drive.files().items() if not is_program_file(name.encode())}


def restart_with(player, files):
    for name, data in files.items():
        player.drive.add(name, data)
    player.machine.reset()
    return player("{RETURN}")


def is_restored(player):
    game = player.game
    return (game.number, game.length, player.machine.read("progress", 32)) == (2, 3, bytes(range(1, 33)))


@pytest.mark.parametrize("name", LEFTOVERS)
def test_the_start_puts_leftovers_where_they_belong(player, name):
    files, rescued = LEFTOVERS[name]
    restart_with(player, files)
    assert is_restored(player)
    assert players_files(player) == SESSION | rescued


@pytest.mark.parametrize("name", ["settings between the renamings", "board between the renamings"])
def test_leftovers_on_a_protected_disk_are_read_where_they_lie(player, name):
    player.drive.write_protected = True
    restart_with(player, LEFTOVERS[name][0])
    assert is_restored(player)
    assert players_files(player) == LEFTOVERS[name][0]


def test_a_game_is_not_taken_for_a_board_that_nothing_speaks_of(player):
    restart_with(player, {OLD: OTHER})
    player("{STOP}4YQ")
    assert players_files(player)["RESCUED-1.SGF"] == OTHER


def test_a_leftover_that_fills_the_disk_makes_way(player):
    player("4")
    player.drive.add(NEW, bytes(Disk(player.drive.image).blocks_free * 254))
    assert "switch off" in player("Q")
    assert set(players_files(player)) == {CFG, LAST}


def session_of(machine, keys):
    machine = machine.copy()
    machine.type(keys)
    return machine.drive.files()


def test_settings_of_another_game_are_not_applied_to_this_one(player, fast_core):
    as_black = session_of(player.machine, "B4{E5}{RETURN}Q")
    as_white = session_of(player.machine, "5{C3}{RETURN}{G3}{RETURN}Q")
    assert "White You" in restart_with(player, {CFG: as_black[CFG], LAST: as_white[LAST]})
    assert (player.game.number, player.game.length, player.machine.peek("coach_on")) == (5, 5, 1)


def test_settings_of_release_1_that_do_not_fit_are_known_by_their_move(player):
    restart_with(player, {CFG: SETTINGS, LAST: OTHER})
    assert (player.game.number, player.machine.peek("record_black_name")) == (1, 0)


def test_q_onto_another_disk_says_how_to_get_the_game_back(player):
    program_disk = player.drive.image
    player.drive.write_protected = True
    assert "put in another" in player("CC4{E5}{RETURN}Q")
    player.drive.write_protected = False
    player.drive.insert(bytes(Disk.blank()))
    screen, other_disk = player("Y"), player.drive.image
    assert "reads only the MicroGo disk" in screen
    assert "will bring them back" not in screen
    player.drive.insert(program_disk)
    player.machine.reset()
    player("O")
    player.drive.insert(other_disk)
    player("{DOWN}{RETURN}{RETURN}")
    player.drive.insert(program_disk)
    assert "Move 1 of 1" in player("{RETURN}")


@pytest.mark.parametrize("save", ["Q", "progress"])
def test_progress_on_a_disk_that_came_late_is_not_overwritten(player, save):
    player("4")
    player.drive.add(CFG, SETTINGS)
    player.machine.write("progress", b"\x80")
    player("Q") if save == "Q" else player.machine.call("progress_save")
    player.machine.reset()
    assert player.machine.read("progress", 3) == b"\x81\2\3"
