"""Lays out the instructions and the rule sets' pages for asm/teach/pages.s.

The files in content/pages are read in the order of their names. Blank lines separate the parts of a file:

    topic Title             starts a topic, and a page. `topic Japanese rules` is that rule set's page
    page                    starts another page
    keys                    the game's key table, in two columns
    diagram [edge|corner]   with rows of POINTS under it; the next paragraph stands beside it.
                            `edge` makes the bottom row the board's edge, and `corner` the left column too
    anything else           a paragraph, with the controls of build/text.py

Lines that start with '#' in the first column are comments.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from microgo64.build import glyphs, rule_sets, text
from microgo64.build.errors import BuildError
from microgo64.build.paths import CONTENT

LEFT, TOP, WIDTH, BOTTOM = 1, 2, 38, 23
LONGEST_TITLE = 30
MOST_TOPICS = 32
KEY_ROWS = 15
RULE_SETS = rule_sets.TITLES
PIECES = END, TEXT, DIAGRAM, KEYS = range(4)

POINTS = {
    "X": ("BLACK", 0),
    "O": ("WHITE", 1),
    "#": ("CIRCLED", 0),
    "@": ("CIRCLED", 1),
    "B": ("TRIANGLED", 0),
    "W": ("TRIANGLED", 1),
    "x": ("GHOST", 0),
    "o": ("GHOST", 1),
    "b": ("AREA", 0),
    "w": ("AREA", 1),
    ":": ("SHADE", 0),
    ";": ("SHADE", 1),
    "*": ("CIRCLE", 1),
    "=": ("SQUARE", 0),
}
"""The look and ink of each sign in a diagram, besides '.' for an empty point."""


@dataclass
class Page:
    topic: int
    data: bytearray = field(default_factory=bytearray)


class Layout:
    def __init__(self) -> None:
        self.topics: list[str] = []
        self.pages: list[Page] = []
        self.keys_listed = 0
        self._row = TOP
        self._diagram = (0, 0)  # the width and height of one that awaits its paragraph

    def add(self, lines: list[str]) -> None:
        word, _, rest = lines[0].partition(" ")
        if word == "topic":
            if len(rest) > LONGEST_TITLE or len(self.topics) == MOST_TOPICS:
                raise BuildError(f"there is room for {MOST_TOPICS} topics of {LONGEST_TITLE} characters")
            self.topics.append(rest)
        elif not self.topics:
            raise BuildError("expected 'topic Title' first")
        if word == "topic" or lines == ["page"]:
            self.pages.append(Page(len(self.topics) - 1))
            self._row, self._diagram = TOP, (0, 0)
        elif lines == ["keys"]:
            for left in LEFT, LEFT + WIDTH // 2:
                self._place(KEYS, left, WIDTH // 2, KEY_ROWS, bytes([self.keys_listed]))
                self.keys_listed += KEY_ROWS
            self._row += KEY_ROWS + 1
        elif word == "diagram":
            self._add_diagram([line.split() for line in lines[1:]], rest)
        else:
            self._add_paragraph(" ".join(lines).replace("| ", "|"))

    def _add_diagram(self, rows: list[list[str]], place: str) -> None:
        if place not in ("", "edge", "corner") or len({len(row) for row in rows}) != 1 or len(rows[0]) > WIDTH // 3:
            raise BuildError(f"expected 'diagram [edge|corner]', and equal rows of at most {WIDTH // 3} points")
        points = bytearray()
        for y, row in enumerate(rows):
            for x, sign in enumerate(row):
                down = 2 if place and y == len(rows) - 1 else 1
                across = 0 if place == "corner" and x == 0 else 1
                if sign != "." and sign not in POINTS:
                    raise BuildError(f"a diagram cannot show {sign!r}")
                look, ink = POINTS.get(sign, (f"GRID_{3 * down + across}", 0))
                points.append(2 * glyphs.character_set().constants[f"LOOK_{look}"] + ink)
        self._diagram = 2 * len(rows[0]) + 1, 2 * len(rows)
        self._place(DIAGRAM, LEFT, 2 * len(rows[0]), 2 * len(rows), points)

    def _add_paragraph(self, words: str) -> None:
        indent, least = self._diagram
        height = len(text.wrap(words, WIDTH - indent))
        self._place(TEXT, LEFT + indent, WIDTH - indent, height, text.pack(words))
        self._row += max(height, least) + 1
        self._diagram = (0, 0)

    def _place(self, kind: int, left: int, width: int, height: int, data: bytes | bytearray) -> None:
        if self._row + height > BOTTOM:
            raise BuildError(f"the page does not fit: this ends {self._row + height - BOTTOM} lines too low")
        self.pages[-1].data += bytes([kind, left, self._row, width, height]) + data


def _parts(path: Path) -> Iterator[tuple[int, list[str]]]:
    """Yield the first line's number and the lines of each part."""
    start, part = 0, list[str]()
    for number, line in enumerate([*path.read_text(encoding="utf-8").splitlines(), ""], 1):
        if line.strip() and not line.startswith("#"):
            start = start if part else number
            part.append(line.strip())
        elif part:
            yield start, part
            part = []


def lay_out(folder: Path = CONTENT / "pages") -> Layout:
    layout = Layout()
    for path in sorted(folder.glob("*.txt")):
        for number, lines in _parts(path):
            try:
                layout.add(lines)
            except BuildError as error:
                raise BuildError(f"{path}:{number}: {error}") from None
    return layout


def source() -> str:
    """Return the pages and their tables as assembly."""
    layout = lay_out()
    page_topics = [page.topic for page in layout.pages]
    titles = [f"{name} rules" for name in RULE_SETS]
    if missing := [title for title in titles if title not in layout.topics]:
        raise BuildError(f"content/pages: there is no 'topic {missing[0]}'")
    numbers = range(len(layout.pages))
    tables: dict[str, Sequence[object]] = {
        "topics": list(b"".join(text.pack(title) for title in layout.topics)),
        "topic_pages": [*map(page_topics.index, range(len(layout.topics))), len(layout.pages)],
        "page_topics": page_topics,
        "rules_topics": [layout.topics.index(title) for title in titles],
        "page_lows": [f"<page_{n}" for n in numbers],
        "page_highs": [f">page_{n}" for n in numbers],
        **{f"page_{n}": [*page.data, END] for n, page in enumerate(layout.pages)},
    }
    constants = {"TOPICS": len(layout.topics), "PAGES": len(layout.pages), "KEYS_LISTED": layout.keys_listed}
    constants |= dict(zip(("PIECE_END", "PIECE_TEXT", "PIECE_DIAGRAM", "PIECE_KEYS"), PIECES, strict=True))
    return "".join(f"{name} = {value}\n" for name, value in constants.items()) + "".join(
        f"{name}: .byte {', '.join(map(str, values))}\n" for name, values in tables.items()
    )
