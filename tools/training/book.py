"""The opening book: the positions that are likeliest to arise, each with the moves that KataGo's largest net likes."""

import heapq
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from microgo64.reference.board import vertex
from tools.katago import LARGE_NET, SMALL_NET, Analyst, KataGo

from . import boards

Line = tuple[int, ...]

NINE = boards.of_size(9)
ENTRIES = 250
DEPTH = 8
MOST_GOOD, LEAST_SHARE = 3, 0.25  # of the best move's probability
WIDENING = 0.7  # the power that spreads the small net's choices out like a person's
HEADER = """\
# The opening book, written by tools/training from KataGo's opinions.
# A space of indentation is a move deeper. "!" marks a move that the engine plays; the others are there to be answered.
"""


def _shape(line: Line) -> tuple[Line, Line]:
    """The same for positions that differ only by symmetry or the order of moves."""
    return min((tuple(sorted(view[list(line[::2])])), tuple(sorted(view[list(line[1::2])]))) for view in NINE.views)


def _liking(ask: Analyst, line: Line) -> list[tuple[float, int]]:
    """The probability of each move, equivalent ones together, best first."""
    policy = ask(line, maxVisits=1, includePolicy=True)["policy"]
    alike = defaultdict(list)
    for point in np.flatnonzero(np.array(policy[: NINE.points]) > 0).tolist():
        alike[_shape((*line, point))].append(point)
    return sorted(((sum(policy[point] for point in points), points[0]) for points in alike.values()), reverse=True)


def _is_quiet(line: Line) -> bool:
    """Whether nothing has been captured: the book matches a position by its stones."""
    board = NINE.empty(1)
    for point in line:
        board = NINE.played(board, np.array([point]))
    return bool(np.count_nonzero(board["cells"][0, NINE.cells]) == len(line))


def _grow(strong: Analyst, weak: Analyst) -> dict[Line, bool]:
    """Every line in the book, and whether its last move is a good one."""
    lines: dict[Line, bool] = {}
    waiting: list[tuple[float, Line, bool]] = [
        (-1.0, (), True),
        (-1.0, (), False),
    ]  # with whether the engine is to move
    seen = set()
    while waiting and len(lines) < ENTRIES:
        chance, line, ours = heapq.heappop(waiting)
        if (_shape(line), ours) in seen or len(line) >= DEPTH or not _is_quiet(line):
            continue
        seen.add((_shape(line), ours))
        if ours:
            liking = _liking(strong, line)
            good = [point for share, point in liking[:MOST_GOOD] if share >= LEAST_SHARE * liking[0][0]]
            lines.setdefault(line, False)
            for point in good:
                lines[*line, point] = True
                heapq.heappush(waiting, (chance / len(good), (*line, point), False))
        else:
            liking = _liking(weak, line)
            total = sum(share**WIDENING for share, _ in liking)
            for share, point in liking:
                heapq.heappush(waiting, (chance * share**WIDENING / total, (*line, point), True))
    return lines


def _text(lines: dict[Line, bool]) -> Iterator[str]:
    yield HEADER
    for line in sorted(filter(None, lines)):
        yield f"{' ' * (len(line) - 1)}{vertex(line[-1], 9)}{'!' * lines[line]}\n"


def make_book(katago: KataGo) -> str:
    with katago.analyst(LARGE_NET) as strong, katago.analyst(SMALL_NET) as weak:
        return "".join(_text(_grow(strong, weak)))
