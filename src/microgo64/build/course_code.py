"""Compiles a lesson or a set of problems to the bytes that asm/teach/lessons runs.

    book    count, then (grade, pages, offset of the steps) for each script; then, for each part of a lesson,
            (pages before it, its last page, offset of its steps, offset of its title)
    step    an Op, then  BOARD   pages before it, offset of the previous BOARD's operands, size,
                                 list of black stones, list of white stones
                         SAY     offset of the words
                         PLAY    colour, list              BACK    count
                         MARK    count, (point, mark)...   REFUSE  colour, point
                         COUNT   list of dead stones
                         ASK     colour, offset of the node, offset of the words, the cursor's
                                 point, list: the main line
                         FIGURE  the first move's number, colour, list;  FIGURE_END follows its last page
                         CHOOSE  offset of the words, the first answer's key or NO_KEY, the right answer, count,
                                 (offset of its words, offset of a reply)...
                         SORT    offset of the words, the cursor's point, offset of the reply to success, count,
                                 (a list of one mark on a chain, CHAIN_DEAD or 0, offset of a reply)...
    reply   offset of marks, colour, list of moves, offset of a list of dead stones to count with,
            offset of the verdict, offset of the words; the offset of what is not there is 0
    node    branches: a right one first, and last the one with an empty list of moves
    branch  BRANCH_ bits, list of moves, list of replies, [offset of words], [offset of a node]
    list    count, points
    point   row * 16 + column; or POINT_FAR, column, row; or POINT_PASS

Offsets are words, from the start of the book. Equal words and equal nodes are stored once.
"""

from __future__ import annotations

import math
import re
from collections.abc import Collection
from enum import IntEnum

from microgo64.build import text
from microgo64.content import judgements, script
from microgo64.content.check import positions
from microgo64.content.script import Book, Branch, Marks, Move, Point, Script, ScriptError
from microgo64.reference.board import BLACK, EMPTY, WHITE, IllegalMove
from microgo64.reference.game import Game
from microgo64.reference.prover import Position


class Op(IntEnum):
    END = 0
    BOARD = 1
    SAY = 2
    PLAY = 3
    BACK = 4
    MARK = 5
    REFUSE = 6
    COUNT = 7
    ASK = 8
    CHOOSE = 9
    SORT = 10
    FIGURE = 11
    FIGURE_END = 12


SCRIPT_ENTRY_SIZE = 4
PART_ENTRY_SIZE = 6
NO_KEY = 0xF0
CHAIN_DEAD = 0x80
MOST_CHAINS = 24
TITLE_WINDOW = (16, 2)
POINT_FAR = 0xFE
POINT_PASS = 0xFF
BRANCH_RIGHT = 0x80
BRANCH_HAS_WORDS = 0x40
BRANCH_GOES_ON = 0x20
REFUSED = "!"
MARK_SIGNS = script.PLAIN_MARK + REFUSED + script.LABELS  # in the order of the player's board_marks
KEY_LABELS = "a"  # the labels that are keys in a lesson, so that a learner who typed one would not get its point
MARKS_A_STONE = 0x80
WORDS_BESIDE = (16, 17)
MOST_PAGES = 99
MOST_NUMBERED = 40  # so many still find glyphs on the disk edition
MOST_NOTES = 12  # as in asm/ui/diagram.s
MEDIUM_BOARDS = range(11, 14)  # their points are drawn four at a time, so a mark would wipe a number
MOST_MOVES = 400  # the record has room for these and for a refutation

AROUND = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1)]
COLOURS = {"B": BLACK, "W": WHITE}
STOCK_REFUTED = "That does not work: the board shows the reply."
STOCK_WRONG = "That does not do it."
STOCK_RIGHT = "That is it."
EXPLAINED = re.compile(r"\*([^*]+)\*")


def lines_of(words: str, width: int) -> list[str]:
    """The lines that words fill, each with its own stars round what is highlighted."""
    lines = []
    for paragraph in words.split("|"):
        lines.append("")
        for word in paragraph.split():
            longer = f"{lines[-1]} {word}".lstrip()
            if len(longer.replace("*", "")) <= width:
                lines[-1] = longer
            elif lines[-1].count("*") % 2:
                lines[-1:] = [lines[-1] + "*", "*" + word]
            else:
                lines.append(word)
    return lines


def fitted(words: str, window: tuple[int, int], where: str) -> bytes:
    """Packed words, which are known to fit a window of that width and height."""
    width, height = window
    lines = lines_of(words, width)
    if words.count("*") % 2:
        raise ScriptError(f"{where}: a term has a star on each side, *like this*")
    if any(len(line.replace("*", "")) > width for line in lines):
        raise ScriptError(f"{where}: a word is longer than a line of {width} characters")
    if len(lines) > height:
        raise ScriptError(
            f"{where}: these words take {len(lines)} lines of {width} characters and there is room "
            f"for {height}; cut off: {' '.join(lines[height:]).strip()!r}"
        )
    try:
        return text.pack(EXPLAINED.sub(r"{note}\1{plain}", "|".join(lines)))
    except text.TextError as error:
        raise ScriptError(f"{where}: {error}") from None


def branch_words(branch: Branch) -> str:
    """What a branch says. One that goes on may say nothing, and the earlier words stay."""
    if branch.words or branch.branches:
        return branch.words
    return STOCK_RIGHT if branch.right else STOCK_REFUTED if branch.line else STOCK_WRONG


def offset(position: int) -> bytes:
    return (position & 0xFFFF).to_bytes(2, "little")  # an oversized book is refused later


def point_code(move: Move) -> bytes:
    if move is None:
        return bytes([POINT_PASS])
    row, column = move
    return bytes([row * 16 + column] if row < 15 and column < 16 else [POINT_FAR, column, row])


def list_code(moves: Collection[Move]) -> bytes:
    return bytes([len(moves)]) + b"".join(map(point_code, moves))


class _Compiler:
    """Compiles one book, following its main line on the reference rules."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.shared = bytearray(1 + SCRIPT_ENTRY_SIZE * len(book.scripts))
        self.shared += bytes(PART_ENTRY_SIZE * len(script.parts(book)))
        self.part_entries = b""
        self.places: dict[bytes, int] = {}
        self.game = Game()
        self.figure: script.Figure | None = None  # on show: the game stands before its moves

    def compile(self) -> bytes:
        index = bytes([len(self.book.scripts)])
        for one in self.book.scripts:
            index += self.add_script(one)
        index += self.part_entries
        return index + self.shared[len(index) :]

    def store(self, data: bytes) -> bytes:
        if data not in self.places:
            self.places[data] = len(self.shared)
            self.shared += data
        return offset(self.places[data])

    def add_script(self, one: Script) -> bytes:
        """Stores the steps, and returns the script's entry in the index."""
        steps = []
        self.before = positions(one.steps)
        for step in one.steps:
            try:
                steps.append(self.end_figure(step) + self.step(step))
            except ScriptError:
                raise
            except ValueError as error:
                raise ScriptError(f"{step.where}: {error}") from None
        start = last_board = len(self.shared)
        pages = 0
        parts: list[tuple[str, int, bytes]] = []  # where, the pages before it, its offsets
        for step, code in zip(one.steps, steps, strict=True):
            if isinstance(step, script.Part):
                if one.number or (pages and not parts):
                    raise ScriptError(f"{step.where}: only a lesson has parts, and its first comes before any page")
                parts.append((step.where, pages, offset(len(self.shared)) + code))
                continue
            if isinstance(step, script.Board):
                link = bytes([Op.BOARD, pages]) + offset(last_board)
                last_board = len(self.shared) + 1
                self.shared += link
            self.shared += code
            pages += isinstance(step, script.Page)
            if pages > MOST_PAGES:
                raise ScriptError(f"{step.where}: more than {MOST_PAGES} pages")
        self.shared.append(Op.END)
        for (where, first, code), last in zip(parts, [*(part[1] for part in parts[1:]), pages], strict=False):
            if first == last:
                raise ScriptError(f"{where}: this part has no page")
            self.part_entries += bytes([first, last]) + code
        return bytes([one.grade or 0, pages]) + offset(start)

    def step(self, step: script.Step) -> bytes:
        match step:
            case script.Board():
                return self.board(step)
            case script.Say(words):
                fitted(words + "|note" * self.notes(), WORDS_BESIDE, step.where)
                return bytes([Op.SAY]) + self.words(words, step.where)
            case script.Figure():
                return self.begin_figure(step)
            case script.Play(colour, moves):
                self.follow(colour, moves)
                return bytes([Op.PLAY, COLOURS[colour]]) + list_code(moves)
            case script.Back(count):
                if count > self.game.number:
                    raise ValueError(f"only {self.game.number} moves have been played")
                self.game.goto(self.game.number - count)
                return bytes([Op.BACK, count])
            case script.Mark(marks):
                return self.marks(marks)
            case script.Refuse(colour, point):
                if self.game.refusal(self.index(point), COLOURS[colour]) is None:
                    raise ValueError("the rules allow this move")
                return self.marks({point: REFUSED}) + (bytes([Op.REFUSE, COLOURS[colour]]) + point_code(point))
            case script.Count(dead):
                if not all(map(self.has_stone, dead)):
                    raise ValueError("an empty point cannot be dead")
                return bytes([Op.COUNT]) + list_code(dead)
            case script.Ask():
                return self.ask(step)
            case script.Judge():
                position = next(position for seen, position in self.before if seen is step)
                return self.judge(step, position)
            case script.Part(title):
                return self.store(fitted(title, TITLE_WINDOW, step.where))
            case script.Claim() | script.Estimate():
                return b""

    def begin_figure(self, step: script.Figure) -> bytes:
        start = self.game.number
        self.follow(step.colour, step.moves)
        self.game.goto(start)
        self.figure = step
        if len(step.moves) > MOST_NUMBERED or self.notes() > MOST_NOTES:
            raise ValueError(f"a figure has at most {MOST_NUMBERED} moves, and {MOST_NOTES} that need a note")
        return bytes([Op.FIGURE, (step.first - 1) % 100 + 1, COLOURS[step.colour]]) + list_code(step.moves)

    def notes(self) -> int:
        """How many of the figure's moves have no stone of their own, and are told under the words."""
        moves = self.figure.moves if self.figure else ()
        return len(moves) - len({move for move in moves if move and not self.has_stone(move)})

    def end_figure(self, step: script.Step) -> bytes:
        """A figure stays for the pages of words that follow it."""
        if not self.figure or isinstance(step, script.Say | script.Mark | script.Claim | script.Estimate):
            return b""
        figure, self.figure = self.figure, None
        if isinstance(step, script.Board | script.Part):
            return b""
        self.follow(figure.colour, figure.moves)
        return bytes([Op.FIGURE_END])

    def index(self, point: Point) -> int:
        return point[0] * self.game.size + point[1]

    def has_stone(self, point: Point) -> bool:
        return self.game.board[self.index(point)] != EMPTY

    def follow(self, colour: str, moves: Collection[Move]) -> None:
        self.game.turn = COLOURS[colour]
        for move in moves:
            try:
                self.game.play(None if move is None else self.index(move))
            except IllegalMove as error:
                name = script.vertex(move, self.game.size)
                raise ValueError(f"{name} cannot be played: {error}") from None
        if self.game.number > MOST_MOVES:
            raise ValueError(f"more than {MOST_MOVES} moves since the last `board`")

    def words(self, words: str, where: str) -> bytes:
        return self.store(fitted(words, WORDS_BESIDE, where))

    def board(self, step: script.Board) -> bytes:
        self.game = Game(step.size)
        for colour, points in (BLACK, step.black), (WHITE, step.white):
            for point in points:
                self.game.setup(colour, self.index(point))
        stones = list_code(sorted(step.black)) + list_code(sorted(step.white))
        return bytes([step.size]) + stones + (self.marks(step.marks) if step.marks else b"")

    def marks(self, marks: Marks) -> bytes:
        return bytes([Op.MARK]) + self.mark_list(marks)

    def mark_list(self, marks: Marks) -> bytes:
        code = bytes([len(marks)])
        for point, sign in marks.items():
            mark = MARK_SIGNS.index(sign)
            if self.figure and (point in self.figure.moves or self.game.size in MEDIUM_BOARDS):
                raise ValueError("a figure takes no mark on one of its moves, and none on 11x11 to 13x13")
            if self.has_stone(point):
                if sign in script.LABELS:
                    raise ValueError("a letter can only go on an empty point")
                mark |= MARKS_A_STONE
            if sign in KEY_LABELS:
                raise ValueError(f"{sign.upper()} is a key in the lessons: label points from b on")
            code += point_code(point) + bytes([mark])
        return code

    def ask(self, step: script.Ask) -> bytes:
        code = bytes([Op.ASK, COLOURS[step.colour]]) + self.node(step.branches)
        code += self.words(step.words, step.where) + point_code(self.cursor(step))
        line = script.main_line(step)
        self.follow(step.colour, line)
        return code + list_code(line)

    def cursor(self, step: script.Ask) -> Point:
        """Where the cursor starts: near the centre, but giving nothing away, and clear of the stones
        so that it is not taken for one of them."""
        size = self.game.size
        points = [(row, column) for row in range(size) for column in range(size)]
        taken = set(filter(self.has_stone, points))
        taken.update(move for branch in step.branches for move in branch.moves or () if move)
        crowded = {(row + down, column + across) for row, column in taken for down, across in AROUND}
        middle = (size - 1) / 2
        return min(points, key=lambda point: (point in taken, point in crowded, math.dist(point, (middle, middle))))

    def node(self, branches: tuple[Branch, ...]) -> bytes:
        ordered = sorted(branches, key=lambda branch: (not branch.right, branch.moves is None))
        return self.store(b"".join(map(self.branch, ordered)))

    def branch(self, branch: Branch) -> bytes:
        words = branch_words(branch)
        bits = BRANCH_RIGHT if branch.right else 0
        code = list_code(branch.moves or ()) + list_code(branch.line)
        if words:
            bits |= BRANCH_HAS_WORDS
            code += self.words(words, branch.where)
        if branch.branches:
            bits |= BRANCH_GOES_ON
            code += self.node(branch.branches)
        return bytes([bits]) + code

    def judge(self, step: script.Judge, position: Position) -> bytes:
        question = judgements.question(step, position)
        if isinstance(question, judgements.DeadStones):
            return self.sort(question)
        labels = question.labels()
        fitted("||".join([question.words, "|".join(labels.values())]), WORDS_BESIDE, step.where)
        marks = question.marks()
        code = (self.marks(marks) if marks else b"") + bytes([Op.CHOOSE]) + self.words(question.words, step.where)
        code += bytes([ord(question.first_key) if question.first_key else NO_KEY])
        code += bytes([list(labels).index(question.right), len(labels)])
        for name, label in labels.items():
            code += self.words(label, step.where) + self.reply(question.reply(name))
        return code

    def sort(self, question: judgements.DeadStones) -> bytes:
        chains, where = question.chains(), question.step.where
        if not 0 < len(chains) <= MOST_CHAINS:
            raise ValueError(f"the board must have 1 to {MOST_CHAINS} chains")
        middle = self.game.size // 2
        code = self.marks({}) + bytes([Op.SORT]) + self.words(question.words, where) + point_code((middle, middle))
        code += self.reply(question.success()) + bytes([len(chains)])
        for point, dead, reply in chains:
            code += self.mark_list({point: script.PLAIN_MARK}) + bytes([CHAIN_DEAD * dead]) + self.reply(reply)
        return code

    def reply(self, reply: judgements.Reply) -> bytes:
        answer, start, nothing = reply.answer, self.game.number, offset(0)
        fitted(f"{reply.verdict}||{answer.words}", WORDS_BESIDE, answer.where)
        self.follow(answer.colour, answer.line)
        code = self.store(self.mark_list(answer.marks)) if answer.marks else nothing
        self.game.goto(start)
        code += bytes([COLOURS[answer.colour]]) + list_code(answer.line)
        code += nothing if reply.dead is None else self.store(list_code(reply.dead))
        return self.store(code + self.words(reply.verdict, answer.where) + self.words(answer.words, answer.where))


def compile_book(book: Book) -> bytes:
    """Raises ScriptError for words that do not fit, and for a main line against the rules."""
    return _Compiler(book).compile()
