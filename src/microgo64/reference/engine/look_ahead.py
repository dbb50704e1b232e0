"""The search of `deep`: best first, along the lines that the net expects.

Each of the best few moves starts a *line*, whose merit is at first the move's score. A *look* plays a line out, adds
to its merit what the net thinks has been gained since the root, and adds the net's next move to the line. One look's
opinion is several points out, so it counts for little by itself: a line that keeps looking bad sinks. The looks go to
the two best lines, which lets a third in when one of them sinks, and stop once one is clearly ahead.

`normal` has no time for another look by the large net. In a close call, the small net looks at its two best moves.
"""

from dataclasses import dataclass
from functools import reduce

from .board import Position
from .editions import AnyNet
from .judgement import SCORE_UNIT, Judgement

CANDIDATES, LOOKS = 4, 5  # a sixth look would take a move in a hard fight past 45 s
CLEAR_LEAD = 5 * SCORE_UNIT // 2
CLOSE_CALL = SCORE_UNIT
LIKELY = 20  # an owner from which a point counts in full; more would reward making sure points surer
VIEW_STEP = 5  # each move of a line is seen in another view, so that the net's errors differ


@dataclass
class Line:
    moves: list[int]
    merit: int


def worth(judgement: Judgement) -> int:
    """Of a position to the side to move, in a score's units: a point is about a fifth of a factor of e."""
    return 3 * sum(max(-LIKELY, min(owner, LIKELY)) for owner in judgement.owners) >> 3


def look_ahead(root: Judgement, view: int, scores: dict[int, int]) -> int:
    """Which move to play of those in `scores`, which has the best first."""
    lines = [Line([point], score) for point, score in scores.items()][:CANDIDATES]
    for _ in range(LOOKS if len(lines) > 1 else 0):
        leader, rival = sorted(lines, key=lambda line: -line.merit)[:2]
        if leader.merit - rival.merit >= CLEAR_LEAD:
            break
        _follow(rival if len(rival.moves) < len(leader.moves) else leader, root, root.net, view)
    return max(lines, key=lambda line: line.merit).moves[0]


def second_thoughts(root: Judgement, small: AnyNet, view: int, scores: dict[int, int]) -> int:
    """Which move to play of the first two in `scores`."""
    lines = [Line([point], score) for point, score in scores.items()][:2]
    if len(lines) == 2 and lines[0].merit - lines[1].merit < CLOSE_CALL:
        for line in lines:
            _follow(line, root, small, view)
    return max(lines, key=lambda line: line.merit).moves[0]


def _follow(line: Line, root: Judgement, net: AnyNet, view: int) -> None:
    position = reduce(Position.after, line.moves, root.position)
    judgement = root.latest = Judgement(position, net, (view + VIEW_STEP * len(line.moves)) % 8)
    line.merit += (worth(judgement) if position.turn == root.position.turn else -worth(judgement)) - worth(root)
    good = [point for point in judgement.playable if judgement.scores[point] >= 0]
    line.moves.append(max(good, key=judgement.scores.__getitem__, default=position.nowhere))
