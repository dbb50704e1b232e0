"""What the comments above the routines promise."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

REGISTERS = frozenset("AXY")

_FIELD = re.compile(r"; ?(in|out|uses):(.*)")
_KEEPS = re.compile(r"(?:Keeps|(?:^|[:;,] )keeps) ((?:[AXY]\b(?:, | and |, and |/)?)+)")
_KEPT = re.compile(r"([^;:]*), which (?:is|are) kept")
_LIKE = re.compile(r"\b(?:as for|as from|rest of|[Aa]s|[Ff]or) `?(\w+(?:::\w+)?)")


def registers_in(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\b[AXY]\b(?! [a-z]+ (?:is|that|of|for)\b)|\b[XY]\b|\bA(?= =)", text))


@dataclass(frozen=True)
class Header:
    name: str
    file: str
    line: int
    """Of the .proc or the label."""
    lines: tuple[str, ...]
    is_proc: bool
    """False for a label inside a .proc, whose callers know more than its comment says."""

    @property
    def text(self) -> str:
        return "\n".join(line[1:].strip() for line in self.lines)

    def field(self, wanted: str) -> str | None:
        """One of in, out and uses, with the lines that continue it; or under "", all else."""
        fields, name = dict[str, str](), ""
        for line in self.lines:
            if match := _FIELD.match(line):
                name, line = match[1], match[2]
            elif not line.startswith(";  "):
                name = ""
            fields[name] = f"{fields.get(name, '')} {line.lstrip('; ')}"
        return fields.get(wanted)

    @property
    def kept(self) -> frozenset[str]:
        """The registers that are promised to be the same afterwards."""
        said = registers_in(" ".join(_KEEPS.findall(self.text) + _KEPT.findall(self.text)))
        uses = self.field("uses")
        if uses is None or "everything" in uses:
            return said
        return said | REGISTERS - registers_in(uses) - self.named("out")

    def named(self, field: str) -> frozenset[str]:
        """The drive's status, which system/files.s defines, is in A."""
        return registers_in(re.sub(r"^ *status\b", "A,", _KEEPS.sub("", self.field(field) or "")))

    def likes(self, field: str) -> list[str]:
        """The words by which a field, or the description, may refer to another routine's header."""
        return _LIKE.findall(f"{self.field(field) or ''} {self.field('') or ''}")

    @property
    def is_like_the_last(self) -> bool:
        return bool(re.search(r"The same|[Ll]ikewise", self.text))


@dataclass(frozen=True)
class SourceFile:
    lines: list[str]
    headers: list[Header]


@cache
def read(folder: Path, file: str) -> SourceFile:
    """A label has a header if a comment stands above it. A .proc without one shares that of a label just above."""
    path = folder / file
    lines = path.read_text(encoding="utf-8").splitlines() if path.is_file() else []
    headers, comment, shared, inside = [], list[str](), list[str](), False
    for number, line in enumerate(lines, 1):
        if match := re.match(r"\.proc (\w+)", line):
            headers.append(Header(match[1], file, number, tuple(comment or shared), True))
        elif comment and (match := re.match(r"(\w+):", line)):
            headers.append(Header(match[1], file, number, tuple(shared := comment), not inside))
        if line.startswith((".proc", ".macro", ".endproc", ".endmacro")) or not line:
            shared, inside = [], line.startswith((".proc", ".macro")) or (inside and not line)
        comment = [*comment, line] if line.startswith(";") else []
    return SourceFile(lines, headers)
