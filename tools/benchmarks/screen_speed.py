"""How quickly the screen answers: a move with its drawing, a recount, and the cursor while the computer thinks.

Usage: python -m tools.benchmarks.screen_speed DATA, where DATA holds the folders games9 and games_big.
"""

import random
import statistics
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import click

from microgo64.emulator.hardware import VIDEO
from microgo64.exchange import game_from_record
from microgo64.machine.c64 import Machine
from microgo64.machine.game import BinaryGame
from microgo64.reference.board import BLACK, EMPTY, WHITE, vertex
from microgo64.reference.game import Game
from microgo64.sgf import read_sgf_file

SECOND = VIDEO["pal"].hertz
FRAME = 63 * 312
GAMES = 30


def even_games(folder: Path, size: int) -> Iterator[Game]:
    for path in sorted(folder.rglob("*.sgf")):
        try:
            game = game_from_record(read_sgf_file(path))
        except ValueError:
            continue
        if game.size == size and not game.start.stones(BLACK) | game.start.stones(WHITE):
            yield game


def move_cycles(start: Machine, game: Game) -> Iterator[int]:
    """From RETURN until board, panel and message are drawn, plus the work of fading any captured stones."""
    machine = start.copy()
    for move in game.moves:
        if move.point is None:
            return
        machine.type(f"{{{vertex(move.point, 9)}}}")
        before = machine.cycles
        machine.press("{RETURN}")
        machine.run_until("next_key")
        cycles = machine.cycles - before
        while machine.peek("fading"):
            machine.poke("fade_time", machine.peek("ticks") - 100)
            cycles += machine.call("fade_captures").cycles
        machine.run_until_idle()
        yield cycles


def toggle_seconds(start: Machine, game: Game, chance: random.Random) -> Iterator[float]:
    machine = start.copy()
    BinaryGame.attach(machine).load(game)
    machine.type("LL")
    if "Accept result" not in machine.text():
        machine.type("T")
    stones = [point for point, colour in enumerate(game.board.cells) if colour != EMPTY]
    for point in chance.sample(stones, 4):
        machine.type(f"{{{vertex(point, game.size)}}}")
        before = machine.cycles
        machine.type("{RETURN}")
        yield (machine.cycles - before) / SECOND


def cursor_frames(start: Machine, game: Game, chance: random.Random) -> Iterator[float]:
    """From the joystick's contact closing to the sprite moving, at random moments of the engine's search."""
    machine = start.copy()
    game.goto(20)
    BinaryGame.attach(machine).load(game)
    machine.type("LL{E5}")
    machine.press("H")
    for way in ("JOYLEFT", "JOYRIGHT") * 5:
        machine.run_cycles(2 * FRAME + chance.randrange(FRAME))
        if not machine.peek("thinking"):
            return
        column, before = machine.peek("cursor_column"), machine.cycles
        machine.hold(way)
        while machine.peek("cursor_column") == column:
            machine.run_cycles(200)
        yield (machine.cycles - before) / FRAME
        machine.release()


def report(name: str, values: list[float], digits: int) -> None:
    click.echo(f"{name}: mean {statistics.mean(values):,.{digits}f}, most {max(values):,.{digits}f} of {len(values)}")


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    start = Machine.boot(seed=1)
    start.type("CC4")
    chance = random.Random(1)
    small = list(islice(even_games(data / "games9", 9), GAMES))
    large = list(islice(even_games(data / "games_big", 19), GAMES))
    report("9x9 move with its drawing, cycles", [n for game in small for n in move_cycles(start, game)], 0)
    report("9x9 toggle, seconds", [n for game in small for n in toggle_seconds(start, game, chance)], 2)
    report("19x19 toggle, seconds", [n for game in large for n in toggle_seconds(start, game, chance)], 2)
    report("cursor while thinking, frames", [n for game in small for n in cursor_frames(start, game, chance)], 2)


if __name__ == "__main__":
    main()
