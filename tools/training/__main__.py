"""The whole training in one command. Every stage is seeded, and is skipped or resumed if its files are there."""

import functools
import math
import multiprocessing
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import click
import numpy as np

from tools.katago import KataGo

from . import boards
from .book import make_book
from .export import read_net, weights_of, write_net
from .label import play_games
from .recipes import RECIPES, SHARD_PLAN, SHARDS
from .shards import Pool, Shard, save_whole
from .teacher import Teacher
from .train import new_student, train

CONTENT = Path(__file__).parents[2] / "src" / "microgo64" / "content" / "engine"
NETS = {Path(file).stem.replace("_", "-"): file for file in RECIPES}
PARTS = ("labels", *NETS, "book")
TEACHERS = {
    "b6": "g170-b6c96-s175395328-d26788732.bin.gz",
    "b10": "g170e-b10c128-s1141046784-d204142634.bin.gz",
}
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
        recipe = replace(RECIPES[file], steps=math.ceil(self.effort * RECIPES[file].steps))
        parent = weights_of(read_net(CONTENT / file))[1] if self.further else None
        checkpoint = self.data / f"{Path(file).stem}-{self.seed}.npz"
        write_net(train(recipe, Pool(self.data / "labels"), checkpoint, self.seed, parent), self.out / file)


def _each(work: Callable[[Any], None], tasks: Iterable[Any], jobs: int) -> None:
    with multiprocessing.get_context("spawn").Pool(jobs) as pool:  # a forked process cannot use a GPU
        for _ in pool.imap_unordered(work, tasks):
            pass


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--data", type=Path, default="training-data", show_default=True, help="For labels and checkpoints.")
@click.option("--katago", type=Path, help="A conda environment with KataGo.  [default: made in the data folder]")
@click.option("--out", type=Path, default=CONTENT, help="For the nets and the book.  [default: the program's own]")
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True, help="A new one adds new labels.")
@click.option("--further", is_flag=True, help="Start each net from the shipped one.")
@click.option(
    "--effort", type=click.FloatRange(0, min_open=True), default=1.0, help="Multiplies the labels and the steps."
)
@click.option("--teacher", type=click.Choice(list(TEACHERS)), default="b6", show_default=True, help="KataGo's net.")
@click.option("--jobs", type=click.IntRange(1), default=2, show_default=True, help="Shards or nets at once.")
def main(
    parts: tuple[str, ...],
    data: Path,
    katago: Path | None,
    out: Path,
    seed: int,
    further: bool,
    effort: float,
    teacher: str,
    jobs: int,
) -> None:
    """Label positions with KataGo, train the four nets and write the book; or only the PARTS named.

    `small` and `large` are the disk's nets. A net that is named alone uses the labels that are there, if there are any.
    """
    parts, katago, run = parts or PARTS, katago or data / "katago", Run(data, out, seed, effort, further)
    files = [file for name, file in NETS.items() if name in parts]
    for folder in data, out:
        folder.mkdir(parents=True, exist_ok=True)
    if "labels" in parts or (files and not any((data / "labels").glob("*.npy"))):
        model = KataGo.installed(katago).net(TEACHERS[teacher])
        _each(functools.partial(run.label, model), range(math.ceil(effort * SHARDS)), jobs)
    if files:
        Pool(data / "labels").refresh()  # once, rather than in every job
        _each(run.learn, files, jobs)
    if "book" in parts:
        (out / "book.txt").write_text(make_book(KataGo.installed(katago)))
    if set(parts) != {"labels"}:
        click.echo(f"Written to {out}. `tools/run build` puts them in the images.")


if __name__ == "__main__":
    main(prog_name="tools/train")
