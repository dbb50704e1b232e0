"""What the program keeps of an SGF file, and the limits on it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from microgo64.errors import UserError
from microgo64.reference.board import BLACK, EMPTY, WHITE, Board

MIN_SIZE = 2
MAX_SIZE = 19
MAX_FILE_BYTES = 5 * 1024 * 1024

Colour = Literal["b", "w"]
Point = tuple[int, int]
"""Row and column, from 0 at the top left."""


class SgfError(UserError, ValueError):
    """A file is refused. The message is one printable line that names the cause."""


class Move(NamedTuple):
    colour: Colour
    point: Point | None
    """None is a pass."""


@dataclass
class Record:
    """The main line of a game. Its moves are on the board, but nothing has checked that they are legal."""

    size: int = 19
    komi: float | None = None
    rules: str | None = None
    """A name that `Rules.parse` takes, such as japanese or new_zealand."""
    handicap: int = 0
    """The stones themselves are in `black_stones`, or are the first moves."""
    black_stones: frozenset[Point] = frozenset()
    white_stones: frozenset[Point] = frozenset()
    first: Colour | None = None
    moves: list[Move] = field(default_factory=list)
    resumed: frozenset[int] = frozenset()
    """The numbers of the passes after which play was resumed over a dispute."""
    black_name: str = ""
    white_name: str = ""
    result: str = ""
    black_territory: frozenset[Point] = frozenset()
    white_territory: frozenset[Point] = frozenset()
    comments: dict[int, str] = field(default_factory=dict)
    """By the number of moves played."""
    warnings: list[str] = field(default_factory=list, compare=False)
    has_variations: bool = field(default=False, compare=False)
    rules_as_written: str = field(default="", compare=False)
    """The file's own name for its rules, known or not. It is written back unless `rules` has been changed."""

    def set_up(self) -> Board:
        """The set-up stones, as the file has them."""
        colours = dict.fromkeys(self.black_stones, BLACK) | dict.fromkeys(self.white_stones, WHITE)
        return Board(self.size, tuple(colours.get(divmod(point, self.size), EMPTY) for point in range(self.size**2)))

    @property
    def to_move(self) -> Colour:
        """Who plays first."""
        if self.moves:
            return self.moves[0].colour
        return self.first or ("w" if self.handicap >= 2 else "b")


def printable(text: str, limit: int = 40) -> str:
    """Text from a file, made safe to show in one line of a terminal."""
    shown = "".join(character if character.isprintable() else "?" for character in " ".join(text.split())[:limit])
    return shown + "..." * (len(text.strip()) > limit)


def after_move(played: int) -> str:
    """Where a fault lies, for a message."""
    return f"after move {played}" if played else "before the first move"
