"""The endurance benchmark: `monkey` and `games`. A fault is printed with the seed that gives it again."""

import math
import random
import sys
from collections import Counter
from collections.abc import Callable
from itertools import product

import click

from microgo64.build import EASYFLASH, build
from microgo64.commands import core_option
from microgo64.emulator.errors import MachineError
from microgo64.emulator.hardware import VIDEO
from microgo64.machine.c64 import Machine
from microgo64.machine.endurance import SESSION_EVENTS, Monkey, computer_game

STRENGTH_SHARES = {"gentle": 60, "quick": 37, "normal": 2.5, "deep": 0.5}
first_option = click.option("--first", default=0, help="The first seed.")


@click.group()
def main() -> None:
    """Run the program until something breaks."""


def endure(seeds: range, core: str | None, trial: Callable[[Machine, int], dict[str, int]]) -> None:
    """Run a trial for each seed, from each of the three images on PAL and NTSC machines, and print the totals."""
    disk = build().disk
    images = [disk, build().cartridge, build(EASYFLASH).cartridge]
    starts = [
        Machine.boot(image, core, video=video, ram_seed=ram_seed, disk=disk)
        for ram_seed, (video, image) in enumerate(product(VIDEO, images), 1)
    ]
    totals, deepest = Counter({"faults": 0}), 0
    with click.progressbar(seeds, file=sys.stderr) as progress:
        for seed in progress:
            machine = starts[seed % len(starts)].copy()
            try:
                totals.update(trial(machine, seed))
            except MachineError as error:
                totals["faults"] += 1
                click.echo(f"seed {seed}: {error}\n{machine.text()}")
            deepest = max(deepest, machine.deepest_stack)
    click.echo(", ".join(f"{count:,} {name}" for name, count in totals.items()) + f"; deepest stack {deepest} bytes")
    raise SystemExit(totals["faults"] > 0)


@main.command()
@click.option("--events", default=1_000_000, help=f"Key, joystick and mouse events, in sessions of {SESSION_EVENTS}.")
@first_option
@core_option
def monkey(events: int, first: int, core: str | None) -> None:
    """Press keys at random, on every screen, while the drive misbehaves."""

    def session(machine: Machine, seed: int) -> dict[str, int]:
        animal = Monkey(machine, seed)
        animal.run()
        return {"events": animal.events}

    endure(range(first, first + math.ceil(events / SESSION_EVENTS)), core, session)


@main.command()
@click.option("--games", "count", default=1000)
@first_option
@core_option
def games(count: int, first: int, core: str | None) -> None:
    """Let the computer play itself, at every level and under every rule set."""

    def game(machine: Machine, seed: int) -> dict[str, int]:
        names = list(STRENGTH_SHARES)
        strength = random.Random(seed).choices(names, list(STRENGTH_SHARES.values()))[0]
        return {"games": 1, "moves": computer_game(machine, seed, names.index(strength)), strength: 1}

    endure(range(first, first + count), core, game)


if __name__ == "__main__":
    main()
