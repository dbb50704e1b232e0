"""One expert of the heads as a routine: X is the cell, and the logits go to the first four hidden planes.

It is long multiplication, for all channels at once. The weights are written in binary with the digits -1, 0 and 1,
of which few are then non-zero. From the lowest digit up, the channels that have it are added to A, and A's lowest bit
is shifted out into the result's low byte.
"""

import numpy as np

from microgo64.reference.engine.experts import ExpertNet
from microgo64.reference.engine.net import Integers

from .machine_code import HIDDEN, PAGE, STREAM, TEMPORARIES, Overflow, Routine, activation, constant

DIGITS = 8
LOW_BYTE = TEMPORARIES[0]


def heads_routine(net: ExpertNet, expert: int) -> bytes:
    channels = np.arange(net.shape.channels)
    try:
        return _both_heads(net, expert, [channels])
    except Overflow:  # nearly every channel has the same digit; half of them always fit
        return _both_heads(net, expert, np.array_split(channels, 2))


def _both_heads(net: ExpertNet, expert: int, parts: list[Integers]) -> bytes:
    code = Routine()
    for head, (weights, bias) in enumerate(zip(net.heads[expert], net.head_bias[expert].tolist(), strict=True)):
        planes = [HIDDEN + (2 * head + half) * PAGE for half in range(2)]
        for index, channels in enumerate(parts):
            excess = _multiply(code, channels, weights[channels])
            code.emit("tay")
            if index:
                _add_word(code, "absx", planes, planes)
                code.emit("tay")
                code.emit("lda", "absx", planes[0])
                code.emit("sta", "zp", LOW_BYTE)
            correction = ((0 if index else bias) - excess).to_bytes(2, "little", signed=True)
            _add_word(code, "imm", list(correction), planes)
    return code.finished()


def _multiply(code: Routine, channels: Integers, weights: Integers) -> int:
    """Leave the weighted sum in LOW_BYTE and A, with the carry clear. Returns how much too large it is."""
    code.load(constant(0))
    code.keep(LOW_BYTE)
    excess = 0
    for place in range(DIGITS):
        digits = weights % 2 * (2 - weights % 4)  # the choice that makes the next digit 0
        weights = (weights - digits) // 2
        added, subtracted = ([activation(STREAM, int(one)) for one in channels[digits == sign]] for sign in (1, -1))
        code.total(added, subtracted, onto_a=True)
        code.emit("lsr")
        code.emit("ror", "zp", LOW_BYTE)
        excess += code.zero << place
        code.carry, code.zero, code.least, code.greatest = 0, 0, code.least // 2, code.greatest // 2
    return excess


def _add_word(code: Routine, mode: str, operands: list[int], planes: list[int]) -> None:
    """Add to the word in LOW_BYTE and Y, and store that in two planes. The carry is clear before and after."""
    code.emit("lda", "zp", LOW_BYTE)
    code.emit("adc", mode, operands[0])
    code.emit("sta", "absx", planes[0])
    code.emit("tya")
    code.emit("adc", mode, operands[1])
    code.emit("sta", "absx", planes[1])
    code.emit("clc")
