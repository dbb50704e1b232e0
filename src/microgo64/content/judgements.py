"""The kinds of judgement task: what each asks, the answers that it offers, and the proof of the one called right.

The build needs only the first two, which take no search. The verdict that heads every reply is written from the right
answer, so a learner is told only what has been proved.
"""

from __future__ import annotations

import zlib
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar

from microgo64.content.script import PLAIN_MARK, Answer, Judge, Marks, Point, ScriptError
from microgo64.reference.prover import BLACK, PASS, WHITE, Goal, Position, ProofError, check_claim, counting, parse_goal
from microgo64.reference.prover.lines import line_fault
from microgo64.reference.prover.position import bits

SIDES = {"B": BLACK, "W": WHITE}
NAMES = ("Black", "White")
NUMBERS_OFFERED = 7


@dataclass(frozen=True)
class Reply:
    verdict: str
    answer: Answer
    dead: tuple[Point, ...] | None = None  # the board is counted with these chains dead


class Question(ABC):
    """Raises ProofError if the task is malformed."""

    usual_words: str

    def __init__(self, step: Judge, position: Position) -> None:
        self.step, self.position, self.grid = step, position, position.grid
        self.right_answer = next(answer for answer in step.answers if answer.right)
        self.others = next((answer for answer in step.answers if answer.names is None), None)
        names = [name for answer in step.answers for name in answer.names or ["*"] * (answer.names is None)]
        self.named = [name for name in names if name != "*"]
        self.read_terms(list(step.terms))
        self.words = step.words or self.usual_words
        if names.count("*") > 1:
            raise ProofError("there is only one `wrong *`")

    @abstractmethod
    def read_terms(self, terms: list[str]) -> None:
        """Take in what follows the kind's name."""

    @abstractmethod
    def prove(self) -> None:
        """Raises ProofError or ScriptError unless the right answer is true, and each line shows what it should."""

    def worded(self, answer: Answer | None, name: str) -> Answer:
        """An answer with its words. A right one that has none is shown what `wrong *` is."""
        if answer and answer.right and not answer.words and self.others:
            answer = replace(self.others, right=True)
        if not answer or not answer.words:
            raise ProofError(f"the answer {name} needs a reply with words")
        return answer

    def line(self, answer: Answer) -> list[int]:
        return [PASS if move is None else self.grid.mask([move]) for move in answer.line]

    def one_of_each(self, stones: int) -> tuple[Point, ...]:
        """A stone of each chain."""
        chains = (chain for own in self.position.stones for chain in self.grid.parts(stones, own))
        return tuple(self.grid.point(chain & -chain) for chain in chains)


class Choice(Question):
    """A question with a list of answers."""

    first_key = ""  # the key of the first answer, if the answers have keys

    def __init__(self, step: Judge, position: Position) -> None:
        super().__init__(step, position)
        if len(self.right_answer.names or ()) != 1 or len(set(self.named)) != len(self.named):
            raise ProofError("one answer is right, and none is named twice")
        (self.right,) = self.right_answer.names or ()
        if unknown := set(self.named) - set(self.labels()):
            raise ProofError(f"{min(unknown)!r} is not among the answers: {', '.join(self.labels())}")

    @abstractmethod
    def labels(self) -> dict[str, str]:
        """The answers as they are written in the file, each with its words in the list."""

    @abstractmethod
    def verdict(self) -> str:
        """What is true."""

    def marks(self) -> Marks:
        return {}

    def answer(self, name: str) -> Answer:
        return self.worded(next((one for one in self.step.answers if name in (one.names or ())), self.others), name)

    def reply(self, name: str) -> Reply:
        return Reply(f"*{self.verdict()}*", self.answer(name))


class Fight(Choice):
    """A question that is settled by who wins when each side moves first."""

    answers: ClassVar[dict[str, tuple[str, str]]]  # each one's label and verdict
    stones: list[int]

    @abstractmethod
    def truth(self) -> str:
        """The true answer."""

    @abstractmethod
    def contest(self, answer: str, starter: int) -> tuple[Goal, bool]:
        """A goal, and whether that answer means that it is reached when `starter` moves first."""

    def labels(self) -> dict[str, str]:
        return {name: label for name, (label, _) in self.answers.items()}

    def verdict(self) -> str:
        return self.answers[self.right][1]

    def marks(self) -> Marks:
        return {self.grid.point(one): PLAIN_MARK for stone in self.stones for one in bits(self.position.chain(stone))}

    def outcome(self, answer: str, starter: int) -> tuple[int, bool]:
        goal, reached = self.contest(answer, starter)
        return goal.learner, reached

    def prove(self) -> None:
        if (truth := self.truth()) != self.right:
            raise ProofError(f"the true answer is {truth}, not {self.right}")
        for name in self.labels():
            answer = self.answer(name)
            starter = SIDES[answer.colour]
            fault = None
            if not answer.line:
                fault = None if answer.right or answer.marks else "a wrong answer is shown a line, or marks"
            elif name != truth and self.outcome(name, starter) == self.outcome(truth, starter):
                fault = f"a line that {NAMES[starter]} starts cannot disprove {name}"
            else:
                goal, reached = self.contest(truth, starter)
                fault = line_fault(goal, self.position.with_turn(starter), self.line(answer), reached)
            if fault:
                raise ScriptError(f"{answer.where}: {fault}")


class Status(Fight):
    usual_words = "Is the marked group alive, dead or unsettled?"
    answers: ClassVar = {
        "alive": ("Alive", "It is alive."),
        "dead": ("Dead", "It is dead."),
        "unsettled": ("Unsettled", "It is unsettled."),
    }

    def read_terms(self, terms: list[str]) -> None:
        if not terms:
            raise ProofError("expected `judge status POINT`")
        self.stones, self.terms = [self.grid.parse(terms[0])], " ".join(terms)
        self.owner = self.position.colour(self.stones[0])

    def truth(self) -> str:
        names = sorted(self.answers, key=lambda name: name != self.right)
        return next((name for name in names if check_claim(f"{name} {self.terms}", self.position)), "a ko")

    def outcome(self, answer: str, starter: int) -> tuple[int, bool]:
        return self.owner, answer == "alive" or (answer == "unsettled" and starter == self.owner)

    def contest(self, answer: str, starter: int) -> tuple[Goal, bool]:
        verb = "live" if self.outcome(answer, starter)[1] else "kill"
        return parse_goal(f"{verb} {self.terms}", self.position), True


class Race(Fight):
    usual_words = "Who wins the race between the marked chains?"
    answers: ClassVar = {
        "black": ("Black", "Black wins it."),
        "white": ("White", "White wins it."),
        "first": ("Whoever starts", "Whoever starts wins it."),
        "seki": ("Nobody: seki", "It is a seki."),
    }

    def read_terms(self, terms: list[str]) -> None:
        self.stones = [self.grid.parse(term) for term in terms[:2]]
        if [self.position.colour(stone) for stone in self.stones] != [BLACK, WHITE]:
            raise ProofError("expected `judge race BLACK WHITE`, with a stone of each chain")
        self.terms = terms

    def goal(self, side: int) -> Goal:
        return parse_goal(" ".join(["race", self.terms[side], self.terms[1 - side], *self.terms[2:]]), self.position)

    def truth(self) -> str:
        goals = self.goal(BLACK), self.goal(WHITE)
        starting = [goal.holds(goal.start) for goal in goals]
        if all(starting):
            return "first"
        for name, goal in zip(("black", "white"), goals, strict=True):
            if goal.holds(goal.start.with_turn(1 - goal.learner)):
                return name
        seki = not any(starting) and check_claim(f"seki {self.terms[0]} {self.terms[1]}", self.position)
        return "seki" if seki else "a ko, or a seki for one starter only"

    def contest(self, answer: str, starter: int) -> tuple[Goal, bool]:
        return self.goal({"black": BLACK, "white": WHITE}.get(answer, starter)), answer != "seki"


class Score(Choice):
    """One side's points, or the result."""

    def read_terms(self, terms: list[str]) -> None:
        words, self.dead, self.komi = counting.count_terms(terms, self.position)
        if words not in (["B"], ["W"], ["result"]):
            raise ProofError("expected `judge score B|W|result`, then perhaps `komi K` and `dead POINTS`")
        self.side = SIDES.get(words[0])
        if self.side is None:
            self.usual_words = f"Who wins, and by how much? {f'Komi is {self.komi:g}' if self.komi else 'No komi'}."
        else:
            self.usual_words = f"Count {NAMES[self.side]}'s points: territory and prisoners."

    def name(self, value: float) -> str:
        return counting.result_name(value) if self.side is None else f"{value:g}"

    def value(self, name: str) -> float:
        try:
            return float(name.replace("B+", "").replace("W+", "-"))
        except ValueError:
            raise ProofError(f"{name!r} is neither a number nor a result such as W+2.5") from None

    def label(self, value: float) -> str:
        if self.side is not None:
            return f"{value:g}"
        return f"{NAMES[value < 0]} by {abs(value):g}" if value else "A draw"

    def labels(self) -> dict[str, str]:
        """A run of numbers that takes in all those named. The position decides where the right one stands in it."""
        values = [self.value(name) for name in self.named]
        spare = NUMBERS_OFFERED - 1 - int(max(values) - min(values))
        if spare < 0:
            raise ProofError(f"the answers named must lie within {NUMBERS_OFFERED} numbers in a row")
        first = min(values) - zlib.crc32(str(self.position).encode()) % (spare + 1)
        first = first if self.side is None else max(first, 0)
        return {self.name(first + step): self.label(first + step) for step in range(NUMBERS_OFFERED)}

    def verdict(self) -> str:
        if self.side is None:
            return self.label(self.value(self.right)).replace(" by", " wins by") + "."
        return f"{NAMES[self.side]} has {self.right}."

    def reply(self, name: str) -> Reply:
        return replace(super().reply(name), dead=self.one_of_each(self.dead))

    def prove(self) -> None:
        if any(answer.line for answer in self.step.answers):
            raise ProofError("a count is shown with marks, not with a line")
        counting.prove_finished(self.position, self.dead)
        count = counting.tally(self.position, self.dead)
        truth = self.name(count.lead - self.komi if self.side is None else count.points(self.side))
        if truth != self.right:
            raise ProofError(f"the true answer is {truth}, not {self.right}")


class Bigger(Choice):
    """Each answer's line starts with its move and runs to the end of the game, which is counted."""

    first_key = "B"

    def read_terms(self, terms: list[str]) -> None:
        self.area, self.dead, _ = counting.count_terms(terms, self.position)
        self.by_name = {"".join(answer.names or "*"): answer for answer in self.step.answers}
        starts = {answer.colour if answer.line and answer.line[0] else None for answer in self.step.answers}
        if sorted(self.by_name) not in (list("bc"), list("bcd")) or len(starts) > 1 or None in starts:
            raise ProofError("the answers are b, c and perhaps d, each with a line that starts with the same side")
        self.side = SIDES[self.right_answer.colour]
        which = "bigger, B or C" if len(self.by_name) == 2 else "biggest, B, C or D"
        self.usual_words = f"{NAMES[self.side]} to play. Which is {which}?"

    def labels(self) -> dict[str, str]:
        return {name: f"Play at {name.upper()}" for name in sorted(self.by_name)}

    def verdict(self) -> str:
        return f"{self.right.upper()} gains {'more' if len(self.by_name) == 2 else 'most'}."

    def marks(self) -> Marks:
        return {answer.line[0]: name for name, answer in self.by_name.items() if answer.line[0]}

    def reply(self, name: str) -> Reply:
        return replace(super().reply(name), dead=self.one_of_each(self.dead))

    def prove(self) -> None:
        ending = counting.Ending(self.position.with_turn(self.side), self.area, self.dead)
        sign = 1 if self.side == BLACK else -1
        best = sign * ending.search.value(ending.start)
        leads = {}
        for name, answer in self.by_name.items():
            first, *rest = self.line(self.answer(name))
            following = ending.start.after(first)
            try:
                if ending.search.reaches(following, self.side, best) != answer.right:
                    raise ProofError(f"{name} is {'not the best move' if answer.right else 'as good as any move'}")
                leads[name] = sign * ending.count_after(following, rest).lead
            except ProofError as error:
                raise ScriptError(f"{answer.where}: {error}") from None
        if any(lead >= leads[self.right] for name, lead in leads.items() if name != self.right):
            raise ProofError(f"the lines do not show that {self.right} gives the best count")


class DeadStones(Question):
    """The right answer names the dead chains, and a wrong one those whose misjudging it replies to."""

    usual_words = "The game is over. Mark each dead group, black or white. There may be none."

    def read_terms(self, terms: list[str]) -> None:
        if terms:
            raise ProofError("`judge dead` takes no points: the right answer names them")
        self.dead = self.stones(self.right_answer)

    def stones(self, answer: Answer) -> int:
        return sum({self.position.chain(self.grid.parse(name)) for name in answer.names or ()})

    def success(self) -> Reply:
        if not self.right_answer.words:
            raise ProofError("the right answer needs words")
        return Reply("*All marked right.*", self.right_answer, self.one_of_each(self.dead))

    def chains(self) -> list[tuple[Point, bool, Reply]]:
        """A stone of each chain, those with replies of their own first; whether it is dead; and the reply."""
        wrong = [answer for answer in self.step.answers if not answer.right]
        named = [(self.grid.parse(name), answer) for answer in wrong for name in answer.names or ()]
        rest = self.grid.all & ~self.position.empty
        for answer in wrong:
            rest &= ~self.stones(answer)
        if missed := rest & self.dead:
            raise ProofError(f"the dead chain at {self.grid.vertex(missed & -missed)} needs a reply of its own")
        found = []
        for stone, reply in [*named, *((self.grid.mask([point]), self.others) for point in self.one_of_each(rest))]:
            dead = bool(stone & self.dead)
            verdict = f"*The group at {self.grid.vertex(stone)} is {'dead' if dead else 'alive'}.*"
            found.append((self.grid.point(stone), dead, Reply(verdict, self.worded(reply, self.grid.vertex(stone)))))
        return found

    def prove(self) -> None:
        counting.prove_life_and_death(self.position, self.dead)
        self.success()
        for point, _, reply in self.chains():
            answer = reply.answer
            if answer.line:
                start = self.position.with_turn(SIDES[answer.colour])
                goal = counting.siege(start, self.grid.mask([point]), self.dead)
                if fault := line_fault(goal, start, self.line(answer), right=True):
                    raise ScriptError(f"{answer.where}: {fault}")


KINDS: dict[str, type[Status | Race | Score | Bigger | DeadStones]] = {
    "status": Status,
    "race": Race,
    "score": Score,
    "bigger": Bigger,
    "dead": DeadStones,
}


def question(step: Judge, position: Position) -> Choice | DeadStones:
    if step.kind not in KINDS:
        raise ProofError(f"{step.kind!r} is not a kind of judgement: expected {', '.join(KINDS)}")
    return KINDS[step.kind](step, position)
