"""The game inside the binary, with the same face as `reference.game.Game`. Every answer comes from the 6502."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Self

from microgo64.build import DISK
from microgo64.emulator.hardware import VIDEO
from microgo64.machine.c64 import Machine, Returned
from microgo64.reference import engine
from microgo64.reference.board import BLACK, WHITE, Board, IllegalMove, Refusal, parse_move
from microgo64.reference.game import Game, Move, Trial
from microgo64.reference.rules import Rules, Status
from microgo64.reference.scoring import Count

PAL_CYCLES_A_SECOND = VIDEO["pal"].hertz
ENGINE_SIZE = engine.SIZE
PASS = 0xFF


@cache
def _started(core: str | None, image: bytes | Path | None, edition: str) -> Machine:
    return Machine.boot(image, core, until="ui_start", edition=edition)


class BinaryGame:
    cycles = 0
    """Spent on the last move, step, count or engine job."""

    def __init__(
        self,
        size: int = 9,
        rules: Rules = Rules.MICROGO,
        core: str | None = None,
        image: bytes | Path | None = None,
        edition: str = DISK,
    ) -> None:
        self.machine = _started(core, image, edition).copy()
        self.restart(size, rules)

    @classmethod
    def attach(cls, machine: Machine) -> Self:
        """The game that a running machine holds."""
        game = cls.__new__(cls)
        game.machine = machine
        return game

    @classmethod
    def from_diagram(cls, diagram: str, rules: Rules = Rules.MICROGO, turn: int = BLACK) -> Self:
        game = cls()
        game.load(Game.from_diagram(diagram, rules, turn))
        return game

    def copy(self) -> Self:
        return self.attach(self.machine.copy())

    def restart(self, size: int, rules: Rules) -> None:
        self._call("go_new_game", Board.empty(size).size, rules)

    def load(self, game: Game) -> None:
        """Take over a reference game: its set-up stones, its whole record and its place in it."""
        self.restart(game.size, game.rules)
        for colour in (BLACK, WHITE):
            for point in game.start.stones(colour):
                self.setup(colour, point)
        for move in game.record:
            self._call("go_append", move.colour, *self._xy(move.point))
        for number, move in enumerate(game.record, 1):
            if move.resumed:
                self.goto(number)
                self.resume()
        self.goto(game.number)
        self.komi, self.handicap, self.turn = game.komi, game.handicap, game.turn
        self.machine.poke("go_resigned", game.resigned)
        self._call("go_update")

    def to_reference(self) -> Game:
        game, start = Game(self.size, self.rules), self.start
        for colour in (BLACK, WHITE):
            for point in start.stones(colour):
                game.setup(colour, point)
        game.record = self.record
        game.goto(self.number)
        game.komi, game.handicap, game.turn, game.resigned = self.komi, self.handicap, self.turn, self.resigned
        return game

    # Reaching the 6502

    def _call(self, routine: str, a: int = 0, x: int = 0, y: int = 0) -> Returned:
        returned = self.machine.call(routine, a, x, y)
        self.cycles = returned.cycles
        return returned

    def _ask(self, routine: str, a: int = 0, x: int = 0, y: int = 0) -> Returned:
        """Call a routine that may refuse."""
        returned = self._call(routine, a, x, y)
        if returned.carry:
            raise IllegalMove(Refusal(returned.a))
        return returned

    def _xy(self, point: int | None) -> tuple[int, int]:
        if point is None:
            return PASS, 0
        row, column = divmod(point, self.size)
        return column, max(-1, min(row, self.size))

    def _point(self, x: int, y: int) -> int | None:
        return None if x == PASS else y * self.size + x

    def _pair(self, name: str) -> tuple[int, int]:
        address = self.machine.address(name)
        return self.machine.peek_word(address), self.machine.peek_word(address + 2)

    def _half_points(self, name: str) -> float:
        return int.from_bytes(self.machine.read(name, 2), "little", signed=True) / 2

    def _layer(self, offset: int) -> bytes:
        size, stride = self.size, self.machine.symbols["GO_STRIDE"]
        rows = self.machine.read(self.machine.address("go_board") + offset, size * stride)
        return b"".join(rows[start : start + size] for start in range(0, len(rows), stride))

    def _marked(self, flag: str) -> frozenset[int]:
        mask, layer = self.machine.symbols[flag], self._layer(self.machine.symbols["GO_MAP"])
        return frozenset(point for point, marks in enumerate(layer) if marks & mask)

    def _listed(self) -> set[int]:
        points = set()
        while not (found := self.machine.call("go_next")).carry:
            points.add(found.y * self.size + found.x)
        return points

    # Settings

    @property
    def size(self) -> int:
        return self.machine.peek("go_size")

    @property
    def rules(self) -> Rules:
        return Rules(self.machine.peek("go_rules"))

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self.machine.poke("go_rules", rules)
        self._call("go_update")

    @property
    def komi(self) -> float:
        return self._half_points("go_komi")

    @komi.setter
    def komi(self, komi: float) -> None:
        self.machine.write("go_komi", round(2 * komi).to_bytes(2, "little", signed=True))

    @property
    def handicap(self) -> int:
        return self.machine.peek("go_handicap")

    @handicap.setter
    def handicap(self, stones: int) -> None:
        self.machine.poke("go_handicap", stones)

    @property
    def turn(self) -> int:
        return self.machine.peek("go_turn")

    @turn.setter
    def turn(self, colour: int) -> None:
        self.machine.poke("go_turn", colour)

    @property
    def white_bonus(self) -> float:
        bonus = self.machine.call("go_white_bonus")
        return int.from_bytes((bonus.a, bonus.x), "little", signed=True) / 2

    # The position

    @property
    def board(self) -> Board:
        return Board(self.size, tuple(self._layer(0)))

    @property
    def start(self) -> Board:
        twin = self.copy()
        twin.goto(0)
        return twin.board

    @property
    def prisoners(self) -> tuple[int, int]:
        return self._pair("go_prisoners")

    @property
    def ko(self) -> int | None:
        return self._point(self.machine.peek("go_ko_x"), self.machine.peek("go_ko_y"))

    @property
    def last_captured(self) -> frozenset[int]:
        self.machine.call("go_list_captured")
        return frozenset(self._listed())

    def chain(self, stone: int) -> set[int]:
        self._call("go_chain", 0, *self._xy(stone))
        return self._listed()

    def liberties(self, stone: int) -> set[int]:
        self._call("go_liberties", 0, *self._xy(stone))
        return self._listed()

    @property
    def number(self) -> int:
        return self.machine.peek_word("go_number")

    @property
    def length(self) -> int:
        return self.machine.peek_word("go_length")

    @property
    def record(self) -> list[Move]:
        entries = (self.machine.call("go_move_at", number, number >> 8) for number in range(1, self.length + 1))
        return [Move(entry.a, self._point(entry.x, entry.y), entry.carry) for entry in entries]

    @property
    def moves(self) -> list[Move]:
        return self.record[: self.number]

    # The end

    @property
    def passes(self) -> int:
        return self.machine.peek("go_passes")

    @property
    def status(self) -> Status:
        return Status(self.machine.peek("go_status"))

    @property
    def resigned(self) -> int:
        return self.machine.peek("go_resigned")

    @property
    def resumed(self) -> bool:
        return bool(self.machine.peek("go_resumed"))

    def resign(self, colour: int) -> None:
        self._call("go_resign", colour)

    def resume(self) -> None:
        self._ask("go_resume")

    # Setting up

    def setup(self, colour: int, point: int) -> None:
        self._ask("go_setup", colour, *self._xy(point))

    def fixed_handicap(self, stones: int) -> None:
        if not 0 <= stones <= 255 or self._call("go_fixed_handicap", stones).carry:
            raise ValueError(f"a {self.size}x{self.size} board has no fixed handicap of {stones}")

    def free_handicap(self, points: Iterable[int]) -> None:
        for point in points:
            self.setup(BLACK, point)
        self.handicap = len(self.board.stones(BLACK))
        self.komi = self.rules.komi(self.handicap)
        self.turn = WHITE

    # Moves

    def refusal(self, point: int | None, colour: int | None = None) -> Refusal | None:
        tried = self._call("go_try_colour", colour or self.turn, *self._xy(point))
        return Refusal(tried.a) if tried.carry else None

    def trial(self, point: int, colour: int | None = None) -> Trial:
        liberties = self._ask("go_try_colour", colour or self.turn, *self._xy(point)).a
        return Trial(liberties, self.machine.peek_word("go_captured"), self.machine.peek_word("go_chain_size"))

    def play(self, point: int | None, colour: int | None = None) -> None:
        self._ask("go_play_colour", colour or self.turn, *self._xy(point))

    def follow(self, point: int | None, colour: int) -> None:
        self._ask("go_follow", colour, *self._xy(point))

    def would_repeat(self, point: int) -> bool:
        return self._call("go_would_repeat", 0, *self._xy(point)).carry

    def play_all(self, *moves: str) -> None:
        for move in moves:
            self.play(*parse_move(move, self.size))

    def replace(self, point: int | None, colour: int | None = None) -> None:
        self._ask("go_replace", colour or self.turn, *self._xy(point))

    def insert(self, point: int | None, colour: int | None = None) -> None:
        self._ask("go_insert", colour or self.turn, *self._xy(point))

    def delete(self) -> None:
        self._ask("go_delete")

    def cut(self) -> None:
        self._call("go_cut")

    def undo(self) -> None:
        self._ask("go_undo")

    def redo(self) -> None:
        self._ask("go_redo")

    def goto(self, number: int) -> None:
        self._ask("go_goto", *min(number, 0xFFFF).to_bytes(2, "little"))

    # Counting

    def count(self, dead: Iterable[int] = (), neutral: Iterable[int] = ()) -> Count:
        self._call("go_count_clear")
        for point in dead:
            self._call("go_mark_dead", 0, *self._xy(point))
        for point in neutral:
            self._call("go_count")
            if not self.board[point] and point not in self._marked("GO_NEUTRAL"):
                self._call("go_toggle", 0, *self._xy(point))
        self._call("go_count")
        return self.last_count

    def toggle(self, point: int) -> Count:
        """Change the marks as a player's key does, and recount."""
        cycles = self._call("go_toggle", 0, *self._xy(point)).cycles
        self.cycles = cycles + self._call("go_count").cycles
        return self.last_count

    @property
    def last_count(self) -> Count:
        symbols = self.machine.symbols
        owner = tuple(marks & symbols["GO_OWNER"] for marks in self._layer(symbols["GO_MAP"]))
        dead, seki, fill, gaps = map(self._marked, ("GO_DEAD", "GO_SEKI", "GO_FILL", "GO_GAP"))
        sums = self._pair("go_territory"), self._pair("go_extra"), self._half_points("go_lead")
        return Count(owner, dead, seki, fill, gaps, *sums)

    def propose_dead(self) -> set[int]:
        self._call("go_propose_dead")
        return set(self._marked("GO_DEAD"))

    def group(self, stone: int) -> set[int]:
        self._call("go_count_clear")
        self._call("go_toggle", 0, *self._xy(stone))
        return set(self._marked("GO_DEAD"))

    # The engine

    def _think(self, begin: str) -> None:
        engine.check_size(self.size)
        self.cycles = self.machine.call(begin).cycles + self.machine.call_until_carry("engine_step").cycles

    def choose_move(self, strength: str, seed: int, cleanup: bool = False, goal: int = 0) -> int | None:
        """The engine's move for the side to move. It is not played. `goal` is the stones that win at Capture Go."""
        self.machine.poke("engine_goal", goal)
        self.machine.poke("engine_strength", engine.OPPONENTS.index(strength))
        self.machine.poke_word("engine_seed", seed)
        self.machine.poke("engine_cleanup", cleanup)
        self._think("engine_begin_move")
        move = self.machine.peek("engine_move")
        return None if move == self.machine.symbols["ENGINE_PASS"] else move

    def resigns(self) -> bool:
        """Whether the engine would rather resign than play the move that it has just chosen. Ask once a move."""
        return self.machine.call("engine_resigns").carry

    def marked_dead(self) -> Iterator[int]:
        """The stones that the count has marked dead, read only as they are asked for."""
        for point in range(self.size**2):
            if (
                self.machine.call("go_map_at", 0, point % self.size, point // self.size).a
                & self.machine.symbols["GO_DEAD"]
            ):
                yield point

    def dead_stones(self) -> set[int]:
        """The engine's judgement."""
        self._think("engine_begin_judge")
        return {point for point, dead in enumerate(self.machine.read("engine_dead", self.size**2)) if dead}

    def dead_by_windows(self) -> set[int]:
        """On a board too large for the engine: what is safely dead, and what the engine finds in each corner."""
        self.propose_dead()
        self._call("judge_corners")
        return set(self._marked("GO_DEAD"))

    @property
    def engine_logits(self) -> list[int]:
        """The net's outputs for the last position that it judged: the points' moves, then their owners."""
        most = self.machine.symbols["engine::MAX_POINTS"]
        low, high = (self.machine.read(f"engine::sums_{half}", 2 * most) for half in ("low", "high"))
        sums = [int.from_bytes(pair, "little", signed=True) for pair in zip(low, high, strict=True)]
        return sums[: self.size**2] + sums[most : most + self.size**2]

    @property
    def engine_unsettled(self) -> int:
        """How many points' worth had no sure owner in the engine's last job."""
        return self.machine.peek("engine_unsettled")

    @property
    def engine_lead(self) -> float:
        """Black's lead in points, as the engine's last job estimated it."""
        return self._half_points("engine_lead")


AnyGame = Game | BinaryGame
