"""`disk list|add|extract`: move SGF files between the desktop and a disk image."""

from pathlib import Path

import click

from microgo64.build.d64 import Disk, DiskError, Entry
from microgo64.build.images import is_program_file, read_image_file, write_atomically
from microgo64.commands import INPUT_FILE
from microgo64.errors import UserError
from microgo64.sgf import Record, SgfError, read_sgf
from microgo64.sgf.convert import for_c64
from microgo64.sgf.disk_names import SUFFIX, name_on_desktop, names_on_disk, shown
from microgo64.sgf.reader import file_bytes
from microgo64.sgf.record import printable

SETTINGS_FILE = b"MICROGO.CFG"


@click.group()
def command() -> None:
    """Move SGF files between the desktop and a disk image."""


@command.command("list")
@click.argument("image", type=INPUT_FILE)
def list_games(image: Path) -> None:
    """List the player's files on IMAGE."""
    disk = _open(image)
    for entry in _player_files(disk):
        click.echo(f"{shown(entry.name):<16} {entry.blocks:>3} blocks  {_describe(disk, entry)}")
    click.echo(f"{disk.blocks_free} blocks free")


@command.command()
@click.argument("image", type=INPUT_FILE)
@click.argument("files", nargs=-1, required=True, type=INPUT_FILE)
@click.option("--replace", is_flag=True, help="Replace a game of the same name, instead of numbering the new one.")
def add(image: Path, files: tuple[Path, ...], replace: bool) -> None:
    """Add SGF FILES to IMAGE, converting what the C64 cannot read. If one is refused, none is added."""
    disk = _open(image)
    report: list[str] = []
    added: set[bytes] = set()
    for path in files:
        source = printable(str(path), 300)
        try:
            data, changes = for_c64(original := file_bytes(path))
            name = next(
                name
                for name in names_on_disk(path.stem)
                if not disk.find(name) or disk.read(name) == data or (replace and name not in added)
            )
            if disk.find(name):
                same = disk.read(name) == data
                changes.append("it was on the disk already" if same else "it replaces the file of that name")
                disk.delete(name)
            disk.add(name, data)
        except (SgfError, DiskError) as error:
            raise UserError(f"{source}: {error}. Nothing was added") from None
        added.add(name)
        report.append(f"{source} -> {shown(name)}")
        report += [f"  {change}" for change in changes]
        report += [f"  warning: {warning}" for warning in read_sgf(original).warnings]
    if not image.stat().st_mode & 0o222:
        raise UserError(f"{image} is read-only. Nothing was added")
    write_atomically({image: bytes(disk)})
    click.echo("\n".join(report))


@command.command()
@click.argument("image", type=INPUT_FILE)
@click.argument("names", nargs=-1)
@click.option("-o", "--output", type=INPUT_FILE, default=".", metavar="DIR", help="The folder.  [default: this one]")
@click.option("--replace", is_flag=True, help="Replace files that are already in the folder.")
def extract(image: Path, names: tuple[str, ...], output: Path, replace: bool) -> None:
    """Copy the games called NAMES, or all of them, from IMAGE to the desktop."""
    disk = _open(image)
    entries = [_find(disk, name) for name in names] or [e for e in _player_files(disk) if _is_game(disk, e)]
    if not entries:
        raise UserError(f"{image} holds no games")
    targets: dict[Path, Entry] = {}
    for entry in dict.fromkeys(entries):
        path = output / name_on_desktop(entry.name)
        while path in targets:
            path = path.with_stem(f"{path.stem}_")
        if not replace and path.exists() and path.read_bytes() != disk.read(entry.name):
            raise UserError(f"{path} exists: use --replace, or -o for another folder. Nothing was written")
        targets[path] = entry
    write_atomically({path: disk.read(entry.name) for path, entry in targets.items()})
    for path, entry in targets.items():
        click.echo(f"{shown(entry.name)} -> {path}")


def _open(image: Path) -> Disk:
    try:
        return Disk(read_image_file(image))
    except DiskError as error:
        raise UserError(f"{image}: {error}") from None


def _player_files(disk: Disk) -> list[Entry]:
    return [entry for entry in disk.files() if not is_program_file(entry.name)]


def _find(disk: Disk, name: str) -> Entry:
    for wanted in name.upper(), name.upper() + SUFFIX:
        for entry in _player_files(disk):
            if shown(entry.name) == wanted:
                return entry
    raise UserError(
        f"the disk has no game called {printable(name)}: `disk list` shows the names, and -o sets the folder"
    )


def _is_game(disk: Disk, entry: Entry) -> bool:
    """A damaged game is still worth taking out, so the name is enough."""
    if shown(entry.name).endswith(SUFFIX):
        return True
    try:
        read_sgf(disk.read(entry.name))
    except SgfError:
        return False
    return True


def _describe(disk: Disk, entry: Entry) -> str:
    if entry.name == SETTINGS_FILE:
        return "settings and progress"
    try:
        return _summary(read_sgf(disk.read(entry.name)))
    except (SgfError, DiskError) as error:
        return str(error)


def _summary(record: Record) -> str:
    facts = [f"{record.size}x{record.size}", f"{len(record.moves)} move{'s' * (len(record.moves) != 1)}"]
    if record.black_name or record.white_name:
        facts.append(f"{printable(record.black_name or 'Black', 20)} v {printable(record.white_name or 'White', 20)}")
    if record.result:
        facts.append(printable(record.result, 20))
    return ", ".join(facts)
