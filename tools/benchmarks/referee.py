"""What the coach's benchmarks share: games that a learner loses, and KataGo's verdict on a position."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from microgo64.machine.game import BinaryGame
from microgo64.reference.board import BLACK, WHITE, other
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules, Status
from tools.katago import Analyst

Line = Sequence[int | None]
LOSERS = range(2, 7)  # steps of the ladder; each plays the one two above it
LEVEL = 5  # points; at a wider lead KataGo is asked again, with a fairer komi
SUSPECTS = 7  # of a game's moves, by a first look; they are then searched


@dataclass
class Verdict:
    """For the side to move."""

    lead: float  # with no komi
    owners: list[float]  # from -1 to 1


class Referee:
    """KataGo on 9x9. Komi is made fair first, since it counts best in a level game."""

    def __init__(self, ask: Analyst, visits: int) -> None:
        self.ask, self.visits = ask, visits

    def _verdict(self, line: Line, guess: float, visits: int) -> Verdict:
        bonus = max(-75, min(round(guess), 75)) + 0.5
        answer = self.ask(line, komi=-bonus if len(line) % 2 else bonus, maxVisits=visits, includeOwnership=True)
        return Verdict(answer["rootInfo"]["scoreLead"] + bonus, answer["ownership"])

    def glance(self, line: Line, guess: float = 0) -> Verdict:
        """With no search."""
        for _ in range(4):
            verdict = self._verdict(line, guess, 1)
            if abs(verdict.lead - guess) < LEVEL:
                break
            guess = verdict.lead
        return verdict

    def search(self, line: Line, guess: float = 0) -> Verdict:
        return self._verdict(line, self.glance(line, guess).lead, self.visits)

    def costs(self, moves: Line, colour: int) -> dict[int, float]:
        """The points that a colour's costliest moves lose, by move number, worst first."""
        leads = [0.0]
        for number in range(len(moves) + 1):
            leads.append(self.glance(moves[:number], -leads[-1]).lead)
        del leads[0]
        numbers = range(1 if colour == BLACK else 2, len(moves) + 1, 2)
        suspects = sorted(numbers, key=lambda number: -leads[number - 1] - leads[number])[:SUSPECTS]
        costs = {n: sum(self.search(moves[:end], leads[end]).lead for end in (n - 1, n)) for n in suspects}
        return dict(sorted(costs.items(), key=lambda item: -item[1]))


def lost_games(seed: int) -> Iterator[tuple[Game, int]]:
    """9x9 games between the weaker opponents of the disk, each with its loser."""
    for number in count(seed):
        chance = random.Random(number)
        weaker, step = chance.choice((BLACK, WHITE)), chance.choice(LOSERS)
        players = {weaker: f"step{step}", other(weaker): f"step{step + 2}"}
        engine, game = BinaryGame(9, Rules.JAPANESE), Game(9, Rules.JAPANESE)
        while game.status == Status.PLAYING and game.number < 120:
            point = engine.choose_move(players[game.turn], number)
            game.play(point)
            engine.play(point)
        yield game, WHITE if game.count(engine.dead_stones()).lead > 0 else BLACK
