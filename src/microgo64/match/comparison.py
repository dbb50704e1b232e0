"""The binary and the reference side by side: every action is done to both, and all that can be seen must agree."""

import random
from collections import Counter
from collections.abc import Callable, Iterable
from operator import attrgetter, methodcaller
from typing import Any

from microgo64 import sgf
from microgo64.gtp import exchange, opponent
from microgo64.machine.game import AnyGame, BinaryGame
from microgo64.reference import engine
from microgo64.reference.board import (
    BLACK,
    EMPTY,
    WHITE,
    Board,
    IllegalMove,
    Refusal,
    neighbours,
    other,
    parse_vertex,
    vertex,
)
from microgo64.reference.game import Game
from microgo64.reference.rules import MAX_MOVES, Rules, Status, max_handicap

# Every size, and the small ones more often: they are where ko, repetition and seki come thickest.
SIZES = (*range(2, 20), *range(4, 10), *range(4, 10), *range(4, 10))
STATE = ("board", "prisoners", "ko", "turn", "number", "length", "passes", "status", "resumed")


class Difference(Exception):
    """The message says what differs, and shows the board."""


class Comparison:
    def __init__(self, binary: BinaryGame) -> None:
        self.binary = binary
        self.reference = Game()
        self.title = ""
        self.last_action = "the start"
        self.totals: Counter[str] = Counter()

    def agree(self, subject: str, question: Callable[[AnyGame], Any]) -> Any:
        """Put a question to both. A refusal is an answer too."""
        answers = []
        for game in (self.reference, self.binary):
            try:
                answers.append(question(game))
            except IllegalMove as error:
                answers.append(error.reason)
        if answers[0] != answers[1] or isinstance(answers[0], Refusal) != isinstance(answers[1], Refusal):
            raise self._difference(subject, *answers)
        return answers[0]

    def _difference(self, subject: str, reference: object, binary: object) -> Difference:
        heading = f"{self.title}, move {self.reference.number}, after {self.last_action}: {subject} differs"
        if isinstance(reference, Board) and isinstance(binary, Board):
            return Difference(
                f"{heading}\nreference:\n{reference.with_coordinates()}\nbinary:\n{binary.with_coordinates()}"
            )
        board = self.reference.board.with_coordinates()
        return Difference(f"{heading}\nreference: {reference}\nbinary:    {binary}\n{board}")

    def do(self, action: str, *arguments: object) -> Refusal | None:
        self.last_action = action + "".join(f" {argument}" for argument in arguments)
        if action in ("play", "follow", "replace", "insert"):
            point, colour = arguments
            assert point is None or isinstance(point, int)
            self.last_action = f"{action} {'b' if colour == BLACK else 'w'} {vertex(point, self.reference.size)}"
        refusal: Refusal | None = self.agree("the answer", methodcaller(action, *arguments))
        self.check_state()
        return refusal

    def check_state(self) -> None:
        for name in STATE:
            self.agree(name, attrgetter(name))

    def check_legality(self, points: Iterable[int], colour: int) -> None:
        for point in points:
            self.agree(f"a try at {vertex(point, self.reference.size)}", methodcaller("trial", point, colour))

    def start(self, title: str, game: Game) -> None:
        self.title, self.last_action, self.reference = title, "the start", game
        self.binary.load(game)
        self.check_state()
        self.totals["games"] += 1

    def play(self, point: int | None, colour: int, action: str = "play") -> Refusal | None:
        """Play on both, then compare legality where the move can have changed it most."""
        refusal = self.do(action, point, colour)
        if refusal is None:
            self.totals["moves"] += 1
            game = self.reference
            if game.last_captured:
                self.agree("the captured stones", attrgetter("last_captured"))
            around, cells = neighbours(game.size), game.board.cells
            near = () if point is None else around[point]
            shut_in = [p for p in near if cells[p] == EMPTY and all(cells[n] for n in around[p])]
            self.check_legality(shut_in, other(colour))
            for hole in sorted(game.last_captured)[: 0 if game.rules.suicide else 2]:
                self.agree(f"whether {vertex(hole, game.size)} repeats", methodcaller("would_repeat", hole))
        return refusal

    def check_count(self, dead: Iterable[int], neutral: Iterable[int] = ()) -> None:
        self.agree("the count", methodcaller("count", sorted(dead), sorted(neutral)))
        self.agree("the board after counting", attrgetter("board"))

    def finish(self, dead: set[int] | None = None) -> None:
        """Compare the record, legality everywhere, the proposed dead stones and the count."""
        self.agree("the record", attrgetter("record"))
        self.check_legality(self.reference.board.stones(EMPTY), self.reference.turn)
        proposed = self.agree("the proposal of dead stones", methodcaller("propose_dead"))
        self.check_count(proposed if dead is None else dead)
        self.totals["counts"] += 1

    def recorded_game(self, title: str, record: sgf.Record) -> str | None:
        """Follow a file. Returns the illegal move at which both stopped, if there is one."""
        self.start(title, exchange.game_from_record(record, moves=0))
        for number, (point, colour) in enumerate(exchange.moves_of(record), 1):
            if refusal := self.play(point, colour, "follow"):
                self.finish()
                return f"both refuse move {number}: {refusal}"
            if number in record.resumed:
                self.do("resume")
        self.finish(exchange.marked_dead(record, self.reference))
        return None

    def random_game(self, size: int, seed: int) -> None:
        """A game to its end, with wrong moves, moves out of turn and corrections of the record on the way."""
        chance = random.Random(seed)
        game = Game(size, chance.choice(list(Rules)))
        self.start(f"random game {seed} ({size}x{size}, {game.rules.title})", game)
        if max_handicap(size) and chance.random() < 0.25:
            self.do("fixed_handicap", chance.randint(2, max_handicap(size)))
            self.agree("komi", attrgetter("komi", "white_bonus"))
        for _ in range(min(MAX_MOVES + 20, 3 * size**2 + 20)):
            roll = chance.random()
            if roll < 0.01:
                self._correct_record(chance)
            elif roll < 0.15:
                self.play(chance.choice([None, game.ko, *chance.choices(range(size**2), k=8)]), chance.randint(1, 2))
            else:
                self.play(opponent.random_move(game, chance), game.turn)
            if game.passes >= 2 and game.status is Status.PASSES and chance.random() < 0.3:
                self.do("resume")
            elif game.passes >= 3:
                break
        self.finish()
        self._mark_at_random(chance)

    def _correct_record(self, chance: random.Random) -> None:
        game = self.reference
        self.do("goto", max(0, game.number - chance.choice((1, 2, 3, 5, 8, 30))))
        action = chance.choice(("undo", "redo", "replace", "insert", "delete", "cut"))
        if action in ("replace", "insert"):
            self.do(action, chance.randrange(game.size**2), chance.choice((BLACK, WHITE)))
        else:
            self.do(action)
        self.do("goto", MAX_MOVES)

    def _mark_at_random(self, chance: random.Random) -> None:
        board = self.reference.board
        points = chance.sample(range(board.size**2), 3)
        for stone in (point for point in points if board[point]):
            for question in ("group", "chain", "liberties"):
                self.agree(f"the {question} of {vertex(stone, board.size)}", methodcaller(question, stone))
        self.check_count(dead=points[:2], neutral=points[2:])

    def engine_game(self, strength: str, seed: int, most: int, size: int = engine.SIZE) -> int:
        """Compare up to `most` of the engine's moves in a game against itself, with a few random ones among them."""
        chance = random.Random(seed)
        game = Game(size, chance.choice(list(Rules)))
        if chance.random() < 0.25 and max_handicap(size):
            game.fixed_handicap(chance.randint(2, min(5, max_handicap(size))))
        if chance.random() < 0.25:
            game.komi = chance.randint(-40, 40) / 2
        for _ in range(chance.choice((0, 2, size + 1, size * size // 2))):
            game.play(opponent.random_move(game, chance))
        self.start(f"engine game {seed} ({size}x{size}, {strength}, {game.rules.title})", game)

        def think(either: AnyGame) -> tuple[str, float]:
            if isinstance(either, BinaryGame):
                move, lead = either.choose_move(strength, seed & 0xFFFF, game.resumed), either.engine_lead
            else:
                move, lead = thought.move, thought.lead
            return vertex(move, size), lead

        def logits(either: AnyGame) -> list[int] | None:
            return either.engine_logits if isinstance(either, BinaryGame) else thought.last_logits

        compared, edition = 0, self.binary.machine.build.edition
        while compared < most and game.status is Status.PLAYING and game.passes < 3:
            thought = engine.think(game, strength, seed & 0xFFFF, game.resumed, edition)
            point = parse_vertex(self.agree("the engine's move or lead", think)[0], size)
            if thought.logits:
                self.agree("the net's outputs", logits)
            compared += 1
            if refusal := self.play(point, game.turn):
                raise Difference(f"{self.title}: the engine's move is illegal ({refusal}): {self.last_action}")
            if game.status is Status.PLAYING and chance.random() < 0.05:
                self.play(opponent.random_move(game, chance), game.turn)
            if game.passes and game.status is not Status.PLAYING and not game.resumed and chance.random() < 0.3:
                self.do("resume")
        self.finish(self.agree("the engine's dead stones", lambda either: opponent.proposed_dead(either, edition)))
        self.totals["engine moves"] += compared
        return compared
