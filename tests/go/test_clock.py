"""Under GTP the engine keeps to its time."""

import random

import pytest

from microgo64.gtp import opponent
from microgo64.gtp.clock import LONGEST_SECONDS, longest_move
from microgo64.gtp.commands import Engine
from microgo64.machine.game import PAL_CYCLES_A_SECOND, BinaryGame
from microgo64.reference.game import Game

OPENING = "play b C3 / play w G7 / play b C7 / play w G3 / play b E4 / play w F6 / play b B5"
QUICK, NORMAL, DEEP = (LONGEST_SECONDS["disk"][strength] for strength in ("quick", "normal", "deep"))


@pytest.fixture
def strengths(monkeypatch):
    """The strengths at which the engine is asked for its moves."""
    used = []
    monkeypatch.setattr(opponent, "choose_move", lambda game, strength, *_: used.append(strength))

    def run(commands, asked="deep"):
        used.clear()
        responses = list(Engine(Game, asked).serve(commands.split(" / ")))
        assert all(response[0] == "=" for response in responses), responses
        return used

    return run


def test_a_move_in_byo_yomi_takes_less_than_the_period(cli):
    commands = f"time_settings 0 2 1 / {OPENING} / time_left w 2 1 / genmove w / cputime"
    assert 0 < float(cli("gtp", input=commands.replace(" / ", "\n")).stdout.split()[-1]) < 2


@pytest.mark.parametrize(
    ("commands", "strength"),
    [
        ("name", "deep"),
        ("time_settings 0 1 0 / time_left b 0 0", "deep"),  # GTP's way to say that there is no limit
        ("time_settings 0 0 0", "deep"),
        ("time_settings 1 0 0 / kgs-time_settings none", "deep"),
        (f"time_settings 0 {DEEP} 1", "deep"),
        (f"time_settings 0 {DEEP} 2", "normal"),
        ("time_settings 0 0.1 1", "quick"),
        (f"time_settings {40 * NORMAL} 0 0", "normal"),
        (f"kgs-time_settings absolute {10 * NORMAL}", "quick"),
        (f"kgs-time_settings canadian 0 {25 * NORMAL} 25", "normal"),
        (f"kgs-time_settings byoyomi 0 {NORMAL} 3", "normal"),
        (f"kgs-time_settings byoyomi 9999 {NORMAL} 3 / time_left b {NORMAL} 3", "normal"),
        ("time_settings 9999 0 0 / time_left b 5 0", "quick"),
        ("time_settings 9999 0 0 / time_left w 5 0", "deep"),
        ("time_settings 9999 0 0 / time_left b 5 0 / clear_board", "deep"),
        (f"time_left b {NORMAL} 1", "normal"),
        (f"time_settings 0 {NORMAL} 1 / boardsize 13", "quick"),
        ("time_settings -5 -5 -5 / time_left b -1 -1", "quick"),
        ("time_settings 1e999 1e999 1e999", "quick"),
    ],
)
def test_the_strength_fits_the_time(strengths, commands, strength):
    assert strengths(f"{commands} / genmove b") == [strength]


@pytest.mark.parametrize("asked", ["gentle", "quick"])
def test_the_strength_is_never_above_the_one_asked_for(strengths, asked):
    assert strengths("time_settings 9999 0 0 / genmove b / time_left b 0 0 / genmove b", asked) == [asked] * 2


def test_the_clock_runs_without_time_left(strengths):
    period = 5 * NORMAL + 5 * QUICK
    used = strengths(f"time_settings 0 {period} 10" + " / genmove b" * 20)
    assert set(used) == {"quick", "normal"} and used[:10] == used[10:]
    assert sum(LONGEST_SECONDS["disk"][strength] for strength in used[:10]) <= period + 1e-9


@pytest.mark.parametrize("arguments", ["", "fischer 1 2", "absolute", "byoyomi 1 2", "canadian a b c", "none 1"])
def test_wrong_time_settings_are_refused(arguments):
    assert next(Engine(Game).serve([f"kgs-time_settings {arguments}"])).startswith("? syntax error")


@pytest.mark.parametrize("edition", LONGEST_SECONDS)
@pytest.mark.parametrize("size", [7, 9, 13])
def test_the_table_of_times_is_true_of_the_binary(fast_core, size, edition):
    game, chance = BinaryGame(size, edition=edition), random.Random(size)
    for _ in range(size**2 // 3):
        game.play(opponent.random_move(game, chance))
    for strength in LONGEST_SECONDS[edition]:
        game.choose_move(strength, 1)
        allowed = longest_move(strength, size, edition)
        assert allowed / 12 < game.cycles / PAL_CYCLES_A_SECOND < allowed, strength
