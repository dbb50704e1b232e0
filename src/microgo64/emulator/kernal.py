"""The KERNAL's jump table, served in Python, so that the harness needs no ROM.

Each entry in our stand-in ROM is an undocumented opcode, which stops the core, followed by an RTS. Like the real
routines, these spoil the registers that they are documented to spoil and leave interrupts enabled after using the bus.
"""

import copy
from collections.abc import Callable
from dataclasses import dataclass, field

from microgo64.emulator import board
from microgo64.emulator.board import ROM, A, P, State, X, Y
from microgo64.emulator.drive import Channel, Drive

STATUS, DEVICE, KEY_BUFFER, KEY_COUNT, VECTORS = 0x90, 0xBA, 0x0277, 0xC6, 0x0314
NOTHING_TO_READ, LAST_BYTE, NO_DEVICE = 0x02, 0x40, 0x80
ALREADY_OPEN, NOT_OPEN, NOT_FOUND, NOT_PRESENT = 2, 3, 4, 5
TRAP, RTS = 0x02, 0x60
STREAM, STREAM_SIZE = ROM, 0x8000  # the low half of the ROM plane is never mapped
SPOILT = 0xD7

ROM_CODE = {
    0xFFB7: "A5 90 60",  # READST: lda STATUS, rts
    0xFF48: "48 8A 48 98 48 6C 14 03",  # IRQ: push the registers, jmp ($0314)
    0xEA31: "4C 81 EA",
    0xEA81: "68 A8 68 AA 68 40",  # pull the registers, rti
    0xFE43: "78 6C 18 03 40",  # NMI: sei, jmp ($0318); and its default, rti
    0xFFFA: "43 FE E2 FC 48 FF",
}
DEFAULT_VECTORS = bytes.fromhex("31 EA 66 FE 47 FE 4A F3")  # IRQ, BRK, NMI and OPEN
CARTRIDGE_PAGE = 0xDE


@dataclass
class Kernal:
    memory: bytearray
    state: State
    drive: Drive
    file: tuple[int, int, int] = (0, 0, 0)  # from SETLFS: number, device, secondary address
    name: tuple[int, int] = (0, 0)  # from SETNAM: address, length
    open_files: dict[int, tuple[int, int]] = field(default_factory=dict)
    addressed: bool = False
    secondary: int = 0
    heard: bytes = b""
    reading: bool = False
    writing: bool = False

    def copy(self, memory: bytearray, state: State) -> "Kernal":
        twin = copy.copy(self)
        twin.memory, twin.state = memory, state
        twin.drive, twin.open_files = self.drive.copy(), dict(self.open_files)
        return twin

    def install(self) -> None:
        """Write the stand-in ROM."""
        for address in ENTRIES:
            self.memory[ROM + address : ROM + address + 2] = bytes((TRAP, RTS))
        for address, text in ROM_CODE.items():
            code = bytes.fromhex(text)
            self.memory[ROM + address : ROM + address + len(code)] = code

    def serve(self) -> bool:
        """Do the call that the processor has stopped at; False if there is none."""
        entry = ENTRIES.get(self.state[board.PC])
        if not entry or not self.memory[board.BANKS + 15]:
            return False
        if self.state[board.STREAM_END]:
            if channel := self.drive.channels.get(self.secondary & 15):
                channel.position += self.state[board.STREAM_AT] - STREAM
            self.state[board.STREAM_END] = 0
        self.state[P] &= ~board.CARRY
        entry(self)
        self.state[board.PC] += 1
        return True

    def _answer(self, value: int) -> None:
        self.state[A] = value
        self.state[P] = self.state[P] & ~(board.ZERO | board.NEGATIVE) | value & 0x80 | (0 if value else board.ZERO)

    def _finish(self, error: int = 0) -> None:
        self.state[X] = SPOILT
        self._answer(error or SPOILT)
        self.state[P] |= board.CARRY if error else 0

    # The serial bus.

    def _address(self, device: int) -> None:
        self.addressed = self.drive.connected and device == self.drive.device
        self.heard = b""
        self.state[P] &= ~board.NO_INTERRUPTS
        if not self.addressed:
            self.memory[STATUS] |= NO_DEVICE

    def listen(self) -> None:
        self._address(self.state[A] if self.drive.on_bus else 0)

    def second(self) -> None:
        self.secondary = self.state[A]

    def ciout(self) -> None:
        self.heard += bytes((self.state[A],))

    def unlisten(self) -> None:
        order, channel = self.secondary & 0xF0, self.secondary & 15
        if self.addressed and order == 0xF0:
            self.drive.open(channel, self.heard)
        elif self.addressed and order == 0xE0:
            self.drive.close(channel)
        elif self.addressed and self.heard:
            self.drive.write(channel, self.heard)
        self.untalk()

    def untalk(self) -> None:
        self.addressed, self.heard = False, b""
        self.state[P] &= ~board.NO_INTERRUPTS

    def acptr(self) -> None:
        self.state[P] &= ~board.NO_INTERRUPTS
        channel = self.drive.readable(self.secondary & 15) if self.addressed else None
        if not channel:
            self.memory[STATUS] |= NOTHING_TO_READ | LAST_BYTE
            self._answer(13)
            return
        self._answer(channel.data[channel.position])
        channel.position += 1
        if channel.position == len(channel.data):
            self.memory[STATUS] |= LAST_BYTE
        else:
            self._stream(channel)

    def _stream(self, channel: Channel) -> None:
        """Leave all but the last byte for `board.serve_stream`."""
        ready = channel.data[channel.position : -1][:STREAM_SIZE]
        self.memory[STREAM : STREAM + len(ready)] = ready
        self.state[board.STREAM_ENTRY] = self.state[board.PC]
        self.state[board.STREAM_AT], self.state[board.STREAM_END] = STREAM, STREAM + len(ready)

    # Files.

    def setlfs(self) -> None:
        self.file = self.state[A], self.state[X], self.state[Y]
        self.memory[0xB8], self.memory[DEVICE], self.memory[0xB9] = self.file

    def setnam(self) -> None:
        self.name = self.state[X] + 256 * self.state[Y], self.state[A]

    def open(self) -> None:
        number, device, secondary = self.file
        self.state[Y] = SPOILT
        if number in self.open_files:
            return self._finish(ALREADY_OPEN)
        self.open_files[number] = device, secondary
        self.memory[STATUS] = 0
        start, length = self.name
        if length:
            self._address(device)
            if not self.addressed:
                return self._finish(NOT_PRESENT)
            self.secondary = 0xF0 | secondary
            seen = ((self.memory[board.BANKS + (at >> 12)] << 16) + at for at in range(start, start + length))
            self.heard = bytes(self.memory[at] for at in seen)
            self.unlisten()
        return self._finish()

    def close(self) -> None:
        if self.state[A] in self.open_files:
            device, secondary = self.open_files.pop(self.state[A])
            self._address(device)
            self.secondary = 0xE0 | secondary & 15
            self.unlisten()
        self.state[Y] = SPOILT
        self._finish()

    def _select(self) -> bool:
        self.memory[STATUS] = 0
        if self.state[X] not in self.open_files:
            self._finish(NOT_OPEN)
            return False
        device, secondary = self.open_files[self.state[X]]
        self._address(device)
        self.secondary = 0x60 | secondary & 15
        self._finish(0 if self.addressed else NOT_PRESENT)
        return self.addressed

    def chkin(self) -> None:
        self.reading = self._select()

    def chkout(self) -> None:
        self.writing = self._select()

    def chrin(self) -> None:
        if self.reading and not self.memory[STATUS]:
            self.acptr()
        else:
            self._answer(13)

    def chrout(self) -> None:
        """What goes to the screen is dropped: the program has its own."""
        if self.writing:
            self.ciout()

    def clrchn(self) -> None:
        if self.writing:
            self.unlisten()
        elif self.reading:
            self.untalk()
        self.reading = self.writing = False
        self._finish()

    def load(self) -> None:
        """Only to the address that the file begins with."""
        self.file = 0, self.file[1], 0
        self.open()
        if self.state[P] & board.CARRY:
            return None
        file = self.drive.readable(0)
        self.state[A] = 0
        self.close()
        if not file:
            return self._finish(NOT_FOUND)
        start = int.from_bytes(file.data[:2], "little")
        self.memory[start : start + len(file.data) - 2] = file.data[2:]
        return None

    def clall(self) -> None:
        self.open_files = {}
        self.clrchn()

    # Start-up.

    def ioinit(self) -> None:
        for address, value in {0xDC00: 0x7F, 0xDC02: 0xFF, 0xDC03: 0, 0xDD00: 0x07, 0xDD02: 0x3F}.items():
            self.memory[board.IO + address] = value
        for address, value in {0xDC04: 0x25, 0xDC05: 0x40, 0xDC0E: 0x01}.items():
            board.write_io(self.memory, self.state, address, value, self.state[board.CLOCK])
        self.memory[0:2] = b"\x2f\x37"
        board.map_banks(self.memory, self.state)

    def restor(self) -> None:
        self.memory[VECTORS : VECTORS + len(DEFAULT_VECTORS)] = DEFAULT_VECTORS
        if not self.drive.on_bus:
            self.memory[VECTORS + len(DEFAULT_VECTORS) - 1] = CARTRIDGE_PAGE

    def cint(self) -> None:
        for address, value in {0xD011: 0x1B, 0xD016: 0x08, 0xD018: 0x14, 0xD020: 14, 0xD021: 6}.items():
            self.memory[board.IO + address] = value
        self.memory[0x400:0x7E8] = b" " * 1000

    def ramtas(self) -> None:
        self.memory[2:0x100] = bytes(0xFE)
        self.memory[0x200:0x400] = bytes(0x200)

    def nothing(self) -> None:
        pass


ENTRIES: dict[int, Callable[[Kernal], None]] = {
    0xFF81: Kernal.cint,
    0xFF84: Kernal.ioinit,
    0xFF87: Kernal.ramtas,
    0xFF8A: Kernal.restor,
    0xFF90: Kernal.nothing,  # SETMSG
    0xFF93: Kernal.second,
    0xFF96: Kernal.second,  # TKSA
    0xFFA5: Kernal.acptr,
    0xFFA8: Kernal.ciout,
    0xFFAB: Kernal.untalk,
    0xFFAE: Kernal.unlisten,
    0xFFB1: Kernal.listen,
    0xFFB4: Kernal.listen,  # TALK
    0xFFBA: Kernal.setlfs,
    0xFFBD: Kernal.setnam,
    0xFFC0: Kernal.open,
    0xFFC3: Kernal.close,
    0xFFC6: Kernal.chkin,
    0xFFC9: Kernal.chkout,
    0xFFCC: Kernal.clrchn,
    0xFFCF: Kernal.chrin,
    0xFFD2: Kernal.chrout,
    0xFFD5: Kernal.load,
    0xFFE7: Kernal.clall,
}
