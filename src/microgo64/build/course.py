"""The course as data files ("books"), and the table of them that its overlay includes."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from pathlib import Path

from microgo64.build import course_code, text
from microgo64.build.course_code import compile_book, fitted, lines_of, offset
from microgo64.build.errors import BuildError
from microgo64.content import reading, script
from microgo64.content.script import Book, ScriptError

BOOK_ROOM = 7168
TITLE_WIDTH = 26
TITLE_WINDOW = course_code.TITLE_WINDOW
PAGE_WINDOW = (38, 22)
LESSON_NUMBERS = range(1, 18)  # 0 is the demonstration
UNLISTED_NUMBERS = range(18, 21)  # only the path leads to these
GAME_NUMBERS = range(21, 26)
DRILL_NUMBERS = range(26, 32)  # sets of judgement tasks
FIRST_PROBLEM_BIT = 32


@dataclass(frozen=True)
class Volume:
    """A compiled book, with what the menus need to know of it."""

    name: str
    title: str
    number: int  # shown before the title
    bits: tuple[int, ...]  # of its scripts, in the saved progress
    data: bytes


@dataclass(frozen=True)
class Course:
    demonstration: Volume
    lessons: list[Volume]
    games: list[Volume]
    sets: list[Volume]  # with no data: build/problems.py makes that
    reading: list[Volume]
    drills: list[Volume] = field(default_factory=list)
    unlisted: list[Volume] = field(default_factory=list)

    @property
    def volumes(self) -> list[Volume]:
        scripts = [self.demonstration, *self.lessons, *self.games, *self.drills, *self.unlisted]
        return [*scripts, *self.reading]


def _file_number(book: Book) -> int:
    if not book.name[:2].isdecimal() or int(book.name[:2]) >= FIRST_PROBLEM_BIT:
        raise ScriptError(f"{book.name}:1: the name must start with a number from 00 to 31")
    return int(book.name[:2])


def _volume(book: Book, problems: bool, taken: dict[int, str]) -> Volume:
    fitted(book.title, TITLE_WINDOW, f"{book.name}:1")
    if len(book.title) > TITLE_WIDTH:
        raise ScriptError(f"{book.name}:1: a title has at most {TITLE_WIDTH} characters")
    number = _file_number(book)
    bits = []
    for one in book.scripts:
        if problems != bool(one.number):
            raise ScriptError(f"{one.where}: problems go in problems/, lessons in lessons/")
        bits.append(FIRST_PROBLEM_BIT + one.number if one.number else number)
        if taken.setdefault(bits[-1], one.where) != one.where:
            raise ScriptError(f"{one.where}: this number is taken by {taken[bits[-1]]}")
    number = next((shelf.index(number) + 1 for shelf in (GAME_NUMBERS, DRILL_NUMBERS) if number in shelf), number)
    return Volume(book.name, book.title, number, tuple(bits), b"" if problems else compile_book(book))


def _reading(name: str, title: str, entries: list[reading.Entry]) -> Volume:
    """A book of pages: their count, the offset of each, and their words."""
    width, height = PAGE_WINDOW
    pages: list[list[str]] = []
    free = 0
    for entry in entries:
        japanese = f" ({entry.japanese})" if entry.japanese else ""
        words = f"*{entry.heading}*{japanese}: {entry.words}"
        fitted(words, (width, height - 2), entry.where)
        needed = 1 + len(lines_of(words, width))
        if needed > free:
            pages.append([])
            free = height - 1
        pages[-1].append(words)
        free -= needed
    packed = [
        fitted("||".join([f"{title}, page {number} of {len(pages)}", *page]), PAGE_WINDOW, name)
        for number, page in enumerate(pages, 1)
    ]
    starts = accumulate(map(len, packed[:-1]), initial=1 + 2 * len(pages))
    data = bytes([len(pages)]) + b"".join(map(offset, starts)) + b"".join(packed)
    return Volume(name, title, 0, (), data)


def compile_course(content: Path) -> Course:
    """Raises BuildError, with file and line, for anything that the player could not show."""
    taken: dict[int, str] = {}
    try:
        first, *others = (_volume(book, False, taken) for book in script.lesson_books(content))
        course = Course(
            first,
            [volume for volume in others if volume.bits[0] in LESSON_NUMBERS],
            [volume for volume in others if volume.bits[0] in GAME_NUMBERS],
            [_volume(book, True, taken) for book in script.problem_books(content)],
            [
                _reading("glossary.txt", "Glossary", reading.glossary(content)),
                _reading("tips.txt", "Tips", reading.tips(content)),
            ],
            [volume for volume in others if volume.bits[0] in DRILL_NUMBERS],
            [volume for volume in others if volume.bits[0] in UNLISTED_NUMBERS],
        )
    except ScriptError as error:
        raise BuildError(str(error)) from None
    for volume in course.volumes:
        if len(volume.data) > BOOK_ROOM:
            raise BuildError(
                f"{volume.name}: packs to {len(volume.data)} bytes and there is room for "
                f"{BOOK_ROOM}: split it into two files"
            )
    return course


@cache
def shipped() -> Course:
    return compile_course(script.CONTENT)


def data_files() -> dict[str, bytes]:
    return {f"BOOK_{index}": volume.data for index, volume in enumerate(shipped().volumes)}


def source() -> str:
    """The constants of the format, and the table of books."""
    course = shipped()
    volumes = course.volumes
    first_game = 1 + len(course.lessons)
    shared = "SCRIPT_ENTRY_SIZE POINT_FAR BRANCH_RIGHT BRANCH_HAS_WORDS BRANCH_GOES_ON MOST_PAGES"
    shared += " MARKS_A_STONE PART_ENTRY_SIZE MOST_CHAINS"
    constants = {name: getattr(course_code, name) for name in shared.split()}
    first_drill = first_game + len(course.games)
    constants |= {
        "BOOK_ROOM": BOOK_ROOM,
        "TITLE_WIDTH": TITLE_WIDTH,
        "WORDS_WIDTH": course_code.WORDS_BESIDE[0],
        "WORDS_HEIGHT": course_code.WORDS_BESIDE[1],
        "BOOK_DEMONSTRATION": 0,
        "FIRST_LESSON": 1,
        "LESSON_COUNT": len(course.lessons),
        "FIRST_GAME": first_game,
        "GAME_COUNT": len(course.games),
        "FIRST_DRILL": first_drill,
        "DRILL_COUNT": len(course.drills),
        "BOOK_GLOSSARY": len(volumes) - 2,
        "BOOK_TIPS": len(volumes) - 1,
    }
    tables = {
        "book_titles": b"".join(text.pack(volume.title) for volume in volumes),
        "book_numbers": bytes(volume.number for volume in volumes),
        "first_script": bytes(accumulate((len(volume.bits) for volume in volumes), initial=0)),
        "script_bits": bytes(bit for volume in volumes for bit in volume.bits),
    }
    lines = [f"{name} = {value}" for name, value in constants.items()]
    lines += [f"{name}: .byte {', '.join(map(str, data))}" for name, data in tables.items()]
    return "\n".join(lines) + "\n"
