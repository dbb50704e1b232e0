"""The problems as data files ("books"), and the catalogue of them that the practice overlay includes.

A book holds problems of one grade, so that practice at a player's level seldom needs the drive. It is the offset of its
words, its problems, and the words. Those that several grades use are in the overlay instead.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from microgo64.build import problem_code, problem_words, text
from microgo64.build.errors import BuildError
from microgo64.build.problem_code import Code
from microgo64.content import problem_sets, script
from microgo64.content.problem_sets import Problem
from microgo64.content.script import KYUS, ScriptError
from microgo64.content.subjects import SUBJECTS

BOOK_ROOM = 2048
SHARED_ROOM = 1024
OWN_WORDS = 128  # the number of a book's first words
LONGEST_LIST = 100
NO_PROBLEM = 0xFF
FIRST_SIDE_KYU = 26  # the hardest grade on the disk's first side


def _words(code: Code) -> list[bytes]:
    return list(dict.fromkeys(item for item in code if isinstance(item, bytes)))


@dataclass
class Book:
    kyu: int
    first: int  # the number of its first problem
    code: Code = field(default_factory=list)

    def data(self, shared: list[bytes]) -> bytes:
        own = [words for words in _words(self.code) if words not in shared]
        numbers = {
            words: number for some, first in ((shared, 0), (own, OWN_WORDS)) for number, words in enumerate(some, first)
        }
        body = bytes(numbers[item] if isinstance(item, bytes) else item for item in self.code)
        return (2 + len(body)).to_bytes(2, "little") + body + b"".join(own)


@dataclass(frozen=True)
class Shelf:
    problems: list[Problem]
    shared: list[bytes]
    books: list[Book]  # by grade, the easiest first, and then by number


def _shared(grades: Iterable[Code]) -> list[bytes]:
    uses = Counter(words for code in grades for words in _words(code))
    shared: list[bytes] = []
    for words, count in uses.most_common(OWN_WORDS):
        if count > 1 and sum(map(len, shared)) + len(words) <= SHARED_ROOM:
            shared.append(words)
    return shared


def compile_problems(content: Path) -> Shelf:
    """Raises BuildError, with file and line, for anything that the practice screen could not show."""
    try:
        problems = problem_sets.problems(content)
        codes = {one.number: problem_code.compile_problem(one) for one in problems}
    except ScriptError as error:
        raise BuildError(str(error)) from None
    lists = Counter(name for one in problems for name in (SUBJECTS[one.subject].name, f"{one.kyu} kyu"))
    for name, count in lists.most_common(1):
        if count > LONGEST_LIST:
            raise BuildError(f"{name} has {count} problems, and a list holds {LONGEST_LIST}")
    grades = {kyu: [one.number for one in problems if one.kyu == kyu] for kyu in KYUS}
    shared = _shared([item for number in numbers for item in codes[number]] for numbers in grades.values())
    books: list[Book] = []
    for kyu, numbers in grades.items():
        for number in numbers:
            if number == numbers[0] or len(Book(kyu, 0, books[-1].code + codes[number]).data(shared)) > BOOK_ROOM:
                books.append(Book(kyu, number))
            books[-1].code += codes[number]
    return Shelf(problems, shared, books)


@cache
def shipped() -> Shelf:
    return compile_problems(script.CONTENT)


def data_files() -> dict[str, bytes]:
    return {f"PROBLEMS_{index}": book.data(shipped().shared) for index, book in enumerate(shipped().books)}


def source() -> str:
    """The constants of the format, and the tables of problems, books and subjects."""
    shelf = shipped()
    catalogue = bytearray([NO_PROBLEM]) * (shelf.problems[-1].number + 1)
    for one in shelf.problems:
        catalogue[one.number] = 16 * one.subject + KYUS.index(one.kyu)
    kinds = {
        "FIGHT_": problem_code.Kind,
        "TERM_": problem_code.Term,
        "NOTE_": problem_code.Note,
        "WORD_": problem_words.Word,
    }
    constants = {
        prefix + name: member.value for prefix, kind in kinds.items() for name, member in kind.__members__.items()
    }
    for name in ["BRANCH_WORDS", "BRANCH_GOES_ON", "BRANCH_MOVES", "CELL_INSIDE", "EVEN"]:
        constants[name] = getattr(problem_code, name)
    constants |= {
        "STRIDE": problem_words.STRIDE,
        "PROBLEM_WORDS_WIDTH": problem_words.WINDOW[0],
        "PROBLEM_WORDS_HEIGHT": problem_words.WINDOW[1],
        "PROBLEM_MAX_SIZE": problem_sets.LARGEST_BOARD,
        "PROBLEM_BOOK_ROOM": BOOK_ROOM,
        "PROBLEM_BOOKS": len(shelf.books),
        "PROBLEM_LEVELS": len(KYUS),
        "FIRST_SIDE_LEVELS": KYUS.index(FIRST_SIDE_KYU) + 1,
        "EASIEST_KYU": KYUS[0],
        "CATALOGUE_SIZE": len(catalogue),
        "NO_PROBLEM": NO_PROBLEM,
        "OWN_WORDS": OWN_WORDS,
        "LONGEST_LIST": LONGEST_LIST,
    }
    tables: dict[str, Iterable[int | str]] = {
        "catalogue": catalogue,
        "book_levels": [KYUS.index(book.kyu) for book in shelf.books],
        "book_firsts_low": [book.first & 255 for book in shelf.books],
        "book_firsts_high": [book.first >> 8 for book in shelf.books],
        "book_files": [f"FILE_{name}" for name in data_files()],
        "subject_lessons": [subject.lesson for subject in SUBJECTS],
        "subject_names": b"".join(text.pack(subject.name) for subject in SUBJECTS),
        "shared_words": b"".join(shelf.shared) or b"\0",
    }
    lines = [f"{name} = {value}" for name, value in constants.items()]
    lines += [f"{name}: .byte {', '.join(map(str, data))}" for name, data in tables.items()]
    return "\n".join(lines) + "\n"
