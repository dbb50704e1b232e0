import pytest

from microgo64.machine.game import PAL_CYCLES_A_SECOND, BinaryGame
from microgo64.reference.rules import Rules

FINISHED = """
    . . . X O . .
    . O . X O . .
    . . . X O X .
    X X X X O . X
    . . X O O . .
    . X X . O . .
    . . X O O . ."""
SEKI = """
    . X . O .
    X X X O O
    X X O O O
    X X O O O
    X X O O O"""


def test_territory_and_prisoners(rules, at):
    game = rules.from_diagram(FINISHED, Rules.JAPANESE)
    count = game.count(at(game, "B6 F5 G4"))
    assert (count.territory, count.extra, count.result) == ((14, 14), (1, 2), "W+7.5")
    assert not count.seki | count.fill | count.gaps


def test_area_counts_stones_and_the_handicap(rules, at):
    game = rules.from_diagram(FINISHED, Rules.CHINESE)
    game.handicap, game.komi = 2, -1.5
    count = game.count(at(game, "B6 F5 G4"))
    assert (count.territory, count.extra, count.result) == ((14, 14), (11, 9), "B+1.5")


def test_an_empty_board_is_a_draw(rules):
    assert rules(9).count().result == "0"


@pytest.mark.parametrize(("rule_set", "territory"), [(Rules.JAPANESE, (0, 0)), (Rules.CHINESE, (1, 1))])
def test_eyes_in_seki_count_only_by_area(rules, rule_set, territory):
    count = rules.from_diagram(SEKI, rule_set).count()
    assert (count.territory, len(count.seki)) == (territory, 24)


def test_a_seki_leaves_the_groups_around_it_their_territory(rules, at):
    game = rules.from_diagram("""
        . X . O . O X
        X X X O O O X
        O O O X X X X
        . . O X . . .
        . . O X . . .
        . . O X . . .
        . . O X . . .""")
    count = game.count()
    assert (count.territory, count.seki) == ((12, 8), at(game, "A7 B7 D7 E7 F7 A6 B6 C6 D6 E6 F6"))


def test_a_big_eye_that_is_worth_one_eye_is_still_seki(rules, at):
    game = rules.from_diagram("""
        . O . X . O .
        X X X X O O O
        O O O O X X X
        . . . O X . .
        . . . O X . .
        . . . O X . .
        . . . O X . .""")
    assert game.count(at(game, "B7")).territory == (8, 12)


def test_one_eyed_chains_that_can_connect_are_not_seki(rules):
    game = rules.from_diagram("""
        . X . X .
        X X O X X
        O O O O O
        X X O X X
        . X . X .""")
    assert game.count().territory == (4, 0)


def test_an_open_ko_is_not_territory(rules, at):
    diagram = """
        . . X . X O . .
        . . . X O O . .
        . . . X O . . .
        . . . X O . . .
        . . . X O . . .
        . . . X O . . .
        . . . X O . . .
        . . . X O . . ."""
    game = rules.from_diagram(diagram)
    assert (game.count().fill, game.count().territory) == (at(game, "D8"), (23, 22))
    assert rules.from_diagram(diagram, Rules.CHINESE).count().territory == (24, 22)


def test_a_false_eye_that_need_not_be_filled_yet_counts(rules):
    game = rules.from_diagram("""
        . . X . X X . O
        . . . X O O O O
        . . . X O . . .
        . . . X O . . .
        . . . X O . . .
        . . . X O . . .
        . . . X O . . .
        . . . X O . . .""")
    assert game.count().territory == (24, 18)


def test_an_open_border_is_shown(rules, at):
    game = rules.from_diagram("""
        . . . O . . .
        . . X O . . .
        . . X O . . .
        . . X O . . .
        . . X O . . .
        . . X O . . .
        . . X O . . .""")
    count = game.count()
    assert (count.gaps, count.territory) == (at(game, "C7"), (0, 21))


def test_a_region_marked_neutral_counts_for_nobody(rules, at):
    game = rules.from_diagram(FINISHED)
    count = game.count(dead=at(game, "B6 F5 G4"), neutral=at(game, "A7"))
    assert (count.territory, count.extra) == ((5, 14), (1, 2))


def test_toggling_twice_restores_the_count(at):
    game = BinaryGame.from_diagram(FINISHED)
    before = game.count(at(game, "F5 G4"))
    assert game.toggle(8).territory == (14, 14)
    assert game.toggle(0).territory == (5, 14)
    assert game.toggle(16).territory == (14, 14)
    assert game.toggle(8) == before


def test_a_group_is_the_stones_linked_by_their_own_liberties(rules, at):
    game = rules.from_diagram("""
        O . . . . X O
        . . O . . X O
        . . . . . X O
        . . . . O X O
        X X X X X X O
        . . . . O O O
        . . O . . . .""")
    assert game.group(0) == at(game, "A7 C6")


def test_walled_in_stones_are_proposed_dead(rules, at):
    game = rules.from_diagram("""
        . . . X O . . . .
        . O . X O . . . .
        . . . X O . . X .
        . . . X O . . X .
        . . . X O . . . .
        . . . X O O O O O
        X X X X X X X X O
        . . . . . . . X O
        . . . . . . . X O""")
    assert game.propose_dead() == at(game, "B8 H7 H6")


@pytest.mark.parametrize(
    "diagram",
    [
        SEKI,
        ". . . . .  . X . O .  . . . . .  . O . X .  . . . . .",
        """
        . O . O X . .
        O O O O X . .
        X X X X X . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .""",
        """
        . . . O . . .
        . . X O . . .
        . . X O . . .
        . . X O . . .
        . . X O . . .
        . . X O . . .
        . . X O . . .""",
    ],
    ids=["seki", "opening", "two eyes", "open border"],
)
def test_living_stones_are_not_proposed_dead(rules, diagram):
    assert rules.from_diagram(diagram).propose_dead() == set()


@pytest.mark.parametrize(("size", "seconds"), [(9, 0.25), (19, 1)])
def test_a_recount_is_quick(size, seconds):
    side = "." * (size // 2 - 1)
    game = BinaryGame.from_diagram(f"O{side[1:]}X.O{side}" + f"{side}X.O{side}" * (size - 1))
    game.count()
    assert game.toggle(0).extra == (1, 0)
    assert game.cycles < seconds * PAL_CYCLES_A_SECOND
