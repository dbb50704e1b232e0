"""Measures beginner mode's warnings on the binary: how seldom on professional games, how surely on blunders.

The blunders are planted in games that the engine plays against itself. Their kinds are defined here without the
coach's code, and a planted move counts only if KataGo finds that it loses LEAST_LOSS points or more. Every warning
is also compared with the reference's.

    python -m tools.benchmarks.beginner [--katago PREFIX] [--professional FOLDER]
"""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import click

from microgo64.gtp.exchange import game_from_record
from microgo64.machine.c64 import Machine
from microgo64.machine.game import PAL_CYCLES_A_SECOND, BinaryGame
from microgo64.reference.board import BLACK, EMPTY, diagonals, neighbours, other, vertex
from microgo64.reference.coach import beginner
from microgo64.reference.coach.errors import Error
from microgo64.reference.engine.board import CELLS, SIZES
from microgo64.reference.engine.board import Board as EngineBoard
from microgo64.reference.engine.features import THOROUGH_BUDGET
from microgo64.reference.engine.ladder import Reader
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules, Status
from microgo64.sgf import read_sgf_file
from tools.katago import SMALL_NET, Analyst, KataGo, katago_option

LEAST_LOSS = 2
SURE = 0.9  # KataGo's ownership of a settled point
AROUND = neighbours(9)


def judge(ask: Analyst, game: Game, komi: float) -> tuple[float, list[float]]:
    """Black's lead, and each point's owner from 1 (Black) to -1."""
    answer = ask([move.point for move in game.moves], komi=komi, maxVisits=1, includeOwnership=True)
    sign = 1 if game.turn == BLACK else -1
    return sign * answer["rootInfo"]["scoreLead"], [sign * owner for owner in answer["ownership"]]


class Coach:
    """The binary in beginner mode."""

    def __init__(self) -> None:
        self.machine = Machine.boot(seed=1)
        self.machine.type("CC4B")
        self.game = BinaryGame.attach(self.machine)
        self.cycles: list[int] = []

    def warning(self, game: Game, point: int | None) -> Error | None:
        self.game.load(game)
        self.machine.call("coach_refresh")
        row, column = (0, 0xFF) if point is None else divmod(point, game.size)
        self.cycles += [self.machine.call("coach_check", 0, column, row).cycles] * (point is not None)
        code = self.machine.peek("coach::warned")
        error = Error(code) if code else None
        urgent = beginner.urgent_move(game) if point is None and game.size in SIZES else None
        if error != beginner.warning(game, point, self.game.marked_dead(), urgent):
            raise click.ClickException(f"the reference differs at {vertex(point, game.size)} on\n{game.board}")
        return error

    def shading_seconds(self, game: Game) -> tuple[float, float]:
        """For the first shading in a position, and for the next one, near the lower left corner."""
        self.game.load(game)
        self.machine.call("draw_game_screen")
        self.machine.call("coach_refresh")
        seconds = []
        for column in 2, 3:
            self.machine.call("cursor_move", 0, column, game.size - 3)
            seconds.append(self.machine.call("coach_step").cycles / PAL_CYCLES_A_SECOND)
        return seconds[0], seconds[1]


@dataclass
class Turn:
    game: Game
    played: int | None

    def after(self, point: int | None) -> Game:
        game = self.game.copy()
        game.play(point)
        return game

    def quiet_moves(self) -> list[int]:
        """The legal moves that capture nothing."""
        return [p for p in range(81) if not self.game.refusal(p) and not self.game.trial(p).captured]

    def in_atari_beside(self, point: int, colour: int, game: Game | None = None) -> list[int]:
        board = (game or self.game).board
        return [near for near in AROUND[point] if board[near] == colour and len(board.liberties(near)) == 1]

    def is_running(self, point: int) -> bool:
        return bool(self.in_atari_beside(point, self.game.turn))

    def can_escape(self, stone: int) -> bool:
        """By the engine's ladder reading."""
        game = self.game
        board = EngineBoard.of(game.board.cells, game.turn, 0 if game.ko is None else CELLS[game.ko])
        return bool(Reader(THOROUGH_BUDGET).escapes(board, CELLS[stone]))

    def gives_atari(self, point: int) -> bool:
        return bool(self.in_atari_beside(point, other(self.game.turn), self.after(point)))

    def corners(self, point: int, colour: int) -> int:
        """The diagonal points that a colour holds, with the edge as one."""
        corners = diagonals(9)[point]
        return (len(corners) < 4) + sum(self.game.board[corner] == colour for corner in corners)

    def is_throw_in(self, point: int) -> bool:
        """A lone stone in self-atari that gives atari or spoils an eye. Those are never called errors."""
        trial = self.game.trial(point)
        alone = trial.liberties == trial.stones == 1
        return alone and (self.gives_atari(point) or self.corners(point, self.game.turn) >= 2)


def self_ataris(turn: Turn) -> list[int | None]:
    ataris = (p for p in turn.quiet_moves() if turn.game.trial(p).liberties == 1)
    return [p for p in ataris if not turn.is_running(p) and not turn.is_throw_in(p)]


def eye_fillings(turn: Turn) -> list[int | None]:
    board, colour = turn.game.board, turn.game.turn
    eyes = (p for p in board.stones(EMPTY) if all(board[near] == colour for near in AROUND[p]))
    return [
        p for p in eyes if turn.corners(p, other(colour)) < 2 and not turn.game.refusal(p) and not turn.is_running(p)
    ]


def ignored_ataris(turn: Turn) -> list[int | None]:
    """The engine rescued a chain that was just put in atari, and no ko stone: any move that forces nothing instead."""
    game = turn.game
    last = game.moves[-1].point
    if last is None or turn.played is None:
        return []
    rescued = turn.after(turn.played).board
    for stone in turn.in_atari_beside(last, game.turn):
        (liberty,) = game.board.liberties(stone)
        taken = game.board.play(other(game.turn), liberty).board
        bait = len(game.board.chain(stone)) == len(taken.liberties(liberty)) == 1
        if len(rescued.liberties(stone)) > 1 and turn.can_escape(stone) and not bait:
            return [p for p in turn.quiet_moves() if not turn.is_running(p) and not turn.gives_atari(p)]
    return []


def lost_ladders(turn: Turn) -> list[int | None]:
    runs = (p for p in turn.quiet_moves() if turn.is_running(p) and turn.game.trial(p).liberties == 2)
    return [p for p in runs if not any(map(turn.can_escape, turn.in_atari_beside(p, turn.game.turn)))]


def enclosed_points(turn: Turn) -> list[int | None]:
    owner = turn.game.count().owner
    inside = (p for p in turn.quiet_moves() if owner[p] and len(turn.game.board.chain(p)) > 1)
    return [p for p in inside if not turn.is_throw_in(p)]


def early_passes(turn: Turn) -> list[int | None]:
    return [] if turn.played is None else [None]


def is_settled(game: Game, point: int | None, owners: list[float]) -> bool:
    assert point is not None
    region = game.board.chain(point)
    sign = 1 if game.count().owner[point] == BLACK else -1
    return all(sign * owners[p] > SURE for p in region | game.board.border(region))


def is_border_open(game: Game, _: int | None, owners: list[float]) -> bool:
    """Whether a count now would leave out three or more points that are surely someone's."""
    board = game.board
    dead = [p for p in range(81) if board[p] and owners[p] * (1 if board[p] == BLACK else -1) < 0]
    counted = game.count(dead).owner
    return sum(not board[p] and not counted[p] and abs(owners[p]) > SURE for p in range(81)) >= 3


Confirm = Callable[[Game, int | None, list[float]], bool]
KINDS: dict[str, tuple[Callable[[Turn], list[int | None]], Confirm | None]] = {
    "self-atari": (self_ataris, None),
    "filling an eye": (eye_fillings, None),
    "chain left in atari": (ignored_ataris, None),
    "lost ladder": (lost_ladders, None),
    "settled territory": (enclosed_points, is_settled),
    "border open": (early_passes, is_border_open),
}


def self_play(seed: int) -> Iterator[Turn]:
    """A game's turns, from the fifth. Two random stones set it on a course of its own."""
    engine, game = BinaryGame(9, Rules.JAPANESE), Game(9, Rules.JAPANESE)
    opening = random.Random(seed).sample([row * 9 + column for row in range(2, 7) for column in range(2, 7)], 2)
    while game.status == Status.PLAYING and game.number < 120:
        point = opening.pop() if opening else engine.choose_move("quick", seed)
        if game.number >= 4:
            yield Turn(game.copy(), point)
        game.play(point)
        engine.play(point)


def blunders(kind: str, turns: list[Turn], ask: Analyst, chance: random.Random) -> Iterator[tuple[Game, int | None]]:
    candidates, confirm = KINDS[kind]
    for turn in chance.sample(turns, len(turns)):
        if not (moves := candidates(turn)):
            continue
        game, point = turn.game, chance.choice(moves)
        # KataGo values points best in a level game.
        komi = max(-80, min(80, game.komi + round(judge(ask, game, game.komi)[0])))
        lead, owners = judge(ask, game, komi)
        if confirm is None or confirm(game, point, owners):
            loss = (lead - judge(ask, turn.after(point), komi)[0]) * (1 if game.turn == BLACK else -1)
            if loss >= LEAST_LOSS:
                yield game, point


def report(name: str, warnings: list[Error | None]) -> None:
    kinds = Counter(error.name.lower() for error in warnings if error)
    details = ", ".join(f"{kind} {count}" for kind, count in kinds.most_common())
    click.echo(f"{name}: {kinds.total()} of {len(warnings)}, {kinds.total() / len(warnings):.1%} ({details})")


def professional_moves(folder: Path, named: str) -> Iterator[tuple[Game, int | None]]:
    for path in sorted(path for path in folder.rglob("*.sgf") if re.match(named, path.name)):
        game = game_from_record(read_sgf_file(path))
        for number, move in enumerate(list(game.record)):
            game.goto(number)
            yield game, move.point


@click.command(help=__doc__)
@katago_option
@click.option("--professional", type=click.Path(exists=True, file_okay=False, path_type=Path), help="SGF files.")
@click.option("--named", default="", metavar="REGEX", help="Only those whose names begin so.")
@click.option("--games", default=150, help="Self-play games; with 0 no blunders are planted, and KataGo is not needed.")
@click.option("--blunders", "wanted", default=200, help="Of each kind, at most.")
@click.option("--kind", "kinds", type=click.Choice(list(KINDS)), multiple=True, default=list(KINDS))
@click.option("--seed", default=1)
def main(
    katago: Path, professional: Path | None, named: str, games: int, wanted: int, kinds: list[str], seed: int
) -> None:
    coach = Coach()
    for size in 9, 13, 19:
        first, later = coach.shading_seconds(Game(size))
        click.echo(f"shading the empty {size}x{size} board: {first:.3f} s at first, then {later:.3f} s")
    if professional:
        report("professional moves", [coach.warning(*move) for move in professional_moves(professional, named)])
        seconds = [cycles / PAL_CYCLES_A_SECOND for cycles in coach.cycles]
        click.echo(f"checking a move: mean {sum(seconds) / len(seconds):.3f} s, longest {max(seconds):.2f} s")
        sample = islice(professional_moves(professional, named), 0, None, 20)
        firsts, laters = zip(*(coach.shading_seconds(game) for game, _ in sample), strict=True)
        click.echo(f"shading in those games: at most {max(firsts):.3f} s at first, then {max(laters):.3f} s")
    if games:
        turns = [turn for number in range(games) for turn in self_play(seed * games + number)]
        passes = [turn.game for turn in turns if turn.played is None and turn.game.passes]
        report("the engine's final passes", [coach.warning(game, None) for game in passes])
        with KataGo.installed(katago).analyst(SMALL_NET) as ask:
            for kind in kinds:
                planted = islice(blunders(kind, turns, ask, random.Random(seed)), wanted)
                report(kind, [coach.warning(*blunder) for blunder in planted])


if __name__ == "__main__":
    main()
