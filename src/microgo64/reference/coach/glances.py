"""The engine's glance, a few moves on from a game's position."""

from collections.abc import Iterable

from microgo64.reference.engine import position_of
from microgo64.reference.engine.editions import net_of
from microgo64.reference.engine.judgement import Judgement
from microgo64.reference.game import Game


def glance(
    game: Game, large: bool, view: int, edition: str, line: Iterable[int | None]
) -> tuple[int | None, Judgement]:
    """One look at the position after the moves of `line`, and the net's move there, with no book, noise or manners."""
    position = position_of(game)
    for move in line:
        position = position.after(position.nowhere if move is None else move)
    judgement = Judgement(position, net_of(edition, "large" if large else "small"), view)
    good = [point for point in judgement.playable if judgement.scores[point] >= 0]
    return max(good, key=judgement.scores.__getitem__, default=None), judgement
