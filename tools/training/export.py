"""Between a student's weights and the nets that the build and the reference read."""

from dataclasses import asdict
from pathlib import Path

import numpy as np

from microgo64.reference.engine import experts
from microgo64.reference.engine.experts import ExpertNet
from microgo64.reference.engine.net import Net

from .student import Shape, Weights


def integer_net(shape: Shape, weights: Weights) -> Net | ExpertNet:
    stem, taps, slopes, offsets, heads, head_bias = (np.rint(array).astype(np.int64) for array in weights)
    taps = taps.reshape(*taps.shape[:3], 9, shape.channels)
    if shape.routes:
        return ExpertNet(experts.Shape(**asdict(shape)), stem, taps, slopes, offsets, heads, head_bias)
    arrays = stem.T, taps[:, 0].swapaxes(2, 3), slopes[:, 0], offsets[:, 0], heads[0], head_bias[0]
    return Net(shape.thorough, shape.pooled, shape.zoned, *arrays)


def weights_of(net: Net | ExpertNet) -> tuple[Shape, Weights]:
    if isinstance(net, ExpertNet):
        shape, arrays = Shape(**asdict(net.shape)), [getattr(net, name) for name in Weights._fields]
    else:
        layers, channels = net.slopes.shape
        shape = Shape(channels, layers, int(np.count_nonzero(net.taps[0, 0])), net.pooled, net.zoned, net.thorough)
        ramps = net.slopes[:, None], net.offsets[:, None]
        arrays = [net.stem.T, net.taps.swapaxes(2, 3)[:, None], *ramps, net.heads[None], net.head_bias[None]]
    weights = Weights(*(np.array(array, np.float32, order="C") for array in arrays))
    return shape, weights._replace(taps=weights.taps.reshape(*weights.slopes.shape, -1))


def write_net(net: Net | ExpertNet, path: Path) -> None:
    """Write the net, once it is proved that no position can overflow it."""
    net.prove_bounds()
    if isinstance(net, ExpertNet):
        net.save(path)
    else:
        path.write_text(net.to_json(), encoding="utf-8")


def read_net(path: Path) -> Net | ExpertNet:
    return ExpertNet.load(path) if path.suffix == ".npz" else Net.from_json(path.read_text())
