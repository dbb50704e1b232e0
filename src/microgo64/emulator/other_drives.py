"""Drives that people really use, where they differ from drive.py's. Each keeps its files on a .d64 all the same.

Put one in the harness with `machine.hardware.kernal.drive = Pi1541(image)`, and then `machine.reset()`.
"""

from dataclasses import dataclass, field

from microgo64.build.d64 import Disk
from microgo64.emulator.drive import BLOCK_BYTES, COMMAND_CHANNEL, Channel, DosError, Drive

_PROOFS = {b"M-R\xc6\xe5": b"4", b"M-R\x00\x05": b"\x5a"}  # what asm/system's test for a 1541 reads


@dataclass
class Commodore1541(Drive):
    """It passes for a true 1541, with its map of free blocks in a buffer that the fast loader uses.

    The loader's code is not run, so the program falls back to the KERNAL. The map stays spoilt until the next "I".
    """

    map_spoilt: bool = False

    def _command(self, command: bytes) -> None:
        if command in _PROOFS:
            self.channels[COMMAND_CHANNEL] = Channel(_PROOFS[command])
        elif command.startswith((b"&", b"M-E")):
            self.map_spoilt |= b"\x4c" in command  # a jump into the loader
            self._report(0)
        else:
            self.map_spoilt &= not command.startswith(b"I")
            super()._command(command)

    def _writable_disk(self) -> Disk:
        if self.map_spoilt:
            raise DosError(71)
        return super()._writable_disk()

    def _create(self, name: bytes, kind: str) -> Channel:
        channel = super()._create(name, kind)
        if self._disk().blocks_free <= 3:  # it calls a disk full a little early, with the file begun
            raise DosError(72)
        return channel


class MemoryCard(Drive):
    """A file that is being written looks like any other, only shorter."""

    def _begin(self, disk: Disk, name: bytes, kind: str) -> None:
        disk.add(name, b"", kind)
        self._store(disk)

    def close(self, channel: int) -> None:
        if (file := self.channels.get(channel)) and file.name:
            del self.channels[channel]
            for length in len(file.data) // 2, len(file.data):
                disk = self._disk()
                disk.delete(file.name)
                disk.add(file.name, bytes(file.data[: min(length, disk.blocks_free * BLOCK_BYTES)]), file.kind)
                self._store(disk)
        else:
            super().close(channel)

    def _store(self, disk: Disk) -> None:
        self.image = bytes(disk)
        if self.history is not None:
            self.history.append(self.image)


class Sd2iec(MemoryCard):
    """With its default settings, only a PRG file is a plain file on the card."""

    def card(self) -> dict[str, bytes]:
        """The files as a computer with a card reader sees them."""
        files = {}
        for (name, kind, _), data, *_ in self._disk().contents():
            if kind == "PRG":
                files[name.decode("latin-1")] = data
            else:
                files[f"{name.decode('latin-1')}.{kind[0]}00"] = b"C64File\0" + name.ljust(18, b"\0") + data
        return files


class HostFolder(MemoryCard):
    """VICE's drive on a folder of the host. It takes a drive number in a rename's second name for part of that name."""

    def _rename(self, new: bytes, old: bytes) -> None:
        if b":" in old:
            raise DosError(62)
        super()._rename(new, old)


@dataclass
class Pi1541(MemoryCard):
    """A Pi1541 in browse mode.

    It opens a file only when it is first read or written, overwrites without asking, ends a name in a command at a
    blank, lists every file whatever the pattern, and repeats its status until the next command.
    """

    requests: dict[int, bytes] = field(default_factory=dict)

    def copy(self) -> Drive:
        twin = super().copy()
        assert isinstance(twin, Pi1541)
        twin.requests = dict(self.requests)
        return twin

    def reset(self) -> None:
        self.channels, self.requests = {}, {}
        self._report(0)

    def open(self, channel: int, request: bytes) -> None:
        if channel == COMMAND_CHANNEL:
            super().open(channel, b"I" if request.startswith(b"M-") else request)
        else:
            if status := self.channels.get(COMMAND_CHANNEL):
                status.position = 0
            self.requests[channel] = b"$" if request.startswith(b"$") else request

    def _open_late(self, channel: int) -> None:
        if request := self.requests.pop(channel, None):
            status = self.channels.get(COMMAND_CHANNEL)
            super().open(channel, request)
            if status and channel in self.channels:
                self.channels[COMMAND_CHANNEL] = status

    def write(self, channel: int, data: bytes) -> None:
        self._open_late(channel)
        super().write(channel, data)

    def readable(self, channel: int) -> Channel | None:
        self._open_late(channel)
        status = self.channels.get(COMMAND_CHANNEL)
        if channel == COMMAND_CHANNEL and status and status.position == len(status.data):
            status.position = 0
        return super().readable(channel)

    def close(self, channel: int) -> None:
        self.requests.pop(channel, None)
        super().close(channel)

    def _create(self, name: bytes, kind: str) -> Channel:
        if (disk := self._writable_disk()).find(name):
            disk.delete(name)
            self.image = bytes(disk)
        return super()._create(name, "PRG")

    def _scratch(self, patterns: list[bytes]) -> None:
        super()._scratch([pattern.partition(b" ")[0] for pattern in patterns])

    def _rename(self, new: bytes, old: bytes) -> None:
        new, old = (name.partition(b" ")[0] for name in (new, old))
        if self._disk().find(new):
            raise DosError(63)
        super()._rename(new, old)


class KungFuFlash(Drive):
    """It is reached only through the KERNAL's file calls, ignores a rename, and never says that the disk is full."""

    on_bus = False

    def _rename(self, new: bytes, old: bytes) -> None:
        self._report(0)

    def _report(self, status: int, track: int = 0) -> None:
        super()._report(0 if status == 72 else status, track)
