"""The shapes of labels on the board, from content/art/labels.txt.

asm/ui/labels.s puts them together as it draws. `on_plates` and `on_big_points` do the same, so that a screen can be
read back as text. A stone is 0 for none, 1 for black and 2 for white.
"""

from functools import cache
from itertools import product

from microgo64.build import layers
from microgo64.build.art import read_sheet, to_bytes
from microgo64.build.characters import fixed_shapes
from microgo64.build.glyphs import looks

MARKS = ("circle", "triangle", "cross", "square")
"""In the order of MARK_CIRCLE and those after it."""

_STRETCHED = (0, 1, 1, 2, 3, 3, 4)
_BIG = layers.SHEETS.index("big")


@cache
def _narrow_font() -> dict[str, bytes]:
    return {name: to_bytes(picture, height=5) for name, picture in read_sheet("labels").items() if name not in MARKS}


def _disc() -> bytes:
    picture = looks("big")["BLACK"][0] | looks("big")["WHITE"][0]
    return to_bytes(picture, height=16) + to_bytes(picture, column=1, height=16)


def source() -> str:
    """Return the narrow letters, the marks and a big stone as macros, since not every edition needs each."""
    tables = {
        "narrow_names": "".join(_narrow_font()).encode(),
        "narrow_shapes": b"".join(_narrow_font().values()),
        "plate_marks": b"".join(to_bytes(read_sheet("labels")[mark]) for mark in MARKS),
        "big_disc": _disc(),
    }
    return "".join(
        f".macro {name}_bytes\n.byte {', '.join(map(str, values))}\n.endmacro\n" for name, values in tables.items()
    )


def _pairs() -> list[str]:
    return ["".join(pair) for pair in product(_narrow_font(), repeat=2)]


def _narrow(text: str) -> list[int]:
    font = _narrow_font()
    if len(text) == 1:
        return [line >> 2 for line in font[text]]
    return [left | right >> 4 for left, right in zip(font[text[0]], font[text[1]], strict=True)]


@cache
def on_plates(stone: int, table: int) -> dict[bytes, str]:
    """Return the labels and the marks of a small or a medium point, by the shape of its cell."""
    shapes = {sign: fixed_shapes()[ord(sign)] for sign in read_sheet("font")}
    shapes |= {pair: bytes([0, *_narrow(pair), 0, 0]) for pair in _pairs()}
    shapes |= {mark: to_bytes(read_sheet("labels")[mark]) for mark in MARKS}
    plate = bytes(8) if stone - 1 == table else b"\x7e" + b"\xff" * 6 + b"\x7e" if stone else b"\xff" * 8
    return {bytes(map(int.__xor__, shape, plate)): text for text, shape in shapes.items()}


def _wide(text: str) -> bytes:
    first, *rest = (fixed_shapes()[ord(sign)] for sign in text)
    if rest:
        sides = first, bytes(line << text[1].isdigit() & 0xFF for line in rest[0])
    else:
        sides = bytes(line >> 4 for line in first), bytes(line << 4 & 0xFF for line in first)
    return b"".join(bytes(4) + side + bytes(4) for side in sides)


@cache
def on_big_points(stone: int, black_bits: int | None) -> dict[bytes, str]:
    """Return the labels of a big point by its left cells and then its right ones. A bitmap has no `black_bits`."""
    if not stone or black_bits is None:
        under = _disc() if stone else b"\xff" * 32
        texts = [*read_sheet("font"), *_pairs()]
        return {bytes(back & ~ink for back, ink in zip(under, _wide(text), strict=True)): text for text in texts}
    plain = layers.stacked(_BIG, "WHITE", stone == 2, black_bits)
    ink, found = 0x101 * (black_bits if stone == 2 else layers.WHITE_BITS), {}
    for text in [*_narrow_font(), *_pairs()]:
        rows, lines = list(plain), _narrow(text)
        for y, line in enumerate(_STRETCHED, 4):
            mask = 3 * int(f"{lines[line]:b}", 4)
            rows[y] = rows[y] & ~mask | ink & mask
        found[bytes(row >> 8 for row in rows) + bytes(row & 0xFF for row in rows)] = text
    return found
