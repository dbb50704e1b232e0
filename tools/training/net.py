"""The student while it learns: real-valued parameters, from which net.c gets the integers that it computes with."""

from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from microgo64.reference.engine.codes import CODES, GROUPS, THOROUGH_CODES, THOROUGH_GROUPS
from microgo64.reference.engine.net import MAX_OFFSET, MAX_SLOPE, MIN_SLOPE, SLOPE_UNIT

from . import boards as go
from .native import Array, call, library

LANES = 32
MAX_TERMS = 25  # of each sign
# What one unit of a parameter is in the integers' terms, chosen so that one learning rate suits them all.
UNITS = {"stem": 4, "shift": 3, "heads": 64, "head_bias": 256}


@dataclass(frozen=True)
class Shape:
    channels: int
    layers: int
    pooled: int  # hidden channels that take their maximum over each zone or chain
    terms: int  # non-zero weights of each output channel
    thorough: int = 1  # whether its features include fights, zones and the ladders of possible moves
    zoned: int = 0  # how many of the pooled channels take it over each zone

    @property
    def codes(self) -> int:
        return THOROUGH_CODES if self.thorough else CODES

    @property
    def weights(self) -> np.dtype:
        """net.c's Weights."""
        c, layers = self.channels, self.layers
        shapes = {"stem": (self.codes, c), "taps": (layers, c, 9 * c), "gain": (layers, c), "shift": (layers, c)}
        return np.dtype([(name, "f4", shape) for name, shape in (shapes | {"heads": (2, c), "head_bias": 2}).items()])

    def call(self, name: str, first: Array, *rest: Array | None, worker: int = 0) -> None:
        """Each worker has a copy of the code, and so buffers of its own."""
        sizes = {"CHANNELS": self.channels, "LAYERS": self.layers, "POOLED": self.pooled, "ZONED": self.zoned}
        inputs = {"CODES": self.codes, "USED_GROUPS": THOROUGH_GROUPS if self.thorough else GROUPS}
        call(library("net.c", WORKER=worker, **sizes, **inputs), name, first, *rest)


def strongest(taps: Array, terms: int) -> Array:
    """Which weights of each row to keep: the largest `terms`, and of each sign no more than a byte can add up."""
    ordered = np.sort(taps, -1)
    cap = min(max(MAX_TERMS, terms // 2 + 1), terms - 1)
    size = np.abs(taps) * ((taps < ordered[..., cap, None]) | (taps > ordered[..., -cap - 1, None]))
    return size > np.sort(size, -1)[..., -terms - 1, None]


@dataclass
class Net:
    shape: Shape
    parameters: Array  # one record of shape.weights
    statistics: Array  # the running mean and spread of each channel's halved sum

    @classmethod
    def random(cls, shape: Shape, rng: np.random.Generator) -> "Net":
        parameters = np.zeros((), shape.weights)
        for name, mean, spread in ("stem", 0.08, 0.3), ("taps", 0, 1), ("heads", 0, 0.1):
            parameters[name] = rng.normal(mean, spread, parameters[name].shape)
        parameters["gain"][1::2], parameters["head_bias"][0] = -1, 2
        return cls(shape, parameters, np.ones((2, shape.layers, shape.channels), np.float32))

    @classmethod
    def load(cls, path: Path) -> "Net":
        with np.load(path) as saved:
            return cls(Shape(*map(int, saved["shape"])), saved["parameters"], saved["statistics"])

    def save(self, path: Path, **more: Any) -> None:
        draft = path.with_suffix(".part.npz")
        np.savez(draft, shape=astuple(self.shape), parameters=self.parameters, statistics=self.statistics, **more)
        draft.replace(path)

    def weights(self, terms: int | None = None) -> Array:
        """What net.c computes with. All are integers but `gain` and `shift`, which `ramps` replaces."""
        source, weights = self.parameters, np.empty((), self.shape.weights)
        for name, unit in UNITS.items():
            weights[name] = unit * source[name] if name == "shift" else np.round(unit * source[name])
        weights["taps"] = np.sign(source["taps"]) * strongest(source["taps"], terms or self.shape.terms)
        weights["gain"] = 3 * np.exp(source["gain"])
        return weights

    def keep_in_range(self) -> None:
        """Hold the parameters to what the C64's format can store."""
        p, spread = self.parameters, self.statistics[1]
        p["stem"] = p["stem"].clip(-8.4 / UNITS["stem"], 7.4 / UNITS["stem"])
        p["heads"] = p["heads"].clip(-100 / UNITS["heads"], 100 / UNITS["heads"])
        p["gain"] = p["gain"].clip(*(np.log(slope / SLOPE_UNIT * spread / 3) for slope in (MIN_SLOPE, MAX_SLOPE)))

    def renormalise(self, statistics: Array) -> None:
        """Take other statistics, and keep the ramps as they are."""
        p, (mean, spread) = self.parameters, statistics
        p["shift"] += (mean - self.statistics[0]) * 3 * np.exp(p["gain"]) / self.statistics[1] / UNITS["shift"]
        p["gain"] += np.log(spread / self.statistics[1])
        self.statistics = statistics

    def round_slopes(self) -> None:
        self.parameters["gain"] = np.log(self.ramps()[0] / SLOPE_UNIT * self.statistics[1] / 3)

    def ramps(self) -> tuple[Array, Array]:
        """Each channel's integer slope and offset: its batch normalisation, frozen and folded in."""
        mean, spread = self.statistics
        slope = np.round(SLOPE_UNIT * 3 * np.exp(self.parameters["gain"]) / spread).clip(MIN_SLOPE, MAX_SLOPE)
        offset = ((UNITS["shift"] * self.parameters["shift"] + 0.5) * SLOPE_UNIT - 0.5) / slope - mean
        return slope, np.round(offset).clip(-MAX_OFFSET, MAX_OFFSET)

    def exact_ramps(self) -> Array:
        slope, offset = self.ramps()
        return np.array([slope, slope * offset], np.float32) / SLOPE_UNIT

    def predict(self, inputs: Array, view: int = 0) -> Array:
        """Each position's move logits and owner logits, exactly as the C64 has them, over 256."""
        padded = np.resize(inputs, -len(inputs) % LANES + len(inputs))
        out = np.empty((len(padded), 2, go.POINTS), np.float32)
        self.shape.call("predict", padded, self.weights(), self.exact_ramps(), go.VIEWS[view], out)
        return out[: len(inputs)]

    def policy(self, boards: Array) -> Array:
        """The log probabilities of the moves. A pass is always worth 0, so the net passes by disliking every point."""
        logits = np.pad(self.predict(go.student_inputs(boards, self.shape.thorough))[:, 0], ((0, 0), (0, 1)))
        logits = np.where(go.legal(boards), logits, -200)
        logits -= np.logaddexp.reduce(logits, 1, keepdims=True)
        return logits
