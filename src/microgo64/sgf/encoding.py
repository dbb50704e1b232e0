"""Find a file's encoding. This comes before parsing: in Shift-JIS, GBK and Big5 half a character can be ] or \\."""

import codecs
import re
from typing import NamedTuple

from microgo64.sgf.record import printable

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
# Programs declare the standard's name and then write Windows' larger set.
_SUPERSETS = {
    "ascii": "cp1252",
    "iso8859-1": "cp1252",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
    "big5": "cp950",
}
_DECLARED = re.compile(rb"(?<![A-Z])CA\s*\[\s*([^\]\s][^\]]{0,39})\]")
_HIGH_RUN = re.compile(rb"[\x80-\xff]+")
_ACCENTS_IN_A_WORD = re.compile(rb"(?<=[A-Za-z])[\xc0-\xff]{2}(?![\x80-\xff])")
_NOT_WESTERN = re.compile(rb"[\x81-\x83\x88\x89\x8d\x8f\x90]")  # but common in Shift-JIS
_SYNTAX = "(;AZaz09[]\\:)\n"
_SAMPLE = 100_000


class Decoded(NamedTuple):
    text: str
    encoding: str
    warnings: list[str]


def decode(data: bytes) -> Decoded:
    """The text of a file: by its byte order mark, as UTF-8 if it is that, by its CA property, or by a guess."""
    if wide := _wide_encoding(data):
        return _decode_as(data, wide, [])
    data = data.removeprefix(codecs.BOM_UTF8)
    if _decodes(data, "utf-8"):
        return _decode_as(data, "utf-8", [])
    warnings = []
    if match := _DECLARED.search(data):
        name = match[1].decode("latin-1").strip()
        declared = _codec(name)
        if declared is None:
            warnings.append(f"CA[{printable(name)}] is not this file's encoding")
        elif declared != "utf-8":
            return _decode_as(data, declared, [])
    guess = _guess(data[:_SAMPLE])
    if guess != "utf-8" and (guess != "cp1252" or match):  # Latin-1 is SGF's default, so that is no guess
        warnings.append(f"the encoding was guessed: names and comments are read as {guess}")
    return _decode_as(data, guess, warnings)


def _decode_as(data: bytes, encoding: str, warnings: list[str]) -> Decoded:
    if not _decodes(data, encoding):
        warnings.append(f"some characters are not valid {encoding} and were replaced")
    return Decoded(data.decode(encoding, "replace"), encoding, warnings)


def _decodes(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeError:
        return False
    return True


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:64]
    for encoding, high_bytes in ("utf-16-le", head[1::2]), ("utf-16-be", head[::2]):
        if high_bytes.count(0) > len(head) // 4:
            return encoding
    return None


def _codec(name: str) -> str | None:
    """The codec for a CA value, if there is one in which SGF's own signs are plain ASCII."""
    try:
        codec = codecs.lookup(name).name
        if "escape" in codec or codec == "idna" or _SYNTAX.encode().decode(codec) != _SYNTAX:
            return None
    except (LookupError, ValueError):
        return None
    return _SUPERSETS.get(codec, codec)


def _guess(data: bytes) -> str:
    as_utf8 = data.decode("utf-8", "replace")
    damaged = as_utf8.count("\ufffd")
    if sum(character >= "\u0800" for character in as_utf8) - damaged > damaged:
        return "utf-8"  # Fox damages a character here and there
    runs = _HIGH_RUN.findall(_ACCENTS_IN_A_WORD.sub(b"\xe9", data))
    if sum(map(len, runs)) < 1.5 * len(runs) and not _NOT_WESTERN.search(data):
        return "cp1252"  # accents stand alone among ASCII letters
    # These sets overlap, so the narrowest reading that fits comes first.
    if _decodes(data, "euc_kr") and not re.search("[\u4e00-\u9fff\uf900-\ufaff]", data.decode("euc_kr")):
        return "cp949"
    for narrow in "gb2312", "shift_jis", "big5", "gbk":
        if _decodes(data, narrow) and not re.search("[\uff61-\uff9f]", data.decode(narrow)):
            return _SUPERSETS[narrow]
    return "cp1252"
