"""Reads content/schemes.txt, refuses a scheme that cannot be read on the screen, and makes the C64's table."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from microgo64.build import text
from microgo64.build.errors import BuildError
from microgo64.build.paths import CONTENT

COLOURS = (
    *("black", "white", "red", "cyan", "purple", "green", "blue", "yellow"),
    *("orange", "brown", "light-red", "dark-grey", "grey", "light-green", "light-blue", "light-grey"),
)
BLACK, WHITE = 0, 1
TEXT_COLOURS = 8  # a higher one would make its cell multicolour
BAR = 0x80

PALETTES = {
    "VICE's default": bytes.fromhex(
        "000000 ffffff bd516c 91f5dc b855f6 77dc46 3e51f0 ffff5cc4792d 8a6700 f08fa6 777777 a5a5a5 c3ff99 8898ff d5d5d5"
    ),
    "Colodore": bytes.fromhex(
        "000000 ffffff 96282e 5bd6ce 9f2dad 41b936 2724c4 eff3479f4815 5e3500 da5f66 474747 787878 91ff84 6864ff aeaeae"
    ),
    "Pepto": bytes.fromhex(
        "000000 ffffff 68372b 70a4b2 6f3d86 588d43 352879 b8c76f6f4f25 433900 9a6759 444444 6c6c6c 9ad284 6c5eb5 959595"
    ),
}
TEXT_CONTRAST, STONE_CONTRAST, LINE_CONTRAST = 4.5, 2.4, 1.4


class Scheme(NamedTuple):
    name: str
    table: int
    wood: int
    lines: int
    plain: int
    key: int
    note: int
    heading: int
    selected: int
    alert: int
    good: int


WORDS, BARS = ("plain", "key", "note"), ("heading", "selected", "alert", "good")


def contrast(one: int, other: int, palette: bytes) -> float:
    """Return the WCAG contrast ratio of two of the C64's colours. It depends on their brightness alone."""

    def luminance(colour: int) -> float:
        parts = (value / 255 for value in palette[3 * colour :][:3])
        red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    darker, lighter = sorted(map(luminance, (one, other)))
    return lighter / darker


def _check(scheme: Scheme) -> None:
    colours = scheme._asdict()
    if scheme.table not in (BLACK, WHITE) or (scheme.table == WHITE and scheme.lines != BLACK):
        raise ValueError("the table is black, or it is white and the lines are black")
    if scheme.key in (scheme.plain, scheme.note):
        raise ValueError("keys need a colour of their own")
    pairs = [(f"{style} text", colours[style], scheme.table, TEXT_CONTRAST) for style in WORDS + BARS]
    for what, colour, _, _ in pairs:
        if colour >= TEXT_COLOURS:
            raise ValueError(f"{what} cannot be {COLOURS[colour]}")
    pairs += [(f"a {COLOURS[stone]} stone", stone, scheme.wood, STONE_CONTRAST) for stone in (BLACK, WHITE)]
    for what, one, other, least in [*pairs, ("the grid", scheme.lines, scheme.wood, LINE_CONTRAST)]:
        for name, palette in PALETTES.items():
            if (found := contrast(one, other, palette)) < least:
                raise ValueError(
                    f"{what} is {COLOURS[one]} against {COLOURS[other]}: "
                    f"a contrast of {found:.2f} in {name} palette, where {least} is needed"
                )


@cache
def read_schemes(path: Path = CONTENT / "schemes.txt") -> list[Scheme]:
    schemes = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        name, *colours = line.split()
        try:
            if len(colours) != len(Scheme._fields) - 1:
                raise ValueError(f"expected a name, then the colours of {', '.join(Scheme._fields[1:])}")
            if unknown := set(colours) - set(COLOURS):
                raise ValueError(f"the C64 has no colour {min(unknown)!r}")
            schemes.append(Scheme(name, *map(COLOURS.index, colours)))
            _check(schemes[-1])
        except ValueError as error:
            raise BuildError(f"{path}:{number}: {name}: {error}") from None
    return schemes


def black_bits(table: int) -> int:
    """Return the byte that fills a multicolour cell with black, which is the table's colour or else the lines'."""
    return 0x00 if table == BLACK else 0xAA


def source() -> str:
    """Return the schemes as assembly, each in the order of `scheme` in asm/ui/screen/video.s."""
    rows = [
        (s.table, s.wood, s.lines, black_bits(s.table), s.key, s.note, s.plain, *(BAR | getattr(s, b) for b in BARS))
        for s in read_schemes()
    ]
    table = "".join(f".byte {', '.join(map(str, row))}\n" for row in rows)
    return f"SCHEME_COUNT = {len(rows)}\nSCHEME_SIZE = {len(rows[0])}\nschemes:\n{table}"


def names() -> bytes:
    return b"".join(text.pack(scheme.name) for scheme in read_schemes())
