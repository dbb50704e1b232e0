"""From a trained student to the file that the build and the reference read."""

from pathlib import Path

import numpy as np

from microgo64.reference.engine import net as reference

from .net import Net


def integer_net(net: Net) -> reference.Net:
    weights, shape = net.weights(), net.shape
    slopes, offsets = net.ramps()
    taps = weights["taps"].reshape(shape.layers, shape.channels, shape.channels, 9)
    arrays = weights["stem"].T, taps, slopes, offsets, weights["heads"], weights["head_bias"]
    return reference.Net(bool(shape.thorough), shape.pooled, *(array.astype(np.int64) for array in arrays))


def export(net: Net, path: Path) -> None:
    """Write the net, once it is proved that no position can overflow it."""
    exact = integer_net(net)
    exact.prove_bounds()
    path.write_text(exact.to_json())
