"""Change what the C64 cannot read in an SGF file, and leave the rest, variations and markup included, as it is."""

import re
from itertools import islice

from microgo64.reference import tree
from microgo64.reference.rules import Rules
from microgo64.sgf import tidy, trees
from microgo64.sgf.encoding import decode
from microgo64.sgf.reader import check_length, read_sgf
from microgo64.sgf.record import SgfError, printable

_C64_ENCODINGS = ("utf-8", "cp1252")
_C64_PREAMBLE = 4000
_PART_ROOM = tree.ROOM - tree.MARGIN - 1000  # and so the player can add to each
_NO_WIDTH = re.compile(r"(?<!\\)[\ufeff\u200b]")  # an escaped one must leave something to be escaped
_ODD_BLANK = re.compile("[\ufeff\u2000-\u200b\u2028\u2029\u202f\u3000]")


def for_c64(data: bytes) -> tuple[bytes, list[str]]:
    """The file as the C64 should get it, and what was changed. Raises SgfError if neither machine could read it."""
    record = read_sgf(data)
    text, encoding, _ = decode(data)
    line = tidy.main_line(text)
    changes = []
    edits: dict[str, str] = {}

    def given(name: str) -> list[tidy.Value]:
        return [value for node in line.nodes for value in node if value.name == name and value.raw.strip()]

    komi = given("KM")
    if record.komi is not None and not (komi and _is_number(komi[0].raw, record.komi)):
        edits["KM"] = f"{record.komi:g}"
        changes.append(f"komi {printable(komi[0].raw) + ' ' if komi else ''}is now written KM[{record.komi:g}]")
    if record.rules and (not record.rules_as_written.isascii() or record.rules_as_written.startswith("{")):
        edits["RU"] = Rules.parse(record.rules).row.names[0]
        changes.append(f"the rules are now written RU[{edits['RU']}]")
    preamble = text[: line.start]
    drop_preamble = len(preamble.encode()) > _C64_PREAMBLE or re.search("[\0-\x08]", preamble)
    if drop_preamble:
        changes.append("the text before the game was left out")
    invisible = _ODD_BLANK.search(_outside_text(text, line))
    if invisible:
        changes.append("unusual blanks are now ordinary ones")
    if encoding not in _C64_ENCODINGS or (changes and encoding != "utf-8"):
        changes.append(f"the encoding was {encoding} and is now UTF-8")
    if not changes:
        return data, []

    text = _with_values(text, line, {**edits, "CA": "UTF-8"})
    text = text[line.start if drop_preamble else 0 :]
    return (_ODD_BLANK.sub(" ", text) if invisible else text).encode(), changes


def in_parts(data: bytes) -> tuple[list[bytes], list[str]]:
    """A game from `for_c64` as games that the C64 holds whole, and what to say of that. One that fits is unchanged."""
    try:
        if trees.room_to_read(data) <= tree.ROOM:
            return [data], []
        root = trees.read_trees(data)[0]
    except SgfError as error:
        return [data], [f"warning: a variation is damaged, so the C64 reads the file only in part: {error}"]
    whole = trees.write_tree(root)
    if trees.room_to_read(whole) <= tree.ROOM:
        return [whole], ["it was written again without needless parentheses, so that the C64 holds it whole"]
    too_large = f"it needs {tree.size_of(root):,} bytes and the C64 holds {tree.ROOM:,}"
    try:
        parts = [trees.write_tree(part) for part in trees.split(root, _PART_ROOM)]
    except SgfError as error:
        return [data], [f"warning: {too_large}, so it opens only in part, and it cannot be split: {error}"]
    return parts, [
        f"{too_large}, so it was split in {len(parts)}: each part has the whole main line, "
        "and a share of the comments and variations"
    ]


class Collection:
    """The games of a file, each as a file of its own. A single game stays byte for byte as it is."""

    def __init__(self, data: bytes) -> None:
        check_length(data)
        self._data, self._decoded = data, decode(data)
        self._bounds = [0, *islice(tidy.game_starts(self._decoded.text), 1, None), len(self._decoded.text)]
        self.warnings = self._decoded.warnings if len(self) > 1 else []
        """What reading one of its games no longer shows."""

    def __len__(self) -> int:
        return len(self._bounds) - 1

    def game(self, number: int) -> bytes:
        """Counted from 1. Raises SgfError."""
        if len(self) == 1:
            return self._data
        text = self._decoded.text[self._bounds[number - 1] : self._bounds[number]]
        return (text if text.isascii() else _with_values(text, tidy.main_line(text), {"CA": "UTF-8"})).encode()


def _is_number(raw: str, number: float) -> bool:
    try:
        return raw.isascii() and float(raw) == number
    except ValueError:
        return False


def _outside_text(text: str, line: tidy.MainLine) -> str:
    """The main line without its names and comments."""
    pieces, position = [], line.start
    for value in (value for node in line.nodes for value in node):
        pieces.append(text[position : value.end if value.name in tidy.EXACT else value.start])
        position = value.end
    return "".join(pieces)


def _with_values(text: str, line: tidy.MainLine, values: dict[str, str]) -> str:
    """Give these properties new values where they stand in the main line, or else add them to the root.

    Points and numbers lose their invisible characters, which as blanks would split them.
    """
    found = [value for node in line.nodes for value in node if value.name in values or value.name in tidy.EXACT]
    pieces, position = [], 0
    for value in found:
        pieces += [text[position : value.start], values.get(value.name) or _NO_WIDTH.sub("", value.raw)]
        position = value.end
    text = "".join(pieces) + text[position:]
    added = "".join(f"{name}[{raw}]" for name, raw in values.items() if all(name != value.name for value in found))
    return text[: line.start] + re.sub(r"\(\s*;?", f"(;{added}", text[line.start :], count=1)
