"""A disk drive as the serial bus sees it: channels, files, the directory and the command channel, on a .d64.

This one has Commodore's DOS, but runs no code. other_drives.py has those that differ.
"""

import copy
import functools
from dataclasses import dataclass, field
from typing import ClassVar

from microgo64.build.d64 import Disk, DiskError, DiskFull, matches

COMMAND_CHANNEL = 15
BLOCK_BYTES = 254
KINDS = {b"S": "SEQ", b"P": "PRG", b"U": "USR"}
MESSAGES = {
    0: " OK",
    1: " FILES SCRATCHED",
    26: "WRITE PROTECT ON",
    31: "SYNTAX ERROR",
    33: "SYNTAX ERROR",
    34: "SYNTAX ERROR",
    60: "WRITE FILE OPEN",
    62: "FILE NOT FOUND",
    63: "FILE EXISTS",
    64: "FILE TYPE MISMATCH",
    71: "DIR ERROR",
    72: "DISK FULL",
    73: "PYTHON DOS",
    74: "DRIVE NOT READY",
}


class DosError(Exception):
    """Carries the status number of a refused request."""


@dataclass
class Channel:
    """An open file: being read from `position`, or, if it has a name, being written."""

    data: bytes | bytearray
    position: int = 0
    name: bytes = b""
    kind: str = "SEQ"


@functools.lru_cache(maxsize=256)
def _look_up(image: bytes, pattern: bytes) -> tuple[str, bytes] | None:
    disk = Disk(image)
    if any(matches(entry.name, pattern) for entry in disk.unclosed()):  # at worst, it comes first
        raise DosError(60)
    entry = disk.find(pattern)
    return (entry.kind, disk.read(entry.name)) if entry else None


def _listing(disk: Disk, pattern: bytes) -> bytes:
    """The directory as the BASIC program that a 1541 makes of it."""
    lines = [(0, b'\x12"' + disk.name.ljust(16) + b'" ' + disk.id[:2].ljust(2) + b" 2A")]
    for sign, entries in (b" ", disk.files()), (b"*", disk.unclosed()):
        for name, kind, blocks in entries:
            if matches(name, pattern):
                indent = b" " * (4 - len(str(blocks)))
                lines.append((blocks, (indent + (b'"%s"' % name).ljust(18) + sign + kind.encode()).ljust(27)))
    lines.append((disk.blocks_free, b"BLOCKS FREE.".ljust(25)))
    return b"\1\4" + b"".join(b"\1\1" + number.to_bytes(2, "little") + text + b"\0" for number, text in lines) + b"\0\0"


@dataclass
class Drive:
    """`image` is the disk as it is now, or None. It is replaced, never changed, so the user's file stays as it was.

    If `history` is a list, it gets every state that the disk goes through: all that a power cut could leave.
    """

    on_bus: ClassVar[bool] = True

    image: bytes | None
    device: int = 8
    connected: bool = True
    write_protected: bool = False
    channels: dict[int, Channel] = field(default_factory=dict)
    history: list[bytes] | None = None
    back: bytes | None = None
    """The disk's other side."""

    def copy(self) -> "Drive":
        twin = copy.copy(self)
        twin.channels = copy.deepcopy(self.channels) if self.channels else {}
        twin.history = None
        return twin

    # What a person does.

    def insert(self, image: bytes | None) -> None:
        """Swap the disk, or with None take it out."""
        self.image = image
        self.channels = {}

    def turn(self) -> None:
        front = self.image
        self.insert(self.back)
        self.back = front

    def files(self) -> dict[str, bytes]:
        disk = self._disk()
        return {entry.name.decode("latin-1"): disk.read(entry.name) for entry in disk.files()}

    def add(self, name: str, data: bytes, kind: str = "SEQ") -> None:
        disk = self._disk()
        disk.add(name.encode("latin-1"), data, kind)
        self.image = bytes(disk)

    def fill(self, leave: int = 0) -> None:
        """Add a file that leaves only so many blocks free."""
        self.add("FILLER", bytes((self._disk().blocks_free - leave) * BLOCK_BYTES), "USR")

    # What the computer does.

    def reset(self) -> None:
        self.channels = {}
        self._report(73)

    def open(self, channel: int, request: bytes) -> None:
        try:
            if channel != COMMAND_CHANNEL:
                self.channels.pop(channel, None)
                self.channels[channel] = self._open_file(channel, request)
                self._report(0)
            elif request:
                self._command(request.removesuffix(b"\r"))
        except DosError as error:
            self._report(error.args[0])
        except DiskError:
            self._report(74)

    def write(self, channel: int, data: bytes) -> None:
        if channel == COMMAND_CHANNEL:
            self.open(channel, data)
        elif (file := self.channels.get(channel)) and file.name:
            file.data += data

    def readable(self, channel: int) -> Channel | None:
        """The channel, if it has a byte to give. A status that has been read to its end becomes OK."""
        file = self.channels.get(channel)
        if file and not file.name and file.position < len(file.data):
            return file
        if channel != COMMAND_CHANNEL:
            return None
        self._report(0)
        return self.channels[channel]

    def close(self, channel: int) -> None:
        if channel == COMMAND_CHANNEL:
            for other in list(self.channels.keys() - {channel}):
                self.close(other)
        elif (file := self.channels.pop(channel, None)) and file.name:
            disk = self._disk()
            disk.discard(file.name)
            room = disk.blocks_free * BLOCK_BYTES
            try:
                disk.add(file.name, bytes(file.data[:room]) or b"\r", file.kind)  # what did not fit is lost
                if len(file.data) > room:
                    self._report(72)
            except DiskFull:
                self._report(72)
            self._store(disk)

    def _store(self, disk: Disk) -> None:
        """The directory is written first, and the map of free blocks after it."""
        if self.history is not None and self.image:
            self.history += [disk.with_map_of(self.image), bytes(disk)]
        self.image = bytes(disk)

    def _report(self, status: int, track: int = 0) -> None:
        self.channels[COMMAND_CHANNEL] = Channel(f"{status:02},{MESSAGES[status]},{track:02},00\r".encode())

    def _disk(self) -> Disk:
        if self.image is None:
            raise DosError(74)
        return Disk(self.image)

    def _writable_disk(self) -> Disk:
        disk = self._disk()
        if self.write_protected:
            raise DosError(26)
        return disk

    def _open_file(self, channel: int, request: bytes) -> Channel:
        if request.startswith(b"$"):
            return Channel(_listing(self._disk(), request.partition(b":")[2] or b"*"))
        name, *options = request.split(b":", 1)[-1].replace(b"=", b",").split(b",")
        letters = [option[:1] for option in options]
        kind = next((KINDS[letter] for letter in letters if letter in KINDS), None)
        if not name:
            raise DosError(34)
        if channel == 1 or b"W" in letters:
            return self._create(name[:16], kind or ("PRG" if channel == 1 else "SEQ"))
        if self.image is None:
            raise DosError(74)
        found = _look_up(self.image, name[:16])
        if not found:
            raise DosError(62)
        if kind not in (None, found[0]):
            raise DosError(64)
        return Channel(found[1])

    def _create(self, name: bytes, kind: str) -> Channel:
        disk = self._writable_disk()
        if b"*" in name or b"?" in name:
            raise DosError(33)
        if disk.find(name):
            raise DosError(63)
        if not disk.blocks_free:
            raise DosError(72)
        disk.discard(name)
        try:
            self._begin(disk, name, kind)
        except DiskFull:
            raise DosError(72) from None
        return Channel(bytearray(), name=name, kind=kind)

    def _begin(self, disk: Disk, name: bytes, kind: str) -> None:
        disk.begin(name, kind)
        self._store(disk)

    def _command(self, command: bytes) -> None:
        verb, _, names = command.partition(b":")
        if verb.startswith(b"S") and names:
            self._scratch(names.split(b","))
        elif verb.startswith(b"R") and b"=" in names:
            self._rename(*names.split(b"=", 1))
        elif verb in (b"UI", b"UJ"):
            self.reset()
        elif verb in (b"I", b"I0"):
            self._disk()
            self._report(0)
        else:
            raise DosError(31)

    def _scratch(self, patterns: list[bytes]) -> None:
        disk, count = self._writable_disk(), 0
        for entries, remove in (disk.files(), disk.delete), (disk.unclosed(), disk.discard):
            for entry in entries:
                if any(matches(entry.name, pattern) for pattern in patterns):
                    remove(entry.name)
                    count += 1
        self._store(disk)
        self._report(1, count)

    def _rename(self, new: bytes, old: bytes) -> None:
        disk = self._writable_disk()
        if b"*" in new or b"?" in new:
            raise DosError(33)
        if not (entry := disk.find(old.removeprefix(b"0:"))):
            raise DosError(62)
        if disk.find(new):
            raise DosError(63)
        disk.rename(entry.name, new[:16])
        self._store(disk)
        self._report(0)
