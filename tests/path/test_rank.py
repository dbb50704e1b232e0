"""The estimate of a rank: the binary against the reference, and the reference against players of known strength."""

import random
from statistics import mean

import pytest

from microgo64.build import EDITIONS
from microgo64.content.script import vertex
from microgo64.machine.game import BinaryGame
from microgo64.reference import rank
from microgo64.reference.board import BLACK, WHITE
from microgo64.reference.engine import OPPONENTS
from microgo64.reference.rank import Rating


def rating_of(machine):
    return Rating(
        machine.peek_word("rank_skill"),
        machine.peek("rank_evidence"),
        machine.peek_word("rank_games"),
        machine.peek_word("rank_problems"),
        list(machine.read("rank_history", machine.peek("history_count"))),
        machine.peek("history_halvings"),
        machine.peek("history_since"),
        {subject: form for subject, form in enumerate(machine.read("subject_forms", 12)) if form},
    )


@pytest.mark.parametrize("edition", EDITIONS)
def test_games_are_rated_as_by_the_reference(new_machine, edition):
    machine, expected, chance = new_machine(edition=edition), Rating(), random.Random(1)
    machine.type("4")
    machine.call("fetch_referee")
    skills = set()
    for number in range(900):
        strength, size, handicap = (
            chance.randrange(len(OPPONENTS)),
            chance.randint(5, 13),
            chance.choice([0, 0, 2, 5, 9]),
        )
        komi = chance.choice([0, 1, 13, chance.randint(-198, 198)])
        black, won = chance.random() < 0.5, chance.random() < (0.95, 0.05, 0.5)[number // 100 % 3]
        for name, value in ("strength", strength), ("go_size", size), ("go_handicap", handicap):
            machine.poke(name, value)
        machine.poke("human_colour", BLACK if black else WHITE)
        machine.poke_word("go_komi", komi & 0xFFFF)
        machine.call("rate_game", carry=won)
        expected.game(rank.anchors(edition)[OPPONENTS[strength]], size, handicap, komi / 2, black, won)
        assert rating_of(machine) == expected, number
        skills.add(expected.skill)
    assert {0, rank.BEST_SKILL} <= skills and expected.halvings == rank.MOST_HALVINGS


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_ladder_climbs(edition):
    anchors = rank.anchors(edition)
    ladder = [anchors[name] for name in (*(f"step{n}" for n in range(1, 9)), "quick", "step9", "normal", "deep")]
    assert ladder == sorted(ladder)


@pytest.mark.parametrize("kyu", [25, 15, 6])
def test_thirty_games_find_a_player_who_wins_as_the_model_says(kyu):
    chance, anchors, found = random.Random(kyu), rank.anchors("easyflash").values(), []
    for _ in range(50):
        rating = Rating()
        for _ in range(30):
            opponent = min(anchors, key=lambda anchor: abs(anchor - (rating.skill >> 5)))
            lead = rank.WEAKEST_KYU - kyu - opponent / 8
            rating.game(opponent, 9, 0, 6.5, True, chance.random() < 1 / (1 + 10 ** (-lead * rank.ELO_A_RANK / 400)))
        found.append(rating.kyu)
    assert abs(mean(found) - kyu) < 1.5


def test_a_win_with_a_handicap_is_worth_less():
    def after(size, handicap, black=True):
        rating = Rating(skill=10 * 256)
        rating.game(80, size, handicap, 0.5 if handicap else 6.5, black, won=True)
        return rating.skill

    assert after(9, 4) < after(13, 4) < after(9, 0) < after(9, 4, black=False)


@pytest.mark.parametrize(
    ("keys", "games"),
    [
        ("4{E5}{RETURN}XY", 1),
        ("4{E5}{RETURN}XYUXY", 1),
        ("4{E5}{RETURN}L{DOWN*3}{RIGHT}LXY", 0),
        ("4{E5}{RETURN}L{DOWN}{RIGHT}{LEFT}LXY", 0),
        ("CC4{E5}{RETURN}XY", 0),
        ("L{UP*4}{RIGHT}L4{E5}{RETURN}XY", 0),
    ],
    ids=["resigned", "ended twice", "another strength", "other contestants", "two people", "capture go"],
)
def test_which_games_count(machine, keys, games):
    machine.poke("strength", OPPONENTS.index("quick"))
    machine.type(keys)
    assert "Game over" in machine.text()
    assert rating_of(machine).games == games


@pytest.mark.parametrize(
    ("size", "level", "stones"), [(5, 0, "B2 B4 C3 D2 D4"), (5, 3, "B2 D4"), (6, 1, "B2 B5 E2 E5"), (7, 3, "C3 E5")]
)
def test_capture_go_on_a_small_board_has_a_handicap_of_stones(machine, size, level, stones):
    machine.poke("preferred_size", size)
    machine.poke("preferred_goal", 1)
    machine.type(str(level))
    game = BinaryGame.attach(machine)
    assert sorted(vertex(divmod(point, size), size) for point in game.start.stones(BLACK)) == stones.split()
