"""What the two ways of running a student share: its shape, its weights, and what it is asked to learn."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from microgo64.reference.engine import codes, experts, net, routes

from .native import Array


@dataclass(frozen=True)
class Shape:
    """With routes it is an expert net, for the EasyFlash; without, the disk's kind, which is a net with one expert."""

    channels: int
    layers: int
    terms: int  # non-zero weights of each output channel of each expert
    pooled: int  # hidden channels that take their maximum over each zone or chain
    zoned: int  # how many of those, the first, take it over each zone
    thorough: bool
    routes: str = ""

    @property
    def experts(self) -> int:
        return routes.EXPERTS if self.routes else 1

    @property
    def top(self) -> int:
        return experts.TOP if self.routes else net.TOP

    @property
    def halved(self) -> bool:
        """Whether each sum is halved before its ramp, to fit a byte."""
        return not self.routes

    @property
    def groups(self) -> int:
        return codes.THOROUGH_GROUPS if self.thorough else codes.GROUPS

    @property
    def stem_rows(self) -> int:
        return experts.STEM_ROWS if self.routes else codes.THOROUGH_CODES if self.thorough else codes.CODES

    def route(self, layer: int) -> str:
        return self.routes[layer % len(self.routes)] if self.routes else routes.TACTICS


class Weights(NamedTuple):
    """Numpy's arrays or torch's, laid out as in an ExpertNet. The same form holds their gradients."""

    stem: Any
    taps: Any  # [layer, expert, output channel, place * input channel]
    slopes: Any
    offsets: Any
    heads: Any
    head_bias: Any


class Mix(NamedTuple):
    """What the loss adds to the policy's cross-entropy."""

    regret: float = 0.1  # for each point that the student's moves lose on average
    owner: float = 3  # for the owners' mean cross-entropy
    lead: float = 0.08  # for Huber's loss of the owners' sum, over the number of points
    lead_limit: float = 5  # where that loss stops being square


class Lot(NamedTuple):
    """Positions of one size, to be seen in one of their eight views."""

    positions: Array  # of boards.POINT
    view: int = 0

    @property
    def size(self) -> int:
        return math.isqrt(self.positions.shape[1])


class Lesson(NamedTuple):
    """What a batch teaches."""

    gradients: Weights
    means: Any  # [layer, expert, place * input channel]: what each expert saw on average
    seen: Any  # [layer, expert]: whether it saw anything
    report: Array  # the means of KL, of the points that the best move loses, and of the owners' squared error


class Student(Protocol):
    def load(self, weights: Weights) -> None: ...

    def logits(self, lot: Lot) -> Array:
        """[position, point of the view, move or owner]"""

    def learn(self, lots: list[Lot], mix: Mix, seed: int) -> Lesson: ...
