"""Playing in the terminal at a C64's speed, and the game that is printed where there is no terminal."""

import contextlib
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from microgo64.build.host_files import write_atomically
from microgo64.emulator.errors import CycleLimitError
from microgo64.emulator.kernal import KEY_COUNT
from microgo64.errors import UserError
from microgo64.machine import keys as keyboard
from microgo64.machine.c64 import Machine
from microgo64.machine.game import BinaryGame
from microgo64.reference.board import BLACK as BLACK_STONE
from microgo64.reference.board import vertex
from microgo64.terminal.tty import QUIT, Terminal
from microgo64.terminal.view import BLACK, Cell, View, plain_rows

HINT, HINT_COLUMN, GREY = "Esc is RUN/STOP. Ctrl-C leaves.", 46, (135, 135, 135)
LONGEST_CATCH_UP = 0.2  # seconds; a core slower than a C64 must still read keys
QUICK = 1


def play(machine: Machine, disk: Path) -> None:
    """Run until Ctrl-C. Whatever the program saves goes to `disk` at once, and what others put there is kept."""
    terminal, video = Terminal(), machine.hardware.video
    typed: deque[keyboard.Key] = deque()
    saved, shown, due = machine.drive.image, None, time.monotonic()
    with terminal.taken_over():
        while QUIT not in (names := terminal.keys(due - time.monotonic())):
            for name in names:
                with contextlib.suppress(UserError):  # a key that the C64 lacks
                    typed.append(keyboard.key(name))
            if time.monotonic() < due:
                continue
            if typed and not machine.peek(KEY_COUNT):
                if disk.exists() and (stored := disk.read_bytes()) != saved:  # `disk add`, or a second game
                    machine.drive.image = saved = stored
                machine.press(typed.popleft())
            machine.run_frames(1)
            due = max(due + video.frame / video.hertz, time.monotonic() - LONGEST_CATCH_UP)
            if machine.drive.image and machine.drive.image != saved:
                saved = machine.drive.image
                write_atomically({disk: saved})
            vic = machine.hardware.vic
            picture = machine.lines(), machine.colour_ram(), vic[:4], vic[0x11], vic[0x15], vic[0x20:]
            if picture != shown or terminal.resized:
                shown = picture
                terminal.show(_with_hint(plain_rows(machine) if terminal.plain else View(machine).rows()))


def _with_hint(rows: list[list[Cell]]) -> list[list[Cell]]:
    row = rows[-2]
    if len(row) <= HINT_COLUMN:
        row += [Cell(character, GREY, BLACK) for character in HINT.rjust(HINT_COLUMN + len(HINT) - len(row))]
    return rows


def exhibition(machine: Machine) -> Iterator[str]:
    """The lines of a game of the computer against itself, as it is played, and then the screen with its count."""
    game, told, over = BinaryGame.attach(machine), 0, False
    machine.poke("strength", QUICK)
    machine.poke("resigning", machine.symbols["RESIGNS_NEVER"])
    machine.type("C")
    machine.press("4")
    yield f"Computer v computer, quick strength, game number {machine.peek_word('game_number')}"
    while not over:
        with contextlib.suppress(CycleLimitError):
            machine.run_until_idle(5 * machine.hardware.video.frame)
            over = True
        if game.number > told and (over or machine.peek("thinking")):  # the rules are not halfway through a move
            for colour, point, _ in BinaryGame.attach(machine.copy()).moves[told:]:  # asking must not disturb it
                told += 1
                yield f"{told:3}  {'Black' if colour == BLACK_STONE else 'White'} {vertex(point, game.size)}"
    machine.type("T")  # accepts the count
    yield ""
    yield from (line.rstrip() for line in machine.lines())
