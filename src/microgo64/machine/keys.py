"""The C64's keys, joystick and mouse, and the notation for a string of them: `4{UP}{RETURN}P{E5}{CLICK Undo}`."""

import re
from dataclasses import dataclass

from microgo64.errors import UserError
from microgo64.reference.board import COLUMN_LETTERS

# The keyboard matrix: a line for each bit of port A, a name for each bit of port B.
MATRIX = """
    DEL RETURN RIGHT FN7 FN1 FN3 FN5 DOWN
    3 W A 4 Z S E SHIFT
    5 R D 6 C F T X
    7 Y G 8 B H U V
    9 I J 0 M K O N
    + P L - . : @ ,
    POUND * ; HOME RSHIFT = ^ /
    1 ARROW CTRL 2 SPACE COMMODORE Q STOP
""".split()  # noqa: SIM905
SHIFTED = {
    **dict(zip("!\"#$%&'()[]<>?", "123456789:;,./", strict=True)),
    **{"LEFT": "RIGHT", "UP": "DOWN", "CLR": "HOME", "INST": "DEL"},
    **{f"FN{number + 1}": f"FN{number}" for number in (1, 3, 5, 7)},
}
PETSCII = {
    **{"STOP": 3, "RETURN": 13, "DOWN": 17, "HOME": 19, "DEL": 20, "RIGHT": 29, "SPACE": 32, "POUND": 92, "ARROW": 95},
    **{"UP": 145, "CLR": 147, "INST": 148, "LEFT": 157},
    **{f"FN{number}": 133 + index for index, number in enumerate((1, 3, 5, 7, 2, 4, 6, 8))},
}
JOYSTICK = {"JOYUP": 1, "JOYDOWN": 2, "JOYLEFT": 4, "JOYRIGHT": 8, "FIRE": 16}
BUTTONS = {"CLICK": 0x10, "RIGHTCLICK": 0x01}  # the lines that they pull down in port 1
MOST_REPEATS = 10_000


@dataclass(frozen=True)
class Key:
    name: str
    code: int | None  # PETSCII; None for a key such as CTRL
    contacts: tuple[int, ...]  # positions in MATRIX


@dataclass(frozen=True)
class Joystick:
    lines: int
    long: bool = False


@dataclass(frozen=True)
class Steer:
    """Move the cursor to a point. Its `line` counts from 1 at the bottom, as on the board's edge."""

    column: int
    line: int

    def __str__(self) -> str:
        return f"{COLUMN_LETTERS[self.column]}{self.line}"

    def keys(self, column: int, row: int, size: int) -> list[Key]:
        """The cursor keys that lead here from a column and row counted from the top left."""
        if self.column >= size or self.line > size:
            raise UserError(f"{self} is not on the {size}x{size} board")
        across, down = self.column - column, size - self.line - row
        return [key("RIGHT")] * across + [key("LEFT")] * -across + [key("DOWN")] * down + [key("UP")] * -down


@dataclass(frozen=True)
class Mouse:
    """Move the pointer, if there is a target, and then click these buttons, if any.

    The target is a point, a cell of the screen as (column, row), or words that are on the screen.
    """

    target: Steer | tuple[int, int] | str | None
    buttons: int = 0


@dataclass(frozen=True)
class Restore:
    pass


@dataclass(frozen=True)
class Wait:
    frames: int


Event = Key | Joystick | Steer | Mouse | Restore | Wait


def key(name: str) -> Key:
    """A key by its name or character. A letter of either case is the unshifted key."""
    name = "SPACE" if name == " " else "RETURN" if name == "\n" else name.upper()
    code = PETSCII.get(name, ord(name) if len(name) == 1 else None)
    if name in MATRIX:
        return Key(name, code, (MATRIX.index(name),))
    if name in SHIFTED:
        return Key(name, code, (MATRIX.index("SHIFT"), MATRIX.index(SHIFTED[name])))
    if re.fullmatch(r"SHIFT\+([A-Z]|RETURN)", name):
        plain = name.removeprefix("SHIFT+")
        return Key(name, PETSCII.get(plain, ord(plain[0])) | 0x80, (MATRIX.index("SHIFT"), MATRIX.index(plain)))
    raise UserError(f"the C64 has no key {name!r}")


def _point(name: str) -> Steer | None:
    point = re.fullmatch(f"([{COLUMN_LETTERS}])([1-9]|1[0-9])", name.upper())
    return Steer(COLUMN_LETTERS.index(point[1]), int(point[2])) if point else None


def _target(text: str) -> Steer | tuple[int, int] | str:
    if cell := re.fullmatch(r"([0-9]{1,9}), ?([0-9]{1,9})", text):
        if int(cell[1]) >= 40 or int(cell[2]) >= 25:
            raise UserError(f"the screen has no cell {text}: it has columns 0 to 39 and rows 0 to 24")
        return int(cell[1]), int(cell[2])
    return _point(text) or text


def _named(text: str) -> list[Event]:
    name, count = text.upper(), 1
    if repeated := re.fullmatch(r"(.+)\*([0-9]{1,9})", name):
        name, count = repeated[1], int(repeated[2])
    if count > MOST_REPEATS:
        raise UserError(f"{{{text}}}: at most {MOST_REPEATS} repeats")
    if name == "WAIT":
        return [Wait(count)]
    event: Event
    action, _, target = text[: len(name)].partition(" ")
    if point := _point(name):
        event = point
    elif action.upper() in BUTTONS or (action.upper() == "MOUSE" and target):
        event = Mouse(_target(target) if target else None, BUTTONS.get(action.upper(), 0))
    elif name in JOYSTICK:
        event = Joystick(JOYSTICK[name])
    elif name == "LONGFIRE":
        event = Joystick(JOYSTICK["FIRE"], long=True)
    else:
        event = Restore() if name == "RESTORE" else key(name)
    return [event] * count


def parse(text: str) -> list[Event]:
    events: list[Event] = []
    for named, plain in re.findall(r"\{([^{}]+)\}|(.)", text, re.DOTALL):
        if plain in ("{", "}"):
            raise UserError("a key's name goes between braces, like {RETURN}")
        events += _named(named) if named else [key(plain)]
    return events


def codes(keys: str) -> bytes:
    """What these keys put in the keyboard buffer."""
    return bytes(event.code for event in parse(keys) if isinstance(event, Key) and event.code is not None)
