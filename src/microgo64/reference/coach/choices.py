"""The best few moves of a position, and what each would cost: the specification of asm/teach/review/choices.s.

As in the first round of costs.py, a move's *merit* counts its cost twice: in its score, and in the owners after it.
"""

from microgo64.reference.coach.costs import WIDEST_GAP
from microgo64.reference.coach.glances import glance
from microgo64.reference.engine.editions import DISK
from microgo64.reference.engine.judgement import SCORE_UNIT
from microgo64.reference.engine.look_ahead import VIEW_STEP
from microgo64.reference.game import Game

MOST_CHOICES = 4  # beside the record's move
FAR_BEHIND = 8 * SCORE_UNIT  # a move that scores so much lower than the first is not offered
COST_SHIFT = 4  # from merits to half points


def choices(game: Game, edition: str = DISK) -> list[tuple[int | None, float]]:
    """Each move with its cost in points, the best first. The record's next move is among them if it can be weighed."""
    _, judgement = glance(game, True, 0, edition, [])
    scores: dict[int | None, int] = {None: 0} | {point: judgement.scores[point] for point in judgement.playable}
    gaps = {move: max(scores.values()) - score for move, score in scores.items()}
    moves = [move for move in sorted(gaps, key=gaps.__getitem__)[:MOST_CHOICES] if gaps[move] < FAR_BEHIND]
    for recorded in game.record[game.number :][:1]:
        if recorded.colour == game.turn and recorded.point in gaps and recorded.point not in moves:
            moves.append(recorded.point)
    merits = {
        move: -(min(gaps[move], WIDEST_GAP) >> 1) - (sum(glance(game, True, VIEW_STEP, edition, [move])[1].owners) >> 1)
        for move in moves
    }
    moves.sort(key=lambda move: -merits[move])
    return [(move, (merits[moves[0]] - merits[move] >> COST_SHIFT) / 2) for move in moves]
