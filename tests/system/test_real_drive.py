"""Loading in VICE. Those that need a true drive run only if MICROGO64_ROMS names a folder of Commodore's ROMs."""

import os
from pathlib import Path

import pytest

from microgo64.build.d64 import Disk
from microgo64.build.images import numbered_file


@pytest.fixture
def true_drive(vice):
    if "MICROGO64_ROMS" not in os.environ:
        pytest.skip("MICROGO64_ROMS names no folder of Commodore's ROMs")
    return lambda *image, **options: vice(
        *image, roms=Path(os.environ["MICROGO64_ROMS"]), true_drive=True, seed=1, **options
    )


def test_the_cartridge_starts_in_two_seconds_without_a_drive(vice, program, machine):
    with vice(program.cartridge, seed=1) as real:
        assert real.seconds < 2
        real.type("I")
        machine.type("I")
        assert real.text() == machine.text()


@pytest.mark.parametrize(
    ("video", "device", "load"), [("pal", 8, 'LOAD"*",8'), ("ntsc", 9, 'LOAD"*",9'), ("pal", 11, 'LOAD"*",11,1')]
)
def test_a_1541_gets_the_fast_loader(true_drive, machine, video, device, load):
    with true_drive(video=video, device=device, load=load, options=(f"-attach{device}ro",)) as real:
        assert real.peek("stream_source") == real.symbols["STREAM_FAST"]
        assert real.seconds < 13
        assert real.peek("late_missing")
        real.type("I")
        machine.type("I")
        assert real.text() == machine.text()
        assert not real.peek("late_missing")  # it came behind the title, and not by the second try
        nets = real.build.rooms["ENGINE_DATA"]
        assert real.read(nets.start, nets.used) == nets.data


def test_saving_works_when_the_dos_has_its_block_map_in_the_loaders_buffers(true_drive):
    move_map = 'FORI=2TO5:OPENI,8,I,"#":NEXT:OPEN6,8,6,"MG.00":FORI=2TO6:CLOSEI:NEXT\r'
    with true_drive(load=move_map + 'LOAD"*",8') as real:
        real.type("CC4{RETURN}S{RETURN}")
        assert "Saved" in real.text()
    assert Disk(real.disk).blocks_free == Disk(real.build.disk).blocks_free - 1


def test_the_cartridge_saves_to_a_drive(true_drive, program):
    with true_drive(program.cartridge, disk=bytes(Disk.blank()), device=9) as real:
        real.type("4{E5}{RETURN}Q{RETURN}")
    assert Disk(real.disk).find(b"MICROGO.CFG")


def test_a_saved_game_comes_back_through_the_fast_loader(true_drive, machine):
    machine.type("4{E5}{RETURN}Q{RETURN}")
    disk = Disk(machine.drive.image)
    name = next(entry.name for entry in disk.files() if entry.name.endswith(b".SGF"))
    game = disk.read(name)
    disk.delete(name)
    disk.add(name, b" " * 600 + game + b"(;)" * 3000)  # several sectors, and a long rest that is not wanted
    machine.drive.insert(bytes(disk))
    machine.reset()
    machine.type("{RETURN}")
    with true_drive(bytes(disk)) as real:
        assert real.peek("fast_installed")
        real.type("{RETURN}")
        assert real.text() == machine.text()
        real.type("Q{RETURN}")
    assert Disk(real.disk).read(name) == game


def test_the_disk_is_turned_for_a_lesson_and_back_to_save(true_drive, program, machine):
    first = Disk(program.disk)
    first.delete(numbered_file(program.symbols["FILE_BOOK_0"]))
    with true_drive(bytes(first)) as real:
        real.type("D")
        machine.type("D")
        assert real.text() == machine.text()
        real.type("AYQ")
    assert Disk(real.disk).find(b"MICROGO.CFG")
