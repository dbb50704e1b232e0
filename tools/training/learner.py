"""A student that learns, with weights that are ternary from the first step.

Each tap has a real value, and its sign counts if it is among its channel's largest. Muon moves the taps, and Adam the
rest. Taps near the threshold flip to and fro, which costs more than the ternary form itself does, so a *pull* toward
the ternary values grows until they freeze. Each offset is held as a *shift* from its expert's mean input, so that a tap
can flip without moving the mean.
"""

import numpy as np
import torch
from torch import Tensor

from microgo64.reference.engine import codes, experts, net

from .device import DEVICE
from .native import Array
from .recipes import Recipe
from .student import Lesson, Weights

# One unit of each of the other parameters, in the C64's integers.
STEM_UNIT, SHIFT_UNIT, HEAD_UNIT, BIAS_UNIT = 4, 3 * net.SLOPE_UNIT, 64, 256
MOST_OF_A_SIGN = 255 // net.TOP  # the disk's kernel adds each sign up in a byte of its own
WARM_UP, SHARING = 100, 3000  # steps; during the second, the experts also learn from each other's points
SLOPES_FIXED, TAPS_FIXED = 0.5, 0.98  # shares of the run
STATE = "taps", "momentum", "rest", "moments", "means", "fixed_slopes"


def _rounded(x: Tensor) -> Tensor:
    return x.detach().round() + (x - x.detach())


def _orthogonaliser(matrices: Tensor) -> Tensor:
    """Muon's Newton-Schulz iteration: the matrices that, put in front, bring all singular values near 1."""
    square = matrices @ matrices.mT
    norm = square.diagonal(0, 1, 2).sum(1)[:, None, None] + 1e-20
    square, identity = square / norm, torch.eye(square.shape[1], device=DEVICE)
    front = identity * norm.rsqrt()
    for _ in range(5):
        factor = torch.baddbmm(square, square, square, beta=-4.775, alpha=2.0315) + 3.4445 * identity
        front, square = factor @ front, factor @ square @ factor
    return front


def _threshold(sizes: Tensor, count: int) -> Tensor:
    """What exactly `count` of each row exceed."""
    if DEVICE.type == "cpu":  # numpy is several times as quick at this
        return torch.from_numpy(np.partition(sizes.numpy(), -count - 1)[..., -count - 1, None])
    return sizes.kthvalue(sizes.shape[-1] - count, keepdim=True).values


class Learner:
    def __init__(self, recipe: Recipe, seed: int, parent: Weights | None = None) -> None:
        """It starts from chance, or computes what `parent` does."""
        self.recipe, self.shape, self.thawed = recipe, recipe.shape, parent is not None
        torch.manual_seed(seed)
        taps, *parts = self._random() if parent is None else self._thawed(Weights(*map(torch.as_tensor, parent)))
        self.forms = [part.shape for part in parts]
        self.rest = torch.cat([part.flatten() for part in parts]).to(DEVICE).requires_grad_()
        self.taps = (taps * taps.square().mean(3, True).rsqrt()).to(DEVICE)
        self.momentum = torch.zeros_like(self.taps.mT.contiguous())
        self.moments = self.rest.new_zeros(2, len(self.rest))
        self.means, self.fixed_slopes = torch.zeros_like(self.taps[:, :, 0]), torch.zeros_like(self.taps[..., 0])
        slopes = experts.SLOPES if self.shape.routes else range(net.MIN_SLOPE, net.MAX_SLOPE + 1)
        self.allowed_slopes = torch.tensor(slopes, dtype=torch.float32, device=DEVICE)
        self.signs = self._signs()

    def _random(self) -> list[Tensor]:
        shape, (layers, count, channels) = self.shape, (self.shape.layers, self.shape.experts, self.shape.channels)
        residual = (torch.arange(layers) % 2)[:, None, None].expand(layers, count, channels)
        slopes = (6 - 2.8 * residual) if shape.routes else (11 - 6.0 * residual) * (45 / shape.terms) ** 0.3
        stem = torch.randn(shape.stem_rows, channels) * 0.3 + 0.08
        stem[codes.THOROUGH_CODES :] = (stem[codes.THOROUGH_CODES :] - 0.08) / 2
        heads, bias = (0.1 * torch.randn(2, channels)).repeat(count, 1, 1), torch.tensor([2.0, 0]).repeat(count, 1)
        taps = torch.randn(layers, 1, channels, 9 * channels).repeat(1, count, 1, 1)
        return [taps, stem, slopes.log(), torch.where(residual > 0, 0.15, 0.4), heads, bias]

    def _thawed(self, parent: Weights) -> list[Tensor]:
        taps = parent.taps + 0.45 * (2 * torch.rand_like(parent.taps) - 1)
        shifts = (parent.offsets - self._halving_loss()) * parent.slopes / SHIFT_UNIT
        heads = parent.heads / HEAD_UNIT, parent.head_bias / BIAS_UNIT
        return [taps, parent.stem / STEM_UNIT, parent.slopes.log(), shifts, *heads]

    def _halving_loss(self) -> float:
        """What rounding down takes off a halved sum, on average."""
        return 0.75 * self.shape.halved

    def _parts(self, flat: Tensor) -> list[Tensor]:
        """The stem, the slopes' logarithms, the shifts, the heads and their biases."""
        parts = flat.split([form.numel() for form in self.forms])
        return [part.view(form) for part, form in zip(parts, self.forms, strict=True)]

    def _signs(self) -> Tensor:
        sizes, terms = self.taps.abs(), self.shape.terms
        if self.shape.routes:
            return self.taps.sign().mul_(sizes.gt_(_threshold(sizes, terms)))
        eligible = [(sign * self.taps).topk(min(MOST_OF_A_SIGN, terms - 1)).indices for sign in (1, -1)]
        sizes *= torch.zeros_like(sizes).scatter_(3, torch.cat(eligible, 3), 1)
        return torch.zeros_like(sizes).scatter_(3, sizes.topk(terms).indices, 1) * self.taps.sign()

    def _slopes(self, logarithms: Tensor) -> Tensor:
        return torch.where(self.fixed_slopes > 0, self.fixed_slopes, logarithms.exp())

    def _sums_of(self, inputs: Tensor) -> Tensor:
        return (self.signs @ inputs[..., None])[..., 0] / (1 + self.shape.halved)

    def weights(self) -> Weights:
        """As the C64 has them, except that the slopes are whole numbers only once they are fixed."""
        shape, (stem, logarithms, shifts, heads, bias) = self.shape, self._parts(self.rest)
        slopes = self._slopes(logarithms)
        offsets = SHIFT_UNIT * shifts / slopes - self._sums_of(self.means) + self._halving_loss()
        if shape.routes:  # each ramp starts within the range of its sum
            balance, terms = self.signs.sum(3), torch.linalg.vector_norm(self.signs, dim=3).square().round()
            kept = offsets.detach().clamp(-shape.top * (terms + balance) / 2, shape.top * (terms - balance) / 2)
        else:
            kept = offsets.detach().clamp(-net.MAX_OFFSET, net.MAX_OFFSET)
        offsets = kept.round() + (offsets - offsets.detach())
        heads, bias = _rounded(HEAD_UNIT * heads), _rounded(BIAS_UNIT * bias)
        return Weights(_rounded(STEM_UNIT * stem), self.signs, slopes, offsets, heads, bias)

    def fix_slopes(self) -> None:
        distances = (self._parts(self.rest.detach())[1][..., None] - self.allowed_slopes.log()).abs()
        self.fixed_slopes = self.allowed_slopes[distances.argmin(3)]

    def step(self, number: int, weights: Weights, lesson: Lesson) -> float:
        """Learn from what `weights` did. Returns the share of the taps that changed."""
        recipe, done = self.recipe, number / self.recipe.steps
        pace = min((number + 1) / WARM_UP, (1 - done) / 0.9, 1)
        gradients = Weights(*map(torch.as_tensor, lesson.gradients))
        pairs = [(weight, to) for weight, to in zip(weights, gradients, strict=True) if weight.requires_grad]
        (to_rest,) = torch.autograd.grad([weight for weight, _ in pairs], self.rest, [to for _, to in pairs])
        with torch.no_grad():
            before = self.signs
            to_taps = gradients.taps.mT.addcmul_(
                self.means[..., None], gradients.offsets[:, :, None], value=-1 / (1 + self.shape.halved)
            )
            self._follow_means(number, torch.as_tensor(lesson.means), torch.as_tensor(lesson.seen))
            if self.thawed and number == 0:
                return 0  # the shifts' gradients were for means of 0
            self._move_rest(number, to_rest, recipe.rate * pace)
            if done < TAPS_FIXED:
                sharing = max(0, 1 - number / SHARING) * (self.shape.experts > 1 and not self.thawed)
                pull = recipe.pull * (0.1 + 0.9 * done) + done**8 / 2
                self._move_taps(to_taps, recipe.tap_rate * pace, pull, sharing)
            if done > SLOPES_FIXED and not self.fixed_slopes.any():
                self.fix_slopes()
            return float((before[:, :, 0] != self.signs[:, :, 0]).sum() / self.signs[:, :, 0].abs().sum())

    def _follow_means(self, number: int, means: Tensor, seen: Tensor) -> None:
        """Except in a new net's first steps, the shifts make up for the change, so that the net computes the same."""
        settling, (_, logarithms, shifts, _, _) = number < 40 and not self.thawed, self._parts(self.rest)
        change = (means - self.means) * seen[..., None] * (0.2 if settling else max(0.01, 1 / (number + 1)))
        if not settling:
            shifts += self._sums_of(change) * self._slopes(logarithms) / SHIFT_UNIT
        self.means += change

    def _move_rest(self, number: int, gradient: Tensor, rate: float) -> None:
        mean, square = self.moments
        mean.lerp_(gradient, 0.1)
        square.lerp_(gradient.square(), max(0.01, 1 / (number + 1)))
        self.rest -= rate * mean / (square.sqrt() + 1e-7)
        stem, logarithms, _, heads, bias = self._parts(self.rest)
        for rows, (least, most) in (stem, experts.OWN_NUMBERS), (stem[codes.THOROUGH_CODES :], experts.NEAR_NUMBERS):
            rows.clamp_((least - 0.4) / STEM_UNIT, (most + 0.4) / STEM_UNIT)
        logarithms.clamp_(self.allowed_slopes[0].log(), self.allowed_slopes[-1].log())
        heads.clamp_(-experts.MAX_HEAD / HEAD_UNIT, experts.MAX_HEAD / HEAD_UNIT)
        bias.clamp_(-experts.MAX_BIAS / BIAS_UNIT, experts.MAX_BIAS / BIAS_UNIT)

    def _move_taps(self, gradient: Tensor, rate: float, pull: float, sharing: float) -> None:
        """`gradient` is [layer, expert, input, output], and is used up."""
        self.momentum.lerp_(gradient, 0.05)
        ahead = gradient.lerp_(self.momentum, 0.95)
        if sharing:
            ahead += sharing * ahead.mean(1, True)
        ahead, taps, signs = ahead.flatten(0, 1).mT, self.taps.flatten(0, 1), self.signs.flatten(0, 1)
        size, fan = torch.linalg.vecdot(taps, signs)[..., None] / self.shape.terms, taps.shape[2]
        taps.baddbmm_(_orthogonaliser(ahead), ahead, beta=1 - rate * pull, alpha=-rate * fan**0.5)
        taps.addcmul_(signs, size, value=rate * pull)
        taps *= fan**0.5 / torch.linalg.vector_norm(taps, dim=2, keepdim=True)
        self.signs = self._signs()

    def state(self) -> dict[str, Array]:
        return {name: getattr(self, name).detach().cpu().numpy() for name in STATE}

    @torch.no_grad()
    def restore(self, state: dict[str, Array]) -> None:
        for name in STATE:
            getattr(self, name).copy_(torch.from_numpy(state[name]))
        self.signs = self._signs()
