"""`disk list|add|extract`: move SGF files between the desktop and a disk image."""

import re
from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path

import click

from microgo64.build.d64 import Block, Disk, DiskError, DiskFull, Entry, File
from microgo64.build.host_files import read_image_file, write_atomically
from microgo64.build.images import is_program_file
from microgo64.commands import INPUT_FILE
from microgo64.errors import UserError
from microgo64.sgf import Record, SgfError, read_sgf
from microgo64.sgf.convert import Collection, for_c64
from microgo64.sgf.disk_names import SUFFIX, is_spelt_out, name_on_desktop, names_on_disk, shown
from microgo64.sgf.reader import file_bytes
from microgo64.sgf.record import printable

MOST_FILES = 144  # in a 1541's directory
SETTINGS_FILE = b"MICROGO.CFG"


@click.group()
def command() -> None:
    """Move SGF files between the desktop and a disk image."""


@command.command("list")
@click.argument("image", type=INPUT_FILE)
def list_games(image: Path) -> None:
    """List the player's files on IMAGE."""
    disk = _open(image)
    for file in _player_files(disk):
        click.echo(f"{shown(file.entry.name):<16} {file.entry.blocks:>3} blocks  {_describe(file)}")
        if file.unreadable:
            click.echo(f"  warning: {_read_errors(file.unreadable)}")
    click.echo(f"{disk.blocks_free} blocks free")


def _numbers(ctx: click.Context, param: click.Parameter, text: str | None) -> range | None:
    if text is None:
        return None
    ends = re.fullmatch("([1-9][0-9]{0,8})(?:-([0-9]{1,9}))?", text)
    if not ends or not (numbers := range(int(ends[1]), int(ends[2] or ends[1]) + 1)):
        raise click.BadParameter("give a number or a range, such as 3 or 1-50")
    return numbers


@command.command()
@click.argument("image", type=INPUT_FILE)
@click.argument("files", nargs=-1, required=True, type=INPUT_FILE)
@click.option("--replace", is_flag=True, help="Replace a game of the same name, instead of numbering the new one.")
@click.option("--games", callback=_numbers, metavar="N[-M]", help="Only these games of a collection.  [default: all]")
def add(image: Path, files: tuple[Path, ...], replace: bool, games: range | None) -> None:
    """Add SGF FILES to IMAGE, converting what the C64 cannot read. If one is refused, none is added."""
    adder = _Adder(_open(image), replace)
    for path in files:
        try:
            adder.add_file(path, games)
        except (SgfError, DiskError) as error:
            raise UserError(f"{printable(str(path), 300)}: {error}. Nothing was added") from None
    if not image.stat().st_mode & 0o222:
        raise UserError(f"{image} is read-only. Nothing was added")
    write_atomically({image: bytes(adder.disk)})
    click.echo("\n".join(adder.report))


class _Adder:
    """Adds games to a disk in memory, and keeps a report of them."""

    def __init__(self, disk: Disk, replace: bool) -> None:
        self.disk, self.replace = disk, replace
        self.report: list[str] = []
        self._added: set[bytes] = set()

    def add_file(self, path: Path, wanted: range | None) -> None:
        source, games = printable(str(path), 300), Collection(file_bytes(path))
        numbers = range(1, len(games) + 1) if wanted is None else wanted[: max(0, len(games) + 1 - wanted.start)]
        if not numbers:
            raise SgfError(f"the file holds only {len(games)} game{'s' * (len(games) > 1)}")
        if len(games) == 1:
            self._add_game(source, path, games.game(1))
            return
        advice = f"choose some of the {len(games)} games with --games, as in --games 1-{min(len(games) // 2, 50)}"
        if len(numbers) > MOST_FILES:
            raise DiskError(f"a disk holds {MOST_FILES} files: {advice}")
        self.report.append(f"{source} holds {len(games)} games, and each becomes a file of its own")
        self.report += [f"  warning: {warning}" for warning in games.warnings]
        refusals = []
        for number in numbers:
            try:
                self._add_game(f"{source}, game {number}", path, games.game(number), number)
            except SgfError as error:
                refusals.append(f"game {number}: {error}")
                self.report.append(f"  warning: game {number} was left out: {error}")
            except DiskFull as error:
                raise DiskFull(f"{error}: {advice}") from None
        if len(refusals) == len(numbers):
            raise SgfError(refusals[0])

    def _add_game(self, source: str, path: Path, original: bytes, number: int = 1) -> None:
        data, notes = for_c64(original)
        there = {file.entry.name: file for file in reversed(_player_files(self.disk))}
        names = names_on_disk(path.stem, number)
        name = wanted = next(names)
        replace = self.replace and name not in self._added and is_spelt_out(name, path.name)
        while name in there and not replace and not _holds(there[name], data):
            name = next(names)
        if name in there and _holds(there[name], data):
            notes.append("it was on the disk already")
        else:
            if name in there:
                notes.append("it replaces the file of that name")
                self.disk.delete(name)
            elif self.replace and name != wanted and wanted not in self._added:
                own_name = name_on_desktop(wanted)
                notes.append(f"{shown(wanted)} may be another game, and was kept: only a file {own_name} replaces it")
            self.disk.add(name, data)
        self._added.add(name)
        notes += [f"warning: {warning}" for warning in read_sgf(original).warnings]
        self.report += [f"{source} -> {shown(name)}", *(f"  {note}" for note in notes)]


def _holds(file: File, data: bytes) -> bool:
    return file.data == data and not file.broken and not file.unreadable


@command.command()
@click.argument("image", type=INPUT_FILE)
@click.argument("names", nargs=-1)
@click.option("-o", "--output", type=INPUT_FILE, default=".", metavar="DIR", help="The folder.  [default: this one]")
@click.option("--replace", is_flag=True, help="Replace files that are already in the folder.")
def extract(image: Path, names: tuple[str, ...], output: Path, replace: bool) -> None:
    """Copy the games called NAMES, or all of them, from IMAGE to the desktop."""
    files = _player_files(_open(image))
    wanted = {entry for name in names for entry in _find(files, name)}
    files = [file for file in files if (file.entry in wanted if names else _is_game(file))]
    if not files:
        raise UserError(f"{image} holds no games")
    targets = dict(_places([file for file in files if not file.broken], output))
    for path, file in targets.items():
        if not replace and path.exists() and path.read_bytes() != file.data:
            raise UserError(f"{path} exists: use --replace, or -o for another folder. Nothing was written")
    write_atomically({path: file.data for path, file in targets.items()})
    for path, file in targets.items():
        click.echo(f"{shown(file.entry.name)} -> {printable(str(path), 300)}")
        if file.unreadable:
            click.echo(f"  warning: {_read_errors(file.unreadable)}")
    broken = [file.broken for file in files if file.broken]
    if broken and (names or not targets):
        raise UserError("; ".join(broken))
    for fault in broken:
        click.echo(f"warning: {fault}, and was left out")


def _places(files: list[File], folder: Path) -> Iterator[tuple[Path, File]]:
    """A path of its own for each file, though their names be the same."""
    taken: set[Path] = set()
    for file in files:
        first = folder / name_on_desktop(file.entry.name)
        endings = chain(["", "_"], (f"_{number}" for number in count(2)))
        path = next(path for path in (first.with_stem(first.stem + ending) for ending in endings) if path not in taken)
        taken.add(path)
        yield path, file


def _open(image: Path) -> Disk:
    try:
        disk = Disk(read_image_file(image), salvage=True)
    except DiskError as error:
        raise UserError(f"{image}: {error}") from None
    if disk.damage:
        click.echo(f"warning: {disk.damage}, so files may be missing", err=True)
    if disk.unreadable_directory:
        click.echo(f"warning: in the directory, {_read_errors(disk.unreadable_directory)}", err=True)
    return disk


def _player_files(disk: Disk) -> list[File]:
    return [file for file in disk.contents() if not is_program_file(file.entry.name)]


def _find(files: list[File], name: str) -> list[Entry]:
    for wanted in name.upper(), name.upper() + SUFFIX:
        if found := [file.entry for file in files if shown(file.entry.name) == wanted]:
            return found
    raise UserError(
        f"the disk has no game called {printable(name)}: `disk list` shows the names, and -o sets the folder"
    )


def _is_game(file: File) -> bool:
    """A damaged game is still worth taking out, so the name is enough."""
    if shown(file.entry.name).endswith(SUFFIX):
        return True
    try:
        read_sgf(file.data)
    except SgfError:
        return False
    return True


def _read_errors(blocks: list[Block]) -> str:
    more = f" and {len(blocks) - 1} more" if len(blocks) > 1 else ""
    return f"block {blocks[0][0]}/{blocks[0][1]}{more} gave a read error when the disk was copied, and may be wrong"


def _describe(file: File) -> str:
    if file.broken:
        return file.broken
    if file.entry.name == SETTINGS_FILE:
        return "settings and progress"
    try:
        return _summary(read_sgf(file.data))
    except SgfError as error:
        return str(error)


def _summary(record: Record) -> str:
    facts = [f"{record.size}x{record.size}", f"{len(record.moves)} move{'s' * (len(record.moves) != 1)}"]
    if record.black_name or record.white_name:
        facts.append(f"{printable(record.black_name or 'Black', 20)} v {printable(record.white_name or 'White', 20)}")
    if record.result:
        facts.append(printable(record.result, 20))
    return ", ".join(facts)
