"""The rule sets, the ways in which a game ends, and handicaps."""

from __future__ import annotations

from enum import IntEnum

MAX_MOVES = 600


class Rules(IntEnum):
    MICROGO = 0
    JAPANESE = 1
    CHINESE = 2
    FREE = 3

    @classmethod
    def parse(cls, name: str) -> Rules:
        try:
            return cls[name.upper()]
        except KeyError:
            raise ValueError(f"{name!r} is not a rule set") from None

    @property
    def area(self) -> bool:
        """Whether living stones count, instead of prisoners."""
        return self is Rules.CHINESE

    @property
    def passes_to_end(self) -> int | None:
        return (3, 2, 2, None)[self]

    def komi(self, handicap: int = 0) -> float:
        if handicap:
            return 0.0 if self is Rules.MICROGO else 0.5
        return (0.0, 6.5, 7.5, 0.0)[self]


class Status(IntEnum):
    PLAYING = 0
    PASSES = 1
    RESIGNED = 2
    REPEATED = 3
    FULL = 4


def max_handicap(size: int) -> int:
    if size < 7:
        return 0
    return 9 if size % 2 and size > 7 else 4


def handicap_points(size: int, stones: int) -> list[int]:
    """Where GTP's `fixed_handicap` puts the stones."""
    if not 2 <= stones <= max_handicap(size):
        raise ValueError(f"a {size}x{size} board has no fixed handicap of {stones}")
    near = 3 if size >= 13 else 2
    middle, far = size // 2, size - 1 - near
    corners = [(near, far), (far, near), (near, near), (far, far)]
    sides = [(near, middle), (far, middle), (middle, far), (middle, near)]
    places = (corners + sides)[:stones]
    if stones >= 5 and stones % 2:
        places[stones - 1 :] = [(middle, middle)]
    return [row * size + column for column, row in places]
