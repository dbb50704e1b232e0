"""The share of hard 9x9 positions in which the binary, and another GTP engine, find a right move.

Usage: python -m tools.benchmarks.tactics DATA/tactics/moves.jsonl [--rival "gnugo --level 10"]
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from microgo64.commands import edition_option
from microgo64.gtp.client import GtpClient
from microgo64.machine.game import BinaryGame
from microgo64.match.outsider import command_line
from microgo64.reference.board import BLACK, WHITE, neighbours, other, parse_colour, parse_vertex, vertex
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules


def game_of(case: dict[str, Any]) -> Game:
    """The position; where it has a ko, by replaying the capture that made it."""
    turn = parse_colour(case["to_move"])
    game = Game.from_diagram("\n".join(" ".join(row) for row in case["board"]), Rules.JAPANESE, turn)
    game.komi = case["komi"] + case["captured_by_white"] - case["captured_by_black"]
    for ko in (parse_vertex(text, 9) for text in case["illegal"]):
        if ko is not None and game.refusal(ko) is None:
            taker = next(point for point in neighbours(9)[ko] if game.board.liberties(point) == {ko})
            game.setup(0, taker)
            game.setup(turn, ko)
            game.play(taker, other(turn))
    return game


def report(name: str, cases: list[dict[str, Any]], answer: Callable[[Game], str]) -> None:
    solved = 0
    for case in cases:
        move = answer(game_of(case)).upper()
        listed = move in (text.upper() for text in case.get("good") or case["bad"])
        solved += listed == bool(case.get("good"))
    print(f"{name}: {solved} of {len(cases)} ({solved / len(cases):.1%})", flush=True)


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--strength", "strengths", multiple=True, default=("quick", "normal", "deep"), show_default=True)
@click.option("--rival", help="A GTP engine's command line.")
@edition_option
def main(file: Path, strengths: tuple[str, ...], rival: str | None, edition: str) -> None:
    cases = [json.loads(line) for line in file.read_text().splitlines()]
    binary = BinaryGame(edition=edition)
    for strength in strengths:

        def ours(game: Game, strength: str = strength) -> str:
            binary.load(game)
            return vertex(binary.choose_move(strength, 1), 9)

        report(strength, cases, ours)
    if rival:
        with GtpClient(command_line(rival, 1, Rules.JAPANESE)) as client:

            def theirs(game: Game) -> str:
                client.ask("boardsize", 9)
                client.ask("clear_board")
                client.ask("komi", game.komi)
                stones = [(colour, point) for colour in (BLACK, WHITE) for point in game.start.stones(colour)]
                for colour, point in [*stones, *((move.colour, move.point) for move in game.moves)]:
                    client.ask("play", "-bw"[colour], vertex(point, 9))
                return client.ask("genmove", "-bw"[game.turn]).strip()

            report(rival, cases, theirs)


if __name__ == "__main__":
    main()
