"""The whole training in one command. Every stage is seeded, and is skipped or resumed if its files are there."""

import functools
from pathlib import Path
from typing import TYPE_CHECKING

import click
import numpy as np

from .book import make_book
from .export import export
from .katago import SMALL_NET, KataGo
from .net import Net, Shape
from .train import Recipe, train

if TYPE_CHECKING:
    from .teacher import Teacher

CONTENT = Path(__file__).parents[2] / "src" / "microgo64" / "content" / "engine"
TEACHER_SHARDS, STUDENT_SHARDS, GAMES_A_SHARD = range(14), range(100, 112), 512

# The scout is a throwaway student, whose games and temptations are what the real ones learn from.
SCOUT = Recipe(Shape(20, 6, pooled=6, terms=36), 3000, 256, 0.02, 0.03, 0.7, 1.5, 1, (0, 2, 0))
RECIPES = {
    "small": Recipe(Shape(12, 4, 3, terms=18, thorough=0), 50000, 256, 0.015, 0.025, 0.9, 1.7, 0.7, (0.1, 1.5, 0.0005)),
    "large": Recipe(Shape(28, 8, pooled=8, terms=48), 50000, 512, 0.01, 0.02, 0.85, 1.7, 1, (0.1, 2, 0.001)),
}


@functools.cache
def _teacher(katago: Path) -> "Teacher":
    try:
        from .teacher import Teacher
    except ImportError as error:
        raise click.ClickException(f"labelling needs the `train` extra ({error}): run tools/train") from None
    return Teacher(KataGo.installed(katago).net(SMALL_NET))


def _labelled(folder: Path, katago: Path, student: Net | None, seed: int) -> list[Path]:
    name, numbers = ("student", STUDENT_SHARDS) if student else ("teacher", TEACHER_SHARDS)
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
@click.argument("parts", nargs=-1, type=click.Choice([*RECIPES, "book"]))
@click.option("--data", type=Path, default="training-data", show_default=True, help="For labels and checkpoints.")
@click.option("--katago", type=Path, help="A conda environment with KataGo.  [default: made in the data folder]")
@click.option("--out", type=Path, default=CONTENT, help="For the nets and the book.  [default: the program's own]")
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
def main(parts: tuple[str, ...], data: Path, katago: Path | None, out: Path, seed: int) -> None:
    """Label positions with KataGo, train the nets and write the book; or only the PARTS named."""
    parts, katago = parts or (*RECIPES, "book"), katago or data / "katago"
    for folder in data, out:
        folder.mkdir(parents=True, exist_ok=True)
    for name in (part for part in parts if part in RECIPES):
        shards = _labelled(data, katago, None, seed)
        shards += _labelled(data, katago, train(SCOUT, shards, data / "scout.npz", seed), seed)
        export(train(RECIPES[name], shards, data / f"{name}.npz", seed), out / f"{name}.json")
    if "book" in parts:
        (out / "book.txt").write_text(make_book(KataGo.installed(katago)))
    click.echo(f"Written to {out}. `tools/run build` puts them on the disk.")


if __name__ == "__main__":
    main(prog_name="tools/train")
