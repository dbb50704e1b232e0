"""The teacher: one of KataGo's nets, with no search, judging boards of any size under Japanese rules."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from .boards import Boards
from .device import DEVICE, array, tensor
from .katago_net import KataGoNet
from .native import Array

BATCH = 32 if DEVICE.type == "cpu" else 4096  # on a processor, small enough for the activations to stay in the cache
# Places among KataGo's inputs: the planes of laddered stones; and of the numbers for the whole board.
LADDERED = slice(14, 16)
PASSES, KOMI, TERRITORY_RULES, PASS_ENDS, NUMBERS = slice(5), 5, slice(9, 11), 14, 19


class Opinion(NamedTuple):
    """The teacher's view of some boards, for the side to move."""

    policy: Array  # log probabilities; below targets.BARRED where illegal
    owner: Array  # from -1 to 1 for each point
    lead: Array  # in points, komi included
    ladders: Array  # the laddered stones now and a move ago: an input for the next position

    def of(self, rows: Array) -> "Opinion":
        return Opinion(*(column[rows] for column in self))


class Teacher:
    def __init__(self, model: Path) -> None:
        self.net = KataGoNet(model)

    @torch.no_grad()
    def __call__(self, go: Boards, boards: Array, komi: Array, earlier_ladders: Array) -> Opinion:
        """`komi` is for the side to move, and includes a point for each stone that the other has played in excess."""
        planes, overall = go.teacher_inputs(boards, earlier_ladders), np.zeros((len(boards), NUMBERS), np.float32)
        overall[:, PASSES] = boards["recent"] == go.passing
        overall[:, KOMI], overall[:, TERRITORY_RULES], overall[:, PASS_ENDS] = komi / 20, 1, overall[:, 0]
        parts = map(self.net, tensor(planes).split(BATCH), tensor(overall).split(BATCH))
        logits, owner, lead = (torch.cat(column) for column in zip(*parts, strict=True))
        policy = logits.masked_fill(~tensor(go.legal(boards)), -200).log_softmax(1)
        return Opinion(array(policy), array(owner), array(lead), planes[:, :, LADDERED].transpose(0, 2, 1).copy())
