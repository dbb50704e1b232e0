"""A student on the processor: c/student.c runs it forward and backward in bytes."""

import ctypes
import functools

import numpy as np

from microgo64.reference.engine import routes
from microgo64.reference.engine.net import LOGIT_UNIT, SLOPE_UNIT

from . import boards
from .native import Array, call, library
from .student import Lesson, Lot, Mix, Shape, Weights

MOST_MOVES = 13 * 13 + 1
CACHE_LINE = 64


def _aligned(size: int) -> Array:
    memory = np.zeros(size + CACHE_LINE, np.uint8)
    return memory[-memory.ctypes.data % CACHE_LINE :][:size]


@functools.cache
def _view(size: int, view: int) -> Array:
    columns = boards.of_size(size).views[view], *routes.geometry(size)[1:]
    return np.concatenate([[size], *(np.resize(column, MOST_MOVES) for column in columns)]).astype(np.uint8)


class NativeStudent:
    def __init__(self, shape: Shape) -> None:
        self.shape, self.lanes = shape, 16 if shape.channels <= 16 else 32
        names = "OWNER_UNIT", "REGRET_UNIT", "POLICY_UNIT", "ILLEGAL"
        self.code = library(
            "student.c",
            LANES=self.lanes,
            USED_GROUPS=shape.groups,
            LOGIT_UNIT=LOGIT_UNIT,
            SLOPE_UNIT=SLOPE_UNIT,
            **{name.upper(): getattr(shape, name) for name in ("layers", "experts", "pooled", "zoned")},
            **{name.upper(): getattr(shape, name) for name in ("thorough", "top", "halved", "stem_rows")},
            **{name: getattr(routes, name) for name in ("OFF_BOARD", "MY_LOST", "THEIR_LOST")},
            **{name: getattr(boards, name) for name in names},
            **boards.CODE_NAMES,
        )
        of_layer = [routes.ROUTES.index(shape.route(layer)) for layer in range(shape.layers)]
        tables = [routes.TABLES[name].ravel() for name in (*routes.ROUTES, "what", "light")]
        self.routes = np.concatenate([*tables, of_layer]).astype(np.uint8)

        each, lanes = (shape.layers, shape.experts), self.lanes
        numbers = np.dtype(
            [
                ("stem", "f4", (shape.stem_rows, lanes)),
                ("slopes", "f4", (*each, lanes)),
                ("offsets", "f4", (*each, lanes)),
                ("heads", "f4", (shape.experts, 2, lanes)),
                ("head_bias", "f4", (shape.experts, 2)),
            ]
        )
        fields = [("taps", "f4", (*each, 9, lanes, lanes)), ("inputs", "f4", (*each, 9, lanes))]
        gradients = np.dtype([*fields, ("numbers", numbers), ("sampled", "f4", each)])
        assert gradients.itemsize == ctypes.c_long.in_dll(self.code, "gradients_size").value
        self.numbers, self.gradients = (_aligned(form.itemsize).view(form) for form in (numbers, gradients))
        self.taps = np.zeros((*each, lanes, 9, lanes), np.int8)
        self.work = _aligned(ctypes.c_long.in_dll(self.code, "work_size").value)

    def load(self, weights: Weights) -> None:
        channels, weights = self.shape.channels, Weights(*map(np.asarray, weights))
        for name in self.numbers.dtype.names or ():
            self.numbers[name][0, ..., :channels] = getattr(weights, name)
        self.taps[:, :, :channels, :, :channels] = np.reshape(weights.taps, (*weights.taps.shape[:3], 9, channels))
        call(self.code, "set_taps", self.taps, self.work)

    def _call(self, name: str, lot: Lot, *rest: Array | int) -> None:
        call(self.code, name, lot.positions, _view(lot.size, lot.view), self.numbers, self.routes, self.work, *rest)

    def logits(self, lot: Lot) -> Array:
        out = np.empty((len(lot.positions), lot.size**2, 2), np.float32)
        self._call("predict", lot, out)
        return out

    def learn(self, lots: list[Lot], mix: Mix, seed: int) -> Lesson:
        """The lesson's arrays are good until the next call."""
        self.gradients.view(np.uint8).fill(0)
        report, channels = np.zeros(3, np.float32), self.shape.channels
        for number, lot in enumerate(lots):
            self._call("learn", lot, np.array(mix, np.float32), seed * len(lots) + number, self.gradients, report)
        taps, inputs, numbers, sampled = (self.gradients[name][0] for name in self.gradients.dtype.names or ())
        taps = taps[..., :channels, :channels].reshape(*sampled.shape, -1, channels).swapaxes(2, 3)
        means = inputs[..., :channels].reshape(*sampled.shape, -1) / sampled.clip(1)[..., None]
        gradients = Weights(taps=taps, **{name: numbers[name][..., :channels] for name in numbers.dtype.names})
        return Lesson(gradients, means, sampled > 0, report / sum(len(lot.positions) for lot in lots))
