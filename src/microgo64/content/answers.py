"""Writes the answer tree of a position and a goal. The prover says what is right; this chooses what to show."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from microgo64.content.check import line_fault, point
from microgo64.content.script import Branch
from microgo64.reference.prover import PASS, Goal, Position, ProofError
from microgo64.reference.prover.capture import FOR_EVER
from microgo64.reference.prover.goals import BestCount, Connection, Fight, Threat

Line = tuple[int, ...]
Option = tuple[int, Position]

MOST_CHOICES = 3  # a turn with more right moves than this is no test
LONGEST_FINISH = 40
ONLY_KO = "That makes it a ko. You can do better."


@dataclass
class Answers:
    goal: Goal
    words: str = ""  # shown when the problem is solved
    turns: int = 4  # at most so many moves are asked of the learner; the program plays out the rest
    shown: int = 5  # the usual length of a refutation of the first move

    def __post_init__(self) -> None:
        self.rival = None if isinstance(self.goal, Fight) and self.goal.terms.ko else self.goal.rival()
        self.open_fight = isinstance(self.goal, Fight) and self.goal.verb not in ("kill", "live")

    def tree(self, wish: Sequence[int] = ()) -> tuple[Branch, ...]:
        """The whole tree. Its first line follows `wish`, the learner's move first, as far as that goes."""
        return self.branches(self.goal.start, self.turns, tuple(wish))

    def branches(self, position: Position, turns: int, wish: Line) -> tuple[Branch, ...]:
        goal, grid = self.goal, position.grid
        options = list(position.options())
        right = [option for option in options if goal.holds(option[1])]
        if not right:
            raise ProofError("no move reaches the goal")
        if right[0][0] == PASS:
            raise ProofError("the goal needs no move: a pass reaches it")
        if wish and wish[0] not in dict(right):
            raise ProofError(f"{grid.vertex(wish[0])} does not reach the goal")
        right.sort(key=lambda option: ((option[0],) == wish[:1], self.merit(position, *option)), reverse=True)
        # Only the main line asks for more moves: the others are accepted and played out, which keeps the tree small.
        branches = [self.go_on(*right[0], turns, wish[1:]), *(self.go_on(*option, 1, ()) for option in right[1:])]
        wrong = [option for option in options if option not in right]
        return (*branches, *self.refutations(position, wrong, self.shown if turns == self.turns else self.shown - 2))

    def go_on(self, move: int, position: Position, turns: int, wish: Line) -> Branch:
        goal, grid = self.goal, position.grid
        moves = (point(move, grid),)
        if isinstance(goal, Threat):
            return Branch(True, moves, self.points(wish or self.answer_threat(goal, position)), self.words)
        if turns > 1 and not goal.settled(position) and not (position.ko and self.rival is None and not wish):
            reply = (wish[0], position.after(wish[0])) if wish else self.resistance(position, forcing=True)
            if reply and self.is_forcing(reply[1]) and len(list(goal.right_moves(reply[1]))) <= MOST_CHOICES:
                return Branch(True, moves, self.points(reply[:1]), "", self.branches(reply[1], turns - 1, wish[1:]))
        hunting = isinstance(goal, Fight) and goal.attacking and self.open_fight
        finish = wish or self.play_out(position, LONGEST_FINISH if hunting else 2)
        return Branch(True, moves, self.points(finish), self.words)

    def refutations(self, position: Position, wrong: list[Option], length: int) -> list[Branch]:
        """One branch for each line that is needed. The pass comes first, so its line is the one for `*`."""
        groups: dict[tuple[Line, str], list[int]] = {}
        endings: dict[Line, bool] = {}
        tempting = self.tempting(position)
        for move, following in sorted(wrong, key=lambda option: (option[0] != PASS, not option[0] & tempting)):
            words = ONLY_KO if self.rival and self.rival.holds(following) else ""
            own_line = move & tempting and position is self.goal.start
            line = None if own_line else next((old for old in endings if self.fits(following, old, endings[old])), None)
            if line is None:
                line = self.refutation(following, length)
                endings.setdefault(line, self.goal.settled(following.after(*line)))
            groups.setdefault((line, words), []).append(move)
        (other_line, other_words), *named = groups
        return [
            *(Branch(False, self.points(groups[key]), self.points(key[0]), key[1]) for key in named),
            Branch(False, None, self.points(other_line), other_words),
        ]

    def fits(self, position: Position, line: Line, settles: bool) -> bool:
        """Whether the refutation of another move serves here too, and ends as clearly."""
        if not line and not self.goal.one_move:
            return False
        if line_fault(self.goal, position, line, right=False):
            return False
        return self.goal.settled(position.after(*line)) == settles

    def refutation(self, position: Position, length: int) -> Line:
        goal = self.goal
        if goal.one_move:
            return (goal.start.ko,) if goal.start.ko and position.play(goal.start.ko) else ()
        if self.open_fight:  # a capture is the clearest proof, and worth a longer line
            line = self.play_out(position, LONGEST_FINISH if length == self.shown else length + 4)
            if goal.captured(position.after(*line)):
                return line
        return self.play_out(position, length)

    def play_out(self, position: Position, length: int) -> Line:
        """The winner's best moves against the loser's resistance. It ends on a move of the winner's."""
        goal = self.goal
        winner = goal.learner if goal.holds(position) else 1 - goal.learner
        hunted = isinstance(goal, Fight) and self.open_fight and winner == goal.search.attacker
        line: list[int] = []
        ends = 0
        while len(line) < length and not goal.settled(position):
            if position.turn == winner:
                option = self.best(position)
            else:
                option = self.resistance(position, forcing=True)
                option = option or (self.resistance(position, forcing=False) if hunted else None)
            if option is None:
                break
            line.append(option[0])
            ends = len(line) if position.turn == winner else ends
            position = option[1]
            if position.ko and isinstance(goal, Fight) and not goal.captured(position) and self.hangs_on_ko(position):
                return tuple(line)
        return tuple(line[:ends])

    def hangs_on_ko(self, position: Position) -> bool:
        rival = self.rival or self.goal.rival()
        return rival is not None and rival.holds(position) != self.goal.holds(position)

    def wins(self, position: Position, colour: int) -> bool:
        return self.goal.holds(position) == (colour == self.goal.learner)

    def candidates(self, position: Position) -> list[Option]:
        near = self.goal.focus(position) | self.tempting(position)
        return [option for option in position.options(near) if option[0] != PASS]

    def best(self, position: Position) -> Option | None:
        """The clearest winning move of the side to move."""
        winning = [option for option in self.candidates(position) if self.wins(option[1], position.turn)]
        return max(winning, key=lambda option: self.merit(position, *option), default=None)

    def is_forcing(self, position: Position) -> bool:
        """Whether the side to move, which is winning, loses by a pass."""
        return self.wins(position, position.turn) and not self.wins(position.after(PASS), position.turn)

    def resistance(self, position: Position, forcing: bool) -> Option | None:
        """The loser's move that holds out longest: one that must be answered, or else any natural try."""
        tempting = self.tempting(position)
        tries = []
        for move, following in self.candidates(position):
            captures = following.prisoners != position.prisoners
            if not move & tempting and not captures and following.liberties(move).bit_count() == 1:
                continue  # giving a stone away only delays the end
            if self.is_forcing(following) if forcing else move & tempting or captures:
                tries.append((move, following))
        return max(tries, key=lambda option: self.merit(position, *option), default=None)

    def tempting(self, position: Position) -> int:
        """The points that a beginner looks at first."""
        goal = self.goal
        if isinstance(goal, Fight) and not goal.captured(position):
            points = position.liberties(goal.targets) | (position.liberties(goal.guards) if goal.guards else 0)
            return points & ~goal.fence.outside
        if isinstance(goal, Connection) and not goal.captured(position):
            one, other = (position.grid.grow(position.chain(end)) for end in (goal.first, goal.second))
            return one & position.grid.grow(other) | other & position.grid.grow(one)
        return goal.focus(position) if isinstance(goal, BestCount) else 0

    def merit(self, position: Position, move: int, following: Position) -> tuple[int, ...]:
        """How good a move looks for its player, among moves that all win or all lose. Bigger is better."""
        goal, mover = self.goal, position.turn
        taken = following.prisoners[mover] - position.prisoners[mover]
        liberties = following.liberties(move).bit_count()
        near = bool(move & self.tempting(position))
        if isinstance(goal, BestCount):
            return goal.lead(following) * (1 if mover == goal.learner else -1), taken, min(liberties, 2), near
        if not isinstance(goal, Fight) or goal.captured(following):
            return FOR_EVER * goal.settled(following), taken, near, liberties
        left = following.liberties(goal.targets).bit_count()
        attacking = mover == goal.search.attacker
        if goal.read(following)[0]:
            length = self.length(goal, following)
            return (-length, -left, liberties) if attacking else (length, taken, near, left)
        if self.open_fight:
            return (0, -left, liberties) if attacking else (0, left, taken, liberties)
        room = (position.grid.beside[move] & following.empty & ~goal.fence.outside).bit_count()
        return (0, near, taken, room) if attacking else (0, self.eyes(goal, following), taken, room)

    def length(self, goal: Fight, position: Position) -> int:
        """How many moves the capture takes. A siege is only estimated, by the proof that was found."""
        moves = goal.read(position)[1]
        while self.open_fight and moves > 1 and (quicker := goal.search.solve(position, moves - 1))[0]:
            moves = quicker[1]
        return moves

    def eyes(self, goal: Fight, position: Position) -> int:
        """The separate spaces that the defender has closed off."""
        own = position.stones[1 - goal.search.attacker]
        spaces = position.grid.parts(position.liberties(goal.targets), position.grid.all ^ own)
        return sum(not space & goal.fence.outside for space in spaces)

    def answer_threat(self, goal: Threat, position: Position) -> Line:
        """The opponent answers, and the learner takes the ko back if there is one."""
        defence = Answers(goal.threatened).best(position)
        if defence is None:
            return ()
        return (defence[0], goal.start.ko) if goal.start.ko and defence[1].play(goal.start.ko) else defence[:1]

    def points(self, moves: Sequence[int]) -> tuple[tuple[int, int] | None, ...]:
        return tuple(point(move, self.goal.start.grid) for move in moves)
