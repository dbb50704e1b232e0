"""Read an SGF file into a Record: the one reader behind every command."""

import math
import re
from itertools import product
from os import PathLike
from pathlib import Path

from sgfmill import sgf_grammar, sgf_properties

from microgo64.reference.board import COLUMN_LETTERS, vertices
from microgo64.reference.rules import Rules, handicap_points
from microgo64.sgf import tidy
from microgo64.sgf.encoding import decode
from microgo64.sgf.record import (
    MAX_FILE_BYTES,
    MAX_SIZE,
    MIN_SIZE,
    Colour,
    Move,
    Point,
    Record,
    SgfError,
    after_move,
    printable,
)

PLAUSIBLE_KOMI = 15
MAX_KOMI = 99.5

_GAME_INFO = ("GM", "SZ", "KM", "KO", "HA", "RU", "PB", "PW", "RE")
_INVISIBLE = re.compile("[\ufeff\u200b]")  # comes with text that is pasted from a web page
_SET_UP = ("AB", "AW", "AE")


def read_sgf_file(path: str | PathLike[str]) -> Record:
    """Read a file's main line. Raises SgfError, naming the file."""
    try:
        return read_sgf(file_bytes(path))
    except SgfError as error:
        raise SgfError(f"{printable(str(path), 300)}: {error}") from None


def file_bytes(path: str | PathLike[str]) -> bytes:
    """A file's contents, or enough of them to show that it is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise SgfError(error.strerror or "cannot be read") from None
    except ValueError:
        raise SgfError("not a possible file name") from None


def check_length(data: bytes) -> None:
    if len(data) > MAX_FILE_BYTES:
        raise SgfError("the file is larger than 5 MB")


def read_sgf(data: bytes) -> Record:
    """Read the main line of the first game. Raises SgfError. Whatever was guessed is in the record's warnings."""
    check_length(data)
    decoded = decode(data)
    line = tidy.main_line(decoded.text)
    record = Record(warnings=decoded.warnings + line.warnings, has_variations=line.has_variations)
    _read_game_info(record, line)
    _read_nodes(record, line)
    _place_missing_handicap(record)
    if smothered := record.set_up().smothered():
        record.warnings.append(f"set-up stones with no liberty are left out: {vertices(smothered, record.size)}")
    record.warnings = list(dict.fromkeys(record.warnings))
    return record


def _simple_text(raw: str) -> str:
    return " ".join(sgf_grammar.simpletext_value(_INVISIBLE.sub("", raw).encode()).decode().split())


def _text(raw: str) -> str:
    return "\n".join(line.rstrip() for line in sgf_grammar.text_value(raw.encode()).decode().strip().split("\n"))


def _read_game_info(record: Record, line: tidy.MainLine) -> None:
    """These may stand in any node and in any order. Of a repeated one the first counts."""
    info: dict[str, str] = {}
    repeated: set[str] = set()
    from_fox = False
    for value in (value for node in line.nodes for value in node):
        from_fox |= value.name == "AP" and value.raw.lower().startswith("fox")
        if value.name in _GAME_INFO and (text := _simple_text(value.raw)):
            first = info.setdefault(value.name, text)
            if first != text and value.name != "KO" and value.name not in repeated:
                repeated.add(value.name)
                if value.name == "SZ":
                    raise SgfError(f"the board has two sizes, {printable(first)} and {printable(text)}")
                record.warnings.append(f"{value.name} is given more than once; using {printable(first)}")
    if _whole_number(info.get("GM", "1")) != 1:
        raise SgfError(f"GM[{printable(info['GM'])}] is a game other than Go")
    record.size = _size(info.get("SZ", "19"))
    if "SZ" not in info and not line.played and not any(v.name in _SET_UP for node in line.nodes for v in node):
        record.warnings.append("the file has no board size, stones or moves")
    record.black_name, record.white_name, record.result = (info.get(name, "") for name in ("PB", "PW", "RE"))
    if "RU" in info:
        _read_rules(record, info["RU"])
    if "HA" in info:
        handicap = _whole_number(info["HA"])
        if handicap is None or handicap > 99:
            record.warnings.append(f"HA[{printable(info['HA'])}] is not a number of stones and was left out")
        elif handicap > 1:
            record.handicap = handicap
    if "KM" in info:
        record.komi = _komi(info["KM"], from_fox, record.warnings)
    elif words := re.search(r"(\d{1,2})目(半?)", info.get("KO", "")):  # the Nihon Ki-in's form
        record.komi = int(words[1]) + 0.5 * len(words[2])
        record.warnings.append(f"komi {record.komi:g} was taken from KO[{printable(info['KO'])}]")


def _read_rules(record: Record, name: str) -> None:
    record.rules_as_written = name
    found = Rules.recognise(name)
    if found is None:
        record.warnings.append(f"RU[{printable(name)}] is not a known rule set")
        return
    record.rules = found[0].name.lower()
    if not found[1]:
        record.warnings.append(f"RU[{printable(name, 80)}] has a button or a tax on groups, which is not counted")


def _whole_number(text: str) -> int | None:
    match = re.fullmatch(r"\+?([0-9]{1,4})(?:\.0*)?", text.strip())
    return int(match[1]) if match else None


def _size(text: str) -> int:
    sides = [side for part in re.split("[:xX]", text, maxsplit=1) if (side := _whole_number(part)) is not None]
    if len(sides) != 1 + bool(re.search("[:xX]", text)):
        raise SgfError(f"SZ[{printable(text)}] is not a board size")
    if sides[0] != sides[-1]:
        raise SgfError(f"the board is {sides[0]}x{sides[1]}, and only square boards can be played")
    if not MIN_SIZE <= sides[0] <= MAX_SIZE:
        raise SgfError(f"the board is {sides[0]}x{sides[0]}, and sizes run from 2x2 to 19x19")
    return sides[0]


def _komi(text: str, from_fox: bool, warnings: list[str]) -> float | None:
    shown = f"KM[{printable(text)}]"
    number = text.replace(" ", "").replace(",", ".").replace("\u2212", "-")
    if not re.fullmatch(r"[+-]?(?:[0-9]{1,4}(?:\.[0-9]*)?|\.[0-9]+)", number):
        warnings.append(f"{shown} is not a number and was left out")
        return None
    written = komi = float(number)
    if komi % 25 == 0 and 0 < abs(komi) < 1000 and (from_fox or abs(komi) >= 100):
        komi /= 100  # Fox writes hundredths
    if komi % 0.5 == 0.25:
        komi *= 2  # Chinese komi is counted in stones, each worth two points
    komi = math.trunc(komi * 2) / 2
    if abs(komi) > MAX_KOMI:
        warnings.append(f"{shown} is not a possible komi and was left out")
        return None
    if komi != written:
        warnings.append(f"{shown} was taken as komi {komi:g}")
    elif abs(komi) > PLAUSIBLE_KOMI:
        warnings.append(f"komi {komi:g} is unusually large")
    return komi


def _read_nodes(record: Record, line: tidy.MainLine) -> None:
    stones: dict[Point, str] = {}
    marks: dict[str, set[Point]] = {"TB": set(), "TW": set()}
    comments: dict[int, list[str]] = {}
    rearranged = False
    for node in line.nodes:
        before = len(record.moves)
        if any(value.name in marks for value in node):
            marks = {"TB": set(), "TW": set()}
        # Within a node the set-up comes first, and the comment speaks of the move.
        for value in sorted(node, key=lambda value: (value.name not in _SET_UP, value.name not in tidy.MOVES)):
            played = len(record.moves)
            if value.name in tidy.MOVES:
                if rearranged:
                    break
                colour: Colour = "b" if value.name == "B" else "w"
                record.moves.append(Move(colour, _move_point(record, value)))
                marks = {"TB": set(), "TW": set()}
            elif value.name in _SET_UP and played:
                rearranged = True
                record.warnings.append(f"stones are set up or removed after move {played}: the record ends there")
            elif value.name in _SET_UP:
                stones |= dict.fromkeys(_point_list(record, value), value.name)
            elif value.name in marks:
                marks[value.name] |= _point_list(record, value)
            elif value.name == "RS" and played > before and record.moves[-1].point is None:
                record.resumed |= {played}
            elif value.name == "PL" and not played:
                record.first = "w" if _bare(value)[:1] in ("w", "2") else "b"
            elif value.name == "C" and (text := _text(value.raw)):
                comments.setdefault(played, []).append(text)
        else:
            continue
        break
    record.comments = {played: "\n".join(texts) for played, texts in comments.items()}
    record.black_stones = frozenset(point for point, name in stones.items() if name == "AB")
    record.white_stones = frozenset(point for point, name in stones.items() if name == "AW")
    record.black_territory, record.white_territory = frozenset(marks["TB"]), frozenset(marks["TW"] - marks["TB"])


def _point(record: Record, text: str) -> Point | None:
    """The point that SGF's two letters or a vertex such as R16 names, if it is on the board."""
    if vertex := re.fullmatch("([a-hj-t])([0-9]{1,2})", text):
        row, column = record.size - int(vertex[2]), COLUMN_LETTERS.index(vertex[1].upper())
        return (row, column) if 0 <= row < record.size and column < record.size else None
    try:
        point = sgf_properties.interpret_go_point(text.encode(), record.size)
    except ValueError:
        return None
    return None if point is None else (record.size - 1 - point[0], point[1])


def _bare(value: tidy.Value) -> str:
    """Blanks and line breaks get into points when a file is wrapped or typed."""
    return re.sub(r"[\s\\]", "", _INVISIBLE.sub("", value.raw)).lower()


def _move_point(record: Record, value: tidy.Value) -> Point | None:
    text, number = _bare(value), len(record.moves) + 1
    if text in ("", "tt", "pass"):
        return None
    if text == chr(ord("a") + record.size) * 2:
        record.warnings.append(f"move {number} lies just beyond the corner and was taken as a pass")
        return None
    point = _point(record, text)
    if point is None:
        shown = f"{value.name}[{printable(value.raw, 12)}]"
        raise SgfError(f"move {number}, {shown}, is not a point of the {record.size}x{record.size} board")
    return point


def _point_list(record: Record, value: tidy.Value) -> set[Point]:
    text = _bare(value)
    if not text:
        return set()
    one, _, other = text.partition(":")
    first, last = _point(record, one), _point(record, other or one)
    if first is None or last is None:
        shown = f"{value.name}[{printable(value.raw, 12)}]"
        raise SgfError(f"{shown} {after_move(len(record.moves))} is not on the {record.size}x{record.size} board")
    (top, bottom), (left, right) = sorted((first[0], last[0])), sorted((first[1], last[1]))
    return set(product(range(top, bottom + 1), range(left, right + 1)))


def _place_missing_handicap(record: Record) -> None:
    """Some servers write HA alone and let White begin."""
    if not record.handicap or record.black_stones or record.white_stones or record.to_move == "b":
        return
    try:
        record.black_stones = frozenset(divmod(p, record.size) for p in handicap_points(record.size, record.handicap))
    except ValueError:
        raise SgfError(f"HA[{record.handicap}] comes without its stones, and they have no fixed places") from None
    record.warnings.append(f"HA[{record.handicap}] comes without its stones: they were put on the usual points")
