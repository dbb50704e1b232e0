"""From the teacher's labels to what the student is asked to predict."""

import numpy as np

from . import boards as go
from .native import Array

TARGET = np.dtype([("policy", "f4", 82), ("regret", "f4", 82), ("owner", "f4", 81), ("weight", "f4")])  # as in net.c
USUAL_STAKE = 0.7  # points lost by a move that the teacher likes e times less
MOST_REGRET = 25


def targets(samples: Array) -> Array:
    """The teacher's policy and owners, the points that each move loses, and how much the position matters.

    Only a few moves have been priced. They give the position's *stake*: the points lost for each unit of log
    probability below the teacher's best move. The stake prices the other moves, and weighs the position.
    """
    policy = samples["policy"].astype(np.float32)
    dislike = np.minimum(policy.max(1, keepdims=True) - policy, 12)
    tried, value = np.minimum(samples["tried"], go.PASS).astype(int), samples["value"].astype(np.float32)
    is_best = (tried == policy.argmax(1)[:, None]) & (samples["tried"] != go.NO_MOVE)
    priced = (samples["tried"] != go.NO_MOVE) & is_best.any(1, keepdims=True)
    lost = ((value * is_best).sum(1, keepdims=True) - value).clip(-1.5, MOST_REGRET) * priced
    priced_dislike = np.take_along_axis(dislike, tried, 1) * priced
    stake = ((lost.sum(1) + 2 * USUAL_STAKE) / (priced_dislike.sum(1) + 2)).clip(0.1, 5)

    regret = dislike * stake[:, None]
    rows, columns = np.nonzero(priced)
    regret[rows, tried[rows, columns]] = 0.3 * regret[rows, tried[rows, columns]] + 0.7 * lost[rows, columns]
    weight = np.sqrt(stake + 0.1)

    wanted = np.zeros(len(samples), TARGET)
    wanted["policy"] = np.where(policy < -90, -1, np.exp(policy))
    wanted["regret"], wanted["weight"] = np.minimum(regret, MOST_REGRET), weight / weight.mean()
    wanted["owner"] = samples["owner"] / np.float32(127)
    return wanted
