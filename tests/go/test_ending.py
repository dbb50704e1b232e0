import pytest

from microgo64.reference.board import BLACK, Refusal
from microgo64.reference.rules import Rules, Status

TRIPLE_KO = """
    . X O . . . . . .
    X O . O . . . . .
    . X O . . . . . .
    . X O . . . . . .
    X . X O . . . . .
    . X O . . . . . .
    . X O . . . . . .
    X O . O . . . . .
    . X O . . . . . ."""
CYCLE = ("b C8", "w B5", "b C2", "w B8", "b C5", "w B2")


def statuses(game, *moves):
    found = []
    for move in moves:
        game.play_all(move)
        found.append(game.status)
    return found


@pytest.mark.parametrize(("rule_set", "passes"), [(Rules.MICROGO, 3), (Rules.JAPANESE, 2), (Rules.CHINESE, 2)])
def test_passes_in_a_row_end_the_game(rules, rule_set, passes):
    game = rules(5, rule_set)
    assert statuses(game, "pass", "A1", *["pass"] * passes) == [Status.PLAYING] * (passes + 1) + [Status.PASSES]
    game.undo()
    assert game.status is Status.PLAYING


def test_nothing_ends_a_free_game(rules):
    game = rules.from_diagram(TRIPLE_KO, Rules.FREE)
    assert set(statuses(game, *CYCLE * 3, *["pass"] * 5)) == {Status.PLAYING}


def test_triple_ko_ends_at_the_third_repetition(rules):
    game = rules.from_diagram(TRIPLE_KO)
    assert statuses(game, *CYCLE * 2) == [Status.PLAYING] * 11 + [Status.REPEATED]
    assert game.board == game.start
    game.undo()
    assert game.status is Status.PLAYING
    game.goto(0)
    game.goto(12)
    assert game.status is Status.REPEATED


def test_repetition_ignores_passes(rules):
    game = rules.from_diagram(TRIPLE_KO)
    back_and_forth = ("b C8", "w pass", "b pass", "w B8", "b pass", "w pass")
    assert statuses(game, *back_and_forth, *back_and_forth[:4]) == [Status.PLAYING] * 9 + [Status.REPEATED]


def test_repetition_needs_the_same_player_to_move(rules):
    game = rules.from_diagram(TRIPLE_KO)
    game.play_all("w pass", *CYCLE * 2)
    assert game.status is Status.PLAYING
    game.play_all(CYCLE[0])
    assert game.status is Status.REPEATED


def test_resignation_belongs_to_the_end_of_the_record(rules):
    game = rules(5)
    game.play_all("A1", "B2")
    game.resign(BLACK)
    assert (game.status, game.resigned) == (Status.RESIGNED, BLACK)
    game.undo()
    assert game.status is Status.PLAYING
    game.redo()
    assert game.status is Status.RESIGNED
    game.play_all("C3")
    assert (game.status, game.resigned) == (Status.PLAYING, 0)


def test_only_passes_can_be_disputed(rules, refused):
    assert refused(rules(5).resume) is Refusal.NO_MOVE


@pytest.mark.parametrize("rule_set", [Rules.MICROGO, Rules.JAPANESE, Rules.CHINESE])
@pytest.mark.parametrize("first", ["b", "w"])
def test_proving_stones_dead_costs_nothing(rules, at, rule_set, first):
    game = rules.from_diagram(
        """
        . . X O .
        O . X O .
        . . X O .
        . . X O .
        . . X O .""",
        rule_set,
    )
    agreed = game.count(at(game, "A4")).lead
    passes = ["w pass", "b pass"] * 2 if first == "b" else ["b pass", "w pass"] * 2
    game.play_all(*reversed(passes[: rule_set.passes_to_end]))
    game.resume()
    captures = ["A5", "B4", "A3"]
    while game.status is Status.PLAYING:
        game.play_all(captures.pop() if captures and game.turn == BLACK else "pass")
    assert not captures
    assert game.count().lead == agreed


def test_pass_stones_come_back_on_undo(rules):
    game = rules(5, Rules.JAPANESE)
    game.play_all("pass", "pass")
    game.resume()
    assert statuses(game, "b A1", "pass", "pass", "pass") == [Status.PLAYING] * 3 + [Status.PASSES]
    assert game.prisoners == (2, 1)
    game.goto(2)
    assert (game.prisoners, game.resumed, game.status) == ((0, 0), True, Status.PLAYING)
    game.undo()
    assert not game.resumed
    game.goto(6)
    assert game.prisoners == (2, 1)
