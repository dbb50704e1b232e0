"""From a trained student to the file that the build and the reference read, and back."""

from pathlib import Path

import numpy as np

from microgo64.reference.engine import net as reference

from .net import UNITS, Net, Shape


def integer_net(net: Net) -> reference.Net:
    weights, shape = net.weights(), net.shape
    slopes, offsets = net.ramps()
    taps = weights["taps"].reshape(shape.layers, shape.channels, shape.channels, 9)
    arrays = weights["stem"].T, taps, slopes, offsets, weights["heads"], weights["head_bias"]
    return reference.Net(bool(shape.thorough), shape.pooled, shape.zoned, *(array.astype(np.int64) for array in arrays))


def export(net: Net, path: Path) -> None:
    """Write the net, once it is proved that no position can overflow it."""
    exact = integer_net(net)
    exact.prove_bounds()
    path.write_text(exact.to_json())


def thawed(exact: reference.Net, rng: np.random.Generator) -> Net:
    """A student that computes what an exported net does."""
    layers, channels = exact.slopes.shape
    terms = int(np.count_nonzero(exact.taps[0, 0]))
    net = Net.random(Shape(channels, layers, exact.pooled, terms, exact.thorough, exact.zoned), rng)
    parameters, taps = net.parameters, rng.normal(exact.taps.reshape(layers, channels, -1), 0.01)
    parameters["taps"] = taps / np.sqrt((taps * taps).mean(2, keepdims=True))
    shift = (exact.offsets * exact.slopes + 0.5) / reference.SLOPE_UNIT - 0.5
    for name, value in ("stem", exact.stem.T), ("shift", shift), ("heads", exact.heads), ("head_bias", exact.head_bias):
        parameters[name] = value / UNITS[name]
    parameters["gain"], net.statistics[0] = np.log(exact.slopes / reference.SLOPE_UNIT / 3), 0
    return net
