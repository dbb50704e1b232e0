"""Reads the screen back as text, from the shapes in its cells.

A point is one character, which a big point has in its top left cell:

    . empty    + star point    X O black, white    # @ with a circle (last move)    B W with a triangle (atari)
    x o dead or crossed    b w territory    : ; shaded for Black, White    * circle    ! cross    = square (ko, neutral)
    % & black, white with a square    ^ triangle

A label of one character stands for its point, and so does one of two on a big point. `labels` has them all.

The points of 11x11 to 13x13 are a cell and a half wide, which text cannot show: they are read as small points, around
the same centre.
"""

from collections.abc import Callable, Iterable
from enum import Enum
from functools import cache
from itertools import product
from typing import NamedTuple

from microgo64.build import labels, layers
from microgo64.build.art import moved, read_sheet, to_bytes
from microgo64.build.characters import POOL_FIRST, fixed_shapes, furniture
from microgo64.build.glyphs import character_set, looks
from microgo64.build.schemes import WHITE

COLUMNS, CELLS = 40, 1000
SMALL, MEDIUM, BIG = range(3)
MULTICOLOUR = 8

Read = Callable[[str | int, int], bytes]
Shapes = tuple[bytes, ...]


class Kind(Enum):
    WORD = "a character of the font, or a blank"
    BAR = "the same, reversed"
    STONE = "a stone among words"
    POINT = "part of a point"
    PICTURE = "anything else"


class Label(NamedTuple):
    text: str
    stone: str  # X, O or nothing


_PLATE_MARKS = {"circle": "*#@", "triangle": "^BW", "cross": "!xo", "square": "=%&"}


def _reversed(shape: bytes) -> bytes:
    return bytes(line ^ 0xFF for line in shape)


@cache
def _fixed() -> dict[int, tuple[str, Kind]]:
    signs = {"solid": (" ", Kind.BAR), "rule": ("-", Kind.WORD), "ten": ("0", Kind.WORD)}
    signs |= {"disc": ("X", Kind.STONE), "ring": ("X", Kind.STONE)}
    font = {ord(sign): (sign, Kind.WORD) for sign in [" ", *read_sheet("font")]}
    return font | {code: signs.get(name, (" ", Kind.PICTURE)) for name, code in furniture().items()}


@cache
def _labels() -> dict[tuple[int, ...], dict[Shapes, tuple[str, Kind]]]:
    """The letters that are not fixed glyphs, by the offsets of the cells that they lie across."""
    font, plain = read_sheet("font"), dict[tuple[int, ...], dict[Shapes, tuple[str, Kind]]]()
    signs = {sign: font[sign] for sign in font if sign.isupper() or sign.isdigit()}
    for offsets, right, down in ((0, 1), 4, 0), ((0, 40), 0, 4), ((0, 1, 40, 41), 4, 4):
        plain[offsets] = {}
        for sign, picture in [*signs.items(), ("0", read_sheet("furniture")["ten"])]:
            shapes = tuple(to_bytes(moved(picture, right, down), at % 40, at // 40) for at in offsets)
            plain[offsets] |= {shapes: (sign, Kind.WORD), tuple(map(_reversed, shapes)): (sign, Kind.POINT)}
    bars = {(_reversed(fixed_shapes()[code]),): (sign, Kind.BAR) for code, (sign, _) in _fixed().items() if sign != " "}
    return {(0,): dict(bars.items()), **plain}


@cache
def _points(size: int, black_bits: int) -> dict[bytes, str]:
    """A medium point is known by its pixels, on any part of the grid, and the others by their top left cell."""
    grids = [layers.stacked(size, look, False, black_bits) for look, (_, sign) in looks("big").items() if sign in ".+"]
    points = {}
    for (look, (_, signs)), white in product(looks("big").items(), (False, True)):
        for under in [None, *grids] if size == MEDIUM and signs not in ".+" else [None]:
            lines = layers.stacked(size, look, white, black_bits, under)
            key = _medium_key(lines) if size == MEDIUM else bytes(line >> 8 for line in lines[:8])
            points[key] = (signs * 2)[white]
    return points


def _medium_key(lines: Iterable[int]) -> bytes:
    """The first four pixels of each line: a shared cell may lack some of the fifth."""
    return bytes(line >> 8 & 0xFF for line in lines)


@cache
def _fine_points(size: int, white: bool) -> dict[bytes, str]:
    """The bitmap's points by their top left cell."""
    glyphs = character_set()
    codes = glyphs.tables["top_left_looks" if size == BIG else "small_looks"]
    return {glyphs.shapes[code]: glyphs.meanings[code][white] for code in codes}


@cache
def _fine_codes() -> dict[bytes, int]:
    shapes = character_set().shapes
    return {shapes[code]: code for code in sorted(_fixed(), key=lambda code: code >= ord(" "))}


class Screen:
    """One moment of the screen: for each of its cells a sign, a kind and a colour."""

    def __init__(self, read: Read, colours: bytes, bitmap: bool) -> None:
        self._read, self.colours = read, colours
        self.table, self.wood, _, self._black_bits = read("scheme", 4)
        self._size = read("point_size", 1)[0]
        self._pairs = read("bitmap::colours", CELLS) if bitmap else b""
        self._pixels = read("bitmap::pixels", 8 * CELLS) if bitmap else read("GLYPH_BASE", 8 * 256)
        self._codes = bytes(map(self._code, range(CELLS))) if bitmap else read("SCREEN_BASE", CELLS)
        fixed, picture = _fixed(), (" ", Kind.PICTURE)
        seen = [fixed.get(code, picture) for code in self._codes]
        self.signs, self.kinds = [sign for sign, _ in seen], [kind for _, kind in seen]
        for at, code in enumerate(self._codes):
            if code not in fixed:
                if self.kinds[at] is Kind.PICTURE:
                    self._recognise(at)
            elif self.kinds[at] is not Kind.WORD:
                self._read_furniture(at, code)
        self.labels: dict[tuple[int, int], Label] = {}
        self._plates: dict[tuple[int, int], str] = {}
        self._read_labels()
        if self._size == MEDIUM:
            self._gather_medium_points()

    def lines(self) -> list[str]:
        text = "".join(self.signs)
        return [text[start : start + COLUMNS] for start in range(0, CELLS, COLUMNS)]

    def _shape(self, at: int) -> bytes:
        start = 8 * (at % CELLS if self._pairs else self._codes[at % CELLS])
        return self._pixels[start : start + 8]

    def _code(self, at: int) -> int:
        """The fixed glyph that a cell of the bitmap shows on the table, or else POOL_FIRST."""
        ink, paper = divmod(self._pairs[at], 16)
        if paper != self.table:
            return POOL_FIRST
        return ord(" ") if ink == paper else _fine_codes().get(self._shape(at), POOL_FIRST)

    def _put(self, at: int, offsets: tuple[int, ...], sign: str, kind: Kind) -> None:
        self.signs[at] = sign
        for offset in offsets:
            self.kinds[(at + offset) % CELLS] = kind

    def _recognise(self, at: int) -> None:
        shape = self._shape(at)
        if not self._pairs:
            wooden, points = bool(self.colours[at] & MULTICOLOUR), _points(self._size, self._black_bits)
        else:
            ink, paper = divmod(self._pairs[at], 16)
            wooden, points = paper == self.wood, _fine_points(self._size, ink == WHITE)
            if not wooden and paper != self.table:
                sign = " " if ink == paper else _fixed()[_fine_codes().get(shape, ord(" "))][0]
                return self._put(at, (0,), sign, Kind.BAR)
        if not wooden:
            for offsets, letters in _labels().items():
                if found := letters.get(tuple(self._shape(at + offset) for offset in offsets)):
                    return self._put(at, offsets, *found)
        elif shape in points:
            return self._put(at, (0, 1, 40, 41) if self._size == BIG else (0,), points[shape], Kind.POINT)
        return None

    def _read_furniture(self, at: int, code: int) -> None:
        names = furniture()
        if code in (names["disc"], names["ring"]):
            colour = self.colours[at] if code == names["disc"] else self.table
            self._put(at, (0,), "O" if colour == WHITE else "X", Kind.STONE)
        elif code == names["margin"]:  # too thin to part a number from its row
            for cell in range(at, max(at - 2, at - at % COLUMNS), -1):
                self.signs[cell], self.signs[cell - 1] = self.signs[cell - 1], " "

    def _read_labels(self) -> None:
        """Look for what asm/ui/labels.s draws, on the points that are marked."""
        size, (left, top), side = self._read("go_size", 1)[0], self._read("grid_left", 2), self._size + 2
        if self._read("board_big", 1)[0] != (self._size == BIG):  # the board is not on the screen
            return
        for index, state in enumerate(self._read("point_states", 19 * 19)):
            (y, x), stone = divmod(index, 19), state & 3
            if state < 4 or stone == 3 or max(x, y) >= size:
                continue
            at = COLUMNS * ((top + side * y + 1) // 2) + (left + side * x + 1) // 2
            offsets = (0, 40, 1, 41) if self._size == BIG else (0,)
            if self._size != BIG:
                shapes = labels.on_plates(stone, self.table)
            else:
                shapes = labels.on_big_points(stone, None if self._pairs else self._black_bits)
            if text := shapes.get(b"".join(self._shape(at + offset) for offset in offsets)):
                if text in _PLATE_MARKS:
                    sign = _PLATE_MARKS[text][stone]
                else:
                    self.labels[x, y] = Label(text, " XO"[stone].strip())
                    sign = text[0] if len(text) == 1 or self._size == BIG or not stone else " XO"[stone]
                    if self._size == BIG:
                        self.signs[at + 1], self.signs[at + 40], self.signs[at + 41] = text[1:] or " ", " ", " "
                self._plates[left + side * x, top + side * y] = sign
                self._put(at, offsets, sign, Kind.POINT)

    def _gather_medium_points(self) -> None:
        size, left, top = self._read("go_size", 1)[0], *self._read("board_left", 2)
        grid_left, grid_top = self._read("grid_left", 2)
        slab_left, slab_top, slab_right, slab_bottom = self._read("slab_left", 4)
        places = product(range(size), repeat=2)
        points = {(x, y): self._medium_point(grid_left + 3 * x, grid_top + 3 * y) for x, y in places}
        lines = self.lines()
        letters = lines[slab_top - 1][:slab_right].replace(" ", "")
        numbers = " ".join(line[:slab_left] for line in lines[slab_top:slab_bottom]).split()
        for row in range(slab_bottom + 1):
            self.signs[COLUMNS * row : COLUMNS * row + slab_right] = " " * slab_right
            self.kinds[COLUMNS * row : COLUMNS * row + slab_right] = [Kind.WORD] * slab_right
        corner = COLUMNS * top + left
        self.signs[corner - COLUMNS : corner - COLUMNS + len(letters)] = letters
        for y, number in enumerate(numbers[:size]):
            self.signs[corner + COLUMNS * y - len(number) : corner + COLUMNS * y] = number
        for (x, y), sign in points.items():
            self._put(corner + COLUMNS * y + x, (0,), sign, Kind.POINT)

    def _medium_point(self, x: int, y: int) -> str:
        """The sign of the point whose corner is at this half cell."""
        if (x, y) in self._plates:
            return self._plates[x, y]
        own = COLUMNS * ((y + 1) // 2) + (x + 1) // 2
        if self.kinds[own] is Kind.BAR:
            return self.signs[own]
        at = COLUMNS * (y // 2) + x // 2
        lefts, rights = (self._shape(at + side) + self._shape(at + side + COLUMNS) for side in (0, 1))
        first = 4 * (y % 2)
        lines = ((lefts[line] << 8 | rights[line]) << 4 * (x % 2) for line in range(first, first + 12))
        return _points(MEDIUM, self._black_bits).get(_medium_key(lines), " ")
