"""What a player, or a test, can do with the program on any machine: type, and look. The harness and VICE share it."""

import abc
from collections.abc import Iterable
from pathlib import Path

from PIL import Image

from microgo64.build import Build
from microgo64.emulator.errors import MachineError
from microgo64.emulator.kernal import KEY_BUFFER, KEY_COUNT
from microgo64.errors import UserError
from microgo64.machine import keys as keyboard
from microgo64.machine.keys import Event, Joystick, Key, Mouse, Restore, Steer, Wait
from microgo64.machine.screen import Screen

Where = str | int
CYCLE_LIMIT = 200_000_000
TEXT_SCREEN = 0xF400
KEY_BUFFER_SIZE = 10
ARROWS = ("UP", "DOWN", "LEFT", "RIGHT")
TAP_FRAMES, LONG_FRAMES = 3, 45
MOUSE_STRIDE, MOST_STRIDES = 28, 60  # a 1351 cannot tell 32 pixels in a frame from going the other way


class Console(abc.ABC):
    build: Build

    @abc.abstractmethod
    def _read(self, address: int, count: int) -> bytes: ...

    @abc.abstractmethod
    def _write(self, address: int, data: bytes) -> None: ...

    @abc.abstractmethod
    def _set_controls(self, contacts: tuple[int, ...], joystick: int) -> None: ...

    def _use_mouse(self, across: int, down: int, buttons: int) -> None:
        """Move the mouse by so many pixels, and hold exactly these buttons."""
        raise MachineError("this machine has no mouse")

    @abc.abstractmethod
    def run_until_idle(self, limit: int = CYCLE_LIMIT) -> None:
        """Run until the program passes `idle` with no key queued: the next step is the player's."""

    @abc.abstractmethod
    def press_restore(self) -> None: ...

    @abc.abstractmethod
    def run_frames(self, frames: int) -> None: ...

    @abc.abstractmethod
    def colour_ram(self) -> bytes: ...

    @abc.abstractmethod
    def image(self) -> Image.Image:
        """The screen with its border."""

    @property
    @abc.abstractmethod
    def cycles(self) -> int:
        """The clock, since the machine was switched on."""

    # Memory: an address is always RAM, whatever is banked over it. A label in the program's ROM reads that ROM.

    @property
    def symbols(self) -> dict[str, int]:
        return self.build.symbols

    def address(self, where: Where) -> int:
        if isinstance(where, str) and where not in self.symbols:
            raise MachineError(f"the program has no symbol {where}")
        return self.symbols[where] if isinstance(where, str) else where

    def read(self, where: Where, count: int, offset: int = 0) -> bytes:
        address = self.address(where) + offset
        for room in self.build.program_rom:
            if where in room.labels:
                return room.data[address - room.start :][:count]
        return self._read(address, count)

    def write(self, where: Where, data: Iterable[int]) -> None:
        self._write(self.address(where), bytes(data))

    def peek(self, where: Where, offset: int = 0) -> int:
        return self.read(where, 1, offset)[0]

    def poke(self, where: Where, value: int, offset: int = 0) -> None:
        self._write(self.address(where) + offset, bytes((value & 0xFF,)))

    def peek_word(self, where: Where, offset: int = 0, signed: bool = False) -> int:
        return int.from_bytes(self.read(where, 2, offset), "little", signed=signed)

    def poke_word(self, where: Where, value: int, offset: int = 0) -> None:
        self._write(self.address(where) + offset, (value & 0xFFFF).to_bytes(2, "little"))

    # The player.

    def set_seed(self, seed: int) -> None:
        """Fix the game number, as typing it in the options does."""
        self.poke_word("game_number", seed)
        self.poke("game_number_fixed", 1)

    def press(self, keys: str | Key) -> None:
        """Queue keys in the KERNAL's buffer, without waiting for them to be taken. A full buffer drops them."""
        for key in keyboard.parse(keys) if isinstance(keys, str) else [keys]:
            if not isinstance(key, Key):
                raise ValueError(f"{key} cannot be queued")
            if key.code is not None and (count := self.peek(KEY_COUNT)) < KEY_BUFFER_SIZE:
                self.poke(KEY_BUFFER + count, key.code)
                self.poke(KEY_COUNT, count + 1)

    def hold(self, *names: str) -> None:
        """Hold down exactly these keys and joystick directions, without running."""
        events = [event for name in names for event in keyboard.parse(f"{{{name}}}")]
        contacts = tuple(contact for event in events if isinstance(event, Key) for contact in event.contacts)
        self._set_controls(contacts, sum({event.lines for event in events if isinstance(event, Joystick)}))

    def release(self) -> None:
        self._set_controls((), 0)

    def type(self, keys: str, limit: int = CYCLE_LIMIT, matrix: bool = False) -> None:
        """Give each key, and wait until the program is idle again. With `matrix`, the program must scan for them."""
        for event in keyboard.parse(keys):
            if isinstance(event, Steer):
                for key in self.way_to(event):
                    self._give(key, limit, matrix)
            else:
                self._give(event, limit, matrix)

    def way_to(self, point: Steer) -> list[Key]:
        if not self.peek("cursor_visible"):
            raise MachineError(f"{{{point}}}: this screen has no cursor on a board")
        return point.keys(self.peek("cursor_column"), self.peek("cursor_row"), self.peek("go_size"))

    def _give(self, event: Event, limit: int, matrix: bool) -> None:
        match event:
            case Key() if matrix or event.code is None:
                self._tap(event.contacts, 0, TAP_FRAMES)
            case Key():
                self.press(event)
                if event.name in ARROWS:
                    # The interrupt may take an arrow just before `idle`, when the program has yet to see the move.
                    self.run_until_idle(limit)
            case Joystick():
                self._tap((), event.lines, LONG_FRAMES if event.long else TAP_FRAMES)
            case Mouse():
                if event.target is not None:
                    self._point_at(*self._place_of(event.target))
                    self.run_until_idle(limit)
                for buttons in (event.buttons, 0) if event.buttons else ():
                    self._use_mouse(0, 0, buttons)
                    self.run_frames(TAP_FRAMES)
            case Restore():
                self.press_restore()
            case Wait():
                self.run_frames(event.frames)
        self.run_until_idle(limit)

    def _place_of(self, target: Steer | tuple[int, int] | str) -> tuple[int, int]:
        """The pixel in the middle of a point or a cell, or of the first letter of the words where they stand lowest."""
        if isinstance(target, Steer):
            self.way_to(target)  # refuses a point that is not there
            side, (left, top) = 2 + self.peek("point_size"), self.read("grid_left", 2)
            row = self.peek("go_size") - target.line
            return 4 * (left + side * target.column) + 2 * side, 4 * (top + side * row) + 2 * side
        if isinstance(target, str):
            found = [(line.index(target), row) for row, line in enumerate(self.lines()) if target in line]
            if not found:
                raise UserError(f"the screen does not show {target!r}")
            target = found[-1]
        return 8 * target[0] + 4, 8 * target[1] + 4

    def _point_at(self, x: int, y: int) -> None:
        """Steer by the pointer, as a hand does."""
        for _ in range(MOST_STRIDES):
            across, down = x - 2 * self.peek("pointer_x"), y - self.peek("pointer_y")
            if not self.peek("pointer_sprite"):
                across = MOUSE_STRIDE  # the program believes in a mouse once it has moved
            elif abs(across) < 2 and abs(down) < 2:
                return
            across, down = (max(-MOUSE_STRIDE, min(MOUSE_STRIDE, way)) for way in (across, down))
            self._use_mouse(across, down, 0)
            self.run_frames(2)
        raise MachineError("the pointer does not follow the mouse")

    def _tap(self, contacts: tuple[int, ...], joystick: int, frames: int) -> None:
        self._set_controls(contacts, joystick)
        self.run_frames(frames)
        self.release()
        self.run_frames(TAP_FRAMES)

    # The screen.

    def screen(self) -> Screen:
        bitmap = "characters_shown" in self.symbols and not self.peek("characters_shown") & 0x80
        return Screen(self.read, self.colour_ram(), bitmap)

    def lines(self) -> list[str]:
        """The screen as 25 lines of 40 characters."""
        return self.screen().lines()

    def text(self) -> str:
        return "\n".join(self.lines())

    def save_png(self, path: Path | str, scale: int = 2) -> None:
        image = self.image()
        image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST).save(path, "PNG")
