"""The terminal itself: raw keys in, ANSI colours out, and everything put back afterwards."""

import contextlib
import itertools
import os
import re
import shutil
import signal
import sys
from collections.abc import Iterator

from microgo64.terminal.view import BLACK, QUARTERS, Cell, Colour

ENTER, LEAVE = "\x1b[?1049h\x1b[?25l\x1b[?7l", "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"
QUIT = "QUIT"
KEY_NAMES = {
    **{
        f"\x1b{lead}{end}": name
        for lead in "[O"
        for end, name in zip("ABCDH", ("UP", "DOWN", "RIGHT", "LEFT", "HOME"), strict=True)
    },
    **{"\r": "RETURN", "\n": "RETURN", "\x7f": "DEL", "\b": "DEL", "\x1b[3~": "DEL", "\x1b[1~": "HOME", "\x1b": "STOP"},
    **{"\x03": QUIT, "\x04": QUIT},
}
CUBE_LEVELS = (0, 95, 135, 175, 215, 255)

if sys.platform == "win32":
    import ctypes
    import msvcrt
    import time
    from typing import TextIO

    from microgo64.errors import UserError

    SPECIAL_KEYS = {"H": "\x1b[A", "P": "\x1b[B", "M": "\x1b[C", "K": "\x1b[D", "G": "\x1b[H", "S": "\x7f"}
    PROCESSED_INPUT, ESCAPE_SEQUENCES = 1, 5

    @contextlib.contextmanager
    def _console_mode(stream: TextIO, on: int = 0, off: int = 0) -> Iterator[None]:
        console, before = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        if not console.GetConsoleMode(handle, ctypes.byref(before)):
            raise UserError("this is not a Windows console: start the game from Windows Terminal or cmd")
        console.SetConsoleMode(handle, before.value & ~off | on)
        try:
            yield
        finally:
            console.SetConsoleMode(handle, before)

    @contextlib.contextmanager
    def _raw_keys() -> Iterator[None]:
        """Ctrl-C comes as a key, so that it cannot fall in the middle of a save."""
        with _console_mode(sys.stdin, off=PROCESSED_INPUT), _console_mode(sys.stdout, on=ESCAPE_SEQUENCES):
            yield

    def _typed(seconds: float) -> str:
        time.sleep(seconds)
        text = ""
        while msvcrt.kbhit():
            character = msvcrt.getwch()
            text += SPECIAL_KEYS.get(msvcrt.getwch(), "") if character in "\x00\xe0" else character
        return text

else:
    import select
    import termios
    import tty

    @contextlib.contextmanager
    def _raw_keys() -> Iterator[None]:
        before = termios.tcgetattr(sys.stdin)
        tty.setraw(sys.stdin, termios.TCSANOW)
        try:
            yield
        finally:
            with contextlib.suppress(termios.error):  # the terminal may have gone
                termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, before)

    def _typed(seconds: float) -> str:
        if not select.select([sys.stdin], [], [], seconds)[0]:
            return ""
        return os.read(sys.stdin.fileno(), 4096).decode(errors="ignore") or "\x04"


def key_names(typed: str) -> list[str]:
    """The C64's names for what was typed. An escape sequence that means nothing here is dropped whole."""
    strokes = re.findall(r"\x1b\[[0-9;]*.|\x1bO.|.", typed, re.DOTALL)
    return [KEY_NAMES.get(stroke, stroke) for stroke in strokes if stroke in KEY_NAMES or " " <= stroke <= "~"]


def _worth(row: list[Cell]) -> int:
    """0 for a blank row, 1 for mere decoration, 2 for the rest."""
    signs = {cell.character for cell in row} - {" "}
    return 2 if signs - set(QUARTERS + "─") else 1 if signs else 0


class Terminal:
    def __init__(self) -> None:
        self.plain = bool(os.environ.get("NO_COLOR")) or "utf" not in sys.stdout.encoding.lower()
        self._true_colour = os.environ.get("COLORTERM") in ("truecolor", "24bit")
        self._shown: list[list[Cell]] = []
        self._size = os.terminal_size((0, 0))

    @contextlib.contextmanager
    def taken_over(self) -> Iterator[None]:
        handler = signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
        with _raw_keys():
            try:
                self._write(ENTER)
                yield
            finally:
                self._write(LEAVE)
                signal.signal(signal.SIGTERM, handler)

    def keys(self, seconds: float) -> list[str]:
        """Wait at most so long for keys."""
        return key_names(_typed(max(0.0, seconds)))

    @property
    def resized(self) -> bool:
        return shutil.get_terminal_size() != self._size

    def show(self, rows: list[list[Cell]]) -> None:
        """Draw the rows that have changed. A terminal of 24 lines goes without the emptiest."""
        text = ""
        if self.resized:
            self._size, self._shown = shutil.get_terminal_size(), []
            text = self._style(Cell(" ", BLACK, BLACK)) + "\x1b[2J"
        rows = list(rows)
        while len(rows) > self._size.lines:
            del rows[min(reversed(range(len(rows))), key=lambda number: _worth(rows[number]))]
        for number, (row, old) in enumerate(itertools.zip_longest(rows, self._shown), 1):
            if row != old:
                runs = itertools.groupby(row[: self._size.columns - 1], self._style)
                text += f"\x1b[{number}H" + "".join(style + "".join(c.character for c in run) for style, run in runs)
                text += self._style(Cell(" ", BLACK, BLACK)) + "\x1b[K"
        self._shown = rows
        self._write(text)

    def _style(self, cell: Cell) -> str:
        if self.plain:
            return "\x1b[0m" if cell.paper == BLACK else "\x1b[7m"
        return f"\x1b[{4 if cell.underlined else 24};38;{self._colour(cell.ink)};48;{self._colour(cell.paper)}m"

    def _colour(self, colour: Colour) -> str:
        if self._true_colour:
            return "2;{};{};{}".format(*colour)
        red, green, blue = (min((abs(level - part), n) for n, level in enumerate(CUBE_LEVELS))[1] for part in colour)
        return f"5;{16 + 36 * red + 6 * green + blue}"

    @staticmethod
    def _write(text: str) -> None:
        sys.stdout.write(text)
        sys.stdout.flush()
