"""The jobs that the command shares out. They are not in `__main__`, which a spawned process cannot import."""

import functools
import math
import multiprocessing
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import click
import numpy as np

from . import boards
from .export import read_net, weights_of, write_net
from .label import play_games
from .recipes import RECIPES, SHARD_PLAN
from .shards import Pool, Shard, save_whole
from .teacher import Teacher
from .train import new_student, train

CONTENT = Path(__file__).parents[2] / "src" / "microgo64" / "content" / "engine"
PLAYER = "easyflash_large.npz"  # the shipped net that plays in the labelled games

_teacher = functools.cache(Teacher)


@dataclass(frozen=True)
class Run:
    data: Path
    out: Path
    seed: int
    effort: float
    further: bool

    def label(self, model: Path, number: int) -> None:
        size, games = SHARD_PLAN[number % len(SHARD_PLAN)]
        path = self.data / "labels" / f"{size}-{self.seed}-{number:05}.npy"
        if not path.exists():
            shape, weights = weights_of(read_net(CONTENT / PLAYER))
            student, rng = new_student(shape), np.random.default_rng([self.seed, number])
            student.load(weights)
            save_whole(path, labels := play_games(boards.of_size(size), _teacher(model), student, games, rng))
            click.echo(f"{path.name}: {len(labels):,} positions")
        Shard(path)  # works out its features while the other jobs label

    def learn(self, file: str) -> None:
        recipe = RECIPES[file].further() if self.further else RECIPES[file]
        recipe = replace(recipe, steps=math.ceil(self.effort * recipe.steps))
        parent = weights_of(read_net(CONTENT / file))[1] if self.further else None
        checkpoint = self.data / f"{Path(file).stem}-{self.seed}.npz"
        write_net(train(recipe, Pool(self.data / "labels"), checkpoint, self.seed, parent), self.out / file)


def each(work: Callable[[Any], None], tasks: Iterable[Any], jobs: int) -> None:
    """Do the tasks in processes of their own, which are spawned because a forked one cannot use a GPU."""
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:
        list(pool.map(work, tasks))
