"""Playing to the score. The net plays for points whatever the score, so its choice is tilted afterwards.

Ahead, the engine prefers points that it is likely to own, which mends its weaknesses and keeps out of fights. Behind,
it prefers the opponent's, where a move may still start one.
"""

from microgo64.reference.board import BLACK

from .judgement import Judgement

BOLDEST, SAFEST = -5, 3  # a stance is the lead in steps of two points, within these


def stance(judgement: Judgement, settled: int) -> int:
    """Of the side to move. `settled` is Black's lead apart from the owners of the points, in half points."""
    lead = judgement.area_lead() + settled
    return max(BOLDEST, min((lead if judgement.position.turn == BLACK else -lead) >> 2, SAFEST))


def tilt(stance: int, owner: int) -> int:
    """What a stance adds to the score of a move on a point with that owner."""
    return stance * (owner >> 1)
