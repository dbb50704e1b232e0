"""The engine plays to the score, and on the EasyFlash it thinks twice about a close call."""

from dataclasses import replace

import pytest

from microgo64.build import DISK, EASYFLASH
from microgo64.machine.game import BinaryGame
from microgo64.reference import engine
from microgo64.reference.board import BLACK
from microgo64.reference.engine.choice import Strength, Task, choose
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules

pytestmark = pytest.mark.usefixtures("fast_core")


@pytest.fixture(scope="module")
def middle_games():
    game, found = Game(9, Rules.JAPANESE), []
    while game.number < 40:
        game.play(engine.choose_move(game, "quick", 3))
        if game.number > 10:
            found.append(game.copy())
    return found


def with_lead(game, points):
    """The same position, with a komi that adds so many points for the side to move."""
    changed = game.copy()
    changed.komi -= points if game.turn == BLACK else -points
    return changed


@pytest.mark.parametrize("edition", [DISK, EASYFLASH])
def test_ahead_it_plays_nearer_home_than_behind(middle_games, edition):
    binary, differences = BinaryGame(edition=edition), []
    for game in middle_games:
        moves = []
        for changed in with_lead(game, 70), with_lead(game, -70):
            binary.load(changed)
            thought = engine.think(changed, "quick", 1, edition=edition)
            assert binary.choose_move("quick", 1) == thought.move
            moves.append(thought.move)
        if moves[0] != moves[1]:
            owner_logits = thought.logits[81:]
            differences.append(owner_logits[moves[0]] - owner_logits[moves[1]])
    assert len(differences) >= 3 and min(differences) > 0


@pytest.mark.parametrize("strength", ["gentle", "step4"])
def test_the_learners_opponents_take_no_notice_of_the_score(middle_games, strength):
    for game in middle_games[::3]:
        assert len({engine.choose_move(with_lead(game, points), strength, 1) for points in (70, -70)}) == 1


def test_second_thoughts_change_some_moves_and_the_binary_has_them_too(middle_games):
    binary, changed = BinaryGame(edition=EASYFLASH), 0
    for game in middle_games:
        task = Task(engine.position_of(game), game.number, Strength.NORMAL, 1, False, EASYFLASH)
        move, judgement = choose(task)
        if move != max(judgement.playable, key=judgement.scores.__getitem__) and judgement.latest is not judgement:
            changed += 1
            binary.load(game)
            assert binary.choose_move("normal", 1) == engine.choose_move(game, "normal", 1, edition=EASYFLASH)
            on_disk = choose(replace(task, edition=DISK))[1]
            assert on_disk.latest is on_disk
    assert changed
