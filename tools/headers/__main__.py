"""List the routines whose headers are not true.

Usage: python -m tools.headers
"""

import click

from microgo64.build import build
from microgo64.build.paths import ASM
from tools.headers.check import Checker


@click.command(help=__doc__)
def main() -> None:
    faults: dict[str, None] = {}
    for edition, product in build().editions.items():
        checker = Checker(product.rooms.values(), ASM)
        faults |= dict.fromkeys(found := [f"asm/{fault}" for fault in checker.faults()])
        click.echo(f"{edition}: {len(checker.routines)} routines, {len(found)} faults")
    click.echo("\n".join(faults))
    raise SystemExit(bool(faults))


main()
