"""How quickly the screen answers: a move with its drawing, a whole board, a recount, and the cursor.

Usage: python -m tools.benchmarks.screen_speed [--edition E] DATA, where DATA holds the folders games9 and games_big.
"""

import random
import statistics
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import click

from microgo64.commands import edition_option
from microgo64.emulator.hardware import VIDEO
from microgo64.exchange import game_from_record
from microgo64.machine.c64 import Machine
from microgo64.machine.game import BinaryGame
from microgo64.reference.board import BLACK, EMPTY, WHITE, vertex
from microgo64.reference.game import Game
from microgo64.sgf import read_sgf_file

SECOND = VIDEO["pal"].hertz
FRAME = 63 * 312
GAMES = 12


def even_games(folder: Path, size: int) -> Iterator[Game]:
    for path in sorted(folder.rglob("*.sgf")):
        try:
            game = game_from_record(read_sgf_file(path))
        except ValueError:
            continue
        if game.size == size and not game.start.stones(BLACK) | game.start.stones(WHITE):
            yield game


def move_seconds(start: Machine, game: Game) -> Iterator[tuple[float, float]]:
    """From RETURN until board, panel and message are drawn; and that plus the work of fading any captured stones."""
    machine = start.copy()
    BinaryGame.attach(machine).load(Game(game.size))
    machine.type("LL")
    for move in game.moves:
        if move.point is None:
            return
        machine.type(f"K{vertex(move.point, game.size)}{{STOP}}")
        before = machine.cycles
        machine.press("{RETURN}")
        machine.run_until("next_key")
        drawn = faded = machine.cycles - before
        while machine.peek("fading"):
            machine.poke("fade_time", machine.peek("ticks") - 100)
            faded += machine.call("fade_captures").cycles
        machine.run_until_idle()
        yield drawn / SECOND, faded / SECOND


def board_seconds(start: Machine, game: Game) -> float:
    """A game's last position, from clearing the screen."""
    machine = start.copy()
    BinaryGame.attach(machine).load(game)
    machine.call("clear_marks")
    return machine.call("draw_board_screen").cycles / SECOND


def toggle_seconds(start: Machine, game: Game, chance: random.Random) -> Iterator[float]:
    machine = start.copy()
    BinaryGame.attach(machine).load(game)
    machine.type("LL")
    if "Accept result" not in machine.text():
        machine.type("T")
    if "Territory" not in machine.text():
        machine.type("{RETURN}")  # past the estimate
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


def report(name: str, values: Sequence[float], digits: int) -> None:
    click.echo(f"{name}: mean {statistics.mean(values):,.{digits}f}, most {max(values):,.{digits}f} of {len(values)}")


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@edition_option
def main(data: Path, edition: str) -> None:
    start = Machine.boot(seed=1, edition=edition)
    start.type("CC4")
    chance = random.Random(1)
    small = list(islice(even_games(data / "games9", 9), GAMES))
    large = list(islice(even_games(data / "games_big", 19), GAMES))
    medium = list(islice(even_games(data / "games_big", 13), GAMES))
    for size, games in (9, small), (13, medium[:3]):
        drawn, faded = zip(*(times for game in games for times in move_seconds(start, game)), strict=True)
        report(f"{size}x{size} move drawn, seconds", drawn, 3)
        report(f"{size}x{size} move with its fading, seconds", faded, 3)
    for size, games in (9, small), (13, medium), (19, large):
        report(f"whole {size}x{size} board, seconds", [board_seconds(start, game) for game in games], 2)
    report("9x9 toggle, seconds", [n for game in small for n in toggle_seconds(start, game, chance)], 2)
    report("19x19 toggle, seconds", [n for game in large for n in toggle_seconds(start, game, chance)], 2)
    report("cursor while thinking, frames", [n for game in small[:4] for n in cursor_frames(start, game, chance)], 2)


if __name__ == "__main__":
    main()
