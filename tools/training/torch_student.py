"""A student in plain torch, for a GPU. It also checks the processor's: autograd finds the gradients here.

Boards of any sizes make one flat list of points. Every expert is run on every point and the right one picked, which
wastes arithmetic that a GPU has to spare.
"""

from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from microgo64.reference.engine import routes
from microgo64.reference.engine.codes import THOROUGH_CODES
from microgo64.reference.engine.net import LOGIT_UNIT, SLOPE_UNIT

from . import boards
from .boards import ILLEGAL, OWNER_UNIT, POLICY_UNIT, REGRET_UNIT
from .device import DEVICE, array, tensor
from .native import Array
from .student import Lesson, Lot, Mix, Shape, Weights

TABLES = {name: tensor(table) for name, table in routes.TABLES.items()}
KEY_STEPS = 64  # as in c/forward.h: a pool's winner has the highest ramp in these steps, and then the last point


class Points(NamedTuple):
    codes: Tensor
    near: Tensor  # [point, place]; -1 off the board
    line: Tensor
    side: Tensor
    zone: Tensor
    chain: Tensor


def _seen(lot: Lot) -> Array:
    return np.asarray(lot.positions[:, boards.of_size(lot.size).views[lot.view]])


def _points(lots: list[Lot]) -> Points:
    parts, start = [], 0
    for lot in lots:
        points, count = _seen(lot)[:, :-1].ravel(), len(lot.positions)
        near, line, side = (np.concatenate([column] * count) for column in routes.geometry(lot.size))
        first = start + np.repeat(np.arange(count) * lot.size**2, lot.size**2)
        near = np.where(near < 0, -1, near + first[:, None])
        parts.append((points["codes"], near, line, side, first + points["zone"], first + points["chain"]))
        start += len(first)
    return Points(*(tensor(np.concatenate(column)).long() for column in zip(*parts, strict=True)))


def _through(value: Tensor, smooth: Tensor, passes: Tensor) -> Tensor:
    """`value`, with the gradient of `smooth` where it `passes`."""
    return value.detach() + (smooth - smooth.detach()) * passes


def _loss(logits: Tensor, lot: Lot, mix: Mix) -> tuple[Tensor, Tensor]:
    """The loss, and the sums for a Lesson's report."""
    policy, regret, owner = (tensor(_seen(lot)[name].astype("f4")) for name in ("policy", "regret", "owner"))
    wanted, regret, owner = policy * (policy != ILLEGAL) / POLICY_UNIT, regret / REGRET_UNIT, owner[:, :-1] / OWNER_UNIT
    moves, owners = (logits.view(len(owner), -1, 2) / LOGIT_UNIT).unbind(2)
    liking = F.pad(moves, (0, 1)).masked_fill(policy == ILLEGAL, -60).log_softmax(1)
    surprise, miss = -(wanted * liking).sum(), owners.tanh() - owner
    owning = (F.softplus(2 * owners) - (1 + owner) * owners).sum()
    lead = F.huber_loss(miss.sum(1), torch.zeros_like(miss[:, 0]), reduction="sum", delta=mix.lead_limit)
    loss = surprise + mix.regret * (liking.exp() * regret).sum() + (mix.owner * owning + mix.lead * lead) / lot.size**2
    lost = regret.gather(1, liking.argmax(1, True)).sum()
    return loss, torch.stack([surprise + torch.xlogy(wanted, wanted).sum(), lost, miss.square().mean(1).sum()]).detach()


class TorchStudent:
    def __init__(self, shape: Shape) -> None:
        self.shape = shape

    def load(self, weights: Weights) -> None:
        self.weights = Weights(*(torch.as_tensor(part, device=DEVICE).detach().requires_grad_() for part in weights))

    def _stem(self, codes: Tensor, firsts: Tensor) -> Tensor:
        if self.shape.routes:
            starts = THOROUGH_CODES + routes.NEAR_CODES * torch.arange(len(routes.AROUND), device=DEVICE)
            codes = torch.cat([codes, firsts[:, routes.AROUND] + starts], 1)
        sums = F.embedding_bag(codes, self.weights.stem, mode="sum")
        kept = sums.clamp(0, self.shape.top)
        return _through(kept, sums, kept == sums)

    def _pooled(self, active: Tensor, height: Tensor, points: Points) -> Tensor:
        shape, own = self.shape, torch.arange(len(active), device=DEVICE)[:, None]
        zones, chains = points.zone[:, None], points.chain[:, None]
        pools = torch.cat([zones.expand(-1, shape.zoned), chains.expand(-1, shape.pooled - shape.zoned)], 1)
        steps = (height[:, : shape.pooled] * KEY_STEPS).long().clamp(0, (shape.top + 1) * KEY_STEPS - 1)
        keys = steps * len(active) + own
        winners = torch.zeros_like(keys).scatter_reduce(0, pools, keys, "amax").gather(0, pools) % len(active)
        return torch.cat([active.gather(0, winners), active[:, shape.pooled :]], 1)

    def _run(self, points: Points, inputs: list[tuple[Tensor, Tensor]]) -> Tensor:
        """[point, move or owner]. `inputs` gets each layer's experts and what they saw."""
        shape, weights, own = self.shape, self.weights, torch.arange(len(points.codes), device=DEVICE)
        codes = points.codes if shape.thorough else TABLES["light"][points.codes[:, : shape.groups]]
        firsts = F.pad(codes[:, 0], (0, 1), value=routes.OFF_BOARD)[points.near]
        routed = {
            route: routes.experts_of(route, codes, firsts, points.line, points.side, TABLES) % shape.experts
            for route in {routes.TACTICS, *shape.routes}
        }
        stream = active = self._stem(codes, firsts)
        for layer in range(shape.layers):
            expert, seen = routed[shape.route(layer)], F.pad(active, (0, 0, 0, 1))[points.near].flatten(1)
            inputs.append((expert, seen.detach()))
            sums = F.linear(seen, weights.taps[layer].flatten(0, 1)).view(len(own), shape.experts, -1)[own, expert]
            if shape.halved:
                sums = ((sums - 1) / 2).floor().detach() + (sums - sums.detach()) / 2
            height = (sums + weights.offsets[layer][expert]) * weights.slopes[layer][expert] / SLOPE_UNIT
            height = height + stream if layer % 2 else height
            active = _through(height.floor().clamp(0, shape.top), height, (height > 0.25) & (height < shape.top + 0.75))
            stream, active = (active, active) if layer % 2 else (stream, self._pooled(active, height, points))
        logits = F.linear(stream, weights.heads.flatten(0, 1)) + weights.head_bias.flatten()
        chosen: Tensor = logits.view(len(own), -1, 2)[own, routed[routes.TACTICS]]
        return chosen

    @torch.no_grad()
    def logits(self, lot: Lot) -> Array:
        return array(self._run(_points([lot]), [])).reshape(len(lot.positions), -1, 2)

    def learn(self, lots: list[Lot], mix: Mix, seed: int) -> Lesson:
        inputs: list[tuple[Tensor, Tensor]] = []
        pieces = self._run(_points(lots), inputs).split([len(lot.positions) * lot.size**2 for lot in lots])
        losses, reports = zip(*(_loss(piece, lot, mix) for piece, lot in zip(pieces, lots, strict=True)), strict=True)
        gradients = Weights(*torch.autograd.grad(torch.stack(losses).sum(), self.weights))
        members = [F.one_hot(expert, self.shape.experts).T.float() for expert, _ in inputs]
        counts = torch.stack([member.sum(1) for member in members])
        totals = torch.stack([member @ seen for member, (_, seen) in zip(members, inputs, strict=True)])
        report = array(torch.stack(reports).sum(0)) / sum(len(lot.positions) for lot in lots)
        return Lesson(gradients, totals / counts.clamp(min=1)[..., None], counts > 0, report)
