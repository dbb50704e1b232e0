"""Every GTP command, over a game of the binary or of the reference.

To add one, write a `do_` method here, and list it in docs/commands.md.
"""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Iterable
from pathlib import Path

from microgo64 import version
from microgo64.gtp import exchange, opponent
from microgo64.gtp.arguments import read_colour, read_integer, read_real
from microgo64.gtp.clock import Clock, TimeSettings, longest_move, strength_within
from microgo64.gtp.protocol import Failure, Server
from microgo64.machine.game import ENGINE_SIZE, PAL_CYCLES_A_SECOND, AnyGame, BinaryGame
from microgo64.reference import board
from microgo64.reference.board import (
    BLACK,
    COLOUR_NAMES,
    EMPTY,
    MAX_SIZE,
    MIN_SIZE,
    WHITE,
    IllegalMove,
    Refusal,
    vertex,
)
from microgo64.reference.engine import check_size
from microgo64.reference.engine.board import SIZES
from microgo64.reference.engine.editions import DISK
from microgo64.reference.engine.outlook import Resolve
from microgo64.reference.rules import Rules, handicap_points, max_handicap
from microgo64.reference.scoring import Count, spell_result
from microgo64.sgf import SgfError, read_sgf_file
from microgo64.sgf.record import printable

MOST_KOMI = 1000
MOST_HANDICAP = 255


class Engine(Server):
    """Each `do_` method is a command, and its parameters are the command's arguments."""

    def __init__(
        self,
        new_game: Callable[[int, Rules], AnyGame],
        strength: str = "normal",
        rules: Rules | None = None,
        seed: int | None = None,
        warn: Callable[[str], None] = lambda _: None,
        playable_sizes: bool = False,
        edition: str = DISK,
        resign: bool = False,
    ) -> None:
        super().__init__()
        self.new_game, self.strength, self.rules, self.fixed_seed, self.warn = new_game, strength, rules, seed, warn
        self.komi: float | None = None  # until the controller sets one, the rules' own applies
        self.sizes = SIZES if playable_sizes else range(MIN_SIZE, MAX_SIZE + 1)
        self.time_settings: TimeSettings | None = None
        self.time_is_unlimited = False  # the controller has said so, and its time_left means nothing
        self.clocks: dict[int, Clock] = {}
        self.edition = edition  # whose nets the reference plays with, and whose times the clock reckons with
        self.resign = resign
        self.cycles = 0
        self._clear(ENGINE_SIZE)

    def _point(self, text: str) -> int | None:
        try:
            return board.parse_vertex(text, self.game.size)
        except IllegalMove:
            raise Failure(f"illegal move: {Refusal.OFF_BOARD}") from None
        except ValueError:
            raise Failure("syntax error: invalid vertex") from None

    def _vertices(self, points: Iterable[int]) -> str:
        return board.vertices(points, self.game.size)

    # The engine itself

    def do_protocol_version(self) -> str:
        return "2"

    def do_name(self) -> str:
        return "MicroGo 64"

    def do_version(self) -> str:
        return version()

    def do_known_command(self, name: str) -> str:
        return "true" if name in self.commands else "false"

    def do_list_commands(self) -> str:
        return "\n".join(self.commands)

    def do_quit(self) -> None:
        self.finished = True

    def do_cputime(self) -> str:
        return f"{self.cycles / PAL_CYCLES_A_SECOND:.3f}"

    # Time

    def _reset_clocks(self) -> None:
        self.clocks = {colour: Clock(self.time_settings) for colour in (BLACK, WHITE)} if self.time_settings else {}

    def _set_time(self, settings: TimeSettings | None) -> None:
        self.time_settings, self.time_is_unlimited = settings, settings is None
        self._reset_clocks()

    def do_time_settings(self, main: str, period: str, stones: str) -> None:
        """A period without stones is the protocol's way to say that there is no limit; some send three zeros."""
        seconds, length, count = map(read_real, (main, period, stones))
        if length <= 0:
            self._set_time(TimeSettings(seconds) if seconds else None)
        else:
            self._set_time(TimeSettings(seconds, length, count) if count > 0 else None)

    def do_kgs_time_settings(self, system: str, *numbers: str) -> None:
        match system.lower(), numbers:
            case "none", ():
                self._set_time(None)
            case "absolute", (main,):
                self._set_time(TimeSettings(read_real(main)))
            case "canadian", (main, period, stones):
                self.do_time_settings(main, period, stones)
            case "byoyomi", (main, period, periods):
                length = read_real(period)
                self._set_time(TimeSettings(read_real(main), length if read_integer(periods) else 0, japanese=True))
            case _:
                raise Failure("syntax error: give none, absolute with 1 number, or byoyomi or canadian with 3")

    def do_time_left(self, colour: str, seconds: str, stones: str) -> None:
        player, left, count = read_colour(colour), read_real(seconds), read_real(stones)
        if not self.time_is_unlimited:
            self.clocks.setdefault(player, Clock(TimeSettings(left))).set(left, count)

    def _affordable_strength(self, colour: int) -> str:
        if colour not in self.clocks:
            return self.strength
        seconds = self.clocks[colour].allowance(self.game.board.cells.count(EMPTY))
        return strength_within(seconds, self.strength, self.game.size, self.edition)

    # Setting up

    def _clear(self, size: int) -> None:
        self.game = self.new_game(size, Rules.JAPANESE if self.rules is None else self.rules)
        self.seed = random.randrange(0x10000) if self.fixed_seed is None else self.fixed_seed
        self.resolve = Resolve()
        self._reset_clocks()
        self._apply_komi()

    def _apply_komi(self) -> None:
        """The game counts in half points. Any other fraction decides games as a half does."""
        if self.komi is not None:
            self.game.komi = self.komi if self.komi.is_integer() else math.floor(self.komi) + 0.5

    def do_boardsize(self, size: str) -> None:
        if read_integer(size) not in self.sizes:
            raise Failure("unacceptable size")
        self._clear(read_integer(size))

    def do_clear_board(self) -> None:
        self._clear(self.game.size)

    def do_komi(self, komi: str) -> None:
        if abs(read_real(komi)) > MOST_KOMI:
            raise Failure(f"komi must be within {MOST_KOMI} points of 0")
        self.komi = read_real(komi)
        self._apply_komi()

    def do_kgs_rules(self, *name: str) -> None:
        """For the game on the board, which is played through again under them, and for the games to come."""
        if not name:
            raise Failure("syntax error: wrong number of arguments")
        try:
            rules = Rules.parse(" ".join(name))
            game = exchange.game_from_record(exchange.record_from_game(self.game), rules, self.new_game)
        except SgfError as error:
            raise Failure(f"these rules forbid {error}") from None
        except ValueError as error:
            raise Failure(printable(str(error), 200)) from None
        game.turn, game.komi = self.game.turn, rules.komi(game.handicap)
        self.rules, self.game = rules, game
        self._apply_komi()

    def _place_handicap(self, place: Callable[[], None]) -> str:
        if any(self.game.board.cells):
            raise Failure("board not empty")
        try:
            place()
        except ValueError:
            raise Failure("invalid number of stones") from None
        self._apply_komi()
        return self._vertices(self.game.board.stones(BLACK))

    def do_fixed_handicap(self, stones: str) -> str:
        return self._place_handicap(lambda: self.game.fixed_handicap(read_integer(stones)))

    def do_place_free_handicap(self, stones: str) -> str:
        """The protocol lets an engine place fewer stones than asked: this one stops when the star points are full."""
        size, wanted = self.game.size, read_integer(stones)
        if not 2 <= wanted < size**2:
            raise Failure("invalid number of stones")
        if max_handicap(size):
            points = handicap_points(size, min(wanted, max_handicap(size)))
        else:
            near = 1 if size > 3 else 0
            points = [near * size + size - 1 - near, (size - 1 - near) * size + near]
        return self._place_handicap(lambda: self.game.free_handicap(points))

    def do_set_free_handicap(self, *vertices: str) -> None:
        try:
            points = {point for point in map(self._point, vertices) if point is not None}
        except Failure:
            raise Failure("bad vertex list") from None
        if len(points) != len(vertices) or not 2 <= len(points) <= min(self.game.size**2 - 1, MOST_HANDICAP):
            raise Failure("bad vertex list")
        self._place_handicap(lambda: self.game.free_handicap(points))

    def do_loadsgf(self, name: str, before: str | None = None) -> str:
        moves = None if before is None else max(0, read_integer(before) - 1)
        try:
            record = read_sgf_file(Path(name))
            self.game = exchange.game_from_record(record, self.rules, self.new_game, moves, self.warn)
        except SgfError as error:
            raise Failure(f"cannot load file: {error}") from None
        self.komi, self.resolve = self.game.komi, Resolve()
        for warning in record.warnings:
            self.warn(warning)
        return COLOUR_NAMES[self.game.turn]

    # Playing

    def do_play(self, colour: str, where: str) -> None:
        self._play(self._point(where), read_colour(colour))

    def _play(self, point: int | None, colour: int) -> None:
        try:
            self.game.play(point, colour)
        except IllegalMove as error:
            # Controllers know the rules' refusals by these two words alone.
            raise Failure(error.reason if error.reason is Refusal.RECORD_FULL else "illegal move") from None

    def _choose(self, colour: int, cleanup: bool = False, may_resign: bool = False) -> tuple[int | None, bool]:
        """The move, and whether to resign instead."""
        game = self.game
        try:
            check_size(game.size)
        except ValueError as error:
            raise Failure(f"{error}, and the board is {game.size}x{game.size}") from None
        if game.refusal(None, colour):
            raise Failure(Refusal.RECORD_FULL)
        turn, game.turn = game.turn, colour
        strength = self._affordable_strength(colour)
        how = strength, self.seed, cleanup or game.resumed, self.edition
        if may_resign:
            choice = opponent.choose_or_resign(game, self.resolve, *how)
        else:
            choice = opponent.choose_move(game, *how), False
        game.turn = turn
        if isinstance(game, BinaryGame):
            self.cycles += game.cycles
        return choice

    def _generate(self, colour: int, cleanup: bool) -> str:
        point, resigns = self._choose(colour, cleanup, self.resign and not cleanup)
        if resigns:
            return "resign"
        if colour in self.clocks:  # by the table and not by the cycles, so that the reference plays the same moves
            self.clocks[colour].charge(longest_move(self._affordable_strength(colour), self.game.size, self.edition))
        self._play(point, colour)
        return vertex(point, self.game.size)

    def do_genmove(self, colour: str) -> str:
        return self._generate(read_colour(colour), cleanup=False)

    def do_kgs_genmove_cleanup(self, colour: str) -> str:
        return self._generate(read_colour(colour), cleanup=True)

    def do_reg_genmove(self, colour: str) -> str:
        return vertex(self._choose(read_colour(colour))[0], self.game.size)

    def do_undo(self) -> None:
        if not self.game.number:
            raise Failure("cannot undo")
        self.game.undo()
        self.game.cut()

    # Questions

    def do_is_legal(self, colour: str, where: str) -> str:
        return "0" if self.game.refusal(self._point(where), read_colour(colour)) else "1"

    def do_list_stones(self, colour: str) -> str:
        return self._vertices(self.game.board.stones(read_colour(colour)))

    def do_captures(self, colour: str) -> str:
        return str(self.game.prisoners[read_colour(colour) - BLACK])

    def do_showboard(self) -> str:
        black, white = self.game.prisoners
        return f"\n{self.game.board.with_coordinates()}\nBlack (X) has captured {black}, White (O) {white}"

    def _count(self) -> Count:
        return self.game.count(opponent.proposed_dead(self.game, self.edition))

    def do_final_score(self) -> str:
        rounding = 0 if self.komi is None else self.komi - self.game.komi
        return spell_result(self._count().lead - rounding)

    def do_estimate_score(self) -> str:
        """Spelt as GNU Go does, whose bounds are White's lead. They are the unsettled points apart."""
        lead, unsettled = opponent.estimate(self.game, self.edition)
        white = (0 if self.komi is None else self.komi - self.game.komi) - lead
        bounds = f"upper bound: {white + unsettled / 2:.1f}, lower bound: {white - unsettled / 2:.1f}"
        return f"{'W' if white > 0 else 'B'}+{abs(white):.1f} ({bounds})"

    def do_final_status_list(self, status: str) -> str:
        if status not in ("alive", "dead", "seki"):
            raise Failure("syntax error: the status is alive, dead or seki")
        count, position = self._count(), self.game.board
        stones = position.stones(BLACK) | position.stones(WHITE)
        seki = stones & count.seki - count.dead
        wanted = {"dead": set(count.dead), "seki": seki, "alive": stones - seki - count.dead}[status]
        chains = {min(chain): chain for chain in map(position.chain, wanted)}
        return "\n".join(self._vertices(chains[first]) for first in sorted(chains))
