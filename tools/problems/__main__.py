"""Find problems, add the best of them to the sets, or grade the sets again.

python -m tools.problems find pool.jsonl fights games/*.sgf --seconds 60
python -m tools.problems add pool.jsonl nets 10
python -m tools.problems grade
"""

import json
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

import click

from microgo64.content.subjects import SUBJECTS

from . import enclosures, endings, games, races, sets, threats, walks
from .draft import Draft

FROM_GAMES = {**{name: partial(games.drafts, ask) for name, ask in games.QUESTIONS.items()}, "endings": endings.drafts}
FROM_SEEDS = {
    "enclosures": enclosures.drafts,
    "sekis": partial(enclosures.drafts, crowded=True),
    "races": races.drafts,
    "walks": walks.drafts,
    "threats": threats.drafts,
}
SOURCES: dict[str, Callable[[Any], Iterator[Draft]]] = {**FROM_GAMES, **FROM_SEEDS}
KEYS = [subject.key for subject in SUBJECTS]
POOL = click.argument("pool", type=click.Path(dir_okay=False, path_type=Path))


def entries(pool: Path) -> list[dict[str, Any]]:
    """A line for each game or seed that a source has been through."""
    return [json.loads(line) for line in pool.read_text().splitlines()] if pool.exists() else []


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@POOL
@click.argument("source", type=click.Choice(list(SOURCES)))
@click.argument("records", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--seconds", default=60, show_default=True, help="Of processor time.")
def find(pool: Path, source: str, records: tuple[Path, ...], seconds: int) -> None:
    """Add drafts to POOL, going on from where the last run stopped. RECORDS are even games in SGF."""
    if source in FROM_GAMES and not records:
        raise click.UsageError(f"{source} are sifted from games: name some")
    done = {entry["from"] for entry in entries(pool) if entry["source"] == source}
    end, count = time.process_time() + seconds, 0
    for origin in records if source in FROM_GAMES else range(1 << 30):
        if time.process_time() > end:
            break
        if str(origin) not in done:
            found = [asdict(draft) for draft in SOURCES[source](origin)]
            count += len(found)
            with pool.open("a") as file:
                print(json.dumps({"source": source, "from": str(origin), "drafts": found}), file=file)
    click.echo(f"{count} drafts from {source}")


@main.command()
@POOL
@click.argument("subject", type=click.Choice(KEYS))
@click.argument("count", type=click.IntRange(1))
@click.option("--theme", "themes", multiple=True, help="Only drafts of this theme, such as snapback.")
def add(pool: Path, subject: str, count: int, themes: tuple[str, ...]) -> None:
    """Add COUNT drafts from POOL to SUBJECT's file, with their answers. Read them, and delete the poor ones."""
    drafts = [Draft(**draft) for entry in entries(pool) for draft in entry["drafts"] if draft["subject"] == subject]
    wanted = [draft for draft in drafts if not themes or draft.theme in themes]
    click.echo(f"Added {sets.add(KEYS.index(subject), wanted, count)} of {len(wanted)} drafts to {subject}")


@main.command()
def grade() -> None:
    """Grade every problem again, and put each file in order."""
    for subject in range(len(SUBJECTS)):
        sets.regrade(subject)


if __name__ == "__main__":
    main()
