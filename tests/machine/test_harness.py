"""The harness's model of the machine, and its traps."""

import pytest

from microgo64.build.d64 import Disk
from microgo64.errors import UserError
from microgo64.machine import keys
from microgo64.machine.drive import Drive
from microgo64.machine.errors import CycleLimitError, HeaderError, MachineError
from microgo64.machine.picture import BORDER

SPARE = 0x0400  # the engine's buffers, unused at the title


@pytest.fixture(params=["py65", "fast"])
def either(request, booted):
    if request.param == "fast":
        request.getfixturevalue("fast_core")
    return booted.copy(request.param)


def call(machine, code, **registers):
    machine.write(SPARE, bytes.fromhex(code))
    return machine.call(SPARE, **registers)


def little(address):
    return address.to_bytes(2, "little").hex()


def test_a_call_gives_registers_and_exact_cycles(either):
    result = call(either, "CE 00 05  E8  8A  38  60", x=0x7F, y=3)  # dec $0500, inx, txa, sec, rts
    assert result == (0x80, 0x80, 3, True, False, True, 6 + 2 + 2 + 2 + 6)


def test_a_call_can_repeat_until_the_carry_is_set(either):
    either.write(SPARE, bytes.fromhex("E8  E0 05  60"))  # inx, cpx #5, rts
    result = either.call_until_carry(SPARE)
    assert (result.x, result.cycles) == (5, 50)


def test_the_port_banks_io_over_ram(either):
    under = either.peek(0xD020)
    assert call(either, "A9 05  8D 20 D0  AD 20 D0  60").a == 0xF5
    assert call(either, "C6 01  AD 20 D0  E6 01  60").a == under


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("02", "unknown opcode \\$02"),
        ("00", "unknown opcode \\$00"),
        ("48 4C {}", "stack overflow"),
        ("68 4C {}", "underflow"),
    ],
)
def test_a_fault_names_its_routine(either, code, message):
    either.write("go_play", bytes.fromhex(code.format(little(either.address("go_play")))))
    with pytest.raises(MachineError, match=f"{message} in go_play"):
        either.call("go_play")


def test_a_write_over_code_is_a_fault(either):
    either.write(SPARE, bytes.fromhex(f"8D {little(either.address('go_undo'))} 60"))
    with pytest.raises(MachineError, match=r"write outside the map.*go_undo"):
        either.call(SPARE)


def test_a_write_past_the_end_of_a_room_is_a_fault(either, program):
    room = program.rooms["GLYPHS"]
    with pytest.raises(MachineError, match="write outside the map"):
        call(either, f"8D {little(room.end)} 60")


def test_an_endless_loop_meets_the_cycle_limit(either):
    either.write("go_play", bytes.fromhex("4C" + little(either.address("go_play"))))
    with pytest.raises(CycleLimitError, match="in go_play"):
        either.call("go_play", limit=1000)


def test_a_header_is_checked(machine):
    machine.write(SPARE, bytes.fromhex("E8  EE 00 05  60"))
    machine.check_header(SPARE, ["X", 0x500])
    with pytest.raises(HeaderError, match=r"changed X, \$0500"):
        machine.check_header(SPARE, ["A", "Y"])


def test_the_profile_accounts_for_every_cycle(either):
    with either.profile() as profile:
        cycles = either.call("go_new_game", a=5).cycles
    assert profile.routines.total() == cycles
    assert "go_new_game" in profile.report()


@pytest.mark.parametrize("video", ["pal", "ntsc"])
def test_the_raster_interrupt_keeps_time(fast_core, new_machine, video):
    machine = new_machine(video=video)
    start = machine.peek("ticks")
    machine.run_cycles(2 * machine.hardware.video.hertz)
    assert (machine.peek("ticks") - start) % 256 in (99, 100, 101)


def test_a_snapshot_brings_everything_back(machine):
    machine.type("CC4{RETURN}")
    snapshot, screen, disk = machine.snapshot(), machine.text(), machine.drive.image
    machine.type("{C3}{RETURN}")
    machine.drive.add("MORE", b"more")
    assert machine.text() != screen
    machine.restore(snapshot)
    assert (machine.text(), machine.drive.image) == (screen, disk)


def test_the_matrix_and_the_joystick_do_what_the_buffer_does(machine):
    scanned, steered = machine.copy(), machine.copy()
    machine.type("CC4{LEFT}{UP}{RETURN}")
    scanned.type("CC4{LEFT}{UP}{RETURN}", matrix=True)
    steered.type("CC4{JOYLEFT}{JOYUP}{FIRE}")
    assert "D6" in machine.text()
    assert machine.text() == scanned.text() == steered.text()


def test_the_picture_shows_stones_and_the_cursor(machine):
    def colour_at(column, row):
        x, y = machine.peek("board_left") + 2 * column, machine.peek("board_top") + 2 * row
        return machine.image().getpixel((BORDER + 8 * x + 10, BORDER + 8 * y + 10))

    machine.type("CC4{A9}{RETURN}{B9}{RETURN}{J1}{RETURN}{C9}{WAIT*2}")
    wood = machine.hardware.vic[0x22] & 15
    assert [colour_at(column, 0) for column in range(4)] == [0, 1, 1, wood]
    assert machine.sid_writes


@pytest.mark.parametrize("text", ["{", "{UP", "}", "{}", "{NOPE}", "{I5}", "{E20}", "é", "{UP*99999}", "\x1b"])
def test_bad_keys_are_refused(text):
    with pytest.raises(UserError):
        keys.parse(text)


def status(drive):
    channel = drive.readable(15)
    channel.position = len(channel.data)
    return int(channel.data[:2])


def save(drive, name, data):
    drive.open(2, name + b",S,W")
    opened = status(drive)
    drive.write(2, data)
    drive.close(2)
    return opened or status(drive)


def test_the_drive_saves_renames_and_scratches():
    drive = Drive(bytes(Disk.blank(b"TEST", b"01")))
    assert [save(drive, b"0:ONE", b"1"), save(drive, b"ONE", b"2"), save(drive, b"O*", b"3")] == [0, 63, 33]
    drive.open(15, b"R0:TWO=ONE")
    assert (status(drive), drive.files()) == (0, {"TWO": b"1"})
    drive.open(0, b"$")
    assert b'"TWO"              SEQ' in drive.readable(0).data
    drive.write(15, b"S0:T*")
    assert (status(drive), status(drive), drive.files()) == (1, 0, {})
    drive.open(2, b"TWO,S,R")
    assert (status(drive), drive.readable(2)) == (62, None)


def test_the_drive_reports_its_troubles():
    drive = Drive(bytes(Disk.blank(b"TEST", b"01")))
    drive.fill(leave=1)
    assert save(drive, b"BIG", bytes(300)) == 72
    drive.write_protected = True
    assert save(drive, b"ANY", b"1") == 26
    drive.insert(None)
    assert save(drive, b"ANY", b"1") == 74
