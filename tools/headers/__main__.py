"""List the routines whose headers are not true.

Usage: python -m tools.headers
"""

import click

from microgo64.build import build
from microgo64.build.paths import ASM
from tools.headers.check import Checker


@click.command(help=__doc__)
def main() -> None:
    checker = Checker(build().rooms.values(), ASM)
    faults = checker.faults()
    for fault in faults:
        click.echo(f"asm/{fault}")
    click.echo(f"{len(checker.routines)} routines, {len(faults)} faults")
    raise SystemExit(bool(faults))


main()
