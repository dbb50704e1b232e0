"""Drives that people really use, as the harness models them; and VICE's own folder drive."""

import pytest

from microgo64.build.images import is_program_file
from microgo64.emulator.drive import Drive
from microgo64.emulator.launcher import virtual_drive_options
from microgo64.emulator.other_drives import Commodore1541, HostFolder, KungFuFlash, Pi1541, Sd2iec
from microgo64.sgf import read_sgf

TWO_MOVES = "CC4{E5}{RETURN}{C3}{RETURN}"
BYSTANDERS = {"GAME": b"(;SZ[5])", "GAME-1.SGF": b"(;SZ[7])"}  # what a cut or a wildcard name would hit


def with_drive(player, kind):
    player.drive = player.machine.hardware.kernal.drive = kind(player.drive.image)
    player.machine.reset()


def players_files(drive):
    return {name: data for name, data in drive.files().items() if not is_program_file(name.encode())}


@pytest.mark.parametrize("kind", [Commodore1541, KungFuFlash, Sd2iec, HostFolder, Pi1541])
def test_start_save_replace_quit_restore_and_open(player, kind):
    for name, data in BYSTANDERS.items():
        player.drive.add(name, data)
    with_drive(player, kind)
    assert "Saved GAME 1.SGF" in player(TWO_MOVES + "S{RETURN}")
    assert "Replace it?" in player("{SPACE}{G7}{RETURN}S{RETURN}")
    assert "Saved GAME 1.SGF" in player("Y")
    board = player("{SPACE}{G3}{RETURN}")
    assert "will bring them back" in player("Q{SPACE}Q")
    player.machine.reset()
    assert player("{RETURN}")[:200] == board[:200]
    assert "not on this disk" in player("O{UP*3}{RETURN}NONE{RETURN}Y")
    assert "Move 3 of 3" in player("{SPACE}{UP*3}{RETURN}GAME 1{RETURN}Y")
    files = players_files(player.drive)
    assert files.keys() == {*BYSTANDERS, "GAME 1.SGF", "(LAST GAME).SGF", "MICROGO.CFG"}
    assert files.items() >= BYSTANDERS.items()


def test_a_saved_game_is_a_plain_file_on_a_memory_card(player):
    with_drive(player, Sd2iec)
    player(TWO_MOVES + "S{RETURN}")
    assert len(read_sgf(player.drive.card()["GAME 1.SGF"]).moves) == 2


@pytest.mark.parametrize("kind", [KungFuFlash, Pi1541])
@pytest.mark.parametrize("pages", [1.5, 2, 2.001])
def test_a_file_larger_than_the_buffer_is_copied_whole(player, kind, pages):
    size = int(256 * player.machine.symbols["files::COPY_PAGES"] * pages)
    data = bytes(number % 251 for number in range(size))
    player.drive.add("MI!A!GAME", data)
    with_drive(player, kind)
    assert players_files(player.drive) == {"A GAME.SGF": data}


@pytest.mark.parametrize("name", ["A,W", "A=B", "A:B", "@0:A", "$", "#", "A\r"])
def test_a_name_from_the_disk_stays_a_name(player, name):
    player.drive.add("A", b"(;SZ[5])")
    player.drive.add(name, b"(;SZ[7])")
    before = player.drive.image
    player("O{DOWN}{RETURN}")
    assert (player.game.size, player.drive.image) == (7, before)


@pytest.mark.parametrize("name", ["MI!*", "MI!?", "MI!A,B", "MI!", "MI!THIRTEEN-LONG"])
def test_a_file_that_only_looks_pending_is_left_alone(player, name):
    player.drive.add("A.SGF", b"(;)")
    player.drive.add(name, b"x")
    before = player.drive.files()
    player.machine.reset()
    assert "Saved" in player("4S{RETURN}")
    assert player.drive.files().items() >= before.items()


def test_blanks_round_a_typed_name_are_dropped(player):
    player("4S{SPACE*2}A B{SPACE}{RETURN}")
    assert list(players_files(player.drive)) == ["A B.SGF"]


def test_a_locked_file_stays_and_blocks_no_other_save(player, monkeypatch):
    player(TWO_MOVES + "S{RETURN}{SPACE}{G7}{RETURN}")
    before, scratch = player.drive.files(), Drive._scratch
    monkeypatch.setattr(Drive, "_scratch", lambda drive, names: scratch(drive, list({*names} - {b"GAME 1.SGF"})))
    assert "may be locked" in player("S{RETURN}Y")
    assert player.drive.files() == before
    assert "Saved" in player("NSB{RETURN}")


def test_vices_folder_drive(vice, program, tmp_path):
    options = (*virtual_drive_options(), "-device8", "1", "-fs8", str(tmp_path))
    with vice(program.cartridge, options=options) as c64:
        c64.type("CC4{RETURN}S{RETURN}{SPACE}{UP}{RETURN}S{RETURN}Y{SPACE}Q{SPACE}Q")
        assert "switch off" in c64.text()
        c64.reset()
        assert c64.peek("go_length") == 2
    assert {path.name for path in tmp_path.iterdir()} == {"game 1.sgf", "(last game).sgf", "microgo.cfg"}
    assert len(read_sgf((tmp_path / "game 1.sgf").read_bytes()).moves) == 2
