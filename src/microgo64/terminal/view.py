"""The C64's screen as rows of coloured terminal cells.

A terminal's cell is half as wide as it is high. So a board and its bowls get two cells for each of the C64's,
which keeps stones round, and words get one, which keeps them readable.
"""

# ruff: noqa: RUF001
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from PIL import Image

from microgo64.emulator.picture import BORDER, HEIGHT, PALETTE, WIDTH
from microgo64.machine.c64 import Machine
from microgo64.machine.screen import Kind

Colour = tuple[int, int, int]
BLACK, WHITE, HIGHLIGHT = (0, 0, 0), (255, 255, 255), (0, 135, 255)
GLYPHS, BOARD_AREA = 0xF800, 22
CAPTION_ROW = 20  # from here down the title picture holds words, which would not survive shrinking

# What a point's meaning looks like: on a small board, and as the middle two cells of a big point's two rows.
STONES = {"XO": ("●", "    "), "#@": ("◉", "╭╮╰╯"), "BW": ("▲", "╱╲▔▔"), "xo": ("✕", "╲╱╱╲")}
STONES |= {"%&": ("▣", "┌┐└┘")}
MARKS = {"bw": ("■", "▗▖▝▘"), ":;": ("▪", "░░░░"), "*": ("○", "╭╮╰╯"), "!": ("✕", "╲╱╱╲"), "=": ("□", "┌┐└┘")}
MARKS |= {"^": ("△", "╱╲▔▔")}
DARK_SIGNS, YELLOW = ".+X#B%xb:=", (255, 255, 0)
QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
CROSSINGS = "┌┬┐├┼┤└┴┘"


class Cell(NamedTuple):
    character: str
    ink: Colour
    paper: Colour
    underlined: bool = False


def _colour(number: int) -> Colour:
    red, green, blue = PALETTE[3 * (number & 15) :][:3]
    return red, green, blue


def _look(table: dict[str, tuple[str, str]], meaning: str) -> tuple[str, str] | None:
    return next((look for meanings, look in table.items() if meaning in meanings), None)


class View:
    """One moment of the screen."""

    def __init__(self, machine: Machine) -> None:
        self._machine, self._vic = machine, machine.hardware.vic
        screen = machine.screen()
        self._text, self._kinds, self._colours = "".join(screen.signs), screen.kinds, screen.colours
        self._labels = screen.labels
        self._wood, self._table = _colour(screen.wood), _colour(screen.table)
        self._plain = _colour(machine.peek("plain_colour"))
        self._size, self._step = machine.peek("go_size"), 2 if machine.peek("board_big") else 1
        self._left, self._top = machine.peek("board_left"), machine.peek("board_top")
        self._cursor = (machine.peek("cursor_column"), machine.peek("cursor_row")) if self._vic[0x15] & 1 else None
        self._in_hand = _colour(self._vic[0x28]) if self._vic[0x15] & 2 else None
        corner = 40 * self._top + self._left
        self._on_board = corner < 1000 and self._kinds[corner] is Kind.POINT
        self._bottom = self._top + self._step * self._size

    def rows(self) -> list[list[Cell]]:
        return self._title() if self._machine.peek("title_shown") else [list(self._row(row)) for row in range(25)]

    def _title(self) -> list[list[Cell]]:
        picture = self._machine.image().crop((BORDER, BORDER, BORDER + WIDTH, BORDER + HEIGHT))
        averaged = picture.convert("RGB").resize((80, 50), Image.Resampling.BOX)
        pixels = [_colour(pixel) for pixel in averaged.quantize(palette=picture, dither=Image.Dither.NONE).tobytes()]
        rows = [[Cell("▀", pixels[160 * y + x], pixels[160 * y + 80 + x]) for x in range(80)] for y in range(25)]
        for row, words in enumerate(self._machine.lines()):
            if row >= CAPTION_ROW and words.strip():
                rows[row] = [Cell(letter, WHITE, BLACK) for letter in words.center(80)]
        return rows

    def _row(self, row: int) -> Iterator[Cell]:
        written = row >= self._bottom and self._text[40 * row :][:BOARD_AREA].strip()
        wide = BOARD_AREA if self._on_board and row < BOARD_AREA and not written else 0
        for column in range(40):
            yield from self._board(column, row) if column < wide else self._panel(column, row)

    @cached_property
    def _pixels(self) -> Image.Image:
        return self._machine.image().crop((BORDER, BORDER, BORDER + WIDTH, BORDER + HEIGHT))

    def _picture(self, column: int, row: int) -> list[Cell]:
        """A cell in quarter blocks. A page with no board keeps its columns narrow, in line with its words."""

        def commonest(left: int, top: int) -> int:
            return Counter(self._pixels.crop((left, top, left + width, top + 4)).tobytes()).most_common(1)[0][0]

        width, cells = 2 if self._on_board else 4, []
        for left in range(8 * column, 8 * column + 8, 2 * width):
            quarters = [commonest(left + width * (bit & 1), 8 * row + 4 * (bit >> 1)) for bit in range(4)]
            paper, ink, *_ = [colour for colour, _ in Counter(quarters).most_common()] * 2
            bits = sum((colour != paper) << bit for bit, colour in enumerate(quarters))
            cells.append(Cell(QUARTERS[bits], _colour(ink), _colour(paper)))
        return cells

    def _panel(self, column: int, row: int) -> list[Cell]:
        at = 40 * row + column
        sign, colour = self._text[at], _colour(self._colours[at])
        match self._kinds[at]:
            case Kind.WORD if sign == " ":  # in the usual ink, so that a sentence is not cut up by colour codes
                return [Cell(sign, self._plain, self._table)]
            case Kind.WORD:
                ruled = "---" in self._text[max(at - 2, 0) : at + 3]
                return [Cell("─" if sign == "-" and ruled else sign, colour, self._table)]
            case Kind.BAR:
                return [Cell(sign, self._table, colour)]
            case Kind.STONE:
                return [Cell("●" if (sign == "X") == (self._table == WHITE) else "○", self._plain, self._table)]
        return self._picture(column, row)

    def _board(self, column: int, row: int) -> list[Cell]:
        at = 40 * row + column
        (x, right), (y, lower) = divmod(column - self._left, self._step), divmod(row - self._top, self._step)
        if not (0 <= x < self._size and 0 <= y < self._size):
            if self._step == 2:
                label = self._text[at].rjust(2)
            elif x < 0:  # both digits of a row's number go in the last of its two columns
                label = self._text[at - 1 : at + 1] if x == -1 and column else "  "
            else:
                label = self._text[at].ljust(2)
            return [Cell(letter, self._plain, self._table) for letter in label]
        meaning = self._text[at - right - 40 * lower]
        ink = BLACK if meaning in DARK_SIGNS else YELLOW if meaning == "!" else WHITE
        paper = HIGHLIGHT if (x, y) == self._cursor else self._wood
        if found := self._labels.get((x, y)):
            ink, under = {"X": (WHITE, BLACK), "O": (BLACK, WHITE), "": (WHITE, paper)}[found.stone]
            written = found.text.ljust(2) if self._step == 1 else ("" if lower else found.text).center(4)
            under = paper if (x, y) == self._cursor else under
            return [Cell(letter, ink, under) for letter in written[2 * right : 2 * right + 2]]
        if (x, y) == self._cursor and self._in_hand:
            meaning, ink = "X", self._in_hand
        across, down = (0 if place == 0 else 2 if place == self._size - 1 else 1 for place in (x, y))
        if self._step == 1:
            return _small_point(meaning, ink, paper, across, down)
        return _big_point(meaning, ink, paper, across, down, lower)[2 * right : 2 * right + 2]


def _small_point(meaning: str, ink: Colour, paper: Colour, across: int, down: int) -> list[Cell]:
    look = _look(STONES | MARKS, meaning)
    sign = look[0] if look else {".": CROSSINGS[3 * down + across], "+": "╋"}.get(meaning, meaning)
    line = "─" if meaning in ".+" and across < 2 else " "
    return [Cell(sign, ink, paper), Cell(line, ink, paper)]


def _big_point(meaning: str, ink: Colour, paper: Colour, across: int, down: int, lower: int) -> list[Cell]:
    """One of a point's two rows of four cells. The lines cross between cells, so one of them is an underline."""
    if look := _look(STONES, meaning):
        side = Cell("▄▀"[lower], ink, paper)
        middle = (Cell(sign, BLACK if ink == WHITE else WHITE, ink) for sign in look[1][2 * lower :][:2])
        return [side, *middle, side]
    if meaning in ".+":
        upright = " " if down == 2 * lower else "▕"
        signs = f" {upright}  " if meaning == "." else " ▕▏ "
        lined = [not lower and across != (0 if index < 2 else 2) for index in range(4)]
        return [Cell(sign, ink, paper, line) for sign, line in zip(signs, lined, strict=True)]
    look = _look(MARKS, meaning)
    signs = (look[1] if look else meaning.ljust(4))[2 * lower :][:2]
    return [Cell(sign, ink, paper) for sign in f" {signs} "]


def plain_rows(machine: Machine) -> list[list[Cell]]:
    """For a terminal with no colour or no Unicode: the screen as `run` prints it, with the cursor's cell inverted."""
    rows = [[Cell(character, WHITE, BLACK) for character in line] for line in machine.lines()]
    if machine.hardware.vic[0x15] & 1:
        step = 2 if machine.peek("board_big") else 1
        row = rows[machine.peek("board_top") + step * machine.peek("cursor_row")]
        column = machine.peek("board_left") + step * machine.peek("cursor_column")
        row[column] = row[column]._replace(paper=HIGHLIGHT)
    return rows
