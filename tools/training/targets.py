"""The teacher's labels, and from them what the student is asked to predict."""

import numpy as np

from . import boards as go
from .native import Array

TRIES = 5
SAMPLE = np.dtype(
    [
        ("board", go.BOARD),
        ("policy", "f2", 82),  # log probabilities
        ("owner", "i1", 81),  # for the side to move, in 127ths
        ("lead", "f2"),  # near 0, except after a move that was only priced
        ("tried", "u1", TRIES),  # the moves that were priced, then NO_MOVE
        ("value", "f2", TRIES),  # the lead that each leaves
    ]
)
TARGET = np.dtype([("policy", "f4", 82), ("regret", "f4", 82), ("owner", "f4", 81)])  # as in net.c
USUAL_STAKE = 0.7  # points lost by a move that the teacher likes e times less
MOST_REGRET = 25
LEAST_WEIGHT = 0.2  # finished games have nothing at stake, but their owners and passes must be learnt
ASIDE_WEIGHT = 0.35  # of a position after a move that was only priced
LOPSIDED = 10  # with such a lead the teacher no longer plays for points
SHARPEN = 0.2  # for each point that a move loses, so much comes off its log probability


def targets(samples: Array) -> tuple[Array, Array]:
    """The teacher's policy and owners with the points that each move loses; and how often to draw each position.

    Only a few moves have been priced. They give the position's *stake*: the points lost for each unit of log
    probability below the teacher's best move. The stake prices the other moves, and weighs the position. After a
    priced move nothing is priced, and the stake is greater the more that move lost.
    """
    policy = samples["policy"].astype(np.float32)
    dislike = np.minimum(policy.max(1, keepdims=True) - policy, 12)
    tried, value = np.minimum(samples["tried"], go.PASS).astype(int), samples["value"].astype(np.float32)
    is_best = (tried == policy.argmax(1)[:, None]) & (samples["tried"] != go.NO_MOVE)
    priced = (samples["tried"] != go.NO_MOVE) & is_best.any(1, keepdims=True)
    lost = ((value * is_best).sum(1, keepdims=True) - value).clip(-1.5, MOST_REGRET) * priced
    priced_dislike = np.take_along_axis(dislike, tried, 1) * priced
    stake = ((lost.sum(1) + 2 * USUAL_STAKE) / (priced_dislike.sum(1) + 2)).clip(0.1, 5)
    aside = samples["tried"][:, 0] == go.NO_MOVE
    stake += aside * samples["lead"].clip(0, LOPSIDED) / 4

    regret = dislike * stake[:, None]
    rows, columns = np.nonzero(priced)
    regret[rows, tried[rows, columns]] = 0.3 * regret[rows, tried[rows, columns]] + 0.7 * lost[rows, columns]
    liking = np.exp(policy - SHARPEN * regret)

    wanted = np.zeros(len(samples), TARGET)
    wanted["policy"] = np.where(policy < -90, -1, liking / liking.sum(1, keepdims=True))
    wanted["regret"] = np.minimum(regret, MOST_REGRET)
    wanted["owner"] = samples["owner"] / np.float32(127)
    return wanted, (stake + LEAST_WEIGHT) * np.where(aside, ASIDE_WEIGHT, 1) * (np.abs(samples["lead"]) < LOPSIDED)
