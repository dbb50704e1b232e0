"""Both SGF readers behind one face, so that each case is put to both."""

import random

import pytest

from microgo64.build.d64 import Disk
from microgo64.exchange import record_from_game
from microgo64.machine.game import BinaryGame
from microgo64.reference import tree
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules, handicap_points
from microgo64.sgf import Move, Record, SgfError, read_sgf, write_sgf

# The 6502's reasons, in words that the desktop's messages use.
REFUSALS = {
    "CUT_OFF": "cut off",
    "UNCLOSED": "bracket is missing",
    "JUNK": "unexpected text, no property name",
    "TWO_POINTS": "given twice",
    "OFF_BOARD": "not a point",
    "STONE_OFF": "not on the",
    "NOT_SGF": "not an SGF file, empty",
    "NOT_GO": "other than Go",
    "BAD_SIZE": "not a board size, two sizes",
    "RECTANGLE": "square",
    "SIZE_RANGE": "2x2 to 19x19",
    "TOO_LONG": "more than 600",
    "NO_HANDICAP": "no fixed places",
}
WARNINGS = {
    "LEFT_OPEN": "parenthesis",
    "DAMAGED": "was not read",
    "KOMI_CHANGED": "taken as komi",
    "KOMI_BAD": "KM was left out",
    "KOMI_LARGE": "komi is unusually large",
    "HANDICAP_PLACED": "usual points",
    "HANDICAP_BAD": "HA was left out",
    "RULES_UNKNOWN": "rule set",
    "RULES_INEXACT": "is not counted",
    "CORNER_PASS": "taken as a pass",
    "MENDED": "part of the text, no semicolon",
    "REPEATED": "more than once",
    "EMPTY": "no board size",
    "SKIPPED": "damaged part",
    "TOO_LARGE": "too large",
}


class C64Reader:
    """The shipped 6502 reader, on a file that it streams from the harness's drive."""

    def __init__(self, machine):
        self.machine = machine
        machine.type("CC4")  # away from the title, whose picture lies where the overlay goes
        for overlay in "TREE", "FILES":
            assert not machine.call("overlay_load", a=machine.symbols[f"OVERLAY_{overlay}"]).carry
        machine.write("files::file_name", b"TEST\0")
        self.blank = bytes(Disk.blank())

    def __call__(self, data):
        m = self.machine
        m.drive.insert(self.blank)
        m.drive.add("TEST", data)
        m.call("record_forget")
        outcome = m.call("files::read_file", limit=3000 * len(data) + 500_000)
        if outcome.carry:
            why = next(words for name, words in REFUSALS.items() if m.symbols[f"SGF_{name}"] == outcome.a)
            raise SgfError(f"{why} (move {m.peek_word('sgf_number')})")
        m.call("sgf_plant")
        return self.record()

    def game(self):
        """Put the file last read on the board."""
        self.machine.call("sgf_to_board")
        return BinaryGame.attach(self.machine)

    def text(self, where):
        return self.machine.read(where, 21).partition(b"\0")[0].decode()

    def record(self):
        m = self.machine
        size, grid = m.peek("sgf_size"), m.read("sgf_grid", 380)
        raw = m.read("sgf_moves", 2 * m.peek_word("sgf_length"))
        pairs = list(zip(raw[::2], raw[1::2], strict=True))

        def points(mask, wanted):
            return frozenset(divmod(index, 20) for index, cell in enumerate(grid) if cell & mask == wanted)

        def warned(name):
            return m.peek("sgf_warnings", m.symbols[f"SGF_{name}"])

        root = tree.decode(m.read("ARENA_START", m.peek_word("tree_size")))
        record = Record(
            size=size,
            komi=int.from_bytes(m.read("sgf_komi", 2), "little", signed=True) / 2,
            rules=Rules(m.peek("sgf_rules")).name.lower(),
            handicap=m.peek("sgf_handicap"),
            black_stones=points(3, 1),
            white_stones=points(3, 2),
            first=" bw"[m.peek("sgf_first")],
            moves=[Move("bw"[y >> 7], None if x == 255 else (y & 31, x)) for x, y in pairs],
            resumed=frozenset(number for number, (_, y) in enumerate(pairs, 1) if y & 32),
            black_name=self.text("sgf_black_name"),
            white_name=self.text("sgf_white_name"),
            result=self.text("sgf_result"),
            black_territory=points(4, 4),
            white_territory=points(12, 8),
            comments=self.comments(root),
            warnings=[words for name, words in WARNINGS.items() if warned(name)],
            has_variations=bool(
                m.peek("sgf_more") or warned("DAMAGED") or any(len(node.children) > 1 for node in root.walk())
            ),
        )
        if warned("HANDICAP_PLACED"):  # they go down when the game is put on the board
            record.black_stones = frozenset(divmod(p, size) for p in handicap_points(size, record.handicap))
        return record

    def comments(self, node):
        """Those of the main line, as the screen would get them."""
        comments, played = {}, 0
        while node:
            played += bool(node.move)
            for value in node.properties.get("C", []):
                lines = self.shown(value).strip().split("\n")
                comments[played] = "\n".join([comments.get(played, ""), *map(str.rstrip, lines)]).strip()
            node = node.children and node.children[0]
        return {played: text for played, text in comments.items() if text}

    def shown(self, value):
        m = self.machine
        arena = m.read("ARENA_START", m.peek_word("tree_size"))
        m.poke_word("tree_at", m.address("ARENA_START") + arena.index(value + b"\0"))
        return bytes(iter(lambda: m.call("tree_char").a, 0)).decode()


@pytest.fixture(scope="session")
def c64_read(booted):
    return C64Reader(booted.copy())


@pytest.fixture(params=["desktop", "c64"])
def read(request):
    reader = read_sgf if request.param == "desktop" else request.getfixturevalue("c64_read")
    return lambda data: reader(data.encode() if isinstance(data, str) else data)


@pytest.fixture(scope="session")
def game_of():
    """What of a record decides the game, with the defaults filled in."""

    def game_of(record):
        return {
            "size": record.size,
            "komi": record.komi or 0,
            "rules": record.rules or "japanese",
            "handicap": record.handicap,
            "stones": (record.black_stones, record.white_stones),
            "to_move": record.to_move,
            "moves": record.moves,
            "resumed": record.resumed,
            "marks": (record.black_territory, record.white_territory),
        }

    return game_of


class Player:
    """Someone at the machine: presses keys, and reads the screen with its line breaks ignored."""

    def __init__(self, machine):
        self.machine, self.drive = machine, machine.drive

    def __call__(self, keys):
        self.machine.type(keys)
        return self.screen

    @property
    def screen(self):
        return " ".join(self.machine.text().split())

    @property
    def game(self):
        return BinaryGame.attach(self.machine).to_reference()

    def open(self, text, name="A.SGF"):
        """Put a file on the disk, and open it by the last entry of the list."""
        self.drive.add(name, text.encode() if isinstance(text, str) else text)
        if "Go on?" in self("O{UP*4}{RETURN}"):
            self("Y")
        return self.screen

    def saved(self, name):
        return read_sgf(self.drive.files()[name])


@pytest.fixture
def player(machine):
    return Player(machine)


@pytest.fixture
def each_player(each_medium):
    return Player(each_medium)


@pytest.fixture(scope="session")
def long_game():
    """300 random moves on 19x19, with comments."""
    chance, game = random.Random(1), Game(19, Rules.JAPANESE)
    while game.number < 300:
        if not game.refusal(point := chance.randrange(361)):
            game.play(point)
    record = record_from_game(game)
    record.comments = dict.fromkeys(range(0, 301, 10), "Black plays here, and White must answer at once. " * 2)
    return write_sgf(record)
