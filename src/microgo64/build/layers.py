"""The multicolour points: each look is a stack of one-colour layers from content/art/layers.

asm/ui/screen/layers.s stacks them as it draws. `stacked` does the same, so that a screen can be read back as text.
"""

from enum import IntEnum
from functools import cache

from microgo64.build.art import read_sheet, to_bytes
from microgo64.build.glyphs import looks

SHEETS = ("small", "medium", "big")
"""By size of point. The side of a point is two, three or four half cells."""

WOOD_BITS, LINE_BITS, WHITE_BITS = 0x55, 0xAA, 0xFF


class Ink(IntEnum):
    OWN = 1  # black or white, as the point is painted
    OTHER = 2
    LINES = 3


Layer = tuple[str, Ink]


def _lines(across: int, down: int) -> list[Layer]:
    arms = {"left": across > 0, "right": across < 2, "up": down > 0, "down": down < 2}
    return [(arm, Ink.LINES) for arm, there in arms.items() if there]


_STONE: list[Layer] = [("shadow", Ink.LINES), ("disc", Ink.OWN)]
STACKS: dict[str, list[Layer]] = {
    **{f"GRID_{3 * down + across}": _lines(across, down) for down in range(3) for across in range(3)},
    "STAR": [*_lines(1, 1), ("star", Ink.OWN)],
    "BLACK": [*_STONE, ("glint", Ink.OTHER)],
    "WHITE": _STONE,
    "CIRCLED": [*_STONE, ("spot", Ink.OTHER)],
    "TRIANGLED": [*_STONE, ("triangle", Ink.OTHER)],
    "CROSSED": [*_STONE, ("cross", Ink.OTHER)],
    "SQUARED": [*_STONE, ("block", Ink.OTHER)],
    **{name.upper(): [(name, Ink.OWN)] for name in ("ghost", "circle", "triangle", "cross", "square", "area", "shade")},
}


@cache
def _rows(size: int) -> dict[str, bytes]:
    """Return each layer's rows, a bit for each pixel."""
    sheet = read_sheet(f"layers/{SHEETS[size]}")
    return {name: to_bytes(sheet[name], height=4 * (size + 2)) for name in sorted(sheet)}


def stacked(size: int, look: str, white: bool, black_bits: int, under: list[int] | None = None) -> list[int]:
    """Return a point's rows as 16 bits each, from the left: a look on bare wood, or on other rows."""
    own, other = (WHITE_BITS, black_bits) if white else (black_bits, WHITE_BITS)
    rows = list(under or [0x101 * WOOD_BITS] * 4 * (size + 2))
    for name, ink in STACKS[look]:
        bits = 0x101 * (own, other, LINE_BITS)[ink - 1]
        for y, row in enumerate(_rows(size)[name]):
            mask = 3 * int(f"{row:b}", 4)
            rows[y] = rows[y] & ~mask | bits & mask
    return rows


def source() -> str:
    """Return the stacks and the layers as assembly."""
    names = list(_rows(0))
    stacks = [[4 * names.index(name) + ink for name, ink in STACKS[look]] + [0] for look in looks("big")]
    tables = {
        "stack_starts": [sum(map(len, stacks[:look])) for look in range(len(stacks))],
        "stacks": [layer for stack in stacks for layer in stack],
    }
    for size, sheet in enumerate(SHEETS):
        starts, pictures = [], list[int]()
        for rows in _rows(size).values():
            starts.append(len(names) + len(pictures))
            drawn = rows.strip(b"\0") or b"\0"
            pictures += [rows.index(drawn) << 4 | len(drawn) - 1, *drawn]
        tables[f"{sheet}_layers"] = starts + pictures
    return "".join(f"{name}: .byte {', '.join(map(str, values))}\n" for name, values in tables.items())
