"""Writing then reading returns the same game, and no damage hangs or crashes either reader."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from microgo64.exchange import record_from_game
from microgo64.reference.board import BLACK, WHITE
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules, Status, max_handicap
from microgo64.sgf import Move, Record, SgfError, read_sgf, write_sgf

SEEDED = {"derandomize": True, "deadline": None, "database": None}
ANY_TEXT = st.text(st.characters(exclude_categories=["Cs", "Cc"]) | st.sampled_from("[]\\:;()BW"), max_size=20)
ASCII_TEXT = st.lists(st.sampled_from([*"[]\\:;() a", ";B[", "W[aa]"]), max_size=4).map("".join)


@st.composite
def records(draw, text):
    size = draw(st.integers(2, 19))
    point = st.tuples(st.integers(0, size - 1), st.integers(0, size - 1))
    points = st.frozensets(point, max_size=6)
    line = text.map(lambda words: " ".join(words.split()))
    moves = draw(st.lists(st.builds(Move, st.sampled_from("bw"), st.none() | point), max_size=12))
    black, area = draw(points), draw(points)
    return Record(
        size=size,
        komi=draw(st.integers(-199, 199)) / 2,
        rules=draw(st.sampled_from([rules.name.lower() for rules in Rules])),
        handicap=len(black) if len(black) > 1 else 0,
        black_stones=black,
        white_stones=draw(points) - black,
        first=draw(st.sampled_from([None, "b", "w"])),
        moves=moves,
        resumed=frozenset(n for n, move in enumerate(moves, 1) if move.point is None and draw(st.booleans())),
        black_name=draw(line),
        white_name=draw(line),
        result=draw(line),
        black_territory=area,
        white_territory=draw(points) - area,
        comments=draw(st.dictionaries(st.integers(0, len(moves)), line.filter(bool), max_size=3)),
    )


@settings(max_examples=60, **SEEDED)
@given(records(ANY_TEXT))
def test_the_desktop_reads_what_it_writes(record):
    assert read_sgf(write_sgf(record)) == record


@settings(max_examples=30, **SEEDED)
@given(record=records(ASCII_TEXT))
def test_the_c64_reads_what_the_desktop_writes(c64_read, record):
    assert c64_read(write_sgf(record)) == replace(record, first=record.to_move)


def random_game(chance):
    game = Game(chance.choice([2, 3, 5, 7, 9, 13, 19]), chance.choice(list(Rules)))
    if max_handicap(game.size) and chance.random() < 0.5:
        game.fixed_handicap(chance.randint(2, max_handicap(game.size)))
    elif chance.random() < 0.5:
        game.setup(WHITE, chance.randrange(game.size**2))
        game.turn = chance.choice([BLACK, WHITE])
    game.komi = chance.randint(-30, 30) / 2
    for _ in range(chance.choice([0, 10, 60])):
        if game.status is Status.PASSES:
            game.resume()
        point = None if chance.random() < 0.3 else chance.randrange(game.size**2)
        if not game.refusal(point):
            game.play(point)
    while game.status is not Status.PLAYING:
        game.undo()
    game.cut()
    return game


@pytest.mark.parametrize("seed", range(12))
def test_the_c64_writes_the_game_it_read_and_reads_it_again(player, game_of, fast_core, seed):
    game = random_game(random.Random(seed))
    record = record_from_game(game)
    player.open(write_sgf(record))
    player("ASB{RETURN}{SPACE}")
    assert game_of(player.saved("B.SGF")) == game_of(record)
    player.open(player.drive.files()["B.SGF"], "C.SGF")
    again = player.game
    assert (again.board, again.prisoners, again.turn) == (game.board, game.prisoners, game.turn)
    assert game_of(record_from_game(again)) == game_of(record)


SAMPLE = (
    b"mail (x)\n(;GM[1]SZ[9]KM[6.5]HA[2]RU[Japanese]PB[A \\] n]AB[cg][gc:gd]PL[W]C[hi; there]\r\n"
    b";W[ee]C[a\\\nb];B[dd](;White[tt];B[]RS[1];W[E3]TB[aa:bb]TW[ii])(;W[cc]))(;SZ[13])"
)
PIECES = [*(bytes([code]) for code in b"()[];:\\ \nBWAtz09.-"), b"AB[", b";B[aa]", b"SZ[", b"KM[", b"C[", b"AE[ee]"]


def mutated(chance, pieces):
    data = bytearray(SAMPLE)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(data))
        data[at : at + chance.choice([0, 1, 1, 5])] = chance.choice(pieces) * chance.choice([0, 1, 1, 1, 2, 300])
    return bytes(data[: chance.choice([None, None, None, chance.randrange(len(SAMPLE))])])


def outcome(read, data):
    try:
        return read(data)
    except SgfError:
        return None


def test_mutated_files_give_the_same_game_on_both_machines_or_a_message(c64_read, game_of):
    chance, accepted = random.Random(1), 0
    for _ in range(1000 if c64_read.machine.core == "fast" else 40):
        data = mutated(chance, PIECES)
        desktop, c64 = outcome(read_sgf, data), outcome(c64_read, data)
        if desktop and c64:
            accepted += 1
            ends_early = "ends there" in str(desktop.warnings)  # a Record has no stones set up later
            assert game_of(desktop) == game_of(c64) or (desktop.warnings and c64.warnings) or ends_early, data
    assert accepted > 5


def test_arbitrary_bytes_crash_neither_reader(c64_read):
    """The harness stops the 6502 at a stray write, a stack overflow or its limit of cycles."""
    chance, sizes = random.Random(2), set()
    for _ in range(500 if c64_read.machine.core == "fast" else 20):
        data = mutated(chance, [chance.randbytes(chance.choice([1, 2, 3])) for _ in range(4)])
        sizes |= {record.size for read in (read_sgf, c64_read) if (record := outcome(read, data))}
    assert 9 in sizes
    assert sizes <= set(range(2, 20))
