"""C64 seconds to the title and to some overlays, in VICE with Commodore's ROMs and a true 1541.

Usage: python -m tools.benchmarks.load_times ROM_FOLDER [--kernal]
"""

from pathlib import Path

import click

from microgo64.build import build
from microgo64.build.d64 import Disk
from microgo64.build.images import DRIVE_FILE
from microgo64.machine.c64 import Machine
from microgo64.machine.vice import Vice

MOTOR_REST = 300  # frames after which the drive has stopped again
STEPS = {"Learn Go": "G", "list of lessons": "{DOWN}{RETURN}", "a lesson": "{RETURN}"}


def rest_then_time(vice: Vice, keys: str) -> float:
    vice.run_frames(MOTOR_REST)
    before = vice.seconds
    vice.type(keys)
    return vice.seconds - before


def saved_session() -> bytes:
    machine = Machine.boot(seed=1)
    machine.type("4{E5}{RETURN}Q{RETURN}")
    assert machine.drive.image and Disk(machine.drive.image).find(b"MICROGO.CFG")
    return machine.drive.image


def measure(name: str, vice: Vice, steps: dict[str, str] = STEPS) -> None:
    with vice:
        times = {"title": vice.seconds} | {step: rest_then_time(vice, keys) for step, keys in steps.items()}
    print(f"{name}: " + ", ".join(f"{step} {seconds:.1f} s" for step, seconds in times.items()), flush=True)


@click.command()
@click.argument("roms", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--kernal", is_flag=True, help="Also time KERNAL loading, on a disk without the fast loader's file.")
def main(roms: Path, kernal: bool) -> None:
    for video in "pal", "ntsc":
        measure(f"disk, {video}", Vice(None, video, roms, true_drive=True))
        measure(f"disk with a saved game, {video}", Vice(saved_session(), video, roms, true_drive=True), {})
        measure(f"cartridge, {video}", Vice(build().cartridge, video, roms))
    if kernal:
        disk = Disk(build().disk)
        disk.delete(DRIVE_FILE)
        measure("disk, pal, KERNAL loading", Vice(bytes(disk), "pal", roms, true_drive=True, patience=900))


if __name__ == "__main__":
    main()
