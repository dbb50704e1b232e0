"""The glyphs that the bitmap is made of: the font, the furniture, and every look of a point in hires.

On a point, lines and stones are set pixels and the wood is clear ones. machine/screen.py lists what the meanings mean.
"""

from dataclasses import dataclass, field
from functools import cache

from microgo64.build.art import Picture, read_sheet, to_bytes
from microgo64.build.characters import POOL_FIRST, fixed_shapes, furniture
from microgo64.build.errors import BuildError

LARGEST_BIG_BOARD = 10
GLYPH_COUNT = 224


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
            if known == shape and self.meanings.get(code) == meaning:
                return code
        free = [code for code in range(POOL_FIRST, GLYPH_COUNT) if code not in self.shapes]
        if not free:
            raise BuildError(f"content/art: the pictures need more than {GLYPH_COUNT} glyphs")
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
        "SQUARED": (disc - art["block"], "%&"),
        "GHOST": (art["ghost"], "xo"),
        "CIRCLE": (art["circle"], "*"),
        "TRIANGLE": (art["triangle"], "^"),
        "CROSS": (art["cross"], "!"),
        "SQUARE": (art["square"], "="),
        "AREA": (art["area"], "bw"),
        "SHADE": (art["shade"], ":;"),
    }


@cache
def character_set() -> Glyphs:
    fine = {furniture()[name]: to_bytes(picture) for name, picture in read_sheet("fine_furniture").items()}
    glyphs = Glyphs(fixed_shapes() | fine)
    small, big = looks("small"), looks("big")
    glyphs.constants = {f"LOOK_{name}": index for index, name in enumerate([*small, "LETTER"])}
    glyphs.tables["small_looks"] = [glyphs.add(*look) for look in small.values()]
    for name, column, row in ("top_left", 0, 0), ("top_right", 1, 0), ("bottom_left", 0, 1), ("bottom_right", 1, 1):
        glyphs.tables[f"{name}_looks"] = [
            glyphs.add(picture, meaning if name == "top_left" else " ", column, row)
            for picture, meaning in big.values()
        ]
    return glyphs


def shapes() -> bytes:
    return b"".join(character_set().shapes.get(code, bytes(8)) for code in range(GLYPH_COUNT))


def sprites() -> bytes:
    return b"".join(to_bytes(picture, width=3, height=21) + b"\0" for picture in read_sheet("sprites").values())


def constants() -> str:
    """Return the names of looks and sprites as assembly."""
    names = character_set().constants | {"LARGEST_BIG_BOARD": LARGEST_BIG_BOARD}
    names |= {f"SPRITE_{name.upper()}": n for n, name in enumerate(read_sheet("sprites"))}
    return "".join(f"{name} = {value}\n" for name, value in names.items())


def tables() -> str:
    """Return the glyphs of each look as assembly."""
    return "".join(f"{name}: .byte {', '.join(map(str, codes))}\n" for name, codes in character_set().tables.items())
