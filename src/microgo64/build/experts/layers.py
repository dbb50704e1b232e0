"""One expert of one layer as a routine: X is the cell, and each weight of 1 or -1 is one indexed add or subtract."""

import numpy as np

from microgo64.reference.engine.experts import MAX_TERMS, SLOPES, TOP, ExpertNet
from microgo64.reference.engine.net import SLOPE_UNIT

from .machine_code import HIDDEN, ROM, STREAM, STRIDE, TEMPORARIES, Operand, Routine, activation
from .sharing import share

STEPS = [STRIDE * row + column for row in (-1, 0, 1) for column in (-1, 0, 1)]
REACH = TOP * MAX_TERMS  # of a sum with its offset, either way
# The tables' addresses for a sum of 0. The steepest ramp, which is the rarest, comes first: the next ones then have
# their 0 where the usual sums are looked up without crossing a page.
RAMPS = {slope: ROM + REACH + index * (2 * REACH + 1) for index, slope in enumerate((SLOPES[-1], *SLOPES[:-1]))}
CLIP = max(RAMPS.values()) + REACH + 1 + TOP  # for the stream


def tables(residual: bool) -> bytes:
    """What a bank of layers begins with. A residual ramp is raised by TOP, to keep it from being negative."""
    data = np.zeros(CLIP + 2 * TOP + 1 - ROM, np.uint8)
    data[CLIP - TOP - ROM :] = np.arange(-TOP, 2 * TOP + 1).clip(0, TOP)
    sums = np.arange(-REACH, REACH + 1)
    for slope, address in RAMPS.items():
        data[address - ROM + sums] = (sums * slope // SLOPE_UNIT).clip(-TOP * residual, TOP) + TOP * residual
    return data.tobytes()


def expert_routine(net: ExpertNet, layer: int, expert: int) -> bytes:
    residual, channels = layer % 2, range(net.shape.channels)
    source, target = (HIDDEN, STREAM) if residual else (STREAM, HIDDEN)
    inputs = [activation(source, channel, step) for step in STEPS for channel in channels]
    signed = net.taps[layer, expert].reshape(len(channels), -1) * np.arange(1, len(inputs) + 1)
    terms, shared = share([set(row[row != 0].tolist()) for row in signed], len(inputs), len(TEMPORARIES))
    code, waiting = _Sums(inputs, shared), list(channels)
    while waiting:
        # A shared sum that has just been made is still in A, so let as many channels as possible make one.
        channel = min(waiting, key=lambda channel: len(code.unmade(terms[channel])))
        waiting.remove(channel)
        code.add_up(terms[channel])
        code.look_up(RAMPS[net.slopes[layer, expert, channel]] + int(net.offsets[layer, expert, channel]))
        output = activation(target, channel)
        if residual:
            code.zero, code.least, code.greatest = TOP, 0, 2 * TOP
            code.add(output)
            code.look_up(CLIP)
        code.emit("sta", output.mode, output.address)
    return code.finished()


class _Sums(Routine):
    """Makes each shared sum just before its first use."""

    def __init__(self, inputs: list[Operand], shared: dict[int, set[int]]) -> None:
        super().__init__()
        self.shared, self.free = shared, iter(TEMPORARIES)
        self.operands = dict(enumerate(inputs, 1))  # by the term that adds it
        self.missing = {sign * number for number in shared for sign in (1, -1)}

    def unmade(self, terms: set[int]) -> set[int]:
        return terms & self.missing

    def add_up(self, terms: set[int]) -> None:
        in_a = 0
        for term in sorted(self.unmade(terms), key=lambda term: (max(self._parts(term)) > 0, term)):
            if term in self.missing:
                in_a = self._make(term)
        added = [self.operands[term] for term in sorted(terms) if term in self.operands and term != in_a]
        subtracted = [self.operands[-term] for term in sorted(terms) if term not in self.operands]
        self.total(added, subtracted, onto_a=in_a in terms)

    def _parts(self, term: int) -> set[int]:
        return self.shared[term] if term > 0 else {-part for part in self.shared[-term]}

    def _make(self, term: int) -> int:
        """Returns the term that is left in A: this one, unless its negation needs no subtraction."""
        if not any(part in self.operands for part in self._parts(term)):
            term = -term
        self.add_up(self._parts(term))
        self.operands[term] = self.keep(next(self.free))
        self.missing -= {term, -term}
        return term
