"""The harness: the real image on a modelled C64, with its routines and variables reached by name."""

import contextlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar, NamedTuple, Self

from PIL import Image

from microgo64.build import DISK, Build, build
from microgo64.emulator import board, images
from microgo64.emulator.board import CLOCK, MARKS, PC, SP, P
from microgo64.emulator.drive import Drive
from microgo64.emulator.errors import CycleLimitError, HeaderError, MachineError
from microgo64.emulator.hardware import Hardware, Snapshot
from microgo64.emulator.kernal import KEY_BUFFER, KEY_COUNT
from microgo64.machine import guard, media
from microgo64.machine.console import CYCLE_LIMIT, KEY_BUFFER_SIZE, Console, Where
from microgo64.machine.keys import Key

BOOT_LIMIT = 30_000_000
JSR = 0x20


class Returned(NamedTuple):
    """The registers as a routine left them, and its cycles, from its first instruction to its RTS."""

    a: int
    x: int
    y: int
    carry: bool
    zero: bool
    negative: bool
    cycles: int


@dataclass
class Profile:
    """Cycles by routine, each without those that it calls."""

    routines: Counter[str] = field(default_factory=Counter)

    def report(self, most: int = 30) -> str:
        total = self.routines.total()
        rows = [*self.routines.most_common(most), ("total", total)]
        return "\n".join(f"{cycles:13,} {cycles / max(total, 1):6.1%}  {name}" for name, cycles in rows)


class Machine(Console):
    observer: ClassVar[Callable[[Hardware, int], int] | None] = None
    """Stands in for `Hardware.run` on every machine, to measure coverage. No run then spans two overlays."""

    turns_disk = True
    """Whether to turn the program's disk over and press RETURN whenever the program asks for its other side."""

    def __init__(
        self, core: str | None = None, video: str = "pal", edition: str = DISK, accelerator: str | None = None
    ) -> None:
        """A machine that is switched off. Use `boot`."""
        self.build: Build = build(edition)
        self.hardware = Hardware(core, video, accelerator)
        self.memory, self.state = self.hardware.memory, self.hardware.state
        self._video = video

    @classmethod
    def boot(
        cls,
        image: bytes | Path | None = None,
        core: str | None = None,
        seed: int | None = None,
        video: str = "pal",
        ram_seed: int | None = None,
        *,
        disk: bytes | None = None,
        device: int = 8,
        until: Where = "idle",
        edition: str = DISK,
        accelerator: str | None = None,
    ) -> Self:
        """Start a .d64 or .crt, by default `edition` as built from this source. `disk` goes in a cartridge's drive."""
        image = media.read_image(image) if isinstance(image, Path) else build(edition).image if image is None else image
        machine = cls(core, video, media.edition_of(image), accelerator)
        if images.is_cartridge(image):
            machine.hardware.cartridge = images.cartridge_banks(image)
            machine.drive.connected = disk is not None
        machine.drive.device = device
        machine.drive.insert(disk if machine.hardware.cartridge else image)
        machine.drive.back = None if machine.hardware.cartridge else machine.build.second_side
        try:
            machine.reset(ram_seed, until)
        except MachineError as error:
            if media.holds_program(image, machine.build):
                raise
            raise MachineError(f"the image is damaged, or not built from this source: {error}") from error
        if seed is not None:
            machine.set_seed(seed)
        return machine

    def reset(self, ram_seed: int | None = None, until: Where = "idle") -> None:
        """Switch off and on, and start again from the cartridge, or from side 1 of the disk as it is now."""
        deepest = self.deepest_stack if self.cycles else 0
        media.turn_to(1, self.drive)
        self.hardware.power_on(ram_seed)
        self.state[board.STACK_LOW] = 0xFF - deepest
        if not self.hardware.cartridge:
            self.hardware.load_and_run()
        limit = BOOT_LIMIT * self.state[board.SPEED]
        self.run_until("ui_start", limit)
        for address in guard.forbidden_addresses(self.build, bytes(self.ram)):
            self.memory[MARKS + address] |= board.FORBIDDEN
        self.state[board.STACK_FLOOR] = guard.stack_floor(self.build)
        if until != "ui_start":
            self.run_until(until, limit)

    def snapshot(self) -> Snapshot:
        return self.hardware.snapshot()

    def restore(self, snapshot: Snapshot) -> None:
        self.hardware.restore(snapshot)

    def copy(self, core: str | None = None) -> Self:
        twin = self.__class__(core or self.core, self._video, self.build.edition, self.hardware.accelerator)
        twin.restore(self.snapshot())
        return twin

    @property
    def core(self) -> str:
        return self.hardware.core

    @property
    def drive(self) -> Drive:
        return self.hardware.kernal.drive

    @property
    def cycles(self) -> int:
        return self.state[CLOCK]

    @property
    def ram(self) -> memoryview:
        return memoryview(self.memory)[: board.ROM]

    @property
    def deepest_stack(self) -> int:
        """The most bytes that the stack has held."""
        return 0xFF - self.state[board.STACK_LOW]

    @property
    def sid_writes(self) -> list[tuple[int, int, int]]:
        """The latest writes to the sound chip, as cycle, register and value."""
        count = self.state[board.SID_COUNT]
        numbers = range(max(0, count - board.SID_LOG_SIZE), count)
        entries = (self.state[board.SID_LOG + number % board.SID_LOG_SIZE] for number in numbers)
        return [(entry >> 16, entry >> 8 & 0xFF, entry & 0xFF) for entry in entries]

    def _read(self, address: int, count: int) -> bytes:
        return bytes(self.memory[address : address + count])

    def _write(self, address: int, data: bytes) -> None:
        self.memory[address : address + len(data)] = data
        if address < 2:
            board.map_banks(self.memory, self.state)

    def _set_controls(self, contacts: tuple[int, ...], joystick: int) -> None:
        self.hardware.set_controls(contacts, joystick)

    def _use_mouse(self, across: int, down: int, buttons: int) -> None:
        self.hardware.use_mouse(across, down, buttons)

    def press(self, keys: str | Key) -> None:
        # Real keys arrive by interrupt, so never while the program has shut interrupts out to use the buffer.
        deadline = self.cycles + self.hardware.video.frame
        while self.state[P] & board.NO_INTERRUPTS and self.cycles < deadline:
            self.run_cycles(97)
        super().press(keys)

    def press_restore(self) -> None:
        board.interrupt(self.memory, self.state, 0xFFFA)

    def colour_ram(self) -> bytes:
        return self.hardware.colour_ram

    def image(self) -> Image.Image:
        return self.hardware.picture()

    # Running.

    def run_cycles(self, cycles: int) -> None:
        self._run(None, self.cycles + cycles)

    def run_frames(self, frames: int) -> None:
        hardware, frame = self.hardware, self.hardware.video.frame
        end = hardware.time + frames * frame
        while (left := end - hardware.time) > 0:
            self.run_cycles(min(left * self.state[board.SPEED], frame) if hardware.accelerator else left)

    def run_until(self, where: Where, limit: int = CYCLE_LIMIT) -> None:
        self._reach(self.address(where), self.cycles + limit, f"reach {where}")

    def run_until_idle(self, limit: int = CYCLE_LIMIT) -> None:
        deadline = self.cycles + limit
        self._reach(self.symbols["idle"], deadline, "become idle")
        while self.memory[KEY_COUNT]:
            self._reach(self.symbols["idle"], deadline, "become idle")

    def _reach(self, address: int, deadline: int, goal: str) -> None:
        if not self._run(address, deadline):
            raise CycleLimitError(f"the program did not {goal} within the cycle limit; it is in {self.whereabouts()}")

    def _run(self, goal: int | None, deadline: int) -> bool:
        """Run to an address or a time, and say whether the address came first."""
        observer = Machine.observer
        stops = [] if goal is None or goal == board.RETURN_ADDRESS else [goal]
        if observer:
            stops.append(self.symbols["overlay_load"])
        asked = self.symbols["ui_ask_for_disk::asked"] if self.turns_disk and self.drive.back else None
        if asked is not None:
            stops.append(asked)
        for address in stops:
            self.memory[MARKS + address] |= board.BREAK
        try:
            while True:
                reason = (observer or Hardware.run)(self.hardware, deadline)
                if reason == board.TIME_UP or (reason == board.BREAKPOINT and self.state[PC] == goal):
                    return reason == board.BREAKPOINT
                if reason != board.BREAKPOINT or self.state[PC] not in stops:
                    raise MachineError(f"{self._fault(reason)} in {self.whereabouts()}")
                if self.state[PC] == asked and media.turn_to(self.peek("text_number"), self.drive):
                    self._press_return_first()
        finally:
            for address in stops:
                self.memory[MARKS + address] &= ~board.BREAK

    def _press_return_first(self) -> None:
        waiting = self.read(KEY_BUFFER, min(self.peek(KEY_COUNT), KEY_BUFFER_SIZE - 1))
        self.write(KEY_BUFFER, b"\r" + waiting)
        self.poke(KEY_COUNT, len(waiting) + 1)

    def _fault(self, reason: int) -> str:
        address, pc = self.state[board.DETAIL], self.state[PC]
        if reason == board.STRAY_WRITE:
            return f"write outside the map, to ${address:04X} ({self.name_at(address)}),"
        if reason == board.BUS_TOO_FAST:
            return f"the serial bus is used at {self.state[board.SPEED]} MHz"
        if reason in (board.STACK_OVERFLOW, board.STACK_UNDERFLOW):
            return "stack overflow" if reason == board.STACK_OVERFLOW else "stack underflow"
        return f"unknown opcode ${self.memory[self.state[board.BASES + (pc >> 12)] + pc]:02X}"

    def name_at(self, address: int) -> str:
        return self.build.routine_at(address, self.peek("overlay_loaded"))

    def _slot_name(self, slot: int) -> str:
        """The name of a place as `board.profile_slot` numbers them."""
        if slot >= board.SPENT_IN_BANK:
            return f"bank {slot - board.SPENT_IN_BANK}"
        if slot < board.ROM:
            return self.name_at(slot)
        name = self.build.routine_at(slot - board.ROM, in_rom=True)
        return "ROM" if name.startswith("$") else name

    def _is_call(self, address: int) -> bool:
        for room in self.build.program_rom:
            if address in room.instructions:
                return room.data[address - room.start] == JSR
        return self.peek(address) == JSR

    def callers(self) -> list[str]:
        """The routines that are waiting for a return, as far as the stack shows them, the innermost first."""
        returns = (self.peek_word(0x100 + at) for at in range(self.state[SP] + 1, 0xFF))
        return [self.name_at(address) for address in returns if address > 0x400 and self._is_call(address - 2)]

    def whereabouts(self) -> str:
        """The routine that is running, and its callers."""
        pc, callers = self.state[PC], self.callers()
        here = self._slot_name(board.profile_slot(self.memory, self.state))
        return f"{here} at ${pc:04X}" + "".join(f", from {name}" for name in callers[:5])

    # Calling routines.

    def call(
        self,
        routine: Where,
        a: int = 0,
        x: int = 0,
        y: int = 0,
        carry: bool = False,
        interrupts: bool = False,
        limit: int = CYCLE_LIMIT,
        until_carry: bool = False,
    ) -> Returned:
        """Call a routine, then put back the registers of the program that it interrupted."""
        state, start = self.state, self.state[CLOCK]
        interrupted = state[:CLOCK]
        state[PC] = self.address(routine)
        state[board.REPEAT] = state[PC] if until_carry else 0
        state[board.A], state[board.X], state[board.Y] = a & 0xFF, x & 0xFF, y & 0xFF
        state[P] = 0x30 | carry | (0 if interrupts else board.NO_INTERRUPTS)
        self.poke_word(0xFF + state[SP], board.RETURN_ADDRESS - 1)
        state[SP] -= 2
        try:
            with self._showing(routine):
                self._reach(board.RETURN_ADDRESS, start + limit, f"return from {routine}")
            flags = (bool(state[P] & flag) for flag in (board.CARRY, board.ZERO, board.NEGATIVE))
            return Returned._make((*state[board.A : SP], *flags, state[CLOCK] - start))
        finally:
            state[:CLOCK] = interrupted
            state[board.REPEAT] = 0

    @contextlib.contextmanager
    def _showing(self, routine: Where) -> Iterator[None]:
        """Bank in the program's ROM for one of its routines, if the machine was stopped while that was out."""
        in_rom = any(routine in room.labels for room in self.build.program_rom)
        if not in_rom or (self.state[board.CARTRIDGE_BANK], self.memory[1] & 7) == (board.PROGRAM_BANK, 7):
            yield
            return
        before = self.state[board.CARTRIDGE_BANK], self.peek("cartridge_bank"), self.peek("PORT")
        self._bank(board.PROGRAM_BANK, board.PROGRAM_BANK, self.symbols["BANK_PROGRAM"])
        try:
            yield
        finally:
            self._bank(*before)

    def _bank(self, showing: int, remembered: int, port: int) -> None:
        self.state[board.CARTRIDGE_BANK] = showing
        self.poke("cartridge_bank", remembered)
        self.poke("PORT", port)

    def call_until_carry(self, routine: Where, interrupts: bool = False, limit: int = CYCLE_LIMIT) -> Returned:
        """Call a routine again and again until it returns with the carry set."""
        return self.call(routine, interrupts=interrupts, limit=limit, until_carry=True)

    def check_header(
        self,
        routine: Where,
        changes: Iterable[Where | tuple[Where, int]],
        a: int = 0,
        x: int = 0,
        y: int = 0,
        carry: bool = False,
    ) -> Returned:
        """Call a routine, and fail if it changes more than `changes`: "A", "X", "Y", bytes, (start, length) runs."""
        changes = list(changes)
        allowed = set(range(0x100 + self.state[board.STACK_FLOOR], 0x101 + self.state[SP]))
        for change in changes:
            if change not in ("A", "X", "Y"):
                where, length = change if isinstance(change, tuple) else (change, 1)
                allowed.update(range(self.address(where), self.address(where) + length))
        before = bytes(self.ram)
        result = self.call(routine, a, x, y, carry)
        registers = zip("AXY", (a, x, y), result, strict=False)
        spoilt = [name for name, old, new in registers if old != new and name not in changes]
        changed = (at for at, (old, new) in enumerate(zip(before, self.ram, strict=True)) if old != new)
        spoilt += [f"${at:04X} ({self.name_at(at)})" for at in changed if at not in allowed]
        if spoilt:
            raise HeaderError(f"{routine} also changed {', '.join(spoilt[:8])}")
        return result

    @contextlib.contextmanager
    def profile(self) -> Iterator[Profile]:
        """Count the cycles spent inside the `with`. Overlay code is named after the overlay loaded at its end."""
        profile, spent = Profile(), self.hardware.spent
        self.state[board.PROFILING] = 1
        try:
            yield profile
        finally:
            self.state[board.PROFILING] = 0
            for slot, cycles in enumerate(spent):
                if cycles:
                    profile.routines[self._slot_name(slot)] += cycles
                    spent[slot] = 0
