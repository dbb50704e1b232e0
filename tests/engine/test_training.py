"""The trainer, on random games with made-up labels. Only one test needs KataGo."""

import dataclasses
import os
import random
import subprocess
import sys
from pathlib import Path

import click
import numpy as np
import pytest

from microgo64.gtp.opponent import random_move
from microgo64.reference import engine
from microgo64.reference.engine.features import features
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules
from tools.training import boards
from tools.training.export import integer_net, read_net, weights_of, write_net
from tools.training.label import liking
from tools.training.native_student import NativeStudent
from tools.training.recipes import RECIPES, Recipe
from tools.training.shards import Pool, save_whole
from tools.training.student import Lot, Mix, Shape, Weights
from tools.training.targets import examples, label_form

CONTENT = Path(engine.__file__).parents[2] / "content" / "engine"
TINY = Recipe(Shape(8, 2, 12, 2, 1, True, "tz"), 90, 1, 0.03, 0.03, 1, Mix())


@pytest.fixture(autouse=True)
def compiler(need):
    need("cc")


@pytest.fixture
def torch():
    return __import__("torch") if os.environ.get("CI") else pytest.importorskip("torch")


def made_up_labels(size, count=64):
    """Positions in which the teacher wants the centre, and gives each point to the stone on it."""
    go, rng = boards.of_size(size), np.random.default_rng(size)
    board, centre = go.empty(count), np.arange(go.points + 1) == go.points // 2
    for _ in range(go.points // 8 * 2):
        board = go.played(board, (rng.random((count, go.points + 1)) * go.legal(board) * ~centre).argmax(1))
    labels = np.zeros(count, label_form(go))
    labels["board"], labels["tried"] = board, go.no_move
    labels["policy"] = np.where(go.legal(board), np.where(centre, 0, -12), -100)
    labels["owner"] = np.array([0, 127, -127])[board["cells"][:, go.cells]]
    return labels


def student_of(net, kind=NativeStudent):
    shape, weights = weights_of(net)
    student = kind(shape)
    student.load(weights)
    return student


@pytest.fixture
def pool(tmp_path):
    for size in 5, 9:
        save_whole(tmp_path / "labels" / f"{size}.npy", made_up_labels(size))
    return Pool(tmp_path / "labels")


@pytest.mark.parametrize("file", RECIPES)
def test_the_trainer_sees_the_same_features_and_computes_the_same_integers(file):
    """test_agreement.py holds the binary to the same reference, with the same nets."""
    net = read_net(CONTENT / file)
    student = student_of(net)
    assert student.shape == RECIPES[file].shape
    for size in 5, 9, 13:
        go, game, chance = boards.of_size(size), Game(size, Rules.JAPANESE), random.Random(size)
        board = go.empty(1)
        for number in range(go.points * 3 // 4):
            game.play(move := random_move(game, chance))
            board = go.played(board, np.array([go.passing if move is None else move]))
            if number % (2 * size) == size:
                position, described = engine.position_of(game), go.described(board)
                assert described["codes"][0, :-1].tolist() == features(position, True).codes
                assert (net.run(features(position, net.thorough)) == student.logits(Lot(described))[0].T).all()


@pytest.mark.parametrize("file", ["easyflash_large.npz", "large.json"])
def test_the_gradients_in_bytes_are_those_that_torch_finds(torch, file):
    from tools.training.torch_student import TorchStudent

    net, lots = read_net(CONTENT / file), [Lot(examples(made_up_labels(size, 6))[0], size - 2) for size in (5, 9)]
    native, plain = student_of(net), student_of(net, TorchStudent)
    assert (native.logits(lots[1]) == plain.logits(lots[1])).all()
    ours, theirs = (student.learn(lots, Mix(), 1) for student in (native, plain))
    assert ours.report == pytest.approx(theirs.report, rel=1e-3)
    for name, found, wanted in zip(Weights._fields, ours.gradients, theirs.gradients, strict=True):
        assert np.linalg.norm(found - wanted.cpu().numpy()) < 0.1 * float(wanted.norm()), name


@pytest.mark.parametrize("routes", ["", "tz"])
def test_training_learns_the_owners_and_an_interruption_changes_nothing(torch, pool, tmp_path, monkeypatch, routes):
    from tools.training import train

    recipe = dataclasses.replace(TINY, shape=dataclasses.replace(TINY.shape, routes=routes))
    monkeypatch.setattr(train, "SAVE_EVERY", 30)
    write_net(whole := train.train(recipe, pool, tmp_path / "whole.npz", 1), tmp_path / "whole")
    positions = examples(made_up_labels(9))[0]
    owners, wanted = student_of(whole).logits(Lot(positions))[:, :, 1], positions["owner"][:, :-1]
    assert (np.sign(owners) == np.sign(wanted))[wanted != 0].mean() > 0.95

    def stop(_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(click, "echo", stop)
        train.train(recipe, pool, tmp_path / "parts.npz", 1)
    write_net(train.train(recipe, pool, tmp_path / "parts.npz", 1), tmp_path / "resumed")
    assert (tmp_path / "resumed").read_bytes() == (tmp_path / "whole").read_bytes()

    other = dataclasses.replace(recipe, shape=Shape(4, 2, 12, 2, 0, True))
    with pytest.raises(click.ClickException, match="another shape"):
        train.train(other, pool, tmp_path / "parts.npz", 1)


@pytest.mark.parametrize("file", RECIPES)
def test_a_thawed_net_is_the_same_net_once_it_knows_its_mean_inputs(torch, pool, tmp_path, file):
    from tools.training.train import train

    shape, weights = weights_of(read_net(CONTENT / file))
    again = train(dataclasses.replace(RECIPES[file], steps=1, lots=1), pool, tmp_path / "net.npz", 1, weights)
    assert all((new == old).all() for new, old in zip(weights_of(again)[1], weights, strict=True))
    assert type(again) is type(integer_net(shape, weights))


def test_a_position_in_which_a_tempting_move_loses_much_is_drawn_more_often():
    labels, centre, passing = made_up_labels(9, 2), 40, 81
    labels["policy"][:, passing] = -1
    labels["tried"][:, :2], labels["value"][:, 1] = (centre, passing), (-0.1, -10)
    positions, weights = examples(labels)
    assert weights[1] > 5 * weights[0]
    assert positions["regret"][1, passing] > 7 * boards.REGRET_UNIT
    assert positions["policy"][1, passing] < positions["policy"][0, passing] / 3


def test_the_teachers_convolution_in_bytes_is_near_the_one_in_floats(torch):
    from tools.training.katago_net import Convolution, Norm

    torch.manual_seed(1)
    convolution = Convolution(Norm(torch.rand(32), torch.randn(32)), torch.randn(3, 3, 32, 64))
    x, onto = torch.randn(5, 49, 32), torch.randn(5, 49, 64)
    exact = convolution.in_floats(x, onto.clone())
    assert (convolution.in_bytes(x, onto) - exact).norm() < 0.02 * exact.norm()


def test_the_teacher_labels_whole_games_and_mostly_likes_the_students_moves(torch):
    from tools.katago import KataGo
    from tools.training.__main__ import TEACHERS
    from tools.training.jobs import PLAYER
    from tools.training.label import play_games
    from tools.training.teacher import Teacher

    if "MICROGO64_KATAGO" not in os.environ:
        pytest.skip("MICROGO64_KATAGO names no conda environment with KataGo")
    teacher = Teacher(KataGo(Path(os.environ["MICROGO64_KATAGO"])).net(TEACHERS["b6"]))
    go, student = boards.of_size(9), student_of(read_net(CONTENT / PLAYER))
    labels = play_games(go, teacher, student, 4, np.random.default_rng(1))
    assert len(labels) > 300
    assert (liking(student, go, labels["board"].copy()).argmax(1) == labels["policy"].argmax(1)).mean() > 0.4


def test_the_command_trains_a_named_net_on_the_labels_that_are_there(torch, pool, tmp_path):
    arguments = ["small", "--further", "--effort", "0.004", "--jobs", "1", "--data", tmp_path, "--out", tmp_path]
    subprocess.run([sys.executable, "-m", "tools.training", *arguments], cwd=CONTENT.parents[3], check=True)
    new, old = read_net(tmp_path / "small.json"), read_net(CONTENT / "small.json")
    assert (new.taps == old.taps).mean() > 0.9 and new.to_json() != old.to_json()
