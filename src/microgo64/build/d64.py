"""Images of 1541 disks. The same operations always give the same bytes.

An image may have 40 or 42 tracks, and may end with an error code for each block. Tracks beyond 35 are read but never
written, since each DOS keeps its map of them in another place.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from microgo64.errors import UserError

Block = tuple[int, int]  # track and sector

SECTORS = {track: 21 if track < 18 else 19 if track < 25 else 18 if track < 31 else 17 for track in range(1, 36)}
IMAGE_SIZE = 683 * 256
NAME_LENGTH = 16
PAYLOAD = 254
DOS_INTERLEAVE = 10
KINDS = ("DEL", "SEQ", "PRG", "USR", "REL")

_ALL_SECTORS = SECTORS | dict.fromkeys(range(36, 43), 17)
_FIRST_BLOCK = {track: sum(_ALL_SECTORS[lower] for lower in range(1, track)) for track in range(1, 44)}
_TRACKS_BY_SIZE = {_FIRST_BLOCK[tracks + 1] * block: tracks for tracks in (35, 40, 42) for block in (256, 257)}
_MOST_DIRECTORY_BLOCKS = 40  # the DOS stops at 18, and some tools go on to a second track
_DIRECTORY_TRACK = 18
_DIRECTORY_INTERLEAVE = 8  # the DOS writes 3, at which it and the fast loader both lose a turn of the disk for each
_STEP_TIME = 2  # sectors that pass while the head moves to the next track
_SKEW = 8  # sectors by which a track starts later than the one below it, in VICE; on a real disk it is chance
_BAM = _FIRST_BLOCK[_DIRECTORY_TRACK] * 256
_PADDING = b"\xa0"
_CLOSED = 0x80
_TRACK_ORDER = (*range(17, 0, -1), *range(19, 36))  # from the directory outwards, the roomier tracks first


class DiskError(UserError):
    """The image is damaged, or the operation is not possible on it."""


class DiskFull(DiskError):
    pass


class Entry(NamedTuple):
    name: bytes
    kind: str
    blocks: int


class File(NamedTuple):
    """All that can be had of a file."""

    entry: Entry
    data: bytes
    broken: str
    """Why the data ends early, if it does."""
    unreadable: list[Block]
    """Its blocks that gave an error when the disk was copied."""


def _offset(block: Block) -> int:
    return (_FIRST_BLOCK[block[0]] + block[1]) * 256


def _shown(name: bytes) -> str:
    return "".join(chr(code) if 32 <= code < 127 else "?" for code in name)


def matches(name: bytes, pattern: bytes) -> bool:
    """As on a 1541: ? is any character, and * is any rest."""
    stem, star, _ = pattern.partition(b"*")
    name = name[: len(stem)] if star else name
    return len(name) == len(stem) and all(want in (got, ord("?")) for want, got in zip(stem, name, strict=True))


class Disk:
    def __init__(self, image: bytes, *, salvage: bool = False) -> None:
        """With `salvage`, a damaged directory is read as far as it goes. Such a disk cannot be written to."""
        if len(image) not in _TRACKS_BY_SIZE:
            raise DiskError(
                f"not a 35-track .d64 image, nor one of 40 or 42: it has {len(image)} bytes, not {IMAGE_SIZE}"
            )
        self._image, self._tracks = bytearray(image), _TRACKS_BY_SIZE[len(image)]
        self._error_codes = image[_FIRST_BLOCK[self._tracks + 1] * 256 :]
        self.damage = self._directory()[1]
        """What is wrong with the directory, if anything is."""
        if self._image[_BAM] != _DIRECTORY_TRACK:
            self.damage = "the disk image is damaged or not formatted: it has no directory"
        if self.damage and not (salvage and self.files()):
            raise DiskError(self.damage)

    @classmethod
    def blank(cls, name: bytes = b"BLANK", id: bytes = b"00") -> Self:
        image = bytearray(IMAGE_SIZE)
        image[_BAM : _BAM + 3] = _DIRECTORY_TRACK, 1, ord("A")
        for track, count in SECTORS.items():
            image[_BAM + 4 * track : _BAM + 4 * track + 4] = (count | ((1 << count) - 1) << 8).to_bytes(4, "little")
        label = name[:NAME_LENGTH].ljust(18, _PADDING) + id[:2].ljust(3, _PADDING) + b"2A" + _PADDING * 4
        image[_BAM + 0x90 : _BAM + 0xAB] = label
        image[_BAM + 257] = 255
        disk = cls(bytes(image))
        disk._mark((_DIRECTORY_TRACK, 0), free=False)
        disk._mark((_DIRECTORY_TRACK, 1), free=False)
        return disk

    def __bytes__(self) -> bytes:
        return bytes(self._image)

    @property
    def name(self) -> bytes:
        return bytes(self._image[_BAM + 0x90 : _BAM + 0xA0]).rstrip(_PADDING)

    @property
    def id(self) -> bytes:
        return bytes(self._image[_BAM + 0xA2 : _BAM + 0xA4])

    @property
    def blocks_free(self) -> int:
        return sum(self._is_usable((track, sector)) for track in _TRACK_ORDER for sector in range(SECTORS[track]))

    def files(self) -> list[Entry]:
        """The files in directory order, without separators and those that were never closed."""
        return [self._entry(slot) for slot in self._file_slots()]

    def contents(self) -> Iterator[File]:
        """The same files with their data: damaged ones too, and each of those that share a name."""
        return map(self._file, self._file_slots())

    @property
    def unreadable_directory(self) -> list[Block]:
        """The blocks of the directory and the block map that gave an error when the disk was copied."""
        return list(filter(self._is_unreadable, [(_DIRECTORY_TRACK, 0), *self._directory()[0]]))

    def find(self, pattern: bytes) -> Entry | None:
        """The first file that matches."""
        return next((entry for entry in self.files() if matches(entry.name, pattern)), None)

    def read(self, name: bytes) -> bytes:
        file = self._file(self._slot(name))
        if file.broken:
            raise DiskError(file.broken)
        return file.data

    def add(
        self, name: bytes, data: bytes, kind: str = "SEQ", gaps: Sequence[int] = (DOS_INTERLEAVE,), spare: int = 0
    ) -> None:
        """`gaps` are the sectors from each block to the next, and repeat as needed.

        The last `spare` blocks of each track are left free, since the head would wait long for them.
        """
        self._check_new_name(name)
        if kind not in ("SEQ", "PRG", "USR"):
            raise DiskError(f"{_shown(name)} is a {kind} file, which cannot be copied")
        pieces = [data[start : start + PAYLOAD] for start in range(0, len(data) or 1, PAYLOAD)]
        blocks = self._choose_blocks(len(pieces), gaps, spare)
        if len(blocks) < len(pieces):
            raise DiskFull(f"the disk is full: {_shown(name)} needs {len(pieces)} blocks and {len(blocks)} are free")
        slot = self._free_slot()
        links = [*blocks[1:], (0, len(pieces[-1]) + 1)]
        for block, link, piece in zip(blocks, links, pieces, strict=True):
            self._mark(block, free=False)
            self._image[_offset(block) : _offset(block) + 256] = bytes(link) + piece.ljust(PAYLOAD, b"\0")
        head = bytes([_CLOSED | KINDS.index(kind), *blocks[0]]) + name.ljust(NAME_LENGTH, _PADDING)
        self._image[slot + 2 : slot + 32] = head + bytes(9) + len(blocks).to_bytes(2, "little")

    def delete(self, name: bytes) -> None:
        slot = self._slot(name)
        self._check_writable()
        self._image[slot + 2] = 0
        for block in set(self._blocks_of(slot)[0]) - self._blocks_in_use():  # damaged files may share blocks
            if block[0] in _TRACK_ORDER:
                self._mark(block, free=True)

    def rename(self, old: bytes, new: bytes) -> None:
        self._check_new_name(new)
        slot = self._slot(old)
        self._image[slot + 5 : slot + 21] = new.ljust(NAME_LENGTH, _PADDING)

    # What a 1541 leaves if it is stopped halfway

    def begin(self, name: bytes, kind: str) -> None:
        """Enter a file that is not closed, and so has no blocks yet."""
        self._check_new_name(name)
        slot = self._free_slot()
        head = bytes([KINDS.index(kind), _TRACK_ORDER[0], 0]) + name.ljust(NAME_LENGTH, _PADDING)
        self._image[slot + 2 : slot + 32] = head + bytes(11)

    def unclosed(self) -> list[Entry]:
        return [self._entry(slot) for slot in self._unclosed_slots()]

    def discard(self, name: bytes) -> None:
        """Take away the entry of a file that is not closed, if there is one."""
        for slot in self._unclosed_slots():
            if self._entry(slot).name == name:
                self._image[slot + 2] = 0

    def with_map_of(self, image: bytes) -> bytes:
        """This disk with another's map of free blocks."""
        return bytes(self._image[:_BAM]) + image[_BAM : _BAM + 256] + self._image[_BAM + 256 :]

    def _check_writable(self) -> None:
        if self.damage:
            raise DiskError(self.damage)
        strayed = {block for block in self._directory()[0] if block[0] != _DIRECTORY_TRACK}
        if strayed and any(strayed.intersection(self._blocks_of(slot)[0]) for slot in self._file_slots()):
            raise DiskError("the disk image is damaged: its directory runs into a file")

    def _check_new_name(self, name: bytes) -> None:
        self._check_writable()
        if not 0 < len(name) <= NAME_LENGTH or _PADDING in name:
            raise DiskError(f"a file name on the disk has 1 to {NAME_LENGTH} characters: {_shown(name)}")
        if any(entry.name == name for entry in self.files()):
            raise DiskError(f"the disk already has a file {_shown(name)}")

    # The directory: a slot is the offset of a 32-byte entry

    def _directory(self) -> tuple[list[Block], str]:
        return self._chain((_DIRECTORY_TRACK, 1), "the directory", _MOST_DIRECTORY_BLOCKS)

    def _slots(self) -> list[int]:
        return [_offset(block) + step for block in self._directory()[0] for step in range(0, 256, 32)]

    def _file_slots(self) -> list[int]:
        return list(filter(self._holds_file, self._slots()))

    def _unclosed_slots(self) -> list[int]:
        return [slot for slot in self._slots() if 0 < self._image[slot + 2] < len(KINDS)]

    def _holds_file(self, slot: int) -> bool:
        kind, track = self._image[slot + 2 : slot + 4]
        if not kind & _CLOSED or not 0 < kind & 7 < len(KINDS):
            return False
        # Directory art has no blocks, and points nowhere or at the directory itself.
        return any(self._image[slot + 30 : slot + 32]) or (0 < track <= self._tracks and track != _DIRECTORY_TRACK)

    def _entry(self, slot: int) -> Entry:
        name = bytes(self._image[slot + 5 : slot + 21]).partition(_PADDING)[0]
        blocks = int.from_bytes(self._image[slot + 30 : slot + 32], "little")
        return Entry(name, KINDS[self._image[slot + 2] & 7], blocks)

    def _slot(self, name: bytes) -> int:
        for slot in self._file_slots():
            if self._entry(slot).name == name:
                return slot
        raise DiskError(f"the disk has no file {_shown(name)}")

    def _free_slot(self) -> int:
        slots = self._slots()
        for slot in slots:
            if not self._image[slot + 2]:
                return slot
        last = slots[-8]
        taken = {(_DIRECTORY_TRACK, 0), *self._blocks_in_use()}
        for block in self._round_track(_DIRECTORY_TRACK, (last - _BAM) // 256 + _DIRECTORY_INTERLEAVE):
            if self._is_usable(block) and block not in taken and len(slots) < 8 * _MOST_DIRECTORY_BLOCKS:
                self._mark(block, free=False)
                self._image[last : last + 2] = block
                self._image[_offset(block) : _offset(block) + 256] = b"\0\xff" + bytes(PAYLOAD)
                return _offset(block)
        raise DiskFull("the disk is full: its directory has no room for another file")

    # Blocks

    def _file(self, slot: int) -> File:
        blocks, broken = self._blocks_of(slot)
        data = bytearray()
        for offset in map(_offset, blocks):
            end = 256 if self._image[offset] else self._image[offset + 1] + 1
            data += self._image[offset + 2 : offset + end]
        return File(self._entry(slot), bytes(data), broken, list(filter(self._is_unreadable, blocks)))

    def _blocks_of(self, slot: int) -> tuple[list[Block], str]:
        return self._chain((self._image[slot + 3], self._image[slot + 4]), _shown(self._entry(slot).name))

    def _chain(self, block: Block, owner: str, most: int | None = None) -> tuple[list[Block], str]:
        """The blocks as far as their links hold, and what is wrong if they do not."""
        seen: dict[Block, None] = {}
        while block[0] or not seen:
            track, sector = block
            if block in seen or not 0 < track <= self._tracks or sector >= _ALL_SECTORS[track] or len(seen) == most:
                return list(seen), f"the disk image is damaged: {owner} has a bad link to block {track}/{sector}"
            seen[block] = None
            block = self._image[_offset(block)], self._image[_offset(block) + 1]
        return list(seen), ""

    def _blocks_in_use(self) -> set[Block]:
        """Those of the directory and of every file, whatever a damaged map says."""
        return {*self._directory()[0], *(block for slot in self._file_slots() for block in self._blocks_of(slot)[0])}

    def _is_unreadable(self, block: Block) -> bool:
        return bool(self._error_codes) and self._error_codes[_offset(block) // 256] > 1

    def _is_usable(self, block: Block) -> bool:
        return self._is_free(block) and not self._is_unreadable(block)

    def _is_free(self, block: Block) -> bool:
        return bool(self._image[_BAM + 4 * block[0] + 1 + block[1] // 8] >> block[1] % 8 & 1)

    def _mark(self, block: Block, *, free: bool) -> None:
        row = _BAM + 4 * block[0]
        if self._is_free(block) != free:
            self._image[row + 1 + block[1] // 8] ^= 1 << block[1] % 8
        self._image[row] = int.from_bytes(self._image[row + 1 : row + 4]).bit_count()

    def _round_track(self, track: int, first: int) -> Iterator[Block]:
        return ((track, (first + step) % SECTORS[track]) for step in range(SECTORS[track]))

    def _choose_blocks(self, count: int, gaps: Sequence[int], spare: int) -> list[Block]:
        """Up to `count` free blocks."""
        taken = self._blocks_in_use()
        chosen: list[Block] = []
        sector = 0
        for track in _TRACK_ORDER:
            while len(chosen) < count:
                free = (block for block in self._round_track(track, sector) if self._is_usable(block))
                choices = [block for block in free if block not in taken]
                if len(choices) <= spare:
                    break
                block = choices[0]
                sector = block[1] + gaps[len(chosen) % len(gaps)]
                chosen.append(block)
                taken.add(block)
            if chosen:
                sector += _STEP_TIME + (_SKEW if track < _DIRECTORY_TRACK else 1 - _SKEW)
        return chosen
