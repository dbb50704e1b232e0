"""The rule sets, the ways in which a game ends, and handicaps."""

from enum import IntEnum

from .sets import Rules

__all__ = ["MAX_MOVES", "Rules", "Status", "handicap_points", "max_handicap"]

MAX_MOVES = 600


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
