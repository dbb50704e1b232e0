"""The searches against the reference rules and against plain minimax."""

import random
from functools import cache

import pytest

from microgo64.reference.game import Game
from microgo64.reference.prover import BLACK, PASS, WHITE, Position
from microgo64.reference.prover.capture import FOR_EVER, KO_THREATS, CaptureSearch
from microgo64.reference.prover.endgame import EndgameSearch
from microgo64.reference.prover.fence import Fence
from microgo64.reference.prover.position import bits, grid_of


def random_position(chance, size, moves):
    position = Position(grid_of(size), (0, 0))
    for _ in range(moves):
        position = chance.choice(list(position.options()))[1]
    return position


@pytest.mark.parametrize("size", [2, 3, 5, 9, 19])
def test_bitboards_follow_the_reference_rules(size):
    chance = random.Random(size)
    game, position = Game(size), Position(grid_of(size), (0, 0))
    points = dict(enumerate(bits(position.grid.all)))
    for _ in range(400):
        point = chance.choice([None, *(point for point in points if points[point] & position.empty)])
        following = position.play(points.get(point, PASS))
        assert (following is None) == (point is not None and game.refusal(point) is not None)
        if following:
            game.play(point)
            position = following
            assert position.stones == Position.from_diagram(str(position)).stones
            assert [sum(points[p] for p in game.board.stones(colour)) for colour in (1, 2)] == list(position.stones)
            assert (position.prisoners, position.ko) == (game.prisoners, points.get(game.ko, 0))


def minimax(start, targets, guards, escape, ko_master, depth):
    """The same game as CaptureSearch plays, with every move tried and nothing clever."""
    grid, attacker = start.grid, 1 - start.colour(targets)

    @cache
    def wins(stones, turn, ko, threats, quiet, depth):
        position = Position(grid, stones, turn, 0 if threats and turn == ko_master else ko)
        if targets & ~stones[1 - attacker] or guards & ~stones[attacker]:
            return bool(targets & ~stones[1 - attacker])
        fewest = min(position.liberties(target).bit_count() for target in bits(targets))
        attacking = turn == attacker
        quiet -= not attacking and fewest > 1
        if fewest > depth or fewest >= escape - (not attacking) or quiet < 0:
            return False
        results = (
            wins(after.stones, after.turn, after.ko, threats - bool(move & ko), quiet, depth - attacking)
            for move, after in position.options()
        )
        return any(results) if attacking else all(results)

    return wins(start.stones, start.turn, start.ko, KO_THREATS, escape - 1, depth)


def compare_with_minimax(seed, size, moves, depth):
    chance = random.Random(seed)
    position = random_position(chance, size, moves)
    defender = chance.randrange(2)
    own, other = (list(bits(position.stones[colour])) for colour in (defender, 1 - defender))
    if not own or not other:
        return []
    targets = chance.choice(own) | (chance.choice(own) if seed % 3 == 0 else 0)
    guards = chance.choice(other) if seed % 4 == 0 else 0
    escape, ko_master = chance.choice([3, 4, FOR_EVER]), chance.randrange(2)
    search = CaptureSearch(position, targets, guards, Fence(), escape, ko_master)
    results = []
    for _, following in chance.sample(options := list(position.options()), min(3, len(options))):
        if not targets & ~following.stones[defender] and not guards & ~following.stones[1 - defender]:
            results.append(minimax(following, targets, guards, escape, ko_master, depth))
            assert search.solve(following, depth)[0] == results[-1], f"seed {seed}\n{following}"
    return results


def test_zones_never_change_a_result():
    results = [result for seed in range(60) for result in compare_with_minimax(seed, 4, 13, 4)]
    assert min(results.count(True), results.count(False)) > 30


def test_a_result_holds_whatever_stands_outside_its_zone():
    changed = 0
    for seed in range(150):
        chance = random.Random(seed)
        position = random_position(chance, 6, 26)
        target = chance.choice(list(bits(position.stones[seed % 2])))
        won, _, zone = CaptureSearch(position, target, 0, Fence(), 4, BLACK).solve(position, 5)
        other = position
        for _ in range(6):
            options = [after for _, after in other.with_turn(chance.randrange(2)).options(~zone)]
            other = chance.choice([after for after in options if not (after.empty ^ position.empty) & zone])
        other = Position(other.grid, other.stones, position.turn)
        if not position.ko and zone & target:
            changed += other.stones != position.stones
            assert CaptureSearch(other, target, 0, Fence(), 4, BLACK).solve(other, 5)[0] == won, f"seed {seed}"
    assert changed > 100


@pytest.mark.parametrize("seed", range(4))
def test_endgame_search_equals_plain_minimax(seed):
    position = random_position(random.Random(seed), 3, 6)
    position = Position(position.grid, position.stones, position.turn)
    search = EndgameSearch(position, Fence(), captures=1)

    @cache
    def lead(stones, turn, ko, passed, captures):
        here, results = Position(position.grid, stones, turn, ko), []
        for move, after in here.options():
            taken = sum(after.prisoners) > 0
            if (move == PASS and passed and not ko) or (taken and not captures):
                results.append(search.count(*after.stones))
            else:
                results.append(lead(after.stones, after.turn, after.ko, move == PASS, captures - taken))
        return (min if turn == WHITE else max)(results)

    assert search.value(position) == lead(position.stones, position.turn, 0, False, 1)
