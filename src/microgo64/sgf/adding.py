"""Putting SGF files on a disk in a form that the C64 opens whole."""

from collections.abc import Iterator
from pathlib import Path

from microgo64.build.d64 import IMAGE_SIZE, Disk, DiskError, DiskFull, File
from microgo64.build.images import is_program_file
from microgo64.sgf.convert import Collection, for_c64, in_parts
from microgo64.sgf.disk_names import is_spelt_out, name_on_desktop, names_on_disk, shown
from microgo64.sgf.reader import file_bytes, read_sgf
from microgo64.sgf.record import SgfError, printable

MOST_FILES = 144  # in a 1541's directory


def player_files(disk: Disk) -> list[File]:
    return [file for file in disk.contents() if not is_program_file(file.entry.name)]


class Adder:
    """Adds games to a disk in memory, and keeps a report of them. With `whole`, a collection stays one file."""

    def __init__(self, disk: Disk, replace: bool = False, whole: bool = False) -> None:
        self.disk, self.replace, self.whole = disk, replace, whole
        self.report: list[str] = []
        self.names: list[bytes] = []
        """Those of the files added, in their order."""

    def add_file(self, path: Path, wanted: range | None = None) -> None:
        """Raises SgfError or DiskError, naming the file. The disk may then have some of it."""
        try:
            self._add_file(path, wanted)
        except (SgfError, DiskError) as error:
            raise type(error)(f"{printable(str(path), 300)}: {error}. Nothing was added") from None

    def _add_file(self, path: Path, wanted: range | None) -> None:
        source, games = printable(str(path), 300), Collection(file_bytes(path))
        numbers = range(1, len(games) + 1) if wanted is None else wanted[: max(0, len(games) + 1 - wanted.start)]
        if not numbers:
            raise SgfError(f"the file holds only {len(games)} game{'s' * (len(games) > 1)}")
        if len(games) == 1:
            self._add_game(source, path, *_prepared(games.game(1)))
            return
        try:
            if self.whole:
                self._add_together(source, path, games, numbers)
            else:
                self._add_apart(source, path, games, numbers)
        except DiskFull as error:
            example = f"disk add --games 1-{min(len(games) // 2, 50)}"
            raise DiskFull(f"{error}: choose some of the {len(games)} games with --games, as in {example}") from None

    def _add_apart(self, source: str, path: Path, games: Collection, numbers: range) -> None:
        if len(numbers) > MOST_FILES:
            raise DiskFull(f"a disk holds {MOST_FILES} files, unless --whole keeps them in one")
        self.report.append(f"{source} holds {len(games)} games, and each becomes a file of its own")
        for number, parts, notes in self._readable(games, numbers):
            self._add_game(f"{source}, game {number}", path, parts, notes, number)

    def _add_together(self, source: str, path: Path, games: Collection, numbers: range) -> None:
        self.report.append(f"{source} holds {len(games)} games, which stay in one file")
        data, all_notes = bytearray(), []
        for number, parts, notes in self._readable(games, numbers):
            data += b"".join(parts)
            all_notes += [f"game {number}: {note}" for note in notes]
            if len(data) > IMAGE_SIZE:
                raise DiskFull("they are more than a disk holds")
        self._add_game(source, path, [bytes(data)], all_notes)

    def _readable(self, games: Collection, numbers: range) -> Iterator[tuple[int, list[bytes], list[str]]]:
        """Each game's number, parts and notes. One that cannot be read is reported, unless none can."""
        self.report += [f"  warning: {warning}" for warning in games.warnings]
        refusals = []
        for number in numbers:
            try:
                yield number, *_prepared(games.game(number))
            except SgfError as error:
                refusals.append(f"game {number}: {error}")
                self.report.append(f"  warning: game {number} was left out: {error}")
        if len(refusals) == len(numbers):
            raise SgfError(refusals[0])

    def _add_game(self, source: str, path: Path, parts: list[bytes], notes: list[str], number: int = 1) -> None:
        names = []
        for part, data in enumerate(parts, len(parts) > 1):
            notes += self._store(path, data, names_on_disk(path.stem, number, part))
            names.append(shown(self.names[-1]))
        self.report += [f"{source} -> {', '.join(names)}", *(f"  {note}" for note in dict.fromkeys(notes))]

    def _store(self, path: Path, data: bytes, names: Iterator[bytes]) -> list[str]:
        """Add one file under the first of these names that it may have. Returns what to say of that."""
        there = {file.entry.name: file for file in reversed(player_files(self.disk))}
        name = wanted = next(names)
        replace = self.replace and name not in self.names and is_spelt_out(name, path.name)
        while name in there and not replace and not _holds(there[name], data):
            name = next(names)
        notes = []
        if name in there and _holds(there[name], data):
            notes.append("it was on the disk already")
        else:
            if name in there:
                notes.append("it replaces the file of that name")
                self.disk.delete(name)
            elif self.replace and name != wanted and wanted not in self.names:
                own_name = name_on_desktop(wanted)
                notes.append(f"{shown(wanted)} may be another game, and was kept: only a file {own_name} replaces it")
            self.disk.add(name, data)
        self.names.append(name)
        return notes


def _prepared(original: bytes) -> tuple[list[bytes], list[str]]:
    """One game as the C64 should get it, and what to say of that."""
    data, changes = for_c64(original)
    parts, notes = in_parts(data) if len(data) <= IMAGE_SIZE else ([data], [])  # no disk would take its parts
    return parts, [*changes, *notes, *(f"warning: {warning}" for warning in read_sgf(original).warnings)]


def _holds(file: File, data: bytes) -> bool:
    return file.data == data and not file.broken and not file.unreadable
