"""Training a student whose weights are ternary from the first step.

Each tap has a real value, and its sign counts if it is among its channel's largest. Taps near that threshold flip to
and fro, which costs more than the ternary form itself does, so a *pull* toward the ternary values grows until the taps
freeze. The last steps use the C64's integer slopes and offsets in place of batch normalisation.
"""

import copy
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import click
import numpy as np

from . import boards as go
from .native import Array
from .net import LANES, Net, Shape
from .targets import targets

Batch = tuple[Array, Array]  # inputs and targets

WARM_UP = 50
EXACT_FROM = 0.97
SAVE_EVERY = 1000
WORKERS = 2  # fixed, so that the result does not depend on the machine
REPORT = "KL {:.3f}, best move agrees {:.1%}, points lost {:.2f}, owner error {:.3f}, lead error {:.1f}"

_THREADS = ThreadPoolExecutor(WORKERS)


@dataclass(frozen=True)
class Recipe:
    shape: Shape
    steps: int
    batch: int
    rate: float  # Adam's, for all but the taps
    tap_rate: float  # Muon's
    decay: float  # the share of the steps over which the rates fall to 0
    pull: tuple[float, float]  # at the start and at the end; the taps freeze at about 0.9
    mix: tuple[float, float, float]  # beside the policy's KL: expected points lost, owners, lead
    surplus: float = 0.5  # the share of extra taps at the start, gone by half way
    whole_slopes_from: float = EXACT_FROM  # earlier, and the taps can still make up for the rounding


def _orthogonal(matrices: Array) -> Array:
    """Muon's step: a Newton-Schulz iteration that brings all singular values near 1."""
    x: Array = matrices / (np.linalg.norm(matrices, axis=(1, 2), keepdims=True) + 1e-12)
    for _ in range(5):
        square = x @ x.transpose(0, 2, 1)
        x = (3.4445 * np.eye(len(square[0]), dtype="f4") - 4.775 * square + 2.0315 * square @ square) @ x
    return x


def _learn(
    net: Net, weights: Array, exact: bool, mix: tuple[float, ...], step: int, batch: Batch
) -> tuple[Array, Array, Array]:
    """A batch's gradient, the mean and spread of each channel, and the sums for REPORT."""
    ramps, scales = net.exact_ramps() if exact else None, (mix / np.array([1, go.POINTS, 1])).astype("f4")
    gradients, reports = np.zeros(WORKERS, net.shape.weights), np.zeros((WORKERS, 5), "f4")
    statistics = np.zeros((WORKERS, *net.statistics.shape), "f4")

    def work(worker: int) -> None:
        inputs, wanted = (np.split(part, WORKERS)[worker] for part in batch)
        views, results = np.roll(go.VIEWS, step + 4 * worker, 0), (gradients, statistics, reports)
        net.shape.call(
            "learn", inputs, weights, ramps, views, wanted, scales, *(r[worker:] for r in results), worker=worker
        )

    list(_THREADS.map(work, range(WORKERS)))
    gradient = gradients.view("f4").reshape(WORKERS, -1).sum(0).view(net.shape.weights)[0]
    return gradient, statistics.sum(0) * LANES / len(batch[0]), reports.sum(0)


def _step(recipe: Recipe, net: Net, moments: Array, step: int, batch: Batch) -> Array:
    done, shape, parameters = step / recipe.steps, recipe.shape, net.parameters
    pace, exact = min(1, (step + 1) / WARM_UP, (1 - done) / recipe.decay), done > EXACT_FROM
    terms = int(shape.terms * (1 + recipe.surplus * max(0, 1 - 2 * done) ** 2))
    weights = net.weights(terms)
    gradient, statistics, report = _learn(net, weights, exact, recipe.mix, step, batch)

    for name in "stem", "gain", "shift", "heads", "head_bias":
        mean, square = moments[name]
        mean += 0.1 * (gradient[name] - mean)
        square += max(0.01, 1 / (step + 1)) * (gradient[name] ** 2 - square)
        parameters[name] -= recipe.rate * pace * mean / (np.sqrt(square) + 1e-9)
    if not exact:
        net.statistics += 0.1 * (statistics - net.statistics)
        taps, ternary, momentum, rate = parameters["taps"], weights["taps"], moments["taps"][0], recipe.tap_rate * pace
        momentum += 0.05 * (gradient["taps"] - momentum)
        taps -= rate * taps.shape[-1] ** 0.5 * _orthogonal(0.05 * gradient["taps"] + 0.95 * momentum)
        size = (taps * ternary).sum(2, keepdims=True) / terms
        taps += rate * float(np.interp(done, (0, 1), recipe.pull)) * (ternary * size - taps)
        taps /= np.sqrt((taps * taps).mean(2, keepdims=True))
        if done > recipe.whole_slopes_from:
            net.round_slopes()
    net.keep_in_range()
    return report


def _rows(records: Array) -> Array:
    """Records as rows of bytes, which numpy gathers much faster."""
    return records.view(np.uint8).reshape(len(records), -1)


def _examples(shard: Path, thorough: int) -> tuple[Array, Array, Array]:
    samples = np.load(shard)
    wanted, weights = targets(samples)
    return _rows(go.student_inputs(samples["board"].copy(), thorough)), _rows(wanted), weights


def train(recipe: Recipe, shards: list[Path], path: Path, seed: int, parent: Net | None = None) -> Net:
    """Train, or carry on from the checkpoint at `path`. The result does not depend on interruptions."""
    net = copy.deepcopy(parent) or Net.random(recipe.shape, np.random.default_rng(seed))
    moments, first = np.zeros(2, recipe.shape.weights), 0
    if path.exists():
        with np.load(path) as saved:
            net, moments, first = Net.load(path), saved["moments"], int(saved["step"])
        if net.shape != recipe.shape:
            raise click.ClickException(f"{path} holds a net of another shape: delete it to start again")
    if first >= recipe.steps:
        return net
    parts = _THREADS.map(lambda shard: _examples(shard, recipe.shape.thorough), shards)
    inputs, wanted, weights = map(np.concatenate, zip(*parts, strict=True))
    cumulative = np.cumsum(weights, dtype=float)

    def draw(rng: np.random.Generator) -> Batch:
        at = np.searchsorted(cumulative, rng.random(recipe.batch) * cumulative[-1])
        return inputs[at], wanted[at]

    if parent and not first:
        net.renormalise(_learn(net, net.weights(), True, recipe.mix, 0, draw(np.random.default_rng(seed)))[1])
        net.shape = recipe.shape
    for start in range(first, recipe.steps, SAVE_EVERY):
        end, rng = min(start + SAVE_EVERY, recipe.steps), np.random.default_rng([seed, start])
        report = np.mean([_step(recipe, net, moments, step, draw(rng)) for step in range(start, end)], 0)
        net.save(path, moments=moments, step=np.array(end))
        click.echo(f"{path.stem} {end}/{recipe.steps}: " + REPORT.format(*report / recipe.batch))
    return net
