"""Reads the pictures under content/art.

A line that starts with ':' names pictures that stand side by side, and the indented lines under it draw them: '#' for
a set pixel, '.' for a clear one. A picture that also has 'o' or '-' is multicolour: each sign is a pair of bits.
A line that starts with ';' is a comment.
"""

from functools import cache

from microgo64.build.errors import BuildError
from microgo64.build.paths import CONTENT

Picture = frozenset[tuple[int, int]]
"""The set pixels, as (x, y)."""

_BIT_PAIRS = str.maketrans({".": "..", "o": ".#", "-": "#.", "#": "##"})


@cache
def read_sheet(name: str) -> dict[str, Picture]:
    """Return the pictures of content/art/NAME.txt by name."""
    path = CONTENT / "art" / f"{name}.txt"
    pictures: dict[str, list[str]] = {}
    names: list[str] = []
    for number, line in enumerate(path.read_text(encoding="ascii").splitlines(), 1):
        if line.startswith(":"):
            names = line[1:].split()
            pictures.update({name: [] for name in names})
        elif line.startswith(" "):
            rows = line.split()
            if len(rows) != len(names) or set(line) - set(" .#o-"):
                raise BuildError(f"{path}:{number}: expected {len(names)} runs of '#' and '.'")
            for picture, row in zip(names, rows, strict=True):
                pictures[picture].append(row)
    return {name: _pixels(rows) for name, rows in pictures.items()}


def _pixels(rows: list[str]) -> Picture:
    if set("".join(rows)) & set("o-"):
        rows = [row.translate(_BIT_PAIRS) for row in rows]
    return frozenset((x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel == "#")


def moved(picture: Picture, right: int, down: int) -> Picture:
    return frozenset((x + right, y + down) for x, y in picture)


def to_bytes(picture: Picture, column: int = 0, row: int = 0, width: int = 1, height: int = 8) -> bytes:
    """Return a part of the picture as the video chip reads it: `height` lines of `width` bytes from that cell on."""
    return bytes(
        sum(0x80 >> x for x in range(8) if (8 * (column + byte) + x, 8 * row + y) in picture)
        for y in range(height)
        for byte in range(width)
    )
