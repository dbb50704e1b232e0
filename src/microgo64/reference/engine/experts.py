"""The EasyFlash's nets, in the C64's exact integer arithmetic.

They are built like the net of net.py, but each layer has 16 sets of weights, its *experts*, and each point runs the one
that the layer's route gives it (see routes.py). Activations are from 0 to TOP, so a channel's whole sum fits a byte and
is not halved. The stem also sees the first code of the eight neighbours, and the heads have an expert for each
tactical class.
"""

import functools
import io
import json
import math
import zipfile
from dataclasses import asdict, dataclass
from importlib import resources
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .codes import GROUPS, THOROUGH_CODES, THOROUGH_GROUPS
from .features import Features
from .net import MAX_LOGIT, SLOPE_UNIT, Integers
from .routes import AROUND, EXPERTS, NEAR_CODES, OFF_BOARD, ROUTES, TACTICS, ZONE, experts_of, geometry

TOP = 8
SLOPES = (3, 4, 5, 7, 10)  # each is a table on the 6502
MAX_CHANNELS, MAX_TERMS = 32, 30
OWN_NUMBERS, NEAR_NUMBERS = (-8, 7), (-6, 5)  # the stem's least and greatest, for a point's codes and its neighbours'
MAX_HEAD, MAX_BIAS = 100, 3072
STEM_ROWS = THOROUGH_CODES + len(AROUND) * NEAR_CODES
STORED = {"stem": "<i2", "taps": "i1", "slopes": "<i2", "offsets": "<i2", "heads": "<i2", "head_bias": "<i2"}


@dataclass(frozen=True)
class Shape:
    channels: int
    layers: int
    terms: int  # non-zero weights of each output channel of each expert
    pooled: int  # hidden channels that take their maximum over each zone or chain
    zoned: int  # how many of those, the first, take it over each zone
    thorough: bool  # eleven codes a point, or the first six without the ladders of possible moves
    routes: str  # a letter of ROUTES for each layer, repeating

    @property
    def groups(self) -> int:
        return THOROUGH_GROUPS if self.thorough else GROUPS

    def route(self, layer: int) -> str:
        return self.routes[layer % len(self.routes)]


class LayerTrace(NamedTuple):
    experts: Integers  # [point]
    inputs: Integers  # [point, channel], like the rest
    stream: Integers  # before the layer
    outputs: Integers  # before pooling


@dataclass(frozen=True, eq=False)
class ExpertNet:
    shape: Shape
    stem: Integers  # [code, channel]; after the thorough codes, NEAR_CODES rows for each of the eight neighbours
    taps: Integers  # [layer, expert, output channel, place in the 3x3 neighbourhood, input channel]
    slopes: Integers  # [layer, expert, channel]
    offsets: Integers  # [layer, expert, channel]
    heads: Integers  # [expert by tactics, move or owner, channel]
    head_bias: Integers  # [expert by tactics, move or owner]

    @property
    def thorough(self) -> bool:
        return self.shape.thorough

    def run(self, features: Features, trace: list[LayerTrace] | None = None) -> Integers:
        """The move logits and the owner logits of the points, for the side to move. `trace` gets each layer's work."""
        shape, codes = self.shape, np.array(features.codes)
        near, line, side = geometry(math.isqrt(len(codes)))
        firsts = np.append(codes[:, 0], OFF_BOARD)[near]
        routed = {route: experts_of(route, codes, firsts, line, side) for route in {TACTICS, *shape.routes}}
        near_rows = THOROUGH_CODES + NEAR_CODES * np.arange(len(AROUND)) + firsts[:, AROUND]
        stream = active = (self.stem[codes].sum(1) + self.stem[near_rows].sum(1)).clip(0, TOP)
        for layer in range(shape.layers):
            expert, inputs = routed[shape.route(layer)], active
            sums = np.einsum("poki,pki->po", self.taps[layer, expert], np.pad(inputs, ((0, 1), (0, 0)))[near])
            ramp = (sums + self.offsets[layer, expert]) * self.slopes[layer, expert] // SLOPE_UNIT
            active = (stream + ramp if layer % 2 else ramp).clip(0, TOP)
            if trace is not None:
                trace.append(LayerTrace(expert, inputs, stream, active.copy()))
            if layer % 2:
                stream = active
                continue
            pools = (slice(shape.zoned), features.zones), (slice(shape.zoned, shape.pooled), features.chains)
            for planes, parts in pools:
                for part in parts:
                    active[part, planes] = active[part, planes].max(0)
        expert = routed[TACTICS]
        logits: Integers = (np.einsum("phc,pc->ph", self.heads[expert], stream) + self.head_bias[expert]).T
        return logits

    def prove_bounds(self) -> None:
        """Raise ValueError unless the net fits the 6502's format, and no position at all can overflow an accumulator.

        Activations lie in 0..TOP whatever the input, so the worst case of each sum follows from its weights alone.
        """
        shape = self.shape
        each = (shape.layers, EXPERTS, shape.channels)
        sizes = (STEM_ROWS, shape.channels), (*each, 9, shape.channels), each, each, (EXPERTS, 2, shape.channels)
        if [getattr(self, name).shape for name in STORED] != [*sizes, (EXPERTS, 2)]:
            raise ValueError("the net cannot run on the C64: its arrays do not have its shape")
        added, subtracted = ((self.taps == sign).sum((3, 4)) for sign in (1, -1))
        claims = {
            "the routes are known": bool(shape.routes) and set(shape.routes) <= set(ROUTES),
            "only thorough features have zones": shape.thorough or not (shape.zoned or ZONE in shape.routes),
            "the channels fit their planes": 0 <= shape.zoned <= shape.pooled <= shape.channels <= MAX_CHANNELS,
            "the layers come in pairs": shape.layers % 2 == 0,
            "the stem's sums span a byte": _within(self.stem[:THOROUGH_CODES], *OWN_NUMBERS)
            and _within(self.stem[THOROUGH_CODES:], *NEAR_NUMBERS),
            "the weights are -1, 0 and 1": _within(self.taps, -1, 1),
            "each channel's sum spans a byte": (added + subtracted).max() <= shape.terms <= MAX_TERMS,
            "each slope has a table": np.isin(self.slopes, SLOPES).all(),
            "the offsets lie within the range of their sums": _within(-self.offsets, -TOP * subtracted, TOP * added),
            "the heads' weights fit a byte": _within(self.heads, -MAX_HEAD, MAX_HEAD),
            "the heads' biases are moderate": _within(self.head_bias, -MAX_BIAS, MAX_BIAS),
            "the heads' sums fit a word": self.greatest_logit() <= MAX_LOGIT,
        }
        for claim, holds in claims.items():
            if not holds:
                raise ValueError(f"the net cannot run on the C64: it is not true that {claim}")

    def greatest_logit(self) -> int:
        """The furthest from 0 that any logit can be."""
        return max(int((TOP * (sign * self.heads).clip(0).sum(2) + sign * self.head_bias).max()) for sign in (1, -1))

    def save(self, path: Path) -> None:
        """As numpy's .npz, but undated: the same net gives the same bytes."""
        arrays = {name: np.ascontiguousarray(getattr(self, name), kind) for name, kind in STORED.items()}
        with zipfile.ZipFile(path, "w") as archive:
            for name, array in {"shape": np.array(json.dumps(asdict(self.shape))), **arrays}.items():
                np.save(member := io.BytesIO(), array)
                archive.writestr(zipfile.ZipInfo(f"{name}.npy"), member.getvalue(), zipfile.ZIP_DEFLATED)

    @classmethod
    def load(cls, path: Path) -> "ExpertNet":
        with np.load(path) as saved:
            return cls(Shape(**json.loads(str(saved["shape"]))), *(saved[name].astype(np.int32) for name in STORED))


def _within(values: Integers, least: int | Integers, greatest: int | Integers) -> bool:
    return bool(((least <= values) & (values <= greatest)).all())


@functools.cache
def shipped_experts(name: str) -> ExpertNet:
    """The EasyFlash's net called "small" or "large"."""
    with resources.as_file(resources.files("microgo64") / "content" / "engine" / f"easyflash_{name}.npz") as path:
        return ExpertNet.load(path)
