"""Both halves of the fast loader, on two py65 processors and a model of the 1541's disk, head and bus.

This needs no ROM, so it runs everywhere. test_real_drive.py does the same in VICE with Commodore's DOS.
"""

import random
from functools import reduce
from operator import xor

import pytest
from py65.devices.mpu6502 import MPU

from microgo64.build.d64 import SECTORS, Disk

GCR = [0x0A, 0x0B, 0x12, 0x13, 0x0E, 0x0F, 0x16, 0x17, 0x09, 0x19, 0x1A, 0x1B, 0x0D, 0x1D, 0x1E, 0x15]
SYNC = [None] * 5
ZONES = {21: 3, 19: 2, 18: 1, 17: 0}
PAL, NTSC = 0.985248, 1.022727  # cycles in a microsecond
RASTERS = {PAL: (63, 312), NTSC: (65, 263)}  # cycles in a line, and lines
STOLEN = range(11, 54)  # the cycles of a bad line
RISE_TIME = 2  # microseconds, of a line that is let go
DONE = 0xFF00  # where the outermost RTS leads


def gcr(block):
    bits = "".join(f"{GCR[byte >> 4]:05b}{GCR[byte & 15]:05b}" for byte in block)
    return list(int(bits, 2).to_bytes(len(bits) // 8))


def track_bytes(image, track, spoilt):
    first, bytes_round = sum(SECTORS[lower] for lower in range(1, track)), []
    for sector in range(SECTORS[track]):
        data = image[(first + sector) * 256 :][:256]
        checksum = reduce(xor, data) ^ ((track, sector) == spoilt)
        bytes_round += SYNC + gcr([8, sector ^ track, sector, track, 0, 0, 15, 15]) + [0x55] * 9
        bytes_round += SYNC + gcr([7, *data, checksum, 0, 0]) + [0x55] * 10
    return bytes_round


class Line:
    """An open-collector wire of the bus."""

    def __init__(self):
        self.pulling, self.high_from = set(), 0

    def drive(self, who, pull, now):
        if not pull and self.pulling == {who}:
            self.high_from = now + RISE_TIME
        (self.pulling.add if pull else self.pulling.discard)(who)

    def is_low(self, now):
        return bool(self.pulling) or now < self.high_from


class Computer(MPU):
    """A processor that is its own memory, with a clock in microseconds."""

    def __init__(self, megahertz, clk, data):
        self.ram, self.megahertz, self.clk, self.data, self.now = bytearray(0x10000), megahertz, clk, data, 0
        super().__init__(self)

    def call(self, address):
        self.stPushWord(DONE - 1)
        self.pc = address

    def next_access(self):
        """An instruction touches a port in its last cycle."""
        return (self.processorCycles + self.cycletime[self.ram[self.pc]]) / self.megahertz


class C64(Computer):
    def next_access(self):
        """An instruction that runs into a bad line waits for its end."""
        line, cycle = self.raster()
        if 51 <= line < 251 and line & 7 == 3 and cycle + self.cycletime[self.ram[self.pc]] - 1 in STOLEN:
            self.processorCycles += len(STOLEN)
        return super().next_access()

    def raster(self, later=0):
        cycles, lines = RASTERS[self.megahertz]
        return divmod((self.processorCycles + later) % (cycles * lines), cycles)

    def __getitem__(self, address):
        if address == 0xD012:
            return self.raster(3)[0] & 255
        if address == 0xDD00:
            return (not self.data.is_low(self.now)) << 7 | (not self.clk.is_low(self.now)) << 6
        return self.ram[address]

    def __setitem__(self, address, value):
        self.ram[address] = value
        if address == 0xDD00:
            self.clk.drive("C64", value & 0x10, self.now)
            self.data.drive("C64", value & 0x20, self.now)


class Drive(Computer):
    def __init__(self, image, clk, data, number=8, spoilt=None):
        super().__init__(1, clk, data)
        self.image, self.number, self.spoilt = image, number, spoilt
        self.half_track, self.position, self.in_sync, self.head = 36, 0, False, 0
        self.ram[0x22], self.ram[0x1C00] = 18, 4
        self.read_track()
        for nibble, code in enumerate(GCR):
            self.ram[0xF8A0 + code], self.ram[0xF8C0 + code] = nibble << 4, nibble
        self.ram[0xF24B:0xF251] = bytes.fromhex("a8 be 00 f0 60 00")  # tay, ldx zones,y, rts
        self.ram[0xF001:0xF024] = bytes(ZONES[count] for count in SECTORS.values())

    def load_utility(self, file):
        while file:
            address, length = int.from_bytes(file[:2], "little"), file[2] or 256
            assert (sum(file[: 3 + length]) - file[3 + length]) % 255 == 0
            self.ram[address : address + length], file = file[3 : 3 + length], file[4 + length :]

    def read_track(self):
        track, between = divmod(self.half_track, 2)
        self.surface = [0] if between or not self.image else track_bytes(self.image, track, self.spoilt)
        self.zone = ZONES[SECTORS[track]]

    def turn(self):
        position = int(self.now) // (32 - 2 * self.zone)
        if position != self.position:
            self.position, byte = position, self.surface[position % len(self.surface)]
            self.in_sync = byte is None
            if not self.in_sync and self.ram[0x1C0C] == 0xEE:
                self.head = byte if self.ram[0x1C00] >> 5 & 3 == self.zone else 0
                self.p |= self.OVERFLOW

    def __getitem__(self, address):
        if address == 0x1800:
            lines = self.clk.is_low(self.now) << 2 | self.data.is_low(self.now)
            return (self.number - 8) << 5 | self.ram[address] & 0x1A | lines
        if address == 0x1C00:
            return self.ram[address] & 0x7F | (not self.in_sync) << 7
        return self.head if address == 0x1C01 else self.ram[address]

    def __setitem__(self, address, value):
        if address == 0x1800:
            self.clk.drive("drive", value & 8, self.now)
            self.data.drive("drive", value & 2, self.now)
        elif address == 0x1C00 and (step := (value - self.ram[address]) & 3):
            self.half_track += {1: 1, 3: -1}[step]
            self.read_track()
        self.ram[address] = value


def transfer(program, image, megahertz=PAL, name=b"MG.77\xa0", switch_off=False, routine="fast_block", **options):
    """Ask for a file. Gives its bytes, or None for a reported failure, and the drive."""
    symbols, clk, data = program.symbols, Line(), Line()
    c64, drive, system = C64(megahertz, clk, data), Drive(image, clk, data, **options), program.rooms["SYSTEM"]
    boot = program.rooms["BOOT"]
    code = next(segment for segment in boot.segments if segment.name == "SYSTEM_CODE")
    c64.ram[system.start : system.start + code.size] = boot.data[code.start - boot.start :]
    c64.ram[symbols["fast_name"] : symbols["fast_name"] + len(name)] = name
    drive.load_utility(program.files[b"&MG"])
    drive.ram[0x200:0x229] = c64.ram[symbols["fast_command"] :][:0x29]
    drive.sp = 0x45
    drive.call(0x205)
    c64.processorCycles, received = 1000, b""
    c64.call(symbols[routine])
    while c64.pc != DONE or drive.pc != DONE:
        if switch_off and c64.x == 100:
            drive[0x1800], drive.pc = 0, DONE
        if c64.pc == DONE or (drive.pc != DONE and drive.next_access() < c64.next_access()):
            drive.now = drive.next_access()
            drive.turn()
            drive.step()
            continue
        c64.now = c64.next_access()
        assert c64.now < 3e6, "the transfer hangs"
        c64.step()
        if c64.pc == DONE:
            block = c64.ram[symbols["stream_buffer"] :][:256]
            received = None if c64.p & c64.CARRY else received + block[2 : 256 if block[0] else block[1] + 1]
            if routine == "fast_block" and not c64.ram[symbols["stream_ended"]]:
                c64.call(symbols["fast_block"])
    assert not clk.pulling and not data.pulling
    return received, drive


CONTENT = random.Random(2).randbytes(254) + bytes(range(256))


def disk_with(before=0, others=0):
    """A disk with CONTENT behind so many blocks and so many other files."""
    disk = Disk.blank()
    disk.add(b"MG.770", bytes(254 * before))
    for number in range(others):
        disk.add(b"%d" % number, b"")
    disk.add(b"MG.77", CONTENT, "PRG", [9])
    return bytes(disk)


@pytest.mark.parametrize(
    ("megahertz", "number", "before", "others"),
    [(PAL, 8, 19, 0), (NTSC, 11, 357 + 7 * 19 - 10, 9), (NTSC, 9, 660, 0)],
    ids=["pal, across tracks", "ntsc, across zones", "last track"],
)
def test_a_file_arrives_and_the_dos_knows_where_the_head_is(program, megahertz, number, before, others):
    received, drive = transfer(program, disk_with(before, others), megahertz, number=number)
    assert received == CONTENT
    assert (drive.ram[0x22] * 2, drive.sp) == (drive.half_track, 0x45)


def test_an_empty_name_is_followed_by_a_track_and_a_sector(program):
    image = disk_with()
    assert transfer(program, image, name=bytes([0, 18, 0]))[0] == image[0x16502:0x16600] + image[0x16602:0x16700]


def test_a_missing_file_or_disk_is_reported(program):
    assert transfer(program, bytes(Disk.blank()))[0] is None
    assert transfer(program, None)[0] is None


def test_a_sector_with_a_wrong_checksum_is_reported(program):
    assert transfer(program, disk_with(), spoilt=(18, 1))[0] is None


def test_a_drive_switched_off_in_mid_sector_is_noticed(program):
    assert transfer(program, disk_with(), switch_off=True)[0] is None


def test_the_drive_can_be_stopped_in_mid_file(program):
    drive = transfer(program, disk_with(), routine="fast_close")[1]  # which checks that both finish and let go
    assert drive.ram[0x602:0x700] == CONTENT[254:508]
