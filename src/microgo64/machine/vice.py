"""The program in real VICE, driven as the harness is: for tests, load times and screenshots."""

import contextlib
import os
import struct
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Self

from PIL import Image

from microgo64.build import build
from microgo64.emulator import images, launcher, monitor
from microgo64.emulator.errors import MachineError
from microgo64.emulator.hardware import VIDEO
from microgo64.emulator.kernal import KEY_COUNT
from microgo64.emulator.monitor import CPU_BANK, IO_BANK, RAM_BANK, Monitor
from microgo64.emulator.picture import BORDER, HEIGHT, WIDTH
from microgo64.machine import media
from microgo64.machine.console import CYCLE_LIMIT, Console, Where
from microgo64.machine.keys import BUTTONS

READY = bytes(letter - 64 for letter in b"READY")  # in screen codes
IRQ_VECTOR = 0xFFFE
DISK_CHANGE_FRAMES = 150  # a true drive sees no disk while VICE plays the change out
JOYSTICK_2, IO_SIMULATION = 1, "37"
MOUSE_1351, X_BUTTONS = "3", {BUTTONS["CLICK"]: "1", BUTTONS["RIGHTCLICK"]: "3"}


class Vice(Console):
    """A context manager that starts VICE on a copy of an image, by default the disk built from this source.

    It enters with the program at `until` (None: at the BASIC prompt), and `disk` is the disk once it has left.
    `roms` is a folder of ROMs, by default Open ROMs; `true_drive` needs a 1541's ROM there too. A cartridge has a drive
    only if given a `disk`. With `display`, VICE opens a window on that X display. `patience` is in real seconds.
    `mouse` needs a display and xdotool: the mouse keys then move that display's mouse, and VICE runs at its real speed.
    """

    def __init__(
        self,
        image: bytes | Path | None = None,
        video: str = "pal",
        roms: Path | None = None,
        true_drive: bool = False,
        *,
        seed: int | None = None,
        disk: bytes | None = None,
        device: int = 8,
        load: str = 'LOAD"*",{device}',
        until: Where | None = "idle",
        options: tuple[str, ...] = (),
        display: str | None = None,
        patience: float = 300,
        mouse: bool = False,
    ) -> None:
        image = media.read_image(image) if isinstance(image, Path) else image or build().disk
        self.build = build(media.edition_of(image))
        self._cartridge = image if images.is_cartridge(image) else None
        self.disk = disk if self._cartridge else image
        self._back = None if self._cartridge else self.build.second_side
        self._turned = False
        self.hertz = VIDEO[video].hertz
        self.started = 0
        """The clock when the LOAD command was typed, or the cartridge was reset."""
        self._seed, self._device, self._load, self._until = seed, device, load.format(device=device), until
        self._display, self._patience = display, patience
        roms = roms or launcher.OPEN_ROMS
        self._options = [f"-{video}", *launcher.rom_options(roms)]
        if self.disk is None or device != 8:
            self._options += ["-drive8type", "0"]
        if self.disk and true_drive:
            self._options += ["-dos1541", str(launcher.find_rom(roms, "dos1541"))]
            self._options += [f"-drive{device}type", "1541", f"-drive{device}truedrive"]
        elif self.disk:
            self._options += launcher.virtual_drive_options(device)
        self._options += ["-controlport1device", MOUSE_1351, "-mouse", "+warp"] if mouse else []
        self._options += options
        self._buttons: int | None = 0 if mouse and display else None

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as stack:
            self._folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="microgo64-")))
            port = monitor.free_port()
            self._process = self._launch(port)
            stack.callback(self._process.wait)
            stack.callback(self._process.kill)
            self.monitor = self._connect(port)
            stack.callback(self.monitor.close)
            self.reset(self._until)
            if self._seed is not None:
                self.set_seed(self._seed)
            self._clean_up = stack.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        with self._clean_up:
            with contextlib.suppress(MachineError, OSError, subprocess.TimeoutExpired):
                self.monitor.request(monitor.QUIT)
                self._process.wait(30)
            if self.disk:
                in_drive = (self._folder / "disk.d64").read_bytes()  # whole only once VICE has quit
                self.disk = self._back if self._turned else in_drive

    def _launch(self, port: int) -> subprocess.Popen[bytes]:
        vice = launcher.find_vice()
        if not vice:
            raise MachineError("VICE (x64sc) is not installed")
        command = [vice, *([] if self._display else ["-console"]), "-default", "-sounddev", "dummy", "+sound", "-warp"]
        command += ["-seed", "1", "-jamaction", "2", "+easyflashcrtwrite"]
        command += [*([] if self._display else ["-controlport2device", IO_SIMULATION])]
        command += ["-binarymonitor", "-binarymonitoraddress", f"ip4://{monitor.HOST}:{port}", *self._options]
        for option, name, data in (
            ("-cartcrt", "game.crt", self._cartridge),
            (f"-{self._device}", "disk.d64", self.disk),
        ):
            if data:
                (self._folder / name).write_bytes(data)
                command += [option, str(self._folder / name)]
        environment = os.environ | dict.fromkeys(launcher.VICE_HOMES, str(self._folder))
        if self._display:
            environment["DISPLAY"] = self._display
        with (self._folder / "log").open("wb") as log:
            return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=environment)

    def _connect(self, port: int) -> Monitor:
        deadline = time.monotonic() + self._patience
        while self._process.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(ConnectionRefusedError):
                return Monitor(port, self._patience)
            time.sleep(0.05)
        raise MachineError("VICE did not start: " + (self._folder / "log").read_text(errors="replace")[-400:])

    def reset(self, until: Where | None = "idle") -> None:
        """Switch off and on, and start again from the cartridge, or from side 1 of the disk as it is now."""
        if self._turned:
            self._turn_disk()
        self.write(0x400, bytes(1000))
        self.monitor.request(monitor.RESET, b"\1")
        self.release()
        deadline = time.monotonic() + self._patience
        while not self._cartridge and READY not in self.read(0x400, 1000):
            self._check(deadline, "BASIC's prompt")
            self.monitor.run_for(0.05)
        self.started = 0 if self._cartridge else self.cycles
        if until is not None:
            if not self._cartridge:
                self.feed(f"{self._load}\rRUN\r")
            self.run_until(until)

    def feed(self, text: str) -> None:
        """Type at the BASIC prompt, once the machine runs."""
        self.monitor.request(monitor.KEYBOARD_FEED, bytes((len(text),)) + text.encode("ascii"))

    def _check(self, deadline: float, goal: Where) -> None:
        if time.monotonic() > deadline:
            raise MachineError(f"VICE did not reach {goal} in {self._patience} s")

    def run_until(self, where: Where, times: int = 1) -> None:
        address, deadline = self.address(where), time.monotonic() + self._patience
        handle = self.monitor.set_breakpoint(address)
        while times:
            self._check(deadline, where)
            self.monitor.resume()
            times -= self.monitor.read(address, 4, CPU_BANK) == self.read(where, 4)  # not another bank
        self.monitor.request(monitor.CHECKPOINT_DELETE, handle)

    def run_until_idle(self, limit: int = CYCLE_LIMIT) -> None:
        """`patience` bounds the wait here, not `limit`. The disk is turned over if the program asks for that."""
        deadline = time.monotonic() + self._patience
        self.run_until("idle")
        while self.peek(KEY_COUNT):
            # An arrow waits for the interrupt, and stopping at every turn of the idle loop until then would be slow.
            self._check(deadline, "idle")
            self.run_frames(1)
            self.run_until("idle")
        if self._back and f"drive, side {1 if self._turned else 2} up" in " ".join(self.text().split()):
            self._turn_disk()
            self.run_frames(DISK_CHANGE_FRAMES)
            self.type("{RETURN}")

    def _turn_disk(self) -> None:
        """The monitor cannot attach a disk, but VICE reads the file again when its write protection changes."""
        path, protection = self._folder / "disk.d64", f"AttachDevice{self._device}d0Readonly"
        self.monitor.set_resource(protection, 1)
        front = path.read_bytes()
        path.write_bytes(self._back or b"")
        self.monitor.set_resource(protection, 0)
        self._back, self._turned = front, not self._turned

    def run_frames(self, frames: int) -> None:
        self.run_until("program_interrupt", frames)  # whichever vector it has come through

    @property
    def cycles(self) -> int:
        # The monitor has no call for the clock, but a snapshot's processor module starts with it.
        path = self._folder / "snapshot.vsf"
        self.monitor.request(monitor.DUMP, bytes((0, 0, len(bytes(path)))) + bytes(path))
        snapshot = path.read_bytes()
        return int.from_bytes(snapshot[snapshot.index(b"MAINCPU") + 22 :][:8], "little")

    @property
    def seconds(self) -> float:
        """C64 time since `started`."""
        return (self.cycles - self.started) / self.hertz

    def _read(self, address: int, count: int) -> bytes:
        return self.monitor.read(address, count, RAM_BANK)

    def _write(self, address: int, data: bytes) -> None:
        self.monitor.write(address, data, RAM_BANK)

    def _set_controls(self, contacts: tuple[int, ...], joystick: int) -> None:
        if contacts:
            raise MachineError("VICE's monitor cannot press keys of the matrix")
        if not self._display:
            self.monitor.request(monitor.JOYPORT_SET, struct.pack("<HH", JOYSTICK_2, 0xFF ^ joystick))

    def _use_mouse(self, across: int, down: int, buttons: int) -> None:
        if self._buttons is None:
            raise MachineError("VICE was started without a mouse")
        actions = ["mousemove_relative", "--", str(2 * across), str(2 * down)]  # two of its pixels are one count
        for line, button in X_BUTTONS.items():
            if (buttons ^ self._buttons) & line:
                actions += ["mousedown" if buttons & line else "mouseup", button]
        self._buttons = buttons
        subprocess.run(["xdotool", *actions], env=os.environ | {"DISPLAY": str(self._display)}, check=True, timeout=60)
        self.monitor.run_for(0.06)

    def press_restore(self) -> None:
        raise MachineError("VICE's monitor cannot press RESTORE")

    def colour_ram(self) -> bytes:
        return bytes(colour & 15 for colour in self.monitor.read(0xD800, 1000, IO_BANK))

    def image(self) -> Image.Image:
        """The last picture that VICE drew: `run_frames(2)` first, for one that shows the latest change."""
        reply = self.monitor.request(monitor.DISPLAY_GET, b"\1\0")
        head, width, height, left, top = struct.unpack_from("<IHHHH", reply)
        picture = Image.frombytes("P", (width, height), reply[head + 8 :].ljust(width * height, b"\0"))
        palette = self.monitor.request(monitor.PALETTE_GET, b"\1")[2:]
        picture.putpalette(b"".join(palette[at + 1 : at + 4] for at in range(0, len(palette), 4)))
        margin = min(BORDER, top)
        return picture.crop((left - BORDER, top - margin, left + WIDTH + BORDER, top + HEIGHT + margin))
