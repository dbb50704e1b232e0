"""The reason for a hint: the large net looks at the position with the move played, and with a pass instead."""

from __future__ import annotations

from microgo64.reference.coach.beginner import View
from microgo64.reference.coach.glances import glance
from microgo64.reference.coach.reasons import Prospects, Reason, reason_for
from microgo64.reference.engine.editions import DISK
from microgo64.reference.engine.judgement import SURE
from microgo64.reference.game import Game


def explain(game: Game, point: int, edition: str = DISK, capture_go: bool = False) -> tuple[Reason, set[int]]:
    """Why the side to move should play at `point`, and the points concerned. In Capture Go owners mean nothing."""
    view, wanted = View(game, point), False
    with_move = without = [SURE] * game.size**2
    if not capture_go:
        (_, played), (answer, passed) = (glance(game, True, 0, edition, [move]) for move in (point, None))
        with_move, without = ([-owner for owner in judgement.owners] for judgement in (played, passed))
        wanted = answer == point
    reason, marked = reason_for(view.sketch, view.point, Prospects.of(game.size, with_move, without), wanted)
    return reason, set(map(view.to_game, marked))
