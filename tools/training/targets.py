"""The teacher's labels, and from them what the student is asked to predict."""

import math

import numpy as np

from . import boards
from .boards import ILLEGAL, POLICY_UNIT, REGRET_UNIT, Boards
from .native import Array

TRIES = 5
BARRED = -90  # a log probability below this marks an illegal move
USUAL_STAKE = 0.7  # points lost by a move that the teacher likes e times less
MOST_REGRET = 25
LEAST_WEIGHT = 0.2  # finished games have nothing at stake, but their owners and passes must be learnt
ASIDE_WEIGHT = 0.35  # of a position after a move that was only priced
LOPSIDED = 10  # with such a lead the teacher no longer plays for points
SHARPEN = 0.2  # for each point that a move loses, so much comes off its log probability


def label_form(go: Boards) -> np.dtype:
    return np.dtype(
        [
            ("board", go.form),
            ("policy", "f2", go.points + 1),  # log probabilities
            ("owner", "i1", go.points),  # for the side to move, in OWNER_UNITs
            ("lead", "f2"),  # near 0, except after a move that was only priced
            ("tried", "u1", TRIES),  # the moves that were priced, then no_move
            ("value", "f2", TRIES),  # the lead that each leaves
        ]
    )


def examples(labels: Array) -> tuple[Array, Array]:
    """Positions of POINTs with their features and targets; and how often to draw each.

    Only a few moves have been priced. They give the position's *stake*: the points lost for each unit of log
    probability below the teacher's best move. The stake prices the other moves, and weighs the position. After a
    priced move nothing is priced, and the stake is greater the more that move lost.
    """
    go, labels = boards.of_size(math.isqrt(labels["owner"].shape[1])), labels[np.abs(labels["lead"]) < LOPSIDED]
    policy = labels["policy"].astype(np.float32)
    dislike = np.minimum(policy.max(1, keepdims=True) - policy, 12)
    tried, value = np.minimum(labels["tried"], go.passing).astype(int), labels["value"].astype(np.float32)
    is_best = (tried == policy.argmax(1)[:, None]) & (labels["tried"] != go.no_move)
    priced = (labels["tried"] != go.no_move) & is_best.any(1, keepdims=True)
    lost = ((value * is_best).sum(1, keepdims=True) - value).clip(-1.5, MOST_REGRET) * priced
    priced_dislike = np.take_along_axis(dislike, tried, 1) * priced
    stake = ((lost.sum(1) + 2 * USUAL_STAKE) / (priced_dislike.sum(1) + 2)).clip(0.1, 5)
    aside = labels["tried"][:, 0] == go.no_move
    stake += aside * labels["lead"].clip(0) / 4

    regret = dislike * stake[:, None]
    rows, columns = np.nonzero(priced)
    regret[rows, tried[rows, columns]] = 0.3 * regret[rows, tried[rows, columns]] + 0.7 * lost[rows, columns]
    liking = np.exp(policy - SHARPEN * regret)

    positions = go.described(labels["board"])
    positions["policy"] = np.where(policy < BARRED, ILLEGAL, np.rint(POLICY_UNIT * liking / liking.sum(1)[:, None]))
    positions["regret"] = np.rint(REGRET_UNIT * (regret - regret.min(1, keepdims=True)).clip(max=MOST_REGRET))
    positions["owner"][:, :-1] = labels["owner"]
    return positions, (stake + LEAST_WEIGHT) * np.where(aside, ASIDE_WEIGHT, 1)
