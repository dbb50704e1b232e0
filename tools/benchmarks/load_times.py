"""C64 seconds to the title and to some overlays, in VICE with Commodore's ROMs and a true 1541.

Usage: python -m tools.benchmarks.load_times ROM_FOLDER [--kernal] [--video pal]
"""

import random
from pathlib import Path

import click

from microgo64.build import build
from microgo64.build.d64 import Disk
from microgo64.build.images import DRIVE_FILE
from microgo64.machine.c64 import Machine
from microgo64.machine.vice import Vice
from microgo64.reference.game import Game

MOTOR_REST = 300  # frames after which the drive has stopped again
STEPS = {"Learn Go": "G", "list of lessons": "{DOWN}{RETURN}", "a lesson": "{RETURN}"}
FILE_STEPS = {
    "O, to the list": "O",
    "opening": "{RETURN}|Y",
    "S, to the name": "A|S",
    "saving": "B|{RETURN}",
    "S again": "{SPACE}|S",
    "to the question": "{RETURN}",
    "replacing": "Y",
    "Q": "{SPACE}|Q",
}
MOVES = 60


def rest_then_time(vice: Vice, keys: str) -> float:
    """Keys before a | are not timed."""
    first, _, keys = keys.rpartition("|")
    vice.type(first)
    vice.run_frames(MOTOR_REST)
    before = vice.seconds
    vice.type(keys)
    return vice.seconds - before


def saved_session() -> bytes:
    """The disk with a 9x9 game between two people, saved by S and by Q."""
    machine, game, chance = Machine.boot(seed=1), Game(9), random.Random(1)
    machine.type("CC4")
    while game.number < MOVES:
        if not game.refusal(point := chance.randrange(81)):
            game.play(point)
            machine.type(f"{{{'ABCDEFGHJ'[point % 9]}{9 - point // 9}}}{{RETURN}}")
    machine.type("S{RETURN}{SPACE}Q")
    assert machine.drive.image and Disk(machine.drive.image).find(b"MICROGO.CFG")
    return machine.drive.image


def measure(name: str, vice: Vice, steps: dict[str, str] = STEPS) -> None:
    with vice:
        times = {"title": vice.seconds}
        vice.type("{SPACE}")
        times["the board, for a key pressed at once"] = vice.seconds
        times |= {step: rest_then_time(vice, keys) for step, keys in steps.items()}
    shown = (f"{step} {seconds:.1f} s" for step, seconds in times.items())
    print(f"{name}: " + ", ".join(shown), flush=True)


@click.command()
@click.argument("roms", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--kernal", is_flag=True, help="Also time KERNAL loading, on a disk without the fast loader's file.")
@click.option("--video", "videos", type=click.Choice(["pal", "ntsc"]), multiple=True, default=["pal", "ntsc"])
def main(roms: Path, kernal: bool, videos: list[str]) -> None:
    for video in videos:
        measure(f"disk, {video}", Vice(None, video, roms, true_drive=True))
        measure(f"disk with a saved game, {video}", Vice(saved_session(), video, roms, true_drive=True), FILE_STEPS)
        measure(f"cartridge, {video}", Vice(build().cartridge, video, roms))
    if kernal:
        disk = Disk(build().disk)
        disk.delete(DRIVE_FILE)
        measure("disk, pal, KERNAL loading", Vice(bytes(disk), "pal", roms, true_drive=True, patience=900))


if __name__ == "__main__":
    main()
