"""Holds lessons and problems to the prover: their claims, and every branch of their answer trees."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from microgo64.content import judgements, script
from microgo64.content.script import Ask, Back, Board, Book, Branch, Claim, Judge, Move, Play, Refuse, Script, Step
from microgo64.reference.prover import BLACK, PASS, WHITE, Goal, Position, ProofError, check_claim, parse_goal
from microgo64.reference.prover.counting import Finished
from microgo64.reference.prover.lines import line_fault as line_fault
from microgo64.reference.prover.position import Grid, bits, grid_of

COLOURS = {"B": BLACK, "W": WHITE}


def bit(move: Move, grid: Grid) -> int:
    return PASS if move is None else grid.mask([move])


def point(move: int, grid: Grid) -> Move:
    return None if move == PASS else grid.point(move)


def positions(steps: Iterable[Step]) -> Iterator[tuple[Step, Position]]:
    """Each step with the position that it starts from, the learner to move if it is a task."""
    history: list[Position] = []
    for step in steps:
        if isinstance(step, script.Part):
            continue
        if isinstance(step, Board):
            grid = grid_of(step.size)
            history = [Position(grid, (grid.mask(step.black), grid.mask(step.white)))]
        position = history[-1]
        if isinstance(step, Ask | Play | Refuse):
            position = position.with_turn(COLOURS[step.colour])
        yield step, position
        with located(step.where):
            if isinstance(step, Ask | Play):
                for move in script.main_line(step) if isinstance(step, Ask) else step.moves:
                    position = position.after(bit(move, position.grid))
                    history.append(position)
            elif isinstance(step, Back):
                if step.count >= len(history):
                    raise ProofError("there are not so many moves to take back")
                del history[-step.count :]


@contextmanager
def located(where: str) -> Iterator[None]:
    try:
        yield
    except ProofError as error:
        raise script.ScriptError(f"{where}: {error}") from None


def fingerprint(position: Position) -> tuple[tuple[int, int, bool], ...]:
    """The same for positions that differ only by a turn, a reflection, a shift or swapped colours and sides."""
    grid = position.grid
    own = position.stones[position.turn]
    stones = [(*grid.point(stone), bool(stone & own)) for stone in bits(grid.all ^ position.empty)]
    forms = []
    for turn in range(8):
        stones = [(c, r, s) if turn % 2 else (-r, c, s) for r, c, s in stones]
        top, left = (min((stone[axis] for stone in stones), default=0) for axis in (0, 1))
        forms.append(tuple(sorted((r - top, c - left, s) for r, c, s in stones)))
    return min(forms)


@dataclass
class Checker:
    """Collects faults, each as `file:line: cause`, and counts what it has proved."""

    faults: list[str] = field(default_factory=list)
    problems: int = 0
    tasks: int = 0
    claims: int = 0
    moves: int = 0
    seen: dict[object, str] = field(default_factory=dict)
    judgements: int = 0

    def book(self, book: Book) -> None:
        for one in book.scripts:
            self.script(one)

    def script(self, one: Script) -> None:
        problem = one.number is not None
        if problem:
            self.problems += 1
            self.unique(one.number, one.where, "the same number")
        try:
            for step, position in positions(one.steps):
                try:
                    with located(step.where):
                        self.step(step, position, problem)
                except script.ScriptError as error:
                    self.faults.append(str(error))
        except script.ScriptError as error:  # the position is lost, and the rest of the script with it
            self.faults.append(str(error))

    def unique(self, key: object, where: str, what: str) -> None:
        if key in self.seen:
            self.faults.append(f"{where}: {what} as {self.seen[key]}")
        self.seen.setdefault(key, where)

    def step(self, step: Step, position: Position, problem: bool) -> None:
        match step:
            case Board():
                for stones in position.stones:
                    for chain in position.grid.parts(stones, stones):
                        if not position.liberties(chain):
                            raise ProofError(f"{position.grid.vertex(chain & -chain)} has no liberty")
            case Claim():
                self.claims += 1
                if not check_claim(step.text, position):
                    raise ProofError(f"false claim: {step.text}")
            case Judge():
                self.judgements += 1
                judgements.question(step, position).prove()
            case Refuse() if position.play(bit(step.point, position.grid)):
                raise ProofError("the rules do not refuse this move")
            case Ask(goal=None) if problem:
                raise ProofError("a problem needs a goal")
            case Ask(goal=str(text)):
                goal = Finished(position, text) if text.split()[0] == "pass" else parse_goal(text, position)
                if goal.learner != position.turn:
                    raise ProofError(f"`{text}` is a goal for the other side")
                if problem:
                    self.unique(fingerprint(position), step.where, "the same position")
                else:
                    self.tasks += 1
                self.answers(goal, position, step.branches, problem)

    def answers(self, goal: Goal, position: Position, branches: Sequence[Branch], problem: bool) -> None:
        """Judge every legal move, and the pass, against the branch that answers it."""
        grid = position.grid
        faults: dict[Branch, list[str]] = {}
        legal = dict(position.options())
        for branch in branches:
            for named in branch.moves or ():
                if bit(named, grid) not in legal:
                    faults.setdefault(branch, []).append(f"{script.vertex(named, grid.size)} is illegal")
        for move, following in legal.items():
            self.moves += 1
            branch = script.branch_for(branches, point(move, grid))
            line = [bit(reply, grid) for reply in branch.line]
            name = grid.vertex(move)
            if goal.holds(following) != branch.right:
                fault = f"{name} is accepted, but fails" if branch.right else f"{name} is rejected, but works"
            elif cause := line_fault(goal, following, line, branch.right):
                fault = f"after {name}, {cause}"
            elif problem and not line and (cause := self.omission(goal, following, branch)):
                fault = f"{name} {cause}"
            else:
                if branch.branches and not goal.one_move:
                    self.answers(goal, following.after(*line), branch.branches, problem)
                continue
            faults.setdefault(branch, []).append(fault)
        for branch, found in faults.items():
            more = f" (and {len(found) - 4} more)" if len(found) > 4 else ""
            self.faults.append(f"{branch.where}: {'; '.join(found[:4])}{more}")

    def omission(self, goal: Goal, position: Position, branch: Branch) -> str | None:
        """A wrong move goes without a reply only if no move refutes it. If a ko threat would, words must say so."""
        if branch.right or goal.one_move or goal.captured(position):
            return None
        if any(
            move != PASS and not goal.holds(following) for move, following in position.options(goal.focus(position))
        ):
            return "has no refutation"
        rival = None if branch.words else goal.rival()
        return "needs words to say why it fails" if rival and rival.holds(position) else None
