"""Cycles a byte that the C64's reader takes on hostile SGF files, without the drive.

Usage: python -m tools.benchmarks.c64_sgf_speed [BYTES...]
"""

import click

from tools.c64_reader import FedReader

# The middle part is repeated. None is refused early, so each is read to its end.
SHAPES = {
    "one comment": (b"(;C[", b"words and ", b"])"),
    "nesting": (b"(;SZ[9]", b"(;", b"B[aa])"),
    "details of the root": (b"(;", b"DT[2020-01-02]", b")"),
    "a name that is not ASCII": (b"(;PB[", "é碁".encode(), b"])"),
    "brackets that make it look far ahead": (b"(;C[", b"]" + b"x" * 190 + b".", b"])"),
    "the whole board set up, over and over": (b"(;AB", b"[aa:ss]", b")"),
}


def cycles_a_byte(reader: FedReader, shape: str, size: int) -> float:
    head, middle, tail = SHAPES[shape]
    outcome = reader.read(head, middle, size // len(middle), tail)
    if outcome.carry:
        raise click.ClickException(f"{shape}: refused")
    return outcome.cycles / size


@click.command(help=__doc__)
@click.argument("sizes", type=int, nargs=-1)
def main(sizes: tuple[int, ...]) -> None:
    reader, sizes = FedReader(), sizes or (50_000, 500_000, 5_000_000)
    click.echo(f"{'':40}" + "".join(f"{size:12,}" for size in sizes))
    for shape in SHAPES:
        click.echo(f"{shape:40}" + "".join(f"{cycles_a_byte(reader, shape, size):12,.0f}" for size in sizes))


if __name__ == "__main__":
    main()
