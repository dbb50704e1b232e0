"""`match`: play the binary against an opponent, and report how it did."""

import hashlib
import random
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

import click

from microgo64.build import EASYFLASH, build
from microgo64.commands import RULES_LISTED, core_option, edition_option, read_rules, seed_option
from microgo64.match.figures import summary
from microgo64.match.game import play_game
from microgo64.match.log import MatchLog
from microgo64.match.outsider import command_line
from microgo64.match.terms import BUILT_IN, OURSELVES, Result, Terms
from microgo64.reference.board import COLOUR_NAMES
from microgo64.reference.engine import OPPONENTS, SIZE
from microgo64.reference.engine.board import SIZES
from microgo64.reference.rules import Rules, max_handicap


@click.command("match")
@click.option(
    "--opponent",
    required=True,
    metavar="CMD",
    help=f"A GTP engine's command line, in which {{seed}} is new for each game; or one of {', '.join(BUILT_IN)}.",
)
@click.option("--games", type=click.IntRange(1, 65536), default=10, show_default=True, metavar="N")
@click.option("--size", type=click.IntRange(SIZES[0], SIZES[-1]), default=SIZE, show_default=True, metavar="N")
@click.option("--strength", type=click.Choice(OPPONENTS), default="normal", show_default=True)
@click.option(
    "--rules",
    callback=lambda ctx, param, name: read_rules(name).name.lower(),
    metavar="NAME",
    help=f"One of {RULES_LISTED}.",
    default="japanese",
    show_default=True,
)
@click.option(
    "--komi", type=click.FloatRange(-(SIZES[-1] ** 2), SIZES[-1] ** 2), metavar="K", help="[default: the rule set's]"
)
@click.option("--handicap", type=click.IntRange(0, 9), default=0, metavar="N", help="Stones for Black, 2 to 9.")
@click.option(
    "--opening",
    type=click.IntRange(0, 4),
    default=0,
    metavar="N",
    help="Start each pair of games with the same N random moves, off the first line.",
)
@click.option(
    "--colour",
    type=click.Choice(["alternate", "black", "white"]),
    default="alternate",
    show_default=True,
    help="The binary's colour.",
)
@click.option(
    "--referee",
    metavar="CMD",
    help=f"The GTP engine that counts, or {OURSELVES}.  [default: the opponent if it can, else {OURSELVES}]",
)
@click.option("--jobs", type=click.IntRange(1, 256), default=1, show_default=True, metavar="N", help="Games at once.")
@click.option(
    "-o",
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for the games; a match found there is resumed.  [default: a new one under matches/]",
)
@edition_option
@core_option
@seed_option
def command(
    opponent: str,
    games: int,
    strength: str,
    rules: str,
    komi: float | None,
    handicap: int,
    colour: str,
    referee: str | None,
    jobs: int,
    out: Path | None,
    core: str | None,
    seed: int | None,
    size: int = SIZE,
    edition: str = EASYFLASH,
    opening: int = 0,
) -> None:
    """Play games against a GTP engine, and print the wins and the time a move."""
    if handicap == 1:
        raise click.BadParameter("a handicap is 2 to 9 stones; for less, lower the komi", param_hint="--handicap")
    if handicap > max_handicap(size):
        most = f"at most {max_handicap(size)}" if max_handicap(size) else "no"
        raise click.BadParameter(f"{size}x{size} has places for {most} handicap stones", param_hint="--handicap")
    if komi is not None and not (2 * komi).is_integer():
        raise click.BadParameter("komi goes in steps of 0.5", param_hint="--komi")
    komi = Rules.parse(rules).komi(handicap) if komi is None else komi
    if opponent not in BUILT_IN:
        command_line(opponent, 1, Rules.parse(rules))
    if referee not in (None, OURSELVES):
        command_line(str(referee), 1, Rules.parse(rules))

    log = MatchLog(out or _new_folder(strength))
    if seed is None:
        seed = log.terms.seed if log.terms else random.randrange(0x10000)
    disk = hashlib.sha256(build(edition).image).hexdigest()[:12]
    terms = Terms(opponent, referee, strength, rules, komi, handicap, colour, seed, disk, size, edition, opening)
    log.begin(terms)
    waiting = sorted(set(range(1, games + 1)) - {result.number for result in log.results})
    for done, (result, sgf) in enumerate(_play(terms, waiting, jobs, core), games - len(waiting) + 1):
        log.add(result, sgf)
        outcome = "won" if result.winner == result.colour else "lost" if result.winner else "undecided"
        played = f"game {result.number} as {COLOUR_NAMES[result.colour]}"
        click.echo(f"{done}/{games}: {played}, {result.result}, {outcome}", err=True)
    click.echo(summary(terms, [result for result in log.results if result.number <= games]))
    click.echo(f"Games: {log.folder}")


def _new_folder(strength: str) -> Path:
    number = 1
    while (folder := Path("matches") / f"{strength}-{number}").exists():
        number += 1
    return folder


def _play(terms: Terms, numbers: list[int], jobs: int, core: str | None) -> Iterator[tuple[Result, bytes]]:
    if jobs == 1:
        yield from (play_game(terms, number, core) for number in numbers)
        return
    # Ctrl-C reaches the workers too, and must end them at once and in silence.
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_DFL))
    try:
        for game in as_completed([pool.submit(play_game, terms, number, core) for number in numbers]):
            yield game.result()
    finally:
        pool.shutdown(cancel_futures=True)
