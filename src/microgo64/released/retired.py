"""Released names that the program no longer has a use for."""

from collections.abc import Iterable, Sequence

from microgo64.build.art import read_sheet

WORDS_UNDER = (38, 5)
TALL_BOARDS = tuple(range(2, 20))
"""The sizes on which a lesson's words stand beside the board: now all of them."""


def spare() -> str:
    """Return, as assembly, the fixed glyphs that a screen may redefine: none, now that there is a pool."""
    return "SPARE_GLYPHS = 0\nspare_glyphs:\n"


def screen_lines(screen: Sequence[int] | bytes, colours: Iterable[int]) -> list[str]:
    """Return the plain words of a character screen. Points and bars have no fixed codes: `Console.lines` reads all."""
    text = "".join(chr(code) if chr(code) in read_sheet("font") else " " for code in screen)
    return [text[start : start + 40] for start in range(0, 1000, 40)]
