import random

from microgo64 import exchange, opponent
from microgo64.machine.game import PAL_CYCLES_A_SECOND, BinaryGame
from microgo64.reference.board import BLACK, WHITE, Refusal, vertex
from microgo64.reference.game import Game, Move
from microgo64.reference.rules import MAX_MOVES, Rules, Status
from microgo64.sgf import read_sgf, write_sgf


def written(game):
    return " ".join("bw"[move.colour - 1] + vertex(move.point, game.size) for move in game.record)


def four_moves(rules):
    game = rules(5)
    game.play_all("A1", "B2", "C3", "D4")
    game.goto(1)
    return game


def test_undo_keeps_the_moves_for_redo_until_a_new_one_is_played(rules, refused):
    game = four_moves(rules)
    assert (game.number, game.length, game.turn) == (1, 4, WHITE)
    game.redo()
    game.play_all("E5")
    assert written(game) == "bA1 wB2 bE5"
    assert refused(game.redo) is Refusal.NO_MOVE
    game.goto(0)
    assert refused(game.undo) is Refusal.NO_MOVE


def test_corrections_keep_the_later_moves(rules, refused):
    game = four_moves(rules)
    game.replace(0)
    assert written(game) == "bA1 wA5 bC3 wD4"
    game.insert(None, WHITE)
    assert written(game) == "bA1 wA5 wpass bC3 wD4"
    game.delete()
    assert (written(game), game.turn) == ("bA1 wA5 wpass wD4", WHITE)
    game.cut()
    assert written(game) == "bA1 wA5 wpass"
    assert refused(game.delete) is Refusal.NO_MOVE
    game.replace(1, BLACK)
    assert written(game) == "bA1 wA5 wpass bB5"


def test_replay_stops_at_a_move_that_has_become_impossible(rules, refused):
    game = four_moves(rules)
    game.replace(8)
    assert refused(game.goto, 1000) is Refusal.OCCUPIED
    assert (game.number, game.length, game.turn) == (3, 4, WHITE)


def test_a_correction_changes_what_later_moves_capture(rules):
    game = rules(5)
    game.play_all("b A1", "w A2", "b E5", "w B1")
    game.goto(1)
    game.replace(12)
    game.goto(4)
    assert game.prisoners == (0, 0)
    game.goto(0)
    assert not any(game.board.cells)


def test_setting_up_later_makes_a_new_start(rules):
    game = four_moves(rules)
    game.setup(WHITE, 0)
    assert (game.length, game.start.stones(BLACK), game.start.stones(WHITE)) == (0, {20}, {0})


def test_setting_up_at_the_start_keeps_the_record(rules):
    game = four_moves(rules)
    game.goto(0)
    game.setup(WHITE, 0)
    game.goto(4)
    assert len(game.board.stones(WHITE)) == 3


def test_the_record_holds_600_moves(rules, refused, fast_core):
    game = rules(2, Rules.FREE)
    for _ in range(MAX_MOVES - 1):
        game.play(None)
    game.play(0)
    assert game.status is Status.FULL
    assert refused(game.play, None) is refused(game.play, 1) is Refusal.RECORD_FULL
    game.goto(0)
    assert refused(game.insert, 1) is Refusal.RECORD_FULL
    game.delete()
    game.insert(1, BLACK)
    assert (game.length, game.record[0], game.record[-1]) == (MAX_MOVES, Move(BLACK, 1), Move(WHITE, 0))


def test_steps_and_jumps_in_a_long_game_are_quick():
    reference, chance = Game(19), random.Random(1)
    for _ in range(300):
        reference.play(opponent.random_move(reference, chance))
    game = BinaryGame()
    game.load(reference)
    for number, seconds in ((299, 0.02), (300, 0.02), (0, 1), (300, 1.5)):
        game.goto(number)
        assert game.cycles < seconds * PAL_CYCLES_A_SECOND
    assert game.board == reference.board


def test_a_game_survives_sgf_and_both_directions_of_the_driver(rules):
    game = rules(9, Rules.JAPANESE)
    game.fixed_handicap(2)
    game.play_all("E5", "pass", "pass")
    game.resume()
    game.play_all("pass", "A1")
    data = write_sgf(exchange.record_from_game(game))
    assert b"HA[2]" in data and b"AB[cg][gc]" in data and b";W[ee]" in data.replace(b"\n", b"")
    binary = BinaryGame()
    binary.load(exchange.game_from_record(read_sgf(data)))
    again = binary.to_reference()
    for name in ("start", "board", "record", "prisoners", "komi", "handicap", "turn", "rules", "resumed"):
        assert getattr(again, name) == getattr(game, name)
