"""The whole training in one command. Every stage is seeded, and is skipped or resumed if its files are there."""

import functools
import math
from pathlib import Path

import click

from tools.katago import KataGo

from .book import make_book
from .jobs import CONTENT, Run, each
from .recipes import RECIPES, SHARDS
from .shards import Pool

NETS = {Path(file).stem.replace("_", "-"): file for file in RECIPES}
PARTS = ("labels", *NETS, "book")
TEACHERS = {
    "b6": "g170-b6c96-s175395328-d26788732.bin.gz",
    "b10": "g170e-b10c128-s1141046784-d204142634.bin.gz",
}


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
        each(functools.partial(run.label, model), range(math.ceil(effort * SHARDS)), jobs)
    if files:
        Pool(data / "labels").refresh()  # once, rather than in every job
        each(run.learn, files, jobs)
    if "book" in parts:
        (out / "book.txt").write_text(make_book(KataGo.installed(katago)))
    if set(parts) != {"labels"}:
        click.echo(f"Written to {out}. `tools/run build` puts them in the images.")


if __name__ == "__main__":
    main(prog_name="tools/train")
