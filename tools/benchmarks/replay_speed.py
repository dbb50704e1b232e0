"""C64 time of the replay screen's steps and jumps, from the key to the finished picture.

Usage: python -m tools.benchmarks.replay_speed [--edition E] SGF... (only 19x19 games of 300 moves or more are used)
"""

from dataclasses import replace
from pathlib import Path
from statistics import fmean

import click

from microgo64.build import build
from microgo64.commands import edition_option
from microgo64.machine.c64 import Machine
from microgo64.machine.game import PAL_CYCLES_A_SECOND
from microgo64.sgf import read_sgf_file, write_sgf

MOVES = 300


def seconds(machine: Machine, key: str) -> float:
    start = machine.cycles
    machine.press(key)
    machine.run_until("dispatch_key")
    machine.run_until("wait_key")
    taken = machine.cycles - start
    machine.run_until_idle()
    return taken / PAL_CYCLES_A_SECOND


@click.command()
@click.argument("files", nargs=-1, required=True, type=Path)
@edition_option
def main(files: tuple[Path, ...], edition: str) -> None:
    title = Machine.boot(seed=1, edition=edition, disk=build().disk)
    times: dict[str, list[float]] = {"step back": [], "step forward": [], "jump to the start": [], "to the end": []}
    back, forward, to_start, to_end = times.values()
    for record in map(read_sgf_file, files):
        if record.size != 19 or len(record.moves) < MOVES:
            continue
        machine = title.copy()
        machine.drive.add("GAME.SGF", write_sgf(replace(record, moves=record.moves[:MOVES])))
        machine.type("O{RETURN}X")  # X closes the remarks, if there are any
        to_start.append(seconds(machine, "B"))
        to_end.append(seconds(machine, "E"))
        back += [seconds(machine, "{LEFT}") for _ in range(MOVES)]
        forward += [seconds(machine, "{RIGHT}") for _ in range(MOVES)]
    click.echo(f"{len(to_end)} games")
    for subject, taken in times.items():
        if taken:
            most = sorted(taken)[len(taken) * 99 // 100]
            click.echo(f"{subject:<18} mean {fmean(taken):.3f} s, 99% {most:.3f} s, longest {max(taken):.3f} s")


if __name__ == "__main__":
    main()
