"""Reads the pictures under content/art.

A line that starts with ':' names pictures that stand side by side, and the indented lines under it draw them: '#' for
a set pixel, '.' for a clear one. A line that starts with ';' is a comment.
"""

from functools import cache

from microgo64.build.errors import BuildError
from microgo64.build.paths import CONTENT

Picture = frozenset[tuple[int, int]]
"""The set pixels, as (x, y)."""


@cache
def read_sheet(name: str) -> dict[str, Picture]:
    """Return the pictures of content/art/NAME.txt by name."""
    path = CONTENT / "art" / f"{name}.txt"
    pictures: dict[str, set[tuple[int, int]]] = {}
    names: list[str] = []
    y = 0
    for number, line in enumerate(path.read_text(encoding="ascii").splitlines(), 1):
        if line.startswith(":"):
            names, y = line[1:].split(), 0
            pictures.update({name: set() for name in names})
        elif line.startswith(" "):
            rows = line.split()
            if len(rows) != len(names) or set(line) - set(" .#"):
                raise BuildError(f"{path}:{number}: expected {len(names)} runs of '#' and '.'")
            for picture, row in zip(names, rows, strict=True):
                pictures[picture].update((x, y) for x, pixel in enumerate(row) if pixel == "#")
            y += 1
    return {name: frozenset(pixels) for name, pixels in pictures.items()}


def moved(picture: Picture, right: int, down: int) -> Picture:
    return frozenset((x + right, y + down) for x, y in picture)


def to_bytes(picture: Picture, column: int = 0, row: int = 0, width: int = 1, height: int = 8) -> bytes:
    """Return a part of the picture as the video chip reads it: `height` lines of `width` bytes from that cell on."""
    return bytes(
        sum(0x80 >> x for x in range(8) if (8 * (column + byte) + x, 8 * row + y) in picture)
        for y in range(height)
        for byte in range(width)
    )
