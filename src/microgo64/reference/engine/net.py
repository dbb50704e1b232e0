"""The net, in the C64's exact integer arithmetic.

Every activation is an integer from 0 to TOP. The *stem* adds up a number for each of a point's codes. Each 3x3
*layer* has weights of -1, 0 and 1, halves each sum and passes it through a ramp. Layers come in pairs: the first makes
hidden channels, of which a few take their maximum over each zone or chain, and the second adds its result to the
stream. Two *heads* weigh the last stream, for the move and for the owner.
"""

import functools
import json
from dataclasses import dataclass
from importlib import resources
from math import isqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .codes import CODES, THOROUGH_CODES
from .features import Features

Integers = NDArray[np.int64]

TOP = 10
SLOPE_UNIT = 32
MIN_SLOPE, MAX_SLOPE, MAX_OFFSET = 4, 31, 60
MAX_CHANNELS, MAX_TERMS = 28, 50
MAX_LOGIT = 16000  # so that the sum of two views fits a signed word
LOGIT_UNIT = 256  # a move whose logit is this much higher is e times as likely; a pass has 0
SIGNS = "-.+"


@dataclass(frozen=True)
class Net:
    thorough: bool  # whether it was trained on thorough features
    pooled: int  # how many hidden channels take their maximum over each zone or chain
    zoned: int  # how many of those, the first, take it over each zone
    stem: Integers  # [channel, code]
    taps: Integers  # [layer, output channel, input channel, the 3x3 neighbourhood row by row]
    slopes: Integers  # [layer, channel]
    offsets: Integers  # [layer, channel]
    heads: Integers  # [move or owner, channel]
    head_bias: Integers  # [move or owner]

    def run(self, features: Features) -> Integers:
        """The move logits and the owner logits of the points, for the side to move."""
        size = isqrt(len(features.codes))
        stream = active = self.stem[:, features.codes].sum(2).clip(0, TOP)
        for layer, taps in enumerate(self.taps):
            padded = np.pad(active.reshape(-1, size, size), ((0, 0), (1, 1), (1, 1)))
            around = np.stack(
                [padded[:, row : row + size, column : column + size] for row in range(3) for column in range(3)], 1
            )
            half = (taps.reshape(len(taps), -1) @ around.reshape(-1, size * size) - 1) // 2
            ramp = (half + self.offsets[layer, :, None]) * self.slopes[layer, :, None] // SLOPE_UNIT
            if layer % 2:
                stream = active = (stream + ramp).clip(0, TOP)
            else:
                active = ramp.clip(0, TOP)
                pools = (active[: self.zoned], features.zones), (active[self.zoned : self.pooled], features.chains)
                for planes, parts in pools:
                    for part in parts:
                        planes[:, part] = planes[:, part].max(1, keepdims=True)
        logits: Integers = self.heads @ stream + self.head_bias[:, None]
        return logits

    def prove_bounds(self) -> None:
        """Raise ValueError unless the net fits the 6502's format, and no position at all can overflow an accumulator.

        Activations lie in 0..TOP whatever the input, so the worst case of each sum follows from its weights alone.
        """
        added, subtracted = ((self.taps == sign).sum((2, 3)) for sign in (1, -1))
        reach = [TOP * np.maximum(sign * self.heads, 0).sum(1) + sign * self.head_bias for sign in (1, -1)]
        claims = {
            "the stem's numbers fit four bits": -8 <= self.stem.min() <= self.stem.max() <= 7,
            "the stem has a number for each code": self.stem.shape[1] == (THOROUGH_CODES if self.thorough else CODES),
            "only thorough features have zones": self.zoned <= self.pooled * self.thorough,
            "the channels fit their planes": self.pooled <= len(self.stem) <= MAX_CHANNELS,
            "the layers and the channels come in pairs": len(self.taps) % 2 == len(self.stem) % 2 == 0,
            "each channel's added terms fit a byte": TOP * added.max() <= 255,
            "each channel's subtracted terms fit a byte": TOP * subtracted.max() <= 255,
            "each channel has terms of both signs": min(added.min(), subtracted.min()) > 0,
            "all channels have the same number of terms": np.ptp(added + subtracted) == 0,
            "the slopes fit the ramp's table": MIN_SLOPE <= self.slopes.min() <= self.slopes.max() <= MAX_SLOPE,
            "the offsets fit the ramp's table": np.abs(self.offsets).max() <= MAX_OFFSET,
            "the heads' weights fit a byte": np.abs(self.heads).max() <= 127,
            "the heads' sums fit a word": np.max(reach) <= MAX_LOGIT,
        }
        for claim, holds in claims.items():
            if not holds:
                raise ValueError(f"the net cannot run on the C64: it is not true that {claim}")

    @classmethod
    def from_json(cls, text: str) -> "Net":
        fields = json.loads(text)
        taps = [
            [[[SIGNS.index(sign) - 1 for sign in nine] for nine in row.split()] for row in rows]
            for rows in fields["taps"]
        ]
        arrays = {name: np.array(fields[name]) for name in ("stem", "slopes", "offsets", "heads", "head_bias")}
        return cls(fields["thorough"], fields["pooled"], fields["zoned"], taps=np.array(taps), **arrays)

    def to_json(self) -> str:
        def lines(value: Any) -> str:
            if isinstance(value, list) and not isinstance(value[0], int):
                return "[\n" + ",\n".join(map(lines, value)) + "\n]"
            return json.dumps(value, separators=(",", ":"))

        fields = {name: np.asarray(value).tolist() for name, value in vars(self).items()}
        fields["taps"] = [
            [" ".join("".join(SIGNS[tap + 1] for tap in nine) for nine in row) for row in rows] for rows in self.taps
        ]
        return "{\n" + ",\n".join(f'"{name}": {lines(value)}' for name, value in fields.items()) + "\n}\n"


def content(name: str) -> str:
    return (resources.files("microgo64") / "content" / "engine" / name).read_text()


@functools.cache
def shipped(name: str) -> Net:
    """The net called "small" or "large"."""
    return Net.from_json(content(f"{name}.json"))
