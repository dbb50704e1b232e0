"""The whole training in one command. Every stage is seeded, and is skipped or resumed if its files are there."""

import functools
from pathlib import Path
from typing import TYPE_CHECKING

import click
import numpy as np

from microgo64.reference.engine.net import shipped
from tools.katago import SMALL_NET, KataGo

from .book import make_book
from .export import export, thawed
from .net import Net, Shape
from .train import Recipe, train

if TYPE_CHECKING:
    from .teacher import Teacher

CONTENT = Path(__file__).parents[2] / "src" / "microgo64" / "content" / "engine"
GAMES_A_SHARD = 512
SHARDS = {"teacher": range(14), "student": range(100, 112), "pupil": range(300, 324)}  # named for who played in them

# The scout is a throwaway student, whose games and temptations the real ones learn from. The large net is then
# thawed and annealed again, more slowly, on its own games.
SCOUT = Recipe(Shape(20, 6, pooled=6, terms=36), 3000, 256, 0.02, 0.03, 0.7, (0, 1.5), (0, 2, 0))
SMALL = Recipe(Shape(12, 4, 3, terms=18, thorough=0), 50000, 256, 0.015, 0.025, 0.9, (0, 1.7), (0.1, 1.5, 0.0005))
LARGE = Recipe(Shape(28, 8, pooled=8, terms=45, zoned=4), 50000, 512, 0.01, 0.02, 0.85, (0, 1.7), (0.1, 3, 0.001))
AGAIN = Recipe(LARGE.shape, 62000, 1024, 0.008, 0.015, 0.9, (0.2, 0.95), LARGE.mix, surplus=0.1, whole_slopes_from=0.55)
PARTS = ("small", "large", "book")


@functools.cache
def _teacher(katago: Path) -> "Teacher":
    try:
        from .teacher import Teacher
    except ImportError as error:
        raise click.ClickException(f"labelling needs the `train` extra ({error}): run tools/train") from None
    return Teacher(KataGo.installed(katago).net(SMALL_NET))


def _labelled(name: str, student: Net | None, folder: Path, katago: Path, seed: int) -> list[Path]:
    numbers = SHARDS[name]
    shards = [folder / f"{name}-{number:03}.npy" for number in numbers]
    for number, shard in zip(numbers, shards, strict=True):
        if not shard.exists():
            teacher = _teacher(katago)
            from .label import play_games

            samples = play_games(teacher, student.policy if student else None, GAMES_A_SHARD, 1000 * seed + number)
            np.save(draft := shard.with_suffix(".part.npy"), samples)
            draft.replace(shard)
            click.echo(f"{shard.name}: {len(samples)} positions")
    return shards


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--data", type=Path, default="training-data", show_default=True, help="For labels and checkpoints.")
@click.option("--katago", type=Path, help="A conda environment with KataGo.  [default: made in the data folder]")
@click.option("--out", type=Path, default=CONTENT, help="For the nets and the book.  [default: the program's own]")
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
@click.option("--further", is_flag=True, help="Start the large net from the shipped one, and only anneal it again.")
def main(parts: tuple[str, ...], data: Path, katago: Path | None, out: Path, seed: int, further: bool) -> None:
    """Label positions with KataGo, train the nets and write the book; or only the PARTS named."""
    parts, katago = parts or PARTS, katago or data / "katago"
    for folder in data, out:
        folder.mkdir(parents=True, exist_ok=True)
    if "small" in parts or ("large" in parts and not further):
        teachers = _labelled("teacher", None, data, katago, seed)
        students = _labelled("student", train(SCOUT, teachers, data / "scout.npz", seed), data, katago, seed)
    if "small" in parts:
        export(train(SMALL, teachers + students, data / "small.npz", seed), out / "small.json")
    if "large" in parts:
        if further:
            large = thawed(shipped("large"), np.random.default_rng(seed))
        else:
            large = train(LARGE, teachers + students, data / "large.npz", seed)
        pupils = _labelled("pupil", large, data, katago, seed)
        export(train(AGAIN, pupils, data / "again.npz", seed, large), out / "large.json")
    if "book" in parts:
        (out / "book.txt").write_text(make_book(KataGo.installed(katago)))
    click.echo(f"Written to {out}. `tools/run build` puts them on the disk.")


if __name__ == "__main__":
    main(prog_name="tools/train")
