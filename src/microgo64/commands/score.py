"""`score`: count a finished game with the 6502's own code."""

from functools import partial
from pathlib import Path

import click

from microgo64.build import EASYFLASH
from microgo64.commands import INPUT_FILE, core_option, edition_option, rules_option, seed_option
from microgo64.gtp import exchange, opponent
from microgo64.machine.game import BinaryGame
from microgo64.reference.board import BLACK, COLOUR_NAMES, WHITE, vertices
from microgo64.reference.rules import Rules
from microgo64.reference.scoring import Count
from microgo64.sgf import read_sgf_file
from microgo64.sgf.record import printable


@click.command("score")
@click.argument("file", type=INPUT_FILE)
@rules_option
@edition_option
@core_option
@seed_option
def command(file: Path, rules: Rules | None, core: str | None, seed: int | None, edition: str = EASYFLASH) -> None:
    """Count a finished SGF game. The first line is the result.

    Dead stones come from the file's TB and TW marks, or else the program proposes them.
    """
    record = read_sgf_file(file)
    for warning in record.warnings:
        _warn(warning)
    game = exchange.game_from_record(record, rules, partial(BinaryGame, core=core, edition=edition), warn=_warn)
    marked = exchange.marked_dead(record, game)
    count = game.count(opponent.proposed_dead(game) if marked is None else marked)
    lines = [count.result, _sum(game, count, BLACK), _sum(game, count, WHITE), f"Rules: {game.rules.title}"]
    source = "proposed" if marked is None else "marked in the file"
    lines.append(f"Dead stones, {source}: {vertices(count.dead, game.size) or 'none'}")
    for title, points in (("Seki", count.seki), ("Must be filled", count.fill), ("A border is open at", count.gaps)):
        if points:
            lines.append(f"{title}: {vertices(points, game.size)}")
    if record.result:
        lines.append(f"The file's result: {printable(record.result)}")
    click.echo("\n".join([*lines, _picture(game, count), "b, w: Black's and White's points; x, o: dead stones"]))


def _warn(warning: str) -> None:
    click.echo(f"Warning: {warning}", err=True)


def _sum(game: BinaryGame, count: Count, colour: int) -> str:
    parts = {
        "territory": count.territory[colour - 1],
        "stones" if game.rules.area else "prisoners": count.extra[colour - 1],
    }
    bonus = {"komi": game.komi, "for the handicap": game.white_bonus - game.komi} if colour == WHITE else {}
    terms = {**parts, **{name: points for name, points in bonus.items() if points}}
    text = " + ".join(f"{points:g} {name}" for name, points in terms.items()).replace("+ -", "- ")
    return f"{COLOUR_NAMES[colour].title()}: {text} = {sum(terms.values()):g}"


def _picture(game: BinaryGame, count: Count) -> str:
    board = game.board
    marks = {point: ".bw"[owner] for point, owner in enumerate(count.owner) if owner}
    return board.with_coordinates(marks | {stone: ".xo"[board[stone]] for stone in count.dead})
