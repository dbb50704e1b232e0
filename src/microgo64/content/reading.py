"""The glossary and the tips: plain reading, with no board."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from microgo64.content.script import CONTENT, outline


@dataclass(frozen=True)
class Entry:
    """`Heading (Japanese) [other spellings]: words`. Both brackets are optional."""

    heading: str
    japanese: str
    spellings: tuple[str, ...]
    words: str
    where: str


_ENTRY = re.compile(r"([^(\[:]+?)(?: \((.+?)\))?(?: \[(.+?)\])?: (.+)")


def read_entries(path: Path) -> list[Entry]:
    entries = []
    for line in outline(path.read_text(encoding="utf-8-sig", errors="replace"), path.name):
        found = _ENTRY.fullmatch(line.whole())
        if not found:
            raise line.error("expected `Heading (Japanese) [other spellings]: words`")
        spellings = tuple(found[3].split(", ")) if found[3] else ()
        entries.append(Entry(found[1], found[2] or "", spellings, found[4], line.where))
    return entries


def glossary(content: Path = CONTENT) -> list[Entry]:
    entries = read_entries(content / "lessons" / "glossary.txt")
    return sorted(entries, key=lambda entry: entry.heading.lower())


def tips(content: Path = CONTENT) -> list[Entry]:
    return read_entries(content / "lessons" / "tips.txt")
