"""KataGo's small net (g170 b6c96), run in batches by torch: several times faster on one core than KataGo itself."""

import gzip
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from . import boards as go
from .native import Array

Layer = Callable[[Tensor], Tensor]
BATCH = 32  # small enough for the activations to stay in the cache
SIZE_FACTOR = (9 - 14) / 10  # how KataGo's pooling tells the board's size


def _in_bytes(weight: Tensor) -> Layer:
    """A 3x3 convolution of inputs that are never negative, in 8 bits: three times as fast on a processor with VNNI."""
    steps, zeros = weight.abs().amax((1, 2, 3)).clamp(min=1e-9) / 127, torch.zeros(len(weight), dtype=torch.int64)
    geometry, half = ([1, 1], [1, 1], [1, 1], 1), torch.tensor(0.5)  # stride, padding, dilation, groups
    whole = (weight / steps[:, None, None, None]).round().to(torch.int8).contiguous()
    packed = torch.ops.onednn.qconv_prepack(whole, steps, 1.0, 0, *geometry, [BATCH, weight.shape[1], 9, 9])

    def run(x: Tensor) -> Any:
        step = float(x.permute(0, 2, 3, 1).amax()) / 255 + 1e-9
        x = torch.add(half, x, alpha=1 / step).to(torch.int16).to(torch.uint8)
        output = 1.0, 0, torch.float32, "none", (), ""  # unscaled floats, with no activation
        return torch.ops.onednn.qconv_pointwise(x, step, 0, packed, steps, zeros, None, *geometry, *output)

    return run


class ModelFile:
    """Reads the layers of a KataGo model file in text form, version 8, in the order in which they stand."""

    def __init__(self, path: Path) -> None:
        self.words = iter(gzip.decompress(path.read_bytes()).split())

    def take(self, count: int) -> list[bytes]:
        return [next(self.words) for _ in range(count)]

    def floats(self, *shape: int) -> Tensor:
        return torch.tensor([float(word) for word in self.take(int(np.prod(shape)))]).view(shape)

    def conv(self) -> Layer:
        height, width, inputs, outputs = map(int, self.take(7)[1:5])
        weight = self.floats(height, width, inputs, outputs).permute(3, 2, 0, 1)
        if height == 3 and torch.cpu._is_vnni_supported():
            return _in_bytes(weight)
        weight = weight.contiguous(memory_format=torch.channels_last)
        return lambda x: F.conv2d(x, weight, padding=height // 2)

    def matrix(self) -> Tensor:
        return self.floats(*map(int, self.take(3)[1:]))

    def bias(self) -> Tensor:
        return self.floats(int(self.take(2)[1]))

    def norm_relu(self) -> Layer:
        _, channels, epsilon, has_scale, has_bias = self.take(5)
        shape = (1, int(channels), 1, 1)
        mean, variance = self.floats(*shape), self.floats(*shape)
        scale = (self.floats(*shape) if int(has_scale) else 1) / (variance + float(epsilon)).sqrt()
        bias = (self.floats(*shape) if int(has_bias) else 0) - mean * scale
        self.take(1)
        return lambda x: torch.addcmul(bias, x, scale).relu_()

    def block(self) -> Layer:
        pooling = self.take(2)[0] == b"gpool_block"
        first_norm, first = self.norm_relu(), self.conv()
        if pooling:
            side, side_norm, to_bias = self.conv(), self.norm_relu(), self.matrix()
        second_norm, second = self.norm_relu(), self.conv()

        def run(x: Tensor) -> Tensor:
            active = first_norm(x)
            middle = first(active)
            if pooling:
                middle = middle + (_pooled(side_norm(side(active))) @ to_bias)[:, :, None, None]
            return second(second_norm(middle)).add_(x)

        return run


def _pooled(x: Tensor) -> Tensor:
    mean = x.mean((2, 3))
    return torch.cat([mean, mean * SIZE_FACTOR, x.amax((2, 3))], 1)


def _load(path: Path) -> Callable[[Tensor, Tensor], tuple[Tensor, Tensor, Tensor]]:
    file = ModelFile(path)
    block_count = int(file.take(11)[5])
    stem, from_globals = file.conv(), file.matrix()
    blocks = [file.block() for _ in range(block_count)]
    tip = file.norm_relu()
    file.take(1)
    policy_in, side, side_norm, to_bias = file.conv(), file.conv(), file.norm_relu(), file.matrix()
    policy_norm, policy_out, to_pass = file.norm_relu(), file.conv(), file.matrix()
    file.take(1)
    value_in, value_norm, hidden, hidden_bias = file.conv(), file.norm_relu(), file.matrix(), file.bias()
    file.take(1), file.matrix(), file.bias()  # the chance of winning, which play for points has no use for
    to_score, score_bias, to_owner = file.matrix(), file.bias(), file.conv()

    def run(planes: Tensor, overall: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        x = stem(planes.float().view(-1, 9, 9, 22).permute(0, 3, 1, 2)) + (overall @ from_globals)[:, :, None, None]
        for block in blocks:
            x = block(x)
        x = tip(x)
        pooled = _pooled(side_norm(side(x)))
        points = policy_out(policy_norm(policy_in(x) + (pooled @ to_bias)[:, :, None, None])).flatten(1)
        value = value_norm(value_in(x))
        mean = value.mean((2, 3))
        summary = (
            torch.cat([mean, mean * SIZE_FACTOR, mean * (SIZE_FACTOR**2 - 0.1)], 1) @ hidden + hidden_bias
        ).relu()
        lead = 20 * (summary @ to_score + score_bias)[:, 2]
        return torch.cat([points, pooled @ to_pass], 1), to_owner(value).flatten(1).tanh(), lead

    return run


@dataclass
class Opinion:
    """The teacher's view of some boards, for the side to move."""

    policy: Array  # log probabilities of the 82 moves
    owner: Array  # from -1 to 1 for each point
    lead: Array  # in points, komi included
    ladders: Array  # the laddered stones now and a move ago: an input for the next position


class Teacher:
    """Judges positions under Japanese rules."""

    def __init__(self, model: Path) -> None:
        self.net = _load(model)

    @torch.no_grad()
    def __call__(self, boards: Array, komi: Array, earlier_ladders: Array) -> Opinion:
        """`komi` is for the side to move, and includes a point for each stone that the other has played in excess."""
        count = len(boards)
        planes = go.teacher_inputs(boards, earlier_ladders)
        overall = np.zeros((count, 19), np.float32)
        overall[:, :5] = boards["recent"] == go.PASS
        overall[:, 5], overall[:, 9:11], overall[:, 14] = komi / 20, 1, overall[:, 0]
        batches = (np.arange(start, start + BATCH) % count for start in range(0, count, BATCH))
        parts = [self.net(torch.from_numpy(planes[at]), torch.from_numpy(overall[at])) for at in batches]
        logits, owner, lead = (torch.cat(column)[:count] for column in zip(*parts, strict=True))
        policy = logits.masked_fill(~torch.from_numpy(go.legal(boards)), -100).log_softmax(1)
        return Opinion(policy.numpy(), owner.numpy(), lead.numpy(), planes[:, :, 14:16].transpose(0, 2, 1).copy())
