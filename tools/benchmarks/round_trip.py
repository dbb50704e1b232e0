"""Open every SGF file of a folder on the C64 and save it, and compare the two as sgfmill reads them.

Usage: python -m tools.benchmarks.round_trip [--edition E] FOLDER

Each game of a collection counts by itself.
"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click
from sgfmill import sgf_grammar

from microgo64.build.d64 import Disk
from microgo64.commands import edition_option
from microgo64.errors import UserError
from microgo64.machine import records
from microgo64.machine.c64 import Machine

Outline = list[tuple[dict[str, list[bytes]], int]]
"""Each node in the file's order: its properties, and how many children it has."""


def outlines(data: bytes) -> list[Outline]:
    """Every game, by sgfmill's parser alone, with each value byte for byte. Raises ValueError."""
    return [list(_nodes(game)) for game in sgf_grammar.parse_sgf_collection(data)]


def _nodes(game: sgf_grammar.Coarse_game_tree) -> Iterator[tuple[dict[str, list[bytes]], int]]:
    waiting = [game]
    while waiting:
        branch = waiting.pop()
        for node in branch.sequence:
            passes = {name: [b""] for name in "BW" if node.get(name) == [b"tt"]}  # sgfmill reads both as None
            yield node | passes, len(branch.children) if node is branch.sequence[-1] else 1
        waiting += reversed(branch.children)


def difference(before: Outline, after: Outline) -> str:
    for number, ((old, old_children), (new, new_children)) in enumerate(zip(before, after, strict=False)):
        for name in sorted(old.keys() | new.keys()):
            if old.get(name) != new.get(name):
                return f"node {number}: {name} was {old.get(name)!s:.60} and is {new.get(name)!s:.60}"
        if old_children != new_children:
            return f"node {number} had {old_children} children and has {new_children}"
    return ""


def outcomes(booted: Machine, data: bytes) -> Iterator[tuple[str, str]]:
    """What becomes of each game of a file, with any details."""
    try:
        games = outlines(data)
    except ValueError as error:
        yield "not read by sgfmill", str(error)
        return
    for number, before in enumerate(games, 1):
        machine = booted.copy()
        try:
            left_out = records.open_game(machine, data, number)
        except UserError as error:
            yield "refused", str(error)
            continue
        if left_out:
            yield "opened in part, with a warning", left_out[0]
        elif changed := difference(before, *outlines(records.saved_game(machine))):
            yield "different", changed
        else:
            yield "the same", ""


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@edition_option
def main(folder: Path, edition: str) -> None:
    booted, counts = Machine.boot(edition=edition, disk=bytes(Disk.blank())), Counter[str]()
    booted.type("CC4")
    paths = sorted(folder.rglob("*.sgf"))
    for path in paths:
        for outcome, details in outcomes(booted, path.read_bytes()):
            counts[outcome] += 1
            if details:
                click.echo(f"  {path.name}: {outcome}: {details}")
    click.echo(f"{len(paths)} files: " + ", ".join(f"{count} {outcome}" for outcome, count in counts.most_common()))


if __name__ == "__main__":
    main()
