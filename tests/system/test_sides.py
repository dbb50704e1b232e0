"""The disk's two sides: what each holds, and being asked to turn it."""

import pytest

from microgo64.build.d64 import Disk
from microgo64.build.images import numbered_file, side_of
from microgo64.build.media.disk import PLAYERS_BLOCKS

SPARE = 0x1000


def files_of(image):
    return {file.entry.name: file.data for file in Disk(image).contents()}


@pytest.fixture
def far_file(program, machine):
    """The number of a data file that the machine has on side 2 alone."""
    number, disk = program.symbols["DATA_FILES_END"] - 1, Disk(program.disk)
    if disk.find(numbered_file(number)):
        disk.delete(numbered_file(number))
    machine.drive.insert(bytes(disk))
    return number


def ask_for(machine, number):
    """Have the key I load this file in the place of the instructions, and stop at the question."""
    code = bytes([0xA9, number, 0xA2, 0, 0xA0, SPARE >> 8, 0x4C]) + machine.address("data_load").to_bytes(2, "little")
    machine.write("pages_instructions", code)
    machine.turns_disk = False
    machine.type("4I")


def words_on(machine):
    return " ".join(machine.text().split())


def test_side_one_leaves_the_player_room(program):
    assert Disk(program.disk).blocks_free >= PLAYERS_BLOCKS


def test_both_sides_in_one_folder_are_the_whole_program(program):
    first, second = files_of(program.disk), files_of(program.second_side)
    assert all(first[name] == second[name] for name in first.keys() & second.keys())
    overlays, end = program.symbols["OVERLAY_COUNT"], program.symbols["DATA_FILES_END"]
    assert {numbered_file(number) for number in range(overlays + 1)} <= first.keys()
    assert {numbered_file(number) for number in range(overlays + 1, end)} <= second.keys()


def test_the_sides_differ_in_their_id_so_that_the_drive_notices(program):
    assert Disk(program.disk).id != Disk(program.second_side).id


def test_a_file_of_side_two_is_asked_for_until_it_is_there(machine, far_file):
    ask_for(machine, far_file)
    machine.type("{RETURN}")
    assert "Put the MicroGo disk in the drive, side 2 up" in words_on(machine)
    machine.drive.turn()
    machine.type("{RETURN}")
    assert "Your move" in machine.text()


def test_the_harness_turns_the_disk_when_it_is_asked_to(machine, far_file):
    assert not machine.call("data_load", far_file, 0, SPARE >> 8, interrupts=True).carry
    assert side_of(machine.drive.image) == 2


def test_a_cartridge_has_the_files_of_both_sides(each_medium, machine, far_file):
    for one in each_medium, machine:
        assert not one.call("data_load", far_file, 0, SPARE >> 8, interrupts=True).carry
    assert each_medium.read(SPARE, 200) == machine.read(SPARE, 200)


def test_a_game_can_be_played_and_counted_with_side_two_in(machine):
    machine.turns_disk = False
    machine.drive.turn()
    machine.type("L{STOP}CC4{E5}{RETURN}PPPT")
    assert "Game over" in machine.text() and "Black wins" in words_on(machine)


def test_saving_with_side_two_in_asks_for_side_one_and_loses_nothing(machine, program):
    machine.type("CC4{E5}{RETURN}")
    machine.turns_disk = False
    machine.drive.turn()
    machine.type("Q")
    assert "Not saved yet. Put the MicroGo disk in the drive, side 1 up" in words_on(machine)
    machine.type("AQ")
    machine.drive.turn()
    machine.type("{RETURN}")
    assert machine.drive.back == program.second_side
    machine.reset()
    assert machine.peek_word("go_number") == 1


def test_side_two_is_started_from_side_one(cli, program, tmp_path):
    (tmp_path / "go-side2.d64").write_bytes(program.second_side)
    assert "is side 2 of the disk: start from side 1" in cli("run", tmp_path / "go-side2.d64").output
    (tmp_path / "go.d64").write_bytes(program.disk)
    assert "Your move" in cli("run", tmp_path / "go-side2.d64", "--keys", "4").output
