"""The power fails after each operation of the drive, in every kind of save. The next start finds the old or the new.

The drive keeps every state that its disk goes through, so one save gives all the cuts.
"""

import functools
import os
from pathlib import Path
from typing import NamedTuple

import pytest

from microgo64.build import build
from microgo64.build.d64 import Disk
from microgo64.build.images import is_program_file
from microgo64.emulator.drive import Drive
from microgo64.emulator.other_drives import Commodore1541, HostFolder, KungFuFlash, Pi1541
from microgo64.machine.c64 import Machine

pytestmark = pytest.mark.usefixtures("fast_core")

# What the disk gets first, and after a restart the keys up to the last, which saves. No keys: progress is saved.
GAME = "CC3{E5}{RETURN}{D3}{RETURN}"
SAVED = GAME + "S{RETURN}{SPACE}Q"
SAVES = {
    "S": ("", GAME + "S{RETURN}"),
    "S over a file": (SAVED, "{RETURN}{F7}{RETURN}S{RETURN}Y"),
    "first Q": ("", GAME + "Q"),
    "Q of another game": (SAVED, "B5Y{C3}{RETURN}Q"),
    "Q with no game": (SAVED, "BAYQ"),
    "first progress": ("", None),
    "progress beside a game": (SAVED, None),
}


class State(NamedTuple):
    """What the player finds after a start."""

    memory: tuple[bytes, ...]
    files: dict[bytes, bytes]


@functools.cache
def loaded(kind, medium):
    """A machine that has loaded the program, and not yet looked for a session."""
    images = {"disk": None, "magic desk": build().cartridge, "easyflash": build("easyflash").cartridge}
    machine = Machine.boot(images[medium], until="ui_start")
    machine.hardware.kernal.drive = kind(build().disk)
    machine.reset(until="ui_start")
    return machine


def start(setting, image, protected=False):
    machine = loaded(*setting).copy()
    machine.drive.insert(image)
    machine.drive.write_protected, machine.drive.history = protected, []
    machine.run_until_idle()
    return machine


def state_of(machine):
    disk = Disk(machine.drive.image)
    assert disk.blocks_free + sum(entry.blocks for entry in disk.files()) <= 664, "a file lies in free blocks"
    blocks = [("settings", "settings_end"), ("progress", "progress_end"), ("record_info", "record_info_end")]
    memory = [machine.read(first, machine.symbols[end] - machine.symbols[first]) for first, end in blocks]
    memory += [machine.read("go_board", 400), machine.read("go_number", 2), machine.read("go_length", 2)]
    files = {entry.name: disk.read(entry.name) for entry in disk.files() if not is_program_file(entry.name)}
    return State(tuple(memory), files)


@functools.cache
def disk_after(keys):
    machine = start((Drive, "disk"), build().disk)
    machine.type(keys)
    return machine.drive.image


def save(setting, name, free=None):
    """The disk before a save, and each state that it goes through."""
    before, keys = SAVES[name]
    drive = Drive(disk_after(before))
    if free is not None:
        drive.fill(leave=free)
    machine = start(setting, drive.image)
    machine.set_seed(1)
    machine.write("progress", b"\5")
    if keys:
        machine.type(keys)
    else:
        machine.type("4" if not before else "{RETURN}")
        machine.call("progress_save")
    return drive.image, list(dict.fromkeys(machine.drive.history)), machine


def cut_everywhere(setting, name, free=None, again=False):
    """Says whether the save worked. With `again`, the power also fails at each step of the mending."""
    before, cuts, machine = save(setting, name, free)
    old, new = (state_of(start(setting, image)) for image in (before, machine.drive.image))
    saved = False
    for image in cuts:
        machine = start(setting, image)
        found = state_of(machine)
        saved |= found != old
        assert found == (new if saved else old)
        if again:
            assert state_of_protected(setting, image) == found.memory
            for later in dict.fromkeys(machine.drive.history):
                assert state_of(start(setting, later)) == found
    assert saved == (old != new)
    return saved


def state_of_protected(setting, image):
    machine = start(setting, image, protected=True)
    assert machine.drive.image == image
    machine.drive.insert(build().disk)
    return state_of(machine).memory


@pytest.mark.parametrize("name", SAVES)
@pytest.mark.parametrize("kind", [Commodore1541, KungFuFlash, Pi1541, HostFolder])
def test_every_save_on_every_drive(kind, name):
    assert cut_everywhere((kind, "disk"), name)


@pytest.mark.parametrize("name", ["S over a file", "Q of another game", "progress beside a game"])
@pytest.mark.parametrize("medium", ["magic desk", "easyflash"])
def test_the_cartridges(medium, name):
    assert cut_everywhere((Drive, medium), name)


@pytest.mark.parametrize("kind", [Drive, Pi1541])
def test_a_second_cut_and_a_disk_that_cannot_be_mended(kind):
    assert cut_everywhere((kind, "easyflash"), "Q of another game", again=True)


@pytest.mark.parametrize("name", SAVES)
@pytest.mark.parametrize("kind", [Drive, KungFuFlash])
def test_full_and_nearly_full_disks(kind, name):
    """A save needs room for what it writes, twice over where it cannot rename."""
    needed = (2 if "Q" in name and "no game" not in name else 1) * (2 if kind is KungFuFlash else 1)
    for free in {0, needed - 1, needed}:
        assert cut_everywhere((kind, "disk"), name, free) == (free == needed)


def test_a_1541_that_gives_up_in_mid_save_says_so():
    _, _, machine = save((Commodore1541, "disk"), "Q of another game", free=4)
    assert "disk is full" in machine.text()
    assert not cut_everywhere((Commodore1541, "disk"), "Q of another game", free=4)


def test_another_disk_is_mended_when_it_is_listed():
    _, cuts, done = save((Drive, "disk"), "S over a file")
    lacking = next(image for image in cuts if not Disk(image).find(b"GAME 1.SGF"))
    machine = start((Drive, "disk"), build().disk)
    machine.type("O")
    machine.drive.insert(lacking)
    machine.type("{DOWN}{RETURN}")
    assert "GAME 1.SGF" in machine.text()
    assert state_of(machine).files == state_of(done).files


@pytest.mark.skipif("MICROGO64_ROMS" not in os.environ, reason="needs a folder of Commodore's ROMs")
def test_a_sample_on_commodores_dos(vice):
    """The C64 and the drive are reset in mid-save: as the second file is being closed, and between the last moves."""
    setting = Drive, "disk"
    before, _, done = save(setting, "Q of another game")
    old, new = (state_of(start(setting, image)) for image in (before, done.drive.image))
    with vice(before, roms=Path(os.environ["MICROGO64_ROMS"]), true_drive=True) as c64:
        for routine, times, expected in ("file_close", 3, old), ("files::move_file", 2, new):
            c64.set_seed(1)
            c64.write("progress", b"\5")
            c64.type(SAVES["Q of another game"][1].removesuffix("Q"))
            c64.press("Q")
            c64.run_until("files::quit")
            c64.run_until(routine, times)
            c64.reset()
            assert c64.read("settings", len(expected.memory[0])) == expected.memory[0]
            assert c64.read("go_board", 400) == expected.memory[3]
    done.drive.insert(c64.disk)
    assert state_of(done).files == new.files
    assert not Disk(c64.disk).unclosed()
