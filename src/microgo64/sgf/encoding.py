"""A file's text. This comes before parsing: in Shift-JIS, GBK and Big5 half a character can be ] or \\.

The guessing is chardetng's, the detector in Firefox. Only what SGF itself says about encodings is known here.
"""

import codecs
import json
import re
from typing import NamedTuple

from rs_chardet import detect_rs_enc_name

from microgo64.sgf.record import printable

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
_FOX = b"AP[foxwq]"  # writes UTF-8 without saying so, and damages a character here and there
_FOX_IN_GBK = "段]".encode("gbk")  # its ranks, once another program has saved the file
_SYNTAX = "(;AZaz09[]\\:)+\n"


class Decoded(NamedTuple):
    text: str
    encoding: str
    warnings: list[str]


def decode(data: bytes) -> Decoded:
    """The text of a file: as Unicode if it is that, else in the encoding that it declares, else by a guess."""
    warnings: list[str] = []
    encoding: str = json.detect_encoding(data)  # the form of Unicode, for any text that starts in ASCII or with a mark
    if encoding.startswith("utf-8"):
        data = data.removeprefix(codecs.BOM_UTF8)
        guess = "utf-8" if data.isascii() else _codec(detect_rs_enc_name(data))
        encoding = guess if guess == "utf-8" else _declared(data, warnings)
        if not encoding:
            encoding = guess
            warnings.append(f"the encoding was guessed: names and comments are read as {guess}")
    text = data.decode(encoding, "replace")
    if text != data.decode(encoding, "ignore"):
        warnings.append(f"some characters are not valid {encoding} and were replaced")
    return Decoded(text, encoding, warnings)


def _declared(data: bytes, warnings: list[str]) -> str:
    """What a file that is not sound UTF-8 says that it is, or nothing. CA[UTF-8] outlives a save in any editor."""
    if match := _DECLARED.search(data):
        name = match[1].decode("latin-1").strip()
        codec = _codec(name)
        if not codec:
            warnings.append(f"CA[{printable(name)}] is not this file's encoding")
        elif codec != "utf-8":
            return codec
    return "utf-8" if _FOX in data and _FOX_IN_GBK not in data else ""


def _codec(name: str) -> str:
    """Python's name for an encoding, or nothing if there is none in which SGF's own signs are plain ASCII."""
    try:
        codec = codecs.lookup(name.lower().replace("windows-", "cp")).name
        if "escape" in codec or codec == "idna" or _SYNTAX.encode().decode(codec) != _SYNTAX:
            return ""
    except (LookupError, ValueError):
        return ""
    return _SUPERSETS.get(codec, codec)
