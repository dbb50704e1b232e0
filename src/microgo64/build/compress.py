"""The packer for asm/system/unpack.s: LZ77 with Elias gamma codes, after the design of ZX0.

A stream starts with literals. Control bits are packed into bytes, highest first, each byte standing where its first
bit is needed.

    literals   gamma(count), the bytes              then 0: repeat, 1: match
    repeat     gamma(length) at the last offset     then 0: literals, 1: match
    match      gamma(high + 1), low << 1, gamma(length - 1), where offset - 1 = high * 128 + low
                                                    then 0: literals, 1: match
    end        a match whose first number is 256

gamma(n) gives each bit of n after the leading one, behind a 1 bit, and ends with a 0 bit. The first bit of a match's
length travels in bit 0 of its offset byte.
"""

from collections import Counter
from typing import NamedTuple

import numpy as np

_MAX_OFFSET = 255 * 128
_END = 256
_LONG = 24  # a match as long as this is taken whole, without looking for better
_UNREACHED = 1 << 60
_BYTE_CYCLES, _COPY_CYCLES, _COPIED_BYTE_CYCLES = 28, 205, 25


class _Copy(NamedTuple):
    start: int
    length: int
    offset: int


class Packed(NamedTuple):
    stream: bytes
    cycles: list[int]
    """For each byte of the stream, about how long the unpacker works before it needs the next."""


def compress(data: bytes) -> Packed:
    if not 0 < len(data) <= 0xFFFF:
        raise ValueError("a packed stream holds 1 to 65535 bytes")
    stream = _Stream()
    position = last_offset = 0
    copying: Counter[int] = Counter()
    for start, length, offset in [*_parse(data), _Copy(len(data), 0, -1)]:
        if start > position:
            if position:
                stream.bit(0)
            stream.gamma(start - position)
            stream.bytes += data[position:start]
        if start > position and offset == last_offset:
            stream.bit(0)
            stream.gamma(length)
        elif length:
            stream.bit(1)
            stream.gamma(((offset - 1) >> 7) + 1)
            stream.bytes.append((offset - 1 & 127) << 1 | (length > 2))
            stream.gamma(length - 1, skip=1)
        copying[len(stream.bytes) - 1] += _COPY_CYCLES + _COPIED_BYTE_CYCLES * length
        position, last_offset = start + length, offset
    stream.bit(1)
    stream.gamma(_END)
    return Packed(bytes(stream.bytes), [_BYTE_CYCLES + copying[index] for index in range(len(stream.bytes))])


class _Stream:
    def __init__(self) -> None:
        self.bytes = bytearray()
        self._holder = self._mask = 0

    def bit(self, value: int) -> None:
        if not self._mask:
            self._holder, self._mask = len(self.bytes), 0x80
            self.bytes.append(0)
        if value:
            self.bytes[self._holder] |= self._mask
        self._mask >>= 1

    def gamma(self, number: int, skip: int = 0) -> None:
        digits = "".join("1" + digit for digit in f"{number:b}"[1:]) + "0"
        for digit in digits[skip:]:
            self.bit(digit == "1")


def _nearest_matches(data: bytes) -> list[list[int]]:
    """For each position, the smallest offset of a match of 2 bytes, of 3 bytes, and so on up to _LONG."""
    values = np.frombuffer(data, np.uint8).astype(np.int64)
    offsets = np.zeros((len(data), _LONG - 1), np.int64)
    positions, groups = np.arange(len(data)), values  # positions of one group start with the same bytes
    for length in range(2, _LONG + 1):
        fits = positions + length <= len(data)
        positions = positions[fits]
        keys = groups[fits] * 256 + values[positions + length - 1]
        order = np.argsort(keys, kind="stable")
        positions, keys = positions[order], keys[order]
        same = keys[1:] == keys[:-1]
        if not same.any():
            break
        gaps = np.diff(positions)[same]
        offsets[positions[1:][same], length - 2] = np.where(gaps <= _MAX_OFFSET, gaps, 0)
        shared = np.append(same, False) | np.append(False, same)
        positions, groups = positions[shared], np.cumsum(np.append(False, ~same))[shared]
    found = offsets > 0
    flat, ends = offsets[found].tolist(), np.cumsum(found.sum(axis=1)).tolist()
    return [flat[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def _common_length(data: bytes, position: int, offset: int, known: int) -> int:
    end = position + known
    while end < len(data) and data[end] == data[end - offset]:
        end += 1
    return end - position


def _parse(data: bytes) -> list[_Copy]:
    """The cheapest way through, keeping for each position one arrival by literals and one by a copy."""
    size = len(data)
    nearest = _nearest_matches(data)
    gamma = [2 * number.bit_length() - 1 for number in range(max(size, _END) + 1)]
    copy_cost = [0] + [_UNREACHED] * size
    # The copy that ends at a position: its start, its offset, and where the literals before it start.
    arrival = [(0, 0, 0)] * (size + 1)
    run_start, position = 0, 1
    while True:
        run_cost = copy_cost[run_start] + 1 + gamma[position - run_start] + 8 * (position - run_start)
        if copy_cost[position - 1] + 10 < run_cost:
            run_start, run_cost = position - 1, copy_cost[position - 1] + 10
        if position == size:
            break
        offset = arrival[run_start][1]
        if offset and data[position] == data[position - offset]:
            for length in range(1, min(_LONG, size - position) + 1):
                if data[position + length - 1] != data[position + length - 1 - offset]:
                    break
                if (cost := run_cost + 1 + gamma[length]) < copy_cost[position + length]:
                    copy_cost[position + length], arrival[position + length] = cost, (position, offset, run_start)
        offsets = nearest[position]
        if offsets:
            base, before = (run_cost, run_start) if run_cost < copy_cost[position] else (copy_cost[position], position)
            choices = list(enumerate(offsets, 2))
            if len(offsets) == _LONG - 1:
                choices = [(_common_length(data, position, offsets[-1], _LONG), offsets[-1])]
            for length, offset in choices:
                cost = base + 8 + gamma[((offset - 1) >> 7) + 1] + gamma[length - 1]
                if cost < copy_cost[position + length]:
                    copy_cost[position + length], arrival[position + length] = cost, (position, offset, before)
            if length >= _LONG:
                position += length - 1
        position += 1
    copies = []
    position = size if copy_cost[size] <= run_cost else run_start
    while position:
        start, offset, before = arrival[position]
        copies.append(_Copy(start, position - start, offset))
        position = before
    return copies[::-1]
