"""A game: the record, whose turn it is, ko, prisoners and the end.

The reference keeps every position. The 6502 keeps only the moves, and must come to the same answers.
"""

from __future__ import annotations

import copy
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from . import dead_stones, scoring
from .board import BLACK, WHITE, Board, IllegalMove, Refusal, other, parse_move
from .rules import MAX_MOVES, Rules, Status, handicap_points
from .rules.flags import Rule


class Move(NamedTuple):
    colour: int
    point: int | None
    resumed: bool = False  # this pass ended the game, and play went on


class Trial(NamedTuple):
    """What a legal stone would do: its chain's liberties (at most 255) and size, and the stones removed."""

    liberties: int
    captured: int
    stones: int


class Position(NamedTuple):
    board: Board
    prisoners: tuple[int, int] = (0, 0)
    ko: int | None = None
    captured: frozenset[int] = frozenset()


class Game:
    """Moves of either colour may come in any order, and after the end: `status` reports and forbids nothing."""

    def __init__(self, size: int = 9, rules: Rules = Rules.MICROGO) -> None:
        self._positions = [Position(Board.empty(size))]
        self.size = size
        self.rules = rules
        self.komi = rules.komi()
        self.handicap = 0
        self.turn = BLACK
        self.resigned = 0
        self.record: list[Move] = []

    @classmethod
    def from_diagram(cls, diagram: str, rules: Rules = Rules.MICROGO, turn: int = BLACK) -> Self:
        board = Board.from_diagram(diagram)
        game = cls(board.size, rules)
        game._positions = [Position(board)]
        game.turn = turn
        return game

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._positions, twin.record = list(self._positions), list(self.record)
        return twin

    # The position

    @property
    def start(self) -> Board:
        return self._positions[0].board

    @property
    def board(self) -> Board:
        return self._positions[-1].board

    @property
    def prisoners(self) -> tuple[int, int]:
        """Taken by Black, and taken by White."""
        return self._positions[-1].prisoners

    @property
    def ko(self) -> int | None:
        """The point barred to the opponent of whoever moved last."""
        return self._positions[-1].ko

    @property
    def last_captured(self) -> frozenset[int]:
        return self._positions[-1].captured

    def chain(self, stone: int) -> set[int]:
        return self.board.chain(stone)

    def liberties(self, stone: int) -> set[int]:
        return self.board.liberties(stone)

    @property
    def number(self) -> int:
        return len(self._positions) - 1

    @property
    def length(self) -> int:
        return len(self.record)

    @property
    def moves(self) -> list[Move]:
        """The moves on the board; `record` also has those that were taken back."""
        return self.record[: self.number]

    @property
    def resumed(self) -> bool:
        return any(move.resumed for move in self.moves)

    @property
    def white_bonus(self) -> float:
        return self.komi + self.rules.compensation(self.handicap)

    # The end

    @property
    def passes(self) -> int:
        """Passes in a row, since play last resumed; at most 255."""
        moves = self.moves[:-256:-1]
        return next((n for n, move in enumerate(moves) if move.point is not None or move.resumed), len(moves))

    @property
    def status(self) -> Status:
        if self.resigned and self.number == self.length:
            return Status.RESIGNED
        if self._passed_out():
            return Status.PASSES
        if self._third_repetition():
            return Status.REPEATED
        return Status.FULL if self.number == MAX_MOVES else Status.PLAYING

    def _passed_out(self) -> bool:
        needed = self.rules.passes_to_end
        if needed is None or self.passes < needed:
            return False
        if self.rules.pass_stones:
            return self.moves[-1].colour == WHITE
        if self.rules.area or not self.resumed:
            return True
        turns_since_resuming = [move.resumed for move in reversed(self.moves)].index(True)
        return turns_since_resuming % 2 == 0

    def _third_repetition(self) -> bool:
        """The start and the position after each stone count, with the player to move. Passes do not."""
        moves = self.moves
        if not self.rules.ko or not moves or moves[-1].point is None:
            return False
        return self._times_left(self.board, moves[-1].colour) >= 3

    def resign(self, colour: int) -> None:
        self.cut()
        self.resigned = colour

    def resume(self) -> None:
        """Go on after the passes, to settle a dispute."""
        if self.status is not Status.PASSES:
            raise IllegalMove(Refusal.NO_MOVE)
        self.record[self.number - 1] = self.record[self.number - 1]._replace(resumed=True)

    # Setting up

    def setup(self, colour: int, point: int) -> None:
        """Place or remove a stone at move 0. Later in a game, the present position first becomes move 0."""
        if not 0 <= point < self.size**2:
            raise IllegalMove(Refusal.OFF_BOARD)
        if self.number:
            self.record = []
        self.resigned = 0
        self._positions = [Position(self.board.with_stone(colour, point))]

    def fixed_handicap(self, stones: int) -> None:
        self.free_handicap(handicap_points(self.size, stones))

    def free_handicap(self, points: Iterable[int]) -> None:
        for point in points:
            self.setup(BLACK, point)
        self.handicap = len(self.board.stones(BLACK))
        self.komi = self.rules.komi(self.handicap)
        self.turn = WHITE

    # Moves

    def _after(self, move: Move) -> Position:
        if self.number == MAX_MOVES:
            raise IllegalMove(Refusal.RECORD_FULL)
        if move.point is None:
            pass_stone = self.rules.pass_stones or (self.resumed and not self.rules.area)
            return Position(self.board, self._with_prisoners(other(move.colour), pass_stone))
        if move.point == self.ko and move.colour != self.record[self.number - 1].colour:
            raise IllegalMove(Refusal.KO)
        board, captured, ko, suicide = self.board.play(move.colour, move.point, allow_suicide=self.rules.suicide)
        if suicide and len(captured) == 1 and self.rules.ko:
            raise IllegalMove(Refusal.SUICIDE)
        prisoners = self._with_prisoners(other(move.colour) if suicide else move.colour, len(captured))
        return Position(board, prisoners, ko if self.rules.ko else None, captured)

    def _after_new(self, move: Move) -> Position:
        """Superko binds a move as it is chosen, but not one that a record already holds."""
        after = self._after(move)
        if move.point is not None and self._breaks_superko(after.board, move.colour):
            raise IllegalMove(Refusal.SUPERKO)
        return after

    def _history(self) -> Iterator[tuple[Move, Board]]:
        """Each move with the board that it left. The start counts as left by a stone of the side that did not begin."""
        if self.number:
            yield Move(other(self.record[0].colour), 0), self.start
        yield from zip(self.moves, (position.board for position in self._positions[1:]), strict=True)

    def _breaks_superko(self, board: Board, mover: int) -> bool:
        anybody = self.rules.ko == Rule.POSITIONAL
        return self.rules.superko and any(
            earlier.cells == board.cells and (anybody or move.colour == mover) for move, earlier in self._history()
        )

    def _times_left(self, board: Board, mover: int) -> int:
        """How often a stone of this colour has left this board."""
        return sum(
            move.colour == mover and move.point is not None and earlier.cells == board.cells
            for move, earlier in self._history()
        )

    def would_repeat(self, point: int) -> bool:
        """Whether a stone here, for the side to move, would break superko or void the game by repetition."""
        try:
            board = self._after(Move(self.turn, point)).board
        except IllegalMove:
            return False
        if self.rules.superko:
            return self._breaks_superko(board, self.turn)
        return bool(self.rules.ko) and self._times_left(board, self.turn) >= 2

    def _with_prisoners(self, taker: int, stones: int) -> tuple[int, int]:
        black, white = self.prisoners
        return (black + stones, white) if taker == BLACK else (black, white + stones)

    def refusal(self, point: int | None, colour: int | None = None) -> Refusal | None:
        try:
            self._after_new(Move(colour or self.turn, point))
        except IllegalMove as error:
            return error.reason
        return None

    def trial(self, point: int, colour: int | None = None) -> Trial:
        after = self._after_new(Move(colour or self.turn, point))
        if point in after.captured:
            return Trial(0, len(after.captured), len(after.captured))
        return Trial(min(255, len(after.board.liberties(point))), len(after.captured), len(after.board.chain(point)))

    def play(self, point: int | None, colour: int | None = None) -> None:
        self._enter(Move(colour or self.turn, point), later=[])

    def follow(self, point: int | None, colour: int) -> None:
        """Play the next move of a record from elsewhere. Like any recorded move, it may bring a position back."""
        move = Move(colour, point)
        self._positions.append(self._after(move))
        self.record[self.number - 1 :] = [move]
        self.resigned = 0
        self._find_turn()

    def play_all(self, *moves: str) -> None:
        """Play moves written like "b B5", "w pass", or "E5" for the side to move."""
        for move in moves:
            self.play(*parse_move(move, self.size))

    def replace(self, point: int | None, colour: int | None = None) -> None:
        """Play this instead of the next move, and keep the later ones."""
        self._enter(Move(colour or self.turn, point), later=self.record[self.number + 1 :])

    def insert(self, point: int | None, colour: int | None = None) -> None:
        if self.length == MAX_MOVES:
            raise IllegalMove(Refusal.RECORD_FULL)
        self._enter(Move(colour or self.turn, point), later=self.record[self.number :])

    def _enter(self, move: Move, later: list[Move]) -> None:
        after = self._after_new(move)
        self.record[self.number :] = [move, *later]
        self._positions.append(after)
        self.resigned = 0
        self._find_turn()

    def delete(self) -> None:
        """Remove the next move from the record."""
        if self.number == self.length:
            raise IllegalMove(Refusal.NO_MOVE)
        del self.record[self.number]
        self.resigned = 0
        self._find_turn()

    def cut(self) -> None:
        del self.record[self.number :]
        self.resigned = 0

    # Steps through the record

    def undo(self) -> None:
        if not self.number:
            raise IllegalMove(Refusal.NO_MOVE)
        self._positions.pop()
        self._find_turn()

    def redo(self) -> None:
        """Play the next recorded move, which an edit may have made impossible."""
        if self.number == self.length:
            raise IllegalMove(Refusal.NO_MOVE)
        self._positions.append(self._after(self.record[self.number]))
        self._find_turn()

    def goto(self, number: int) -> None:
        """Stops before an impossible move, and raises IllegalMove."""
        while self.number > number:
            self.undo()
        while self.number < min(number, self.length):
            self.redo()

    def _find_turn(self) -> None:
        if self.number < self.length:
            self.turn = self.record[self.number].colour
        elif self.number:
            self.turn = other(self.record[-1].colour)

    # Counting

    def count(self, dead: Iterable[int] = (), neutral: Iterable[int] = ()) -> scoring.Count:
        """Count with the chains at `dead` taken off, and the regions at `neutral` given to nobody."""
        rules = self.rules
        return scoring.count(self.board, dead, neutral, self.prisoners, self.white_bonus, rules.area, rules.seki_tax)

    def propose_dead(self) -> set[int]:
        return dead_stones.propose_dead(self.board)

    def group(self, stone: int) -> set[int]:
        return dead_stones.group(self.board, stone)
