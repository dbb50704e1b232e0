"""Training one net from the pool, in stretches that end with a checkpoint."""

import io
import json
from dataclasses import asdict
from pathlib import Path

import click
import numpy as np

from microgo64.build.host_files import write_atomically
from microgo64.reference.engine.experts import ExpertNet
from microgo64.reference.engine.net import Net

from .device import DEVICE, array
from .export import integer_net
from .learner import Learner
from .native_student import NativeStudent
from .recipes import Recipe
from .shards import LOT_POINTS, Pool
from .student import Shape, Student, Weights
from .torch_student import TorchStudent

SAVE_EVERY = 500
REPORT = "KL {:.3f}, points lost {:.3f}, owner error {:.4f}, flips {:.5f}"


def new_student(shape: Shape) -> Student:
    return NativeStudent(shape) if DEVICE.type == "cpu" else TorchStudent(shape)


def _stretch(learner: Learner, student: Student, pool: Pool, steps: range, seed: int) -> str:
    rng, reports = np.random.default_rng([seed, steps.start]), []
    for step in steps:
        weights = learner.weights()
        student.load(Weights(*(weight.detach() for weight in weights)))
        lesson = student.learn(pool.draw(learner.recipe.lots, LOT_POINTS, rng), learner.recipe.mix, step)
        reports.append([*lesson.report, learner.step(step, weights, lesson)])
    return REPORT.format(*np.mean(reports, 0))


def train(recipe: Recipe, pool: Pool, checkpoint: Path, seed: int, parent: Weights | None = None) -> Net | ExpertNet:
    """Train, or carry on from the checkpoint. An interruption does not change the result; new shards do."""
    learner, student, first = Learner(recipe, seed, parent), new_student(recipe.shape), 0
    shape = json.dumps(asdict(recipe.shape))
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            if "shape" not in saved or str(saved["shape"]) != shape:
                raise click.ClickException(f"{checkpoint} holds a net of another shape: delete it to start again")
            learner.restore(saved)
            first = int(saved["step"])
    for start in range(first, recipe.steps, SAVE_EVERY):
        pool.refresh()
        steps = range(start, min(start + SAVE_EVERY, recipe.steps))
        report = _stretch(learner, student, pool, steps, seed)
        np.savez(file := io.BytesIO(), shape=shape, step=steps.stop, **learner.state())
        write_atomically({checkpoint: file.getvalue()})
        click.echo(f"{checkpoint.stem} {steps.stop}/{recipe.steps} on {len(pool):,} positions: {report}")
    learner.fix_slopes()
    return integer_net(recipe.shape, Weights(*map(array, learner.weights())))
