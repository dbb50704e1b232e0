"""File names on their way between the desktop and a C64 disk. Whatever they hold, they stay plain names."""

import itertools
import re
import unicodedata
from collections.abc import Iterator

SUFFIX = ".SGF"
_STEM_LENGTH = 12
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)")


def shown(name: bytes) -> str:
    """A PETSCII name as the C64's directory shows it, with ? for graphics and control codes."""
    return "".join(chr(code & 0x7F) if 32 <= code <= 95 or 0xC1 <= code <= 0xDA else "?" for code in name)


def names_on_disk(stem: str, first: int = 1, part: int = 0) -> Iterator[bytes]:
    """A name that the C64 can show and type, and then numbered ones for when it is taken; from number `first`.

    The parts of a game that was split end in -1, -2 and so on.
    """
    letters = unicodedata.normalize("NFKD", stem).encode("ascii", "ignore").decode().upper()
    base = " ".join(re.sub(r"[^A-Z0-9.+-]", " ", letters).split()).strip(".+- ") or "GAME"
    for number in itertools.count(first):
        ending = (f" {number}" if number > 1 else "") + (f"-{part}" if part else "")
        yield (base[: _STEM_LENGTH - len(ending)].rstrip() + ending + SUFFIX).encode()


def is_spelt_out(name: bytes, file_name: str) -> bool:
    """Whether the name on the disk is the file's own. Many files lead to one that was cut or cleaned."""
    return file_name.isascii() and file_name.upper().encode() == name


def name_on_desktop(name: bytes) -> str:
    """A name that is safe in any folder: no separator, no leading dot or dash, no device."""
    text = re.sub(r"^[.\- ]|[^a-z0-9 .+()-]", "_", shown(name).lower())
    if _WINDOWS_DEVICE.match(text):
        text = f"_{text}"
    return text if text.endswith(SUFFIX.lower()) else text + SUFFIX.lower()
