"""Builds the character set from content/art, and reads a screen of it back as text.

The background colour is the wood. Lines and stones are set pixels; text is clear pixels in a cell that has the
table's colour. Codes 32 to 122 are ASCII, as far as the font goes.

As text, a point is one character, which a big point has in its top left cell:

    . empty    + star point    X O black, white    # @ with a circle (last move)    B W with a triangle (atari)
    x o dead or crossed    b w territory    : ; shaded for Black, White    * circle    ! cross    = square (ko, neutral)
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

from microgo64.build.art import Picture, moved, read_sheet, to_bytes
from microgo64.build.errors import BuildError
from microgo64.reference.board import COLUMN_LETTERS

LARGEST_BIG_BOARD = 10
WHITE = 1
_NOTHING: Picture = frozenset()
_CELL: Picture = frozenset((x, y) for x in range(8) for y in range(8))


@dataclass
class Glyphs:
    """The glyphs by code, with their meanings: two characters, for a black cell and for a white one."""

    shapes: dict[int, bytes] = field(default_factory=dict)
    meanings: dict[int, str] = field(default_factory=dict)
    constants: dict[str, int] = field(default_factory=dict)
    tables: dict[str, list[int]] = field(default_factory=dict)

    def add(self, picture: Picture, meaning: str = " ", column: int = 0, row: int = 0) -> int:
        """Return the code of one cell of the picture, which is new unless an equal glyph exists."""
        shape, meaning = to_bytes(picture, column, row), (meaning * 2)[:2]
        for code, known in self.shapes.items():
            if known == shape and self.meanings[code] == meaning:
                return code
        # The last glyph's place holds the processor's vectors.
        free: list[int] = [code for code in (*range(123, 255), *range(123)) if code not in self.shapes]
        if not free:
            raise BuildError("content/art: the pictures need more than 255 glyphs")
        self.shapes[free[0]], self.meanings[free[0]] = shape, meaning
        return free[0]


def _grid(centre: int, across: int, down: int) -> Picture:
    """Draw an empty point; `across` and `down` are 0 on the first line, 2 on the last and otherwise 1."""

    def span(place: int) -> range:
        return range(centre if place == 0 else 0, centre + 1 if place == 2 else 2 * centre + 2)

    return frozenset({(x, centre) for x in span(across)} | {(centre, y) for y in span(down)})


def looks(sheet: str) -> dict[str, tuple[Picture, str]]:
    """Return every look that a "big" or "small" point can have, with its meaning."""
    art, centre = read_sheet(sheet), 7 if sheet == "big" else 3
    disc = art["black"] | art["white"]
    grids = {
        f"GRID_{3 * down + across}": (_grid(centre, across, down), ".") for down in range(3) for across in range(3)
    }
    return grids | {
        "STAR": (_grid(centre, 1, 1) | art["star"], "+"),
        "BLACK": (art["black"], "XO"),
        "WHITE": (art["white"], "XO"),
        "CIRCLED": (disc - art["circle"], "#@"),
        "TRIANGLED": (disc - art["triangle"], "BW"),
        "CROSSED": (disc - art["cross"], "xo"),
        "GHOST": (art["ghost"], "xo"),
        "CIRCLE": (art["circle"], "*"),
        "CROSS": (art["cross"], "!"),
        "SQUARE": (art["square"], "="),
        "AREA": (art["area"], "bw"),
        "SHADE": (art["shade"], ":;"),
    }


def _add_small_board(glyphs: Glyphs) -> None:
    signs = read_sheet("coordinates")
    # The letters and digits come first, so that their codes run in order.
    letters = [glyphs.add(moved(signs[letter], 1, 2), letter) for letter in COLUMN_LETTERS]
    digits = [glyphs.add(moved(signs[digit], 1, 1), digit) for digit in "0123456789"]
    small = looks("small")
    glyphs.tables["small_looks"] = [glyphs.add(*look) for look in small.values()] + letters[:6]
    glyphs.constants |= {f"LOOK_{name}": index for index, name in enumerate([*small, "LETTER"])}
    glyphs.constants |= {"GLYPH_LETTER": letters[0], "GLYPH_DIGIT": digits[0]}
    glyphs.constants["GLYPH_TEN"] = glyphs.add(moved(signs["1"], 4, 1), "1")


def _add_big_board(glyphs: Glyphs) -> None:
    signs = read_sheet("coordinates")
    big = list(looks("big").values())
    big += [(moved(signs[letter], 5, 2), letter) for letter in COLUMN_LETTERS[:LARGEST_BIG_BOARD]]
    for name, column, row in ("top_left", 0, 0), ("top_right", 1, 0), ("bottom_left", 0, 1), ("bottom_right", 1, 1):
        glyphs.tables[f"{name}_looks"] = [
            glyphs.add(picture, meaning if name == "top_left" else " ", column, row) for picture, meaning in big
        ]
    numbers = [moved(signs[digit], 2, 5) for digit in "1234567890"]
    numbers[-1] |= {(0, y) for y in range(5, 10)}
    glyphs.tables["number_tops"] = [glyphs.add(number, str(n % 10)) for n, number in enumerate(numbers, 1)]
    glyphs.tables["number_bottoms"] = [glyphs.add(number, row=1) for number in numbers]


def _add_panel(glyphs: Glyphs) -> None:
    art = read_sheet("panel")
    glyphs.tables["bowl_glyphs"] = [glyphs.add(art["bowl"], " ", x, y) for y in range(4) for x in range(5)]
    glyphs.tables["pebble_glyphs"] = [glyphs.add(_NOTHING)] + [glyphs.add(art[f"pebbles{n}"]) for n in (1, 2, 3)]
    glyphs.constants["GLYPH_WOOD"] = glyphs.add(_NOTHING)
    glyphs.constants["GLYPH_STONE"] = glyphs.add(art["stone"], "XO")
    glyphs.constants["GLYPH_EDGE"] = glyphs.add(art["edge"])
    glyphs.constants["GLYPH_RULE"] = glyphs.add(art["rule"], "-")


@cache
def character_set() -> Glyphs:
    glyphs = Glyphs()
    for character, picture in ({" ": _NOTHING} | read_sheet("font")).items():
        glyphs.shapes[ord(character)] = to_bytes(_CELL - picture)
        glyphs.meanings[ord(character)] = character * 2
    _add_small_board(glyphs)
    _add_big_board(glyphs)
    _add_panel(glyphs)
    return glyphs


def shapes() -> bytes:
    """Return glyphs 0 to 254."""
    return b"".join(character_set().shapes.get(code, bytes(8)) for code in range(255))


def sprites() -> bytes:
    return b"".join(to_bytes(picture, width=3, height=21) + b"\0" for picture in read_sheet("sprites").values())


def constants() -> str:
    """Return the names of looks and sprites as assembly."""
    names = {name: value for name, value in character_set().constants.items() if name.startswith("LOOK_")}
    names |= {f"SPRITE_{name.upper()}": n for n, name in enumerate(read_sheet("sprites"))}
    return "".join(f"{name} = {value}\n" for name, value in names.items())


def tables() -> str:
    """Return the glyphs of each look, and of the other pictures, as assembly."""
    return "".join(f"{name}: .byte {', '.join(map(str, codes))}\n" for name, codes in character_set().tables.items())


def spare() -> str:
    """Return, as assembly, the glyphs that a screen with no board or bowls may redefine: they read as blanks."""
    known = character_set()
    kept = {ord(" "), known.constants["GLYPH_WOOD"]}
    codes = [code for code, meaning in known.meanings.items() if meaning == "  " and code not in kept]
    return f"SPARE_GLYPHS = {len(codes)}\nspare_glyphs: .byte {', '.join(map(str, codes))}\n"


def screen_lines(screen: Sequence[int] | bytes, colours: Iterable[int]) -> list[str]:
    """Return screen memory and colour memory as 25 lines of 40 characters."""
    meanings = character_set().meanings
    text = "".join(
        meanings.get(int(code), "  ")[int(colour) & 15 == WHITE] for code, colour in zip(screen, colours, strict=False)
    )
    return [text[start : start + 40] for start in range(0, 1000, 40)]
