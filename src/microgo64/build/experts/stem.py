"""The stem as tables and a routine, in one bank for each SLICE of the channels.

A *row* holds the numbers of a slice. The tables of a point's own groups are merged two by two, with a row for each
pair of codes. The program points at a point's rows in zero page, the neighbours' first, and the routine adds them up.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, product

import numpy as np

from microgo64.reference.engine import codes as c
from microgo64.reference.engine.experts import NEAR_NUMBERS, OWN_NUMBERS, TOP, ExpertNet
from microgo64.reference.engine.routes import AROUND, NEAR_CODES

from .machine_code import PAGE, ROM, STREAM, TEMPORARIES, Routine, activation

SLICE = 16
ROWS_A_PAGE = PAGE // SLICE


def _nothing_or(*spans: tuple[int, int]) -> list[int]:
    return [c.NOTHING, *(code for span in spans for code in range(*span))]


# For each merged table, the codes of its two groups that can meet. QUIET and NOTHING, which several groups have, always
# come first, so that one table can give every code's part of a row's number.
MERGED: list[list[tuple[Sequence[int], Sequence[int]]]] = [
    [
        (range(c.STONE, c.MY_MOVE), range(c.SIZE, c.THEIR_MOVE)),
        (range(c.MY_MOVE, c.SIZE), range(c.THEIR_MOVE, c.QUIET)),
    ],
    [
        (
            [*range(c.QUIET, c.THEIR_TACTIC + 1), c.LAST, c.BEFORE_LAST, c.KO],
            [c.QUIET, *range(c.THEIR_TACTIC + 1, c.LAST), *range(c.EYES + 1, c.OPEN)],
        )
    ],
    [(range(c.OPEN, c.PLACE), range(c.PLACE, c.CODES))],
    [
        (
            _nothing_or((c.MY_FIGHT + 1, c.THEIR_FIGHT + 1), (c.DANGER, c.RACE - 2)),
            _nothing_or((c.THEIR_FIGHT + 1, c.DANGER), (c.RACE - 2, c.ZONE_EYES)),
        )
    ],
    [(_nothing_or((c.ZONE_EYES, c.INNER)), _nothing_or((c.INNER, c.ROOM)))],
]
LAST_GROUP = _nothing_or((c.ROOM, c.THOROUGH_CODES))  # has no partner


def _rows_of_codes() -> Iterator[tuple[int, int]]:
    for blocks in MERGED:
        start = 0
        for firsts, seconds in blocks:
            yield from ((code, start + index * len(seconds)) for index, code in enumerate(firsts))
            yield from ((code, index) for index, code in enumerate(seconds))
            start += len(firsts) * len(seconds)
    yield from ((code, index) for index, code in enumerate(LAST_GROUP))


ROW_OF_CODE = [row for _, row in sorted(set(_rows_of_codes()))]  # a pair's row is the sum of its two codes'
OWN_ROWS: list[list[tuple[int, ...]]] = [[row for block in blocks for row in product(*block)] for blocks in MERGED]
OWN_ROWS.append([(code,) for code in LAST_GROUP])

# A bank begins with a page for each first code of a neighbour, holding a row for each direction.
CLIP = ROM + NEAR_CODES * PAGE
OWN_PAGES = list(accumulate((-(-len(rows) // ROWS_A_PAGE) for rows in OWN_ROWS), initial=CLIP // PAGE + 1))


def stem_banks(net: ExpertNet) -> Iterator[tuple[bytes, bytes]]:
    """Each slice's tables and its routine. The numbers are raised so that none is negative."""
    own = OWN_ROWS[: -(-net.shape.groups // 2)]
    zero = -OWN_NUMBERS[0] * net.shape.groups - NEAR_NUMBERS[0] * len(AROUND)
    pointers = TEMPORARIES[: 2 * (len(AROUND) + len(own)) : 2]
    for start in range(0, net.shape.channels, SLICE):
        numbers = net.stem[:, start : start + SLICE]
        width = numbers.shape[1]
        pages = np.zeros((OWN_PAGES[len(own)] - ROM // PAGE, ROWS_A_PAGE, SLICE), np.uint8)
        near = numbers[c.THOROUGH_CODES :].reshape(len(AROUND), NEAR_CODES, width)
        pages[:NEAR_CODES, : len(AROUND), :width] = near.swapaxes(0, 1) - NEAR_NUMBERS[0]
        pages[NEAR_CODES].flat = (np.arange(PAGE) - zero).clip(0, TOP)
        for rows, page in zip(own, OWN_PAGES, strict=False):
            table = pages[page - ROM // PAGE :].reshape(-1, SLICE)
            table[: len(rows), :width] = (numbers - OWN_NUMBERS[0])[np.array(rows)].sum(1)
        code = Routine()
        for channel in range(width):
            code.emit("ldy", "imm", channel)
            for pointer in pointers:
                code.emit("lda" if pointer == pointers[0] else "adc", "indy", pointer)
            code.look_up(CLIP)
            code.emit("sta", "absx", activation(STREAM, start + channel).address)
        yield pages.tobytes(), code.finished()
