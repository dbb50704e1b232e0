"""C64 time of the replay screen's steps and jumps, from the key to the finished picture.

Usage: python -m tools.benchmarks.replay_speed [--edition E] SGF...

Only 19x19 games are used: those of 300 moves or more for steps and jumps, and any for its variations.
"""

from dataclasses import replace
from pathlib import Path
from statistics import fmean

import click

from microgo64.build import build
from microgo64.commands import edition_option
from microgo64.machine import records
from microgo64.machine.c64 import Machine
from microgo64.machine.game import PAL_CYCLES_A_SECOND
from microgo64.sgf import read_sgf_file, write_sgf
from microgo64.sgf.convert import for_c64

MOVES = 300


def seconds(machine: Machine, key: str) -> float:
    start = machine.cycles
    machine.press(key)
    machine.run_until("dispatch_key")
    machine.run_until("wait_key")
    taken = machine.cycles - start
    machine.run_until_idle()
    return taken / PAL_CYCLES_A_SECOND


def branching(machine: Machine, path: Path) -> list[float]:
    """Into the second variation at each node of a 19x19 game's main line that has one, and back out."""
    machine.type("CC4")
    records.open_game(machine, for_c64(path.read_bytes())[0])
    machine.type("RB")
    taken = []
    while machine.peek("go_size") == 19 and (children := machine.peek("replay_overlay::fork_count")):
        if children > 1:
            taken += [seconds(machine, "2"), seconds(machine, "{LEFT}")]
        machine.type("{RIGHT}")
        if machine.peek("replay_overlay::stuck"):
            break
    return taken


@click.command()
@click.argument("files", nargs=-1, required=True, type=Path)
@edition_option
def main(files: tuple[Path, ...], edition: str) -> None:
    title = Machine.boot(seed=1, edition=edition, disk=build().disk)
    into_variations: list[float] = []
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
    for path in files:
        into_variations += branching(title.copy(), path)
    click.echo(f"{len(to_end)} games, {len(into_variations) // 2} variations")
    for subject, taken in (times | {"variation, in, out": into_variations}).items():
        if taken:
            most = sorted(taken)[len(taken) * 99 // 100]
            click.echo(f"{subject:<18} mean {fmean(taken):.3f} s, 99% {most:.3f} s, longest {max(taken):.3f} s")


if __name__ == "__main__":
    main()
