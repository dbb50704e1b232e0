"""The fixed glyphs of the screen: the font at its ASCII codes, and the furniture around it.

The other codes are a pool, which asm/ui/screen/characters.s fills with whatever the board and the bars need.
"""

from functools import cache

from microgo64.build.art import read_sheet, to_bytes

POOL_FIRST = ord("z") + 1


@cache
def furniture() -> dict[str, int]:
    """Return the code of each picture of art/furniture.txt: a gap in the font, or else the next one below it."""
    gaps = [code for code in range(ord("!"), POOL_FIRST) if chr(code) not in read_sheet("font")]
    names = list(read_sheet("furniture"))
    return dict(zip(names, [*gaps, *range(ord(" ") - len(names) + len(gaps), ord(" "))], strict=True))


@cache
def fixed_shapes() -> dict[int, bytes]:
    font = {ord(character): to_bytes(picture) for character, picture in read_sheet("font").items()}
    others = {furniture()[name]: to_bytes(picture) for name, picture in read_sheet("furniture").items()}
    return {ord(" "): bytes(8)} | font | others


def shapes() -> bytes:
    """Return glyphs 0 to 254."""
    return b"".join(fixed_shapes().get(code, bytes(8)) for code in range(255))


def constants() -> str:
    names = {f"GLYPH_{name.upper()}": code for name, code in furniture().items()}
    names |= {"POOL_FIRST": POOL_FIRST, "POOL_SIZE": 256 - POOL_FIRST + min(furniture().values())}
    return "".join(f"{name} = {value}\n" for name, value in names.items())
