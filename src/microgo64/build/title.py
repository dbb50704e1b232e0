"""Turns content/art/title.png into a hires bitmap and its colours. The file's palette indices are the C64's colours."""

from functools import cache

from PIL import Image

from microgo64.build.errors import BuildError
from microgo64.build.paths import CONTENT

PICTURE = CONTENT / "art" / "title.png"
WIDTH, HEIGHT = 320, 160


@cache
def _convert() -> tuple[bytes, bytes]:
    with Image.open(PICTURE) as image:
        pixels = image.tobytes()
        if image.mode != "P" or image.size != (WIDTH, HEIGHT) or max(pixels) > 15:
            raise BuildError(f"{PICTURE}: expected {WIDTH}x{HEIGHT} pixels with a palette of 16 colours")
    bits, inks = bytearray(), bytearray()
    for top in range(0, HEIGHT, 8):
        for left in range(0, WIDTH, 8):
            rows = [pixels[(top + y) * WIDTH + left :][:8] for y in range(8)]
            used = sorted(set(b"".join(rows)))
            if len(used) > 2:
                raise BuildError(f"{PICTURE}: the cell at {left}, {top} has more than two colours")
            inks.append(used[-1] << 4 | used[0])
            bits.extend(sum(0x80 >> x for x in range(8) if row[x] != used[0]) for row in rows)
    return bytes(bits), bytes(inks)


def bitmap() -> bytes:
    return _convert()[0]


def colours() -> bytes:
    return _convert()[1]
