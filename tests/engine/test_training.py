"""The trainer, on a few random games with made-up labels: it needs neither torch nor KataGo."""

import dataclasses

import numpy as np
import pytest

from microgo64.build.engine import packed_net
from microgo64.reference.engine.net import shipped
from tools.training import boards, train
from tools.training.export import integer_net, thawed
from tools.training.net import Shape
from tools.training.targets import SAMPLE, targets

RECIPE = train.Recipe(Shape(8, 2, pooled=2, terms=12, zoned=1), 120, 64, 0.03, 0.03, 0.7, (0, 1.5), (0, 2, 0))
CENTRE = 40


@pytest.fixture
def samples(need):
    """Positions in which the teacher wants the centre, and gives each point to the stone on it."""
    need("cc")
    rng, board = np.random.default_rng(1), boards.empty(64)
    for _ in range(10):
        board = boards.played(board, (rng.random((64, 82)) * boards.legal(board) * (np.arange(82) != CENTRE)).argmax(1))
    samples = np.zeros(64, SAMPLE)
    samples["board"], samples["tried"] = board, boards.NO_MOVE
    samples["policy"] = np.where(boards.legal(board), np.where(np.arange(82) == CENTRE, 0, -12), -100)
    samples["owner"] = np.array([0, 127, -127])[board["cells"][:, boards.CELLS]]
    return samples


def test_training_learns_the_owners_and_an_interruption_changes_nothing(samples, tmp_path, monkeypatch):
    np.save(shard := tmp_path / "shard.npy", samples)
    monkeypatch.setattr(train, "SAVE_EVERY", 40)
    whole = train.train(RECIPE, [shard], tmp_path / "whole.npz", 1)
    owners = whole.predict(boards.student_inputs(samples["board"].copy(), 1))[:, 1]
    assert (np.sign(owners) == np.sign(samples["owner"]))[samples["owner"] != 0].mean() > 0.95

    def stop(_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(train.click, "echo", stop)
        train.train(RECIPE, [shard], tmp_path / "parts.npz", 1)
    resumed = train.train(RECIPE, [shard], tmp_path / "parts.npz", 1)
    assert packed_net(integer_net(resumed)) == packed_net(integer_net(whole))


def test_a_checkpoint_of_another_shape_is_refused(samples, tmp_path):
    np.save(shard := tmp_path / "shard.npy", samples)
    train.train(dataclasses.replace(RECIPE, steps=1), [shard], tmp_path / "net.npz", 1)
    with pytest.raises(train.click.ClickException, match="another shape"):
        train.train(dataclasses.replace(RECIPE, shape=Shape(4, 2, 2, 12)), [shard], tmp_path / "net.npz", 1)


def test_a_position_in_which_a_tempting_move_loses_much_is_drawn_more_often(samples):
    samples["policy"][:2, boards.PASS] = -1
    samples["tried"][:2, :2], samples["value"][:2, 1] = (CENTRE, boards.PASS), (-0.1, -10)
    wanted, weights = targets(samples)
    assert weights[1] > 5 * weights[0]
    assert wanted["regret"][1, boards.PASS] > 7
    assert wanted["policy"][1, boards.PASS] < wanted["policy"][0, boards.PASS] / 3


@pytest.mark.parametrize("name", ["small", "large"])
def test_a_thawed_net_freezes_to_the_same_net_under_any_statistics(name):
    rng = np.random.default_rng(1)
    net = thawed(shipped(name), rng)
    net.renormalise(rng.uniform(1, 9, net.statistics.shape).astype("f4"))
    assert packed_net(integer_net(net)) == packed_net(shipped(name))
