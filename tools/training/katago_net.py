"""A KataGo net of model version 8, read from its binary file. Activations are [board, point, channel]."""

import gzip
import math
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from .boards import TEACHER_PLANES
from .device import DEVICE, array, tensor
from .native import call, library

BLOCK = 32  # outputs that teacher.c sums at a time
_WORD = re.compile(rb"\s*(\S+)")


@dataclass(frozen=True)
class Norm:
    """A batch normalisation and its ReLU."""

    scale: Tensor
    bias: Tensor

    def __call__(self, x: Tensor) -> Tensor:
        return torch.addcmul(self.bias, x, self.scale).relu_()


class Convolution:
    """A normalisation, then a convolution by `weight` [row, column, input, output]. A processor does it in 8 bits."""

    def __init__(self, norm: Norm, weight: Tensor) -> None:
        self.norm, self.weight = norm, weight.permute(3, 2, 0, 1).contiguous(memory_format=torch.channels_last)
        self.span, _, self.inputs, self.outputs = weight.shape
        steps = weight.abs().amax((0, 1, 2)).clamp(min=1e-9) / 127
        whole = (weight / steps).round().to(torch.int8).view(-1, 4, self.outputs // BLOCK, BLOCK).permute(2, 0, 3, 1)
        self.packed = [array(part) for part in (norm.scale, norm.bias, whole, steps)]

    def __call__(self, x: Tensor, onto: Tensor | None = None) -> Tensor:
        """The result, which is added to `onto` in place if that is given."""
        return self.in_bytes(x, onto) if DEVICE.type == "cpu" else self.in_floats(x, onto)

    def in_floats(self, x: Tensor, onto: Tensor | None) -> Tensor:
        picture = self.norm(x).unflatten(1, (math.isqrt(x.shape[1]), -1)).permute(0, 3, 1, 2)
        made = F.conv2d(picture, self.weight, padding=self.span // 2).permute(0, 2, 3, 1).flatten(1, 2)
        return made if onto is None else onto.add_(made)

    def in_bytes(self, x: Tensor, onto: Tensor | None) -> Tensor:
        out = x.new_empty((*x.shape[:2], self.outputs)) if onto is None else onto
        form = np.array([self.span, self.inputs, self.outputs, onto is not None], np.int32)
        call(library("teacher.c", LINES=math.isqrt(x.shape[1])), "convolve", array(x), form, *self.packed, out.numpy())
        return out


class ModelFile:
    """Reads the layers in the order in which they stand."""

    def __init__(self, path: Path) -> None:
        self.data, self.at = gzip.decompress(path.read_bytes()), 0

    def words(self, count: int) -> list[bytes]:
        found = []
        for _ in range(count):
            word = _WORD.match(self.data, self.at)
            assert word, "the model file ends early"
            found.append(word[1])
            self.at = word.end()
        return found

    def floats(self, *shape: int) -> Tensor:
        start = self.data.index(b"@BIN@", self.at) + len("@BIN@")
        self.at = start + 4 * math.prod(shape)
        return tensor(np.frombuffer(self.data[start : self.at], "<f4").copy()).view(shape)

    def kernel(self) -> Tensor:
        return self.floats(*map(int, self.words(7)[1:5]))

    def matrix(self) -> Tensor:
        return self.floats(*map(int, self.words(3)[1:]))

    def bias(self) -> Tensor:
        return self.floats(int(self.words(2)[1]))

    def norm(self) -> Norm:
        _, count, epsilon, has_scale, has_bias = self.words(5)
        mean, variance = self.floats(int(count)), self.floats(int(count))
        scale = (self.floats(int(count)) if int(has_scale) else 1) / (variance + float(epsilon)).sqrt()
        bias = (self.floats(int(count)) if int(has_bias) else 0) - mean * scale
        self.words(1)
        return Norm(scale, bias)


def _size_factor(x: Tensor) -> float:
    """How KataGo's pooling tells the board's size."""
    return (math.isqrt(x.shape[1]) - 14) / 10


class Pooling:
    """Channels that are pooled over the board, to shift the others."""

    def __init__(self, file: ModelFile) -> None:
        self.kernel, self.norm, self.to_shift = file.kernel(), file.norm(), file.matrix()

    def __call__(self, both: Tensor) -> tuple[Tensor, Tensor]:
        """From the other channels followed by its own: the others, shifted; and the pooled numbers."""
        others = self.to_shift.shape[1]
        own = self.norm(both[:, :, others:])
        mean = own.mean(1)
        pooled = torch.cat([mean, mean * _size_factor(own), own.amax(1)], 1)
        return both[:, :, :others] + (pooled @ self.to_shift)[:, None], pooled


class Block:
    def __init__(self, file: ModelFile) -> None:
        kind, norm, kernel = file.words(2)[0], file.norm(), file.kernel()
        self.pooling = Pooling(file) if kind == b"gpool_block" else None
        self.first = Convolution(norm, torch.cat([kernel, self.pooling.kernel], 3) if self.pooling else kernel)
        self.second = Convolution(file.norm(), file.kernel())

    def __call__(self, x: Tensor) -> Tensor:
        middle = self.first(x)
        return self.second(self.pooling(middle)[0] if self.pooling else middle, onto=x)


class KataGoNet:
    def __init__(self, path: Path) -> None:
        file = ModelFile(path)
        block_count, stem = int(file.words(11)[5]), file.kernel()
        unchanged = Norm(stem.new_ones(TEACHER_PLANES), stem.new_zeros(TEACHER_PLANES))
        self.stem = Convolution(unchanged, F.pad(stem, (0, 0, 0, TEACHER_PLANES - stem.shape[2])))
        self.from_globals = file.matrix()
        self.blocks = [Block(file) for _ in range(block_count)]
        tip = file.norm()
        file.words(1)
        policy, self.pooling = file.kernel(), Pooling(file)
        self.policy_norm, self.to_policy, self.to_pass = file.norm(), file.kernel().flatten(), file.matrix()
        file.words(1)
        value, self.value_norm, self.hidden, self.hidden_bias = file.kernel(), file.norm(), file.matrix(), file.bias()
        file.words(1), file.matrix(), file.bias()  # the chance of winning, which play for points has no use for
        self.to_score, self.score_bias, self.to_owner = file.matrix(), file.bias(), file.kernel().flatten()
        self.tip = Convolution(tip, torch.cat([value, policy, self.pooling.kernel], 3))

    def __call__(self, planes: Tensor, overall: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The logits of the moves, the owners and the lead."""
        x = self.stem(planes.float()).add_((overall @ self.from_globals)[:, None])
        for block in self.blocks:
            x = block(x)
        x = self.tip(x)
        value = self.value_norm(x[:, :, : len(self.to_owner)])
        policy, pooled = self.pooling(x[:, :, len(self.to_owner) :])
        logits = torch.cat([self.policy_norm(policy) @ self.to_policy, pooled @ self.to_pass], 1)
        mean, factor = value.mean(1), _size_factor(x)
        summary = torch.cat([mean, mean * factor, mean * (factor**2 - 0.1)], 1) @ self.hidden + self.hidden_bias
        lead = 20 * (summary.relu() @ self.to_score + self.score_bias)[:, 2]
        return logits, (value @ self.to_owner).tanh(), lead
