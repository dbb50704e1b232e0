"""Expert nets with random weights, spread over all that the format allows."""

import numpy as np

from microgo64.reference.engine import experts
from microgo64.reference.engine.codes import THOROUGH_CODES
from microgo64.reference.engine.routes import EXPERTS


def random_net(shape, seed, offset_spread=12):
    chance = np.random.default_rng(seed)
    each, inputs = (shape.layers, EXPERTS, shape.channels), 9 * shape.channels
    stem = chance.integers(-2, 3, (experts.STEM_ROWS, shape.channels))
    stem[:THOROUGH_CODES] += chance.integers(-2, 4, (THOROUGH_CODES, shape.channels))
    chosen = chance.random((*each, inputs)).argsort(-1) < shape.terms
    taps = (chosen * chance.choice([-1, 1], chosen.shape)).reshape(*each, 9, shape.channels)
    least, greatest = (sign * experts.TOP * (taps == -sign).sum((3, 4)) for sign in (-1, 1))
    offsets = (chance.integers(-offset_spread, 2 * offset_spread, each) - 3 * taps.sum((3, 4))).clip(least, greatest)
    heads = chance.integers(-40, 41, (EXPERTS, 2, shape.channels))
    bias = chance.integers(-experts.MAX_BIAS, experts.MAX_BIAS + 1, (EXPERTS, 2))
    return experts.ExpertNet(shape, stem, taps, chance.choice(experts.SLOPES, each), offsets, heads, bias)
