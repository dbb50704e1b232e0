"""Packs the program's words, and wraps them as asm/ui/text.s does.

A packed string is ASCII, control codes below 32, and codes from 128 that each stand for a pair of other codes. It ends
in 0. The pairs are listed in content/pairs.txt, which tools/train_pairs.py writes.

A file content/text/NAME.txt becomes generated/text/NAME.inc. Each string in it is `label: Words` or, to have its size
checked, `label [38x3]: Words`; indented lines go on, and '#' starts a comment. In the words '|' is a new line, and
the names of CONTROLS stand in braces. {space} is a blank at the end of a string, and {key} makes the next word a key's
name, which can be clicked.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

from microgo64.build.art import read_sheet
from microgo64.build.errors import BuildError
from microgo64.build.paths import CONTENT

FIRST_PAIR = 128
TAB_STOP = 19

CONTROLS = {
    "{plain}": (1, ""),
    "{heading}": (2, ""),
    "{selected}": (3, ""),
    "{alert}": (4, ""),
    "{good}": (5, ""),
    "{black}": (6, "X"),
    "{white}": (7, "O"),
    "{key}": (8, ""),
    "{tab}": (9, ""),
    "|": (10, ""),
    "{number}": (11, "999"),
    "{half}": (12, "99.5"),
    "{point}": (13, "pass"),
    "{colour}": (14, "Black"),
    "{string}": (15, "??????????"),
    "{note}": (16, ""),
}
"""Each control's code, and the widest text that it usually prints."""

_CONTROL = re.compile(r"(\{[^{}]*\}|\|)")
_STRING = re.compile(r"(\w+)(?: \[(\d+)x(\d+)\])?: ?(.*)")


class TextError(BuildError):
    """Words that the C64 cannot show."""


@cache
def fragments() -> dict[str, int]:
    """Return the code of each character and of each pair's whole text."""
    codes = {character: ord(character) for character in [" ", *read_sheet("font")]}
    return codes | {left + right: FIRST_PAIR + index for index, (left, right) in enumerate(_pairs())}


@cache
def _pairs() -> list[tuple[str, str]]:
    lines = (CONTENT / "pairs.txt").read_text(encoding="ascii").splitlines()
    return [(line.split("|")[1], line.split("|")[2]) for line in lines if line.startswith("|")]


def plain_runs(words: str) -> list[str]:
    """Return the stretches of text between the controls."""
    return _CONTROL.split(words)[::2]


def _pack_run(run: str) -> bytes:
    """Return the shortest spelling of plain text."""
    codes = fragments()
    best = [b""]
    for end in range(1, len(run) + 1):
        if run[end - 1] not in codes:
            raise TextError(f"the font has no {run[end - 1]!r}")
        start = end - 1
        for earlier in range(max(0, end - 12), end - 1):
            if len(best[earlier]) < len(best[start]) and run[earlier:end] in codes:
                start = earlier
        best.append(best[start] + bytes([codes[run[start:end]]]))
    return best[-1]


def _control(name: str) -> tuple[int, str]:
    if name not in CONTROLS:
        raise TextError(f"unknown control {name}")
    return CONTROLS[name]


def pack(words: str) -> bytes:
    """Return the words as print_text reads them, with the closing 0."""
    parts = _CONTROL.split(words)
    return b"".join(bytes([_control(part)[0]]) if n % 2 else _pack_run(part) for n, part in enumerate(parts)) + b"\0"


def wrap(words: str, width: int) -> list[str]:
    """Return the lines that the words fill in a window of this width."""
    lines, word = [""], ""

    def flush() -> None:
        nonlocal word
        if len(lines[-1]) + len(word) > width:
            lines.append("")
        lines[-1] += word
        word = ""

    for n, part in enumerate(_CONTROL.split(words)):
        text = _control(part)[1] if n % 2 else part
        if n % 2 and not text:
            flush()
        if part == "|":
            lines.append("")
        elif part == "{tab}":
            lines[-1] = lines[-1].ljust(min(TAB_STOP, width))
        for character in text:
            if character == " ":
                flush()
                lines[-1] = (lines[-1] + " ")[:width]
            else:
                word += character
                if len(word) == width:
                    flush()
    flush()
    return [line.rstrip() for line in lines]


def read_strings(path: Path) -> Iterator[tuple[str, str, str]]:
    """Yield the place, label and words of each string in a text file, having checked its size."""
    entries: list[tuple[str, str]] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.startswith(" ") and line.strip() and entries:
            where, text = entries.pop()
            entries.append((where, text + ("" if text.endswith("|") else " ") + line.strip()))
        elif line.strip() and not line.startswith("#"):
            entries.append((f"{path}:{number}", line.rstrip()))
    for where, text in entries:
        match = _STRING.fullmatch(text)
        if not match:
            raise TextError(f"{where}: expected 'label: Words'")
        label, width, height, words = match.groups()
        words = words.replace("{space}", " ")
        if width and len(lines := wrap(words, int(width))) > int(height):
            raise TextError(f"{where}: {label} takes {len(lines)} lines of {width}, and has room for {height}")
        yield where, label, words


def _assembly(path: Path) -> str:
    lines = []
    for where, label, words in read_strings(path):
        try:
            lines.append(f"{label}: .byte {', '.join(map(str, pack(words)))}\n")
        except TextError as error:
            raise TextError(f"{where}: {error}") from None
    return "".join(lines)


def pair_tables() -> str:
    codes = fragments()
    return "".join(
        f"{name}: .byte {', '.join(str(codes[pair[side]]) for pair in _pairs())}\n"
        for side, name in enumerate(("pair_firsts", "pair_seconds"))
    )


def includes() -> dict[str, Callable[[], str]]:
    """Return a generator for each text file, by the name of its include file."""
    return {f"text/{path.stem}.inc": partial(_assembly, path) for path in sorted((CONTENT / "text").glob("*.txt"))}
