"""The expert nets' generated code, routine by routine on py65, with the nets and the inputs that strain it most."""

import dataclasses

import numpy as np
import pytest
from py65.devices.mpu6502 import MPU

from microgo64.build.errors import BuildError
from microgo64.build.experts import banks, layers, shipped_nets, stem
from microgo64.build.experts.heads import heads_routine
from microgo64.build.experts.machine_code import HIDDEN, PAGE, ROM, STREAM, TEMPORARIES
from microgo64.build.experts.sharing import share
from microgo64.reference.engine import experts
from microgo64.reference.engine.codes import THOROUGH_CODES
from microgo64.reference.engine.experts import TOP, ExpertNet, Shape
from microgo64.reference.engine.routes import EXPERTS

CELL = 100
WIDEST = Shape(32, 2, 30, 8, 4, True, "tz")
NARROW = Shape(4, 2, 30, 0, 0, False, "g")  # nearly every input in every channel, so nearly all sums are shared


def random_net(shape, seed=1, signs=(-1, 1)):
    chance = np.random.default_rng(seed)
    each = (shape.layers, EXPERTS, shape.channels)
    numbers = chance.integers(-6, 6, (experts.STEM_ROWS, shape.channels))
    chosen = chance.random((*each, 9 * shape.channels)).argsort(-1) < shape.terms
    taps = (chosen * chance.choice(signs, chosen.shape)).reshape(*each, 9, shape.channels)
    offsets = chance.integers(-TOP * (taps > 0).sum((3, 4)), TOP * (taps < 0).sum((3, 4)) + 1)
    heads = chance.integers(-100, 101, (EXPERTS, 2, shape.channels))
    bias = chance.integers(-experts.MAX_BIAS, experts.MAX_BIAS + 1, (EXPERTS, 2))
    return ExpertNet(shape, numbers, taps, chance.choice(experts.SLOPES, each), offsets, heads, bias)


def run(tables, routine, bytes_by_address):
    cpu = MPU(pc=ROM + len(tables))
    cpu.memory[ROM : cpu.pc + len(routine)] = tables + routine
    for address, value in bytes_by_address.items():
        cpu.memory[address] = int(value)
    cpu.x, end = CELL, cpu.pc + len(routine) - 1
    while cpu.pc != end:
        cpu.step()
    return cpu.memory


def planes(start, values, step=0):
    return {start + channel * PAGE + CELL + step: value for channel, value in enumerate(values)}


@pytest.mark.parametrize("signs", [(-1, 1), (1,), (-1,)])
@pytest.mark.parametrize("shape", [WIDEST, NARROW])
@pytest.mark.parametrize("layer", [0, 1])
def test_a_layer_is_exact_at_the_ends_of_its_range(shape, signs, layer):
    net, chance = random_net(shape, signs=signs), np.random.default_rng(2)
    taps, routine = net.taps[layer, 0], layers.expert_routine(net, layer, 0)
    source, target = (HIDDEN, STREAM) if layer else (STREAM, HIDDEN)
    extremes = [TOP * (taps[channel] == sign) for channel in range(3) for sign in (1, -1)]
    for inputs in *extremes, np.full(taps[0].shape, TOP), chance.integers(0, TOP + 1, taps[0].shape):
        before = chance.integers(0, TOP + 1, shape.channels)
        memory = planes(target, before)
        for step, values in zip(layers.STEPS, inputs, strict=True):
            memory |= planes(source, values, step)
        after = run(layers.tables(bool(layer)), routine, memory)
        ramp = ((taps * inputs).sum((1, 2)) + net.offsets[layer, 0]) * net.slopes[layer, 0] // 32
        assert [after[address] for address in planes(target, before)] == list((ramp + layer * before).clip(0, TOP))


@pytest.mark.parametrize("weights", [None, 1, -1, 43, -57])
def test_the_heads_multiply_exactly(weights):
    net = random_net(WIDEST)
    if weights:
        net = dataclasses.replace(net, heads=np.full_like(net.heads, weights))
    for stream in TOP * (net.heads[3, 0] > 0), np.full(32, TOP), np.arange(32) % (TOP + 1):
        after = run(b"", heads_routine(net, 3), planes(STREAM, stream))
        logits = np.frombuffer(bytes(after[address] for address in planes(HIDDEN, range(4))), "<i2")
        assert list(logits) == list(net.heads[3] @ stream + net.head_bias[3])


@pytest.mark.parametrize(("own", "near", "wanted"), [(7, 5, TOP), (-8, -6, 0), (4, -5, 4)])
def test_the_stem_spans_a_byte(own, near, wanted):
    numbers = np.where(np.arange(experts.STEM_ROWS) < THOROUGH_CODES, own, near)[:, None].repeat(32, 1)
    tables, routine = next(stem.stem_banks(dataclasses.replace(random_net(WIDEST), stem=numbers)))
    pointers = dict(zip(TEMPORARIES[1::2], [ROM // PAGE] * 8 + stem.OWN_PAGES[:-1], strict=False))
    assert run(tables, routine, pointers)[STREAM + CELL] == wanted


def test_a_sum_that_channels_share_with_either_sign_is_made_once():
    channels, shared = share([{1, -2, 3, 4}, {1, -2, 3, 5}, {-1, 2, -3, 6}], inputs=6, most=10)
    assert (channels, shared) == ([{7, 4}, {7, 5}, {-7, 6}], {7: {1, -2, 3}})


@pytest.mark.parametrize(
    ("change", "claim"),
    [
        (lambda net: {"taps": np.ones_like(net.taps)}, "sum spans a byte"),
        (lambda net: {"stem": 2 * net.stem}, "stem's sums span a byte"),
        (lambda net: {"slopes": net.slopes + 3}, "each slope has a table"),
        (lambda net: {"offsets": net.offsets + 241}, "offsets lie within"),
        (lambda net: {"heads": np.full_like(net.heads, 100)}, "heads' sums fit a word"),
        (lambda net: {"taps": net.taps[:1]}, "do not have its shape"),
    ],
)
def test_a_net_that_could_overflow_is_refused(change, claim):
    net = random_net(WIDEST)
    with pytest.raises(BuildError, match=claim):
        banks.pack({"large": dataclasses.replace(net, **change(net))})


def test_nets_that_outgrow_the_cartridge_are_refused(monkeypatch):
    monkeypatch.setattr(banks, "NET_BANKS", range(10, 12))
    with pytest.raises(BuildError, match="need 3 banks, and there are only 2"):
        banks.pack({"small": random_net(NARROW)})


@pytest.mark.parametrize("name", ["small", "large"])
def test_a_net_survives_its_file_and_always_gives_the_same_bytes(tmp_path, name):
    net, first, second = shipped_nets()[name], tmp_path / "first.npz", tmp_path / "second.npz"
    net.save(first)
    again = ExpertNet.load(first)
    again.save(second)
    assert first.read_bytes() == second.read_bytes()
    assert again.shape == net.shape
    assert all((getattr(again, array) == getattr(net, array)).all() for array in experts.STORED)
