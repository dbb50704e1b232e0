"""Starting and loading on the harness, whose drive is not a 1541."""

import random

import pytest

from microgo64.build.compress import compress
from microgo64.build.d64 import Disk
from microgo64.build.images import numbered_file
from microgo64.machine.drive import Channel, Drive

SCRATCH = 0x0400
CHANCE = random.Random(1)
SAMPLES = {
    "one byte": b"\7",
    "short": b"abab",
    "noise": CHANCE.randbytes(700),
    **{f"{count} literals": bytes(range(256))[:count] + bytes(count // 257) for count in (255, 256, 257)},
    **{f"run of {count}": b"x" + bytes(count) + b"y" for count in (256, 257, 258, 259, 513, 514, 3000)},
    "few letters": bytes(CHANCE.choices(b"ab.", k=2000)),
    "records": b"".join(b"stone %c at %c;" % (CHANCE.randrange(256), CHANCE.randrange(256)) for _ in range(100)),
    "far match": (far := CHANCE.randbytes(40)) + bytes(6000) + far,
}


def with_file(program, number, content):
    disk = Disk(program.disk)
    if disk.find(numbered_file(number)):
        disk.delete(numbered_file(number))
    disk.add(numbered_file(number), content, "PRG")
    return bytes(disk)


def stamp(program):
    return program.files[numbered_file(0)][:2]


def load(machine, number, address):
    """Load once, without asking for the disk. True if that worked."""
    machine.poke("stream_file", number)
    machine.call("disk_begin")
    failed = machine.call("stream_load", x=address & 255, y=address >> 8).carry
    machine.call("disk_end")
    return not failed


@pytest.mark.parametrize("name", SAMPLES)
def test_the_6502_unpacks_what_python_packed(machine, program, name):
    data, address = SAMPLES[name], SCRATCH + 0x85
    machine.drive.insert(with_file(program, 99, stamp(program) + compress(data).stream))
    machine.write(address - 1, b"\xaa" * (len(data) + 2))
    assert load(machine, 99, address)
    assert machine.read(address - 1, len(data) + 2) == b"\xaa" + data + b"\xaa"


def test_packing_pays(program):
    assert len(compress(program.rooms["GO"].data).stream) < 0.9 * len(program.rooms["GO"].data)
    assert len(compress(bytes(5000)).stream) < 12


@pytest.mark.parametrize("medium", ["disk", "cartridge"])
def test_start_up_puts_every_room_in_place_whatever_memory_held(new_machine, program, fast_core, medium):
    machine = new_machine(getattr(program, medium), ram_seed=5, until="ui_start")
    for room in program.resident:
        if room.name != "SYSTEM":  # at work already
            assert machine.read(room.start, room.used) == room.data.ljust(room.used, b"\0"), room.name
    for number, room in program.overlays.items():
        machine.call("overlay_forget")
        assert not machine.call("overlay_load", a=number).carry
        assert machine.read(room.start, room.used) == room.data.ljust(room.used, b"\0"), room.name


@pytest.mark.parametrize(("video", "ntsc"), [("pal", 0), ("ntsc", 1)])
def test_the_cartridge_needs_no_drive_and_shows_its_title_within_two_seconds(new_machine, program, video, ntsc):
    machine = new_machine(program.cartridge, video=video)
    assert "MicroGo 64" in machine.text()
    assert machine.cycles < 2 * 985_248
    assert machine.peek("system_ntsc") == ntsc


@pytest.mark.parametrize("device", [8, 9, 11])
def test_the_cartridge_finds_a_drive(new_machine, program, fast_core, device):
    machine = new_machine(program.cartridge, disk=bytes(Disk.blank()), device=device)
    assert machine.peek("disk_device") == device


def test_the_drive_that_loaded_the_program_serves_it(new_machine, fast_core):
    assert "MicroGo 64" in new_machine(device=10).text()


def test_an_overlay_that_is_still_there_is_not_loaded_again(machine):
    pages = machine.symbols["OVERLAY_PAGES"]
    machine.call("overlay_load", a=pages, interrupts=True)
    assert machine.call("overlay_load", a=pages).cycles < 100


def wrong_disks(program):
    number = program.symbols["OVERLAY_PAGES"]
    good = program.files[numbered_file(number)]
    return {
        "none": None,
        "another": bytes(Disk.blank()),
        "another release": with_file(program, number, bytes([good[0] ^ 1]) + good[1:]),
        "cut short": with_file(program, number, good[:512]),
    }


@pytest.mark.parametrize("wrong", ["none", "another", "another release", "cut short"])
def test_a_swapped_disk_is_asked_for_and_the_game_survives(machine, program, fast_core, wrong):
    machine.type("4{E5}{RETURN}")
    before, right = machine.text(), machine.copy()
    right.type("I")
    machine.drive.insert(wrong_disks(program)[wrong])
    machine.type("I")
    assert "disk" in machine.text() and machine.text() != right.text()
    gave_up = machine.copy()
    gave_up.type("{STOP}")
    assert gave_up.lines()[:22] == before.splitlines()[:22]
    machine.type("{RETURN}")
    assert "disk" in machine.text()
    machine.drive.insert(program.disk)
    machine.type("{RETURN}")
    assert machine.text() == right.text()


def test_a_write_protected_disk_plays_and_restore_does_nothing(machine, fast_core):
    calm = machine.copy()
    machine.drive.write_protected = True
    machine.type("{RESTORE}4{RESTORE}{E5}{RETURN}{RESTORE}I")
    calm.type("4{E5}{RETURN}I")
    assert machine.text() == calm.text()


def test_restore_during_a_load_does_no_harm(machine, program, fast_core):
    machine.type("4")
    calm = machine.copy()
    calm.type("I")
    machine.press("I")
    for _ in range(60):
        machine.run_cycles(5003)
        machine.press_restore()
    machine.run_until_idle()
    assert machine.text() == calm.text()


@pytest.mark.parametrize(
    ("answers", "key", "source"),
    [
        (b"4\x5a", None, "STREAM_FAST"),
        (b"4\x5a", "SPACE", "STREAM_KERNAL"),
        (b"4\x00", None, "STREAM_KERNAL"),
        (b"7\x5a", None, "STREAM_KERNAL"),
    ],
    ids=["1541", "SPACE held", "imitates the ROM but runs no code", "1571"],
)
def test_only_a_true_1541_gets_the_fast_loader(machine, monkeypatch, answers, key, source):
    memory = dict(zip((b"M-R\xc6\xe5", b"M-R\x00\x05"), answers, strict=True))

    def command(drive, text):
        drive.channels[15] = Channel(bytes([memory.get(text, 13)]))

    monkeypatch.setattr(Drive, "_command", command)
    machine.hardware.power_on()
    machine.hardware.load_and_run()
    if key:
        machine.hold(key)
    machine.run_until("stream_load")
    assert machine.peek("stream_source") == machine.symbols[source]


def test_the_packer_foresees_how_long_unpacking_takes(machine, program):
    data = program.overlays[program.symbols["OVERLAY_TITLE"]].data[:8000]
    packed = compress(data)
    machine.drive.insert(with_file(program, 99, stamp(program) + packed.stream))
    with machine.profile() as profile:
        assert load(machine, 99, SCRATCH)
    spent = sum(cycles for routine, cycles in profile.routines.items() if routine.startswith("unpack"))
    assert sum(packed.cycles) == pytest.approx(spent, rel=0.15)
