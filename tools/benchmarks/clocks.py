"""How far the players' clocks drift from the machine's own time in VICE, while two computers play.

Usage: python -m tools.benchmarks.clocks [--minutes N]

The machine's time is its count of cycles. When a game ends before the time is up, the shorter time is reported.
"""

import click

from microgo64.build import EDITIONS, build
from microgo64.machine.vice import Vice

HOUR_EACH = "{UP*3}{RETURN}{RIGHT}{DOWN}{RIGHT*8}"  # from the options' first row: absolute, 60 minutes
FRAMES_A_LOOK = 500


def spent(c64: Vice) -> float:
    """Both players' seconds together, less a constant."""
    low, high, parts = (c64.read(name, 2) for name in ("clock_seconds_low", "clock_seconds_high", "clock_spent"))
    return sum(parts) / c64.symbols["CLOCK_RATE"] - sum(low) - 256 * sum(high)


@click.command(help=__doc__)
@click.option("--minutes", default=10, show_default=True)
def main(minutes: int) -> None:
    for edition in EDITIONS:
        for video in "pal", "ntsc":
            with Vice(build(edition).cartridge, video, seed=1) as c64:
                c64.type(f"L{HOUR_EACH}L{{UP*8}}{{RIGHT*4}}L4")  # on 13x13
                c64.press("C")
                c64.run_frames(FRAMES_A_LOOK)
                start, before, passed, counted = c64.cycles, spent(c64), 0.0, 0.0
                while passed < 60 * minutes:
                    c64.run_frames(FRAMES_A_LOOK)
                    if not c64.peek("clock_running"):
                        break
                    passed, counted = (c64.cycles - start) / c64.hertz, spent(c64) - before
                moves = c64.peek_word("go_number")
                click.echo(f"{edition}, {video}: {counted:.2f} s on the clocks in {passed:.2f} s and {moves} moves")


if __name__ == "__main__":
    main()
