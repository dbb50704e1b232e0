"""A C64 that knows nothing of our program: it powers on, runs until something stops it, and can be copied."""

import importlib.util
import random
from array import array
from dataclasses import dataclass

from PIL import Image

from microgo64.emulator import board, images
from microgo64.emulator.board import IO, ROM
from microgo64.emulator.drive import Drive
from microgo64.emulator.kernal import DEVICE, Kernal
from microgo64.emulator.py65_core import Py65Core


@dataclass(frozen=True)
class Video:
    line_cycles: int
    lines: int
    hertz: int

    @property
    def frame(self) -> int:
        return self.line_cycles * self.lines


VIDEO = {"pal": Video(63, 312, 985_248), "ntsc": Video(65, 263, 1_022_727)}
ACCELERATORS = {
    None: (board.STOCK, 1),
    "ultimate64": (board.ULTIMATE_64, board.ULTIMATE_SPEEDS[-1]),
    "supercpu": (board.SUPERCPU, board.SUPERCPU_SPEED),
}
"""Each with its speed at power-on."""
FIRST_BUS_CALL = 0xFF93  # the KERNAL's calls before this one only start the machine


def fastest_core() -> str:
    return "fast" if importlib.util.find_spec("numba") else "py65"


@dataclass(frozen=True)
class Snapshot:
    memory: bytes
    state: board.State
    kernal: Kernal
    cartridge: dict[int, bytes]


class Hardware:
    def __init__(self, core: str | None = None, video: str = "pal", accelerator: str | None = None) -> None:
        self.accelerator = accelerator
        self.core, self.video = core or fastest_core(), VIDEO[video]
        self.memory = bytearray(board.MEMORY_SIZE)
        self.state = array("q", bytes(8 * board.STATE_SIZE))
        self.spent = array("q", [0]) * board.SPENT_SIZE  # cycles by address, while profiling
        self.kernal = Kernal(self.memory, self.state, Drive(None))
        self.cartridge: dict[int, bytes] = {}  # by bank: 8K each for a Magic Desk, 16K for an EasyFlash
        if self.core == "fast":
            from microgo64.emulator.fast_core import FastCore

            self._run_core = FastCore(self.memory, self.state, self.spent).run
        else:
            self._run_core = Py65Core(self.memory, self.state, self.spent).run

    def power_on(self, ram_seed: int | None = None) -> None:
        """Do what the ROMs do after a reset; RAM starts as the usual stripes, or at random."""
        memory, state = self.memory, self.state
        memory[: board.FLASH] = bytes(board.FLASH)
        stripes = (bytes(64) + b"\xff" * 64) * 512
        memory[:ROM] = stripes if ram_seed is None else random.Random(ram_seed).randbytes(ROM)
        memory[0:2] = bytes(2)  # a reset makes the port's lines inputs, which maps every ROM in
        for address in (0, 1, *range(0xD000, 0xE000)):
            memory[board.MARKS + address] = board.DEVICE
        memory[board.MARKS + board.RETURN_ADDRESS] |= board.BREAK
        state[:] = array("q", bytes(8 * board.STATE_SIZE))
        state[board.LINE_CYCLES], state[board.LINES] = self.video.line_cycles, self.video.lines
        state[board.ACCELERATOR], state[board.SPEED] = ACCELERATORS[self.accelerator]
        state[board.SP] = state[board.STACK_LOW] = 0xF6
        state[board.P] = 0x30
        self.kernal = Kernal(memory, state, self.kernal.drive)
        self.kernal.drive.reset()
        self.kernal.install()
        if self.cartridge:
            self._plug_in()
            easyflash = len(self.cartridge[0]) == board.FLASH_BANK
            state[board.CARTRIDGE_KIND] = board.EASYFLASH if easyflash else board.MAGIC_DESK
            state[board.CARTRIDGE] = board.ULTIMAX if easyflash else board.MODE_8K
            board.map_banks(memory, state)
            state[board.P] |= board.NO_INTERRUPTS
            state[board.PC] = int.from_bytes(self.cartridge[0][-4:-2] if easyflash else self.cartridge[0][:2], "little")
        else:
            for start_up in (Kernal.ramtas, Kernal.ioinit, Kernal.restor, Kernal.cint):
                start_up(self.kernal)
            memory[0x2A6] = self.video is VIDEO["pal"]

    def load_and_run(self) -> None:
        """LOAD"*",8 and RUN."""
        drive = self.kernal.drive
        program = images.first_file(drive.image or b"")
        end = images.BASIC_START + len(program.data)
        self.memory[images.BASIC_START : end] = program.data
        self.memory[0x2B:0x2F] = images.BASIC_START.to_bytes(2, "little") + end.to_bytes(2, "little")
        self.memory[DEVICE] = drive.device
        self.state[board.PC] = program.entry

    def _plug_in(self) -> None:
        for bank in range(board.FLASH_BANKS):
            content = self.cartridge.get(bank, b"\xff" * board.FLASH_BANK)
            at = board.FLASH + bank * board.FLASH_BANK
            self.memory[at : at + len(content)] = content

    def run(self, deadline: int) -> int:
        """Run, serving the KERNAL, and return the board's reason for any other stop."""
        state = self.state
        state[board.DEADLINE], state[board.RESUMED] = deadline, state[board.CLOCK]
        while True:
            state[board.STOP] = board.RUNNING
            state[board.STEP_CLOCK] = state[board.CLOCK]
            self._run_core()
            if state[board.STOP] == board.BAD_OPCODE and state[board.SPEED] > 1 and state[board.PC] >= FIRST_BUS_CALL:
                return board.BUS_TOO_FAST
            if state[board.STOP] != board.BAD_OPCODE or not self.kernal.serve():
                return state[board.STOP]

    def set_controls(self, contacts: tuple[int, ...], joystick: int) -> None:
        """Close exactly these contacts of the keyboard matrix, and these lines of the joystick in port 2."""
        for column in range(8):
            self.state[board.KEYS + column] = sum(1 << (at & 7) for at in set(contacts) if at >> 3 == column)
        self.state[board.JOYSTICK] = joystick

    def use_mouse(self, across: int, down: int, buttons: int) -> None:
        """Move a 1351 mouse, which is in port 1 from now on, and pull exactly these of its lines down."""
        self.state[board.MOUSE] = 1
        self.state[board.MOUSE + 1] += across
        self.state[board.MOUSE + 2] -= down
        self.state[board.MOUSE + 3] = buttons

    @property
    def time(self) -> int:
        """Since power-on, in cycles of a stock machine."""
        return board.time_at(self.state, self.state[board.CLOCK])

    @property
    def colour_ram(self) -> bytes:
        return bytes(self.memory[IO + 0xD800 : IO + 0xD800 + 1000])

    @property
    def vic(self) -> bytes:
        return bytes(self.memory[IO + 0xD000 : IO + 0xD040])

    def picture(self) -> Image.Image:
        from microgo64.emulator.picture import render  # numpy is slow to import, and py65 runs need it for nothing else

        return render(bytes(self.memory[:ROM]), self.colour_ram, self.vic, self.memory[IO + 0xDD00])

    def snapshot(self) -> Snapshot:
        memory = bytes(memoryview(self.memory)[: board.FLASH])
        return Snapshot(memory, self.state[:], self.kernal.copy(self.memory, self.state), self.cartridge)

    def restore(self, snapshot: Snapshot) -> None:
        self.memory[: board.FLASH] = snapshot.memory
        self.state[:] = snapshot.state
        self.kernal = snapshot.kernal.copy(self.memory, self.state)
        if snapshot.cartridge is not self.cartridge:
            self.cartridge = snapshot.cartridge
            if self.cartridge:
                self._plug_in()
