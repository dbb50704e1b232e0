"""`disk list|add|extract`: move SGF files between the desktop and a disk image."""

import re
from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path

import click

from microgo64.build.d64 import Block, Disk, DiskError, Entry, File
from microgo64.build.host_files import read_image_file, write_atomically
from microgo64.commands import INPUT_FILE
from microgo64.errors import UserError
from microgo64.sgf import Record, SgfError, read_sgf
from microgo64.sgf.adding import Adder, player_files
from microgo64.sgf.disk_names import SUFFIX, name_on_desktop, shown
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
    for file in player_files(disk):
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
@click.option("--whole", is_flag=True, help="Keep a collection in one file, instead of a file for each game.")
def add(image: Path, files: tuple[Path, ...], replace: bool, games: range | None, whole: bool = False) -> None:
    """Add SGF FILES to IMAGE, converting what the C64 cannot read. If one is refused, none is added.

    A game that is too large for the C64 to hold is split into parts.
    """
    adder = Adder(_open(image), replace, whole)
    for path in files:
        adder.add_file(path, games)
    if not image.stat().st_mode & 0o222:
        raise UserError(f"{image} is read-only. Nothing was added")
    write_atomically({image: bytes(adder.disk)})
    click.echo("\n".join(adder.report))


@command.command()
@click.argument("image", type=INPUT_FILE)
@click.argument("names", nargs=-1)
@click.option("-o", "--output", type=INPUT_FILE, default=".", metavar="DIR", help="The folder.  [default: this one]")
@click.option("--replace", is_flag=True, help="Replace files that are already in the folder.")
def extract(image: Path, names: tuple[str, ...], output: Path, replace: bool) -> None:
    """Copy the games called NAMES, or all of them, from IMAGE to the desktop."""
    files = player_files(_open(image))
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
