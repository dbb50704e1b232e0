"""The `build` command."""

from pathlib import Path

import click

from microgo64.assembler.listings import memory_map, vice_labels
from microgo64.build import EDITIONS
from microgo64.build.cache import rebuild
from microgo64.build.d64 import Disk, DiskError
from microgo64.build.host_files import read_image_file, write_atomically
from microgo64.build.images import is_program_file, keep_player_files
from microgo64.errors import UserError


@click.command("build")
@click.option(
    "-o",
    "--output",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default="disk",
    show_default=True,
    help="Where the images go.",
)
def command(folder: Path) -> None:
    """Build both sides of the disk and the cartridges, and print their memory maps.

    Games and settings that were saved on an earlier disk in the same folder are kept.
    """
    result = rebuild()
    sides = {folder / "microgo64-side2.d64": result.second_side, folder / "microgo64.d64": result.disk}
    outputs, listings = {path: _over_earlier_disk(image, path) for path, image in sides.items()}, []
    for edition in result.editions.values():
        name, rooms = EDITIONS[edition.edition], edition.rooms.values()
        free = sum(room.size - room.used for room in edition.resident)
        listings.append(f"The {edition.edition} edition: {free} bytes of resident RAM free\n{memory_map(rooms)}")
        outputs[folder / f"{name}.crt"] = edition.cartridge
        outputs[folder / f"{name}.map"] = listings[-1].encode()
        outputs[folder / f"{name}.lbl"] = vice_labels(rooms).encode()
    write_atomically(outputs)
    click.echo("\n".join(listings))
    for path in sides:
        disk = Disk(outputs[path])
        kept = sum(not is_program_file(entry.name) for entry in disk.files())
        click.echo(f"{path}: {disk.blocks_free} blocks free" + (f", saved files kept: {kept}" if kept else ""))


def _over_earlier_disk(image: bytes, path: Path) -> bytes:
    if not path.exists() or not path.stat().st_size:
        return image
    try:
        return keep_player_files(image, read_image_file(path))
    except DiskError as error:
        raise UserError(
            f"{path} may hold saved games that cannot be kept ({error}): move it away, or choose another folder with -o"
        ) from None
