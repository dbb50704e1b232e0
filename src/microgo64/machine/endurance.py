"""Seeded abuse of the whole program: a monkey at the keys, and the computer playing itself.

Each session and each game starts from the title and depends on its seed alone, so a fault can be had again.
"""

import contextlib
import random
from collections.abc import Callable

from microgo64.build.d64 import Disk, DiskError
from microgo64.emulator.drive import DosError
from microgo64.emulator.errors import CycleLimitError, MachineError
from microgo64.emulator.kernal import KEY_COUNT
from microgo64.machine import keys as keyboard
from microgo64.machine.c64 import Machine
from microgo64.machine.game import BinaryGame

SESSION_EVENTS = 2000
PATIENCE = 60_000_000  # cycles that a key may wait: longer than the deepest thought
LONGEST_GAME = 8_000_000_000

# Something to open that the program would never write itself: a large board, set-up stones, comments, a variation,
# an impossible move.
DOWNLOAD = rb"""(;FF[4]SZ[19]KM[6.5]RU[Chinese]PB[One]PW[Two]AB[dd:de]AW[pp]C[A record \] with words.]
;B[aa]C[%s];W[ba];B[jj];W[ab]C[A capture.](;B[tt];W[jj];B[cc])(;B[qq]))""" % (b"A long comment. " * 30)


def _keys(text: str) -> list[keyboard.Key]:
    return [event for event in keyboard.parse(text) if isinstance(event, keyboard.Key)]


EVERY_KEY = [keyboard.key(name) for name in (*keyboard.MATRIX, *keyboard.SHIFTED, "SHIFT+A", "SHIFT+Y")]
ARROWS = _keys("{UP}{DOWN}{LEFT}{RIGHT}")
PLAYING = _keys("{RETURN*40}PPPUUYHT ")
BROWSING = _keys("{DOWN*8}{UP*2}{RIGHT*4}{LEFT}{RETURN*8}{SPACE*3}YN")
SCREENS = _keys("BCDEGGGIKLLMORRSQVTW0123456789")
WAYS_OUT = _keys("{STOP*3}{RETURN*2}{DOWN}AYMTL")
MOUSE_BUTTONS = (
    [0] * 6 + [keyboard.BUTTONS["CLICK"]] * 8 + [keyboard.BUTTONS["RIGHTCLICK"], sum(keyboard.BUTTONS.values())]
)


class Monkey:
    def __init__(self, machine: Machine, seed: int) -> None:
        self.machine, self.chance = machine, random.Random(seed)
        self.events = 0
        if self.chance.random() < 0.5:
            machine.drive.add("DOWNLOAD.SGF", DOWNLOAD)
        self._disk, self._spoilt = machine.drive.image, False
        machine.set_seed(seed & 0xFFFF)
        machine.poke("strength", self.chance.choices(range(4), (12, 4, 1, 1))[0])

    def run(self, events: int = SESSION_EVENTS) -> None:
        """Raise MachineError at a fault, a hang, a screen with no way out, or a corrupt game."""
        moods: dict[Callable[[], None], int] = {self._wild: 4, self._play: 4, self._browse: 5, self._joystick: 2}
        moods[self._mouse] = 3
        while self.events < events:
            self._mishap()
            mood = self.chance.choices(list(moods), list(moods.values()))[0]
            self._press(self.chance.choice(SCREENS if mood == self._browse else WAYS_OUT))
            end = min(events, self.events + self.chance.randrange(10, 200))
            while self.events < end:
                mood()
        self._mend_drive()
        self._leave()
        check_game(self.machine)

    def _press(self, key: keyboard.Key, wait: bool = True) -> None:
        machine = self.machine
        self.events += 1
        machine.press(key)
        start, step = machine.cycles, self.chance.randrange(2000, 20000)
        machine.run_cycles(step)
        while wait and machine.peek(KEY_COUNT):
            if machine.cycles - start > PATIENCE:
                raise CycleLimitError(f"the program takes no more keys; it is in {machine.whereabouts()}")
            machine.run_cycles(step := min(2 * step, 200_000))

    def _wild(self) -> None:
        roll = self.chance.random()
        if roll < 0.01:
            self.events += 1
            self.machine.press_restore()
            self.machine.run_cycles(self.chance.randrange(100, 5000))
        elif roll < 0.1:
            self._hold([contact for key in self.chance.choices(EVERY_KEY, k=2) for contact in key.contacts], 0)
        else:
            self._press(self.chance.choice(EVERY_KEY), wait=roll < 0.8)

    def _play(self) -> None:
        for arrow in self.chance.choices(ARROWS, k=2):
            for _ in range(self.chance.randrange(3)):
                self._press(arrow)
        self._press(self.chance.choice(PLAYING))
        with contextlib.suppress(CycleLimitError):  # sometimes the answer comes, and sometimes it is cut short
            self.machine.run_until_idle(self.chance.choice((20_000, 200_000, 2_000_000)))

    def _browse(self) -> None:
        self._press(self.chance.choice(BROWSING))

    def _joystick(self) -> None:
        self._hold([], self.chance.choice((1, 2, 2, 4, 8, 16, 16, self.chance.randrange(32))))

    def _mouse(self) -> None:
        """Move it, sometimes faster than the program can follow, and mostly click."""
        self.events += 1
        reach, buttons = self.chance.choice((4, 30, 30, 100)), self.chance.choice(MOUSE_BUTTONS)
        self.machine.hardware.use_mouse(self.chance.randint(-reach, reach), self.chance.randint(-reach, reach), 0)
        self.machine.run_frames(1)
        for down in (buttons, 0) if buttons else ():
            self.machine.hardware.use_mouse(0, 0, down)
            self.machine.run_frames(2)

    def _hold(self, contacts: list[int], joystick: int) -> None:
        self.events += 1
        self.machine.hardware.set_controls(tuple(contacts), joystick)
        self.machine.run_frames(40 if self.chance.random() < 0.03 else 1)
        self.machine.release()
        self.machine.run_frames(1)

    def _mishap(self) -> None:
        """Mend the drive, and now and then spoil it again."""
        self._mend_drive()
        drive, roll = self.machine.drive, self.chance.randrange(40)
        self._disk = drive.image
        if roll == 5:  # a power cut, after which the program restores whatever Q has saved
            self.machine.reset(self.chance.randrange(1 << 16))
        drive.connected, drive.write_protected = roll != 0, roll == 1
        if roll in (2, 3):
            drive.insert(None if roll == 2 else bytes(Disk.blank(b"ANOTHER", b"02")))
        elif roll == 4:
            with contextlib.suppress(DiskError, DosError):
                drive.fill()
        self._spoilt = drive.image != self._disk

    def _mend_drive(self) -> None:
        drive = self.machine.drive
        drive.connected, drive.write_protected = True, False
        if self._spoilt:
            drive.insert(self._disk)
        self._spoilt = False

    def _leave(self) -> None:
        for _ in range(500):
            self.machine.press(self.chance.choice(WAYS_OUT))
            with contextlib.suppress(CycleLimitError):
                return self.machine.run_until("next_key", 1_000_000)
        raise MachineError(f"no key leads back to the game from {self.machine.whereabouts()}")


def check_game(machine: Machine) -> None:
    """The board in memory must be what the reference makes of the record in memory."""
    game = BinaryGame.attach(machine.copy())
    board, prisoners = game.board, game.prisoners
    reference = game.to_reference()
    if (board, prisoners) != (reference.board, reference.prisoners):
        raise MachineError(f"the board does not follow from the record:\n{board}\n\n{reference.board}")


def computer_game(machine: Machine, seed: int, strength: int) -> int:
    """Play to the accepted count, at a level and under rules that the seed picks. Return the number of moves."""
    machine.set_seed(seed & 0xFFFF)
    machine.poke("strength", strength)
    rules = seed // 10 % machine.symbols["GO_RULE_SETS"]
    machine.type("CL" + "{DOWN}" * 5 + "{RIGHT}" * rules + "L")
    machine.type(str(seed % 10), LONGEST_GAME)
    if not machine.peek("game_finished"):
        machine.type("T")
    if not machine.peek("game_finished") or machine.peek("go_rules") != rules:
        raise MachineError(f"the game has not come to its result:\n{machine.text()}")
    check_game(machine)
    return machine.peek_word("go_number")
