"""How long the engine may take over a move, for whoever plays it on a clock. Seconds are those of a PAL C64."""

import math
from collections.abc import Callable
from functools import partial

from microgo64.build.product import DISK, EASYFLASH
from microgo64.reference.engine import named_strength
from microgo64.reference.engine.board import SIZES

# The longest move on 9x9, rounded up: for deep, six times normal's. A move's time grows with the board's area.
# See tools/benchmarks/longest_moves.py.
LONGEST_SECONDS = {
    DISK: {"gentle": 1.9, "quick": 1.9, "normal": 10.0, "deep": 60.0},
    EASYFLASH: {"gentle": 1.7, "quick": 1.7, "normal": 8.0, "deep": 48.0},
}


def longest_move(strength: str, size: int, edition: str) -> float:
    return LONGEST_SECONDS[edition][named_strength(strength)] * size**2 / 81


def includes(edition: str) -> dict[str, Callable[[], str | bytes]]:
    return {"move_times.inc": partial(source, edition)}


def source(edition: str) -> str:
    """The whole seconds of the two slow strengths, by size. The clock allows no move more than a byte of them."""
    rows = {
        name: [min(255, math.ceil(longest_move(name, size, edition))) for size in SIZES] for name in ("normal", "deep")
    }
    return "".join(f"{name}_seconds: .byte {', '.join(map(str, row))}\n" for name, row in rows.items())
