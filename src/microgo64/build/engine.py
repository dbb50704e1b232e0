"""The opponent's nets and book, packed as asm/media/disk/{net,layers}.s and asm/engine/book.s describe."""

from collections.abc import Callable

import numpy as np

from microgo64.build.errors import BuildError
from microgo64.reference.engine import book
from microgo64.reference.engine.capture_go import SIGHTS
from microgo64.reference.engine.judgement import OWNERS
from microgo64.reference.engine.net import Integers, Net, shipped
from microgo64.reference.engine.steps import LAPSES

TAP_ORDER = [4, 1, 3, 5, 7, 0, 2, 6, 8]  # as tap_rows and tap_columns in planes.s
LONGEST_STEP = 15
BOOK_DEPTH = 8


def _nibbles(values: list[int]) -> bytes:
    return bytes(low | high << 4 for low, high in zip(values[::2], [*values[1::2], 0], strict=False))


def _distances(chosen: Integers) -> list[int]:
    nibbles = []
    for distance in np.diff(np.flatnonzero(chosen), prepend=-1).tolist():
        skips, rest = divmod(distance - 1, LONGEST_STEP)
        nibbles += [0] * skips + [rest + 1]
    return nibbles


def _layer(taps: Integers, slopes: Integers, offsets: Integers) -> bytes:
    packed, slope = bytearray(), None
    for channel in np.argsort(-slopes, kind="stable").tolist():
        packed += bytes([channel] if slopes[channel] == slope else [channel | 0x80, 8 * slopes[channel]])
        slope = slopes[channel]
        row = taps[channel][:, TAP_ORDER].T.flatten()
        packed += bytes([64 + offsets[channel], 3 * (row < 0).sum()])
        packed += _nibbles(_distances(row < 0) + _distances(row > 0))
    return bytes(packed)


def packed_net(net: Net) -> bytes:
    try:
        net.prove_bounds()
    except ValueError as error:
        raise BuildError(str(error)) from None
    return b"".join(
        [
            bytes([0xFF * net.thorough, len(net.stem), len(net.taps), net.pooled, net.zoned]),
            bytes([3 * np.count_nonzero(net.taps[0, 0])]),
            *(_nibbles((numbers + 8).tolist()) for numbers in net.stem),
            *map(_layer, net.taps, net.slopes, net.offsets),
            net.head_bias.astype("<i2").tobytes(),
            net.heads.T.astype("i1").tobytes(),
        ]
    )


def packed_book() -> bytes:
    if any(entry.depth >= BOOK_DEPTH for entry in book.entries()):
        raise BuildError(f"book.txt: a line is longer than {BOOK_DEPTH} moves")
    return bytes(byte for entry in book.entries() for byte in (2 * entry.depth + entry.good, entry.point)) + b"\xff"


INCLUDES: dict[str, Callable[[], bytes]] = {
    "small_net.bin": lambda: packed_net(shipped("small")),
    "large_net.bin": lambda: packed_net(shipped("large")),
    "book.bin": packed_book,
    "lapses.bin": lambda: bytes(LAPSES),
    "sights.bin": lambda: bytes(SIGHTS),
    "owners.bin": lambda: bytes(OWNERS),
}
