"""The whole course, by keys, on the shipped binary."""

import pytest

from microgo64.build import course
from microgo64.content import reading, script

from .learner import Learner, open_item, plain, squeezed

DEMONSTRATION, *BOOKS = script.lesson_books()
NUMBERS = {"lessons": course.LESSON_NUMBERS, "games": course.GAME_NUMBERS, "drills": course.DRILL_NUMBERS}
SHELVES = {shelf: [book for book in BOOKS if int(book.name[:2]) in numbers] for shelf, numbers in NUMBERS.items()}
LESSONS = SHELVES["lessons"]


def line_with(machine, words):
    return next(line for line in machine.lines() if words in line)


def test_the_demonstration_plays_a_whole_game(machine):
    machine.type("D")
    screens = []
    Learner(machine, lambda: screens.append(machine.text())).walk(DEMONSTRATION.scripts[0])
    assert "Black 19+1=20" in screens[-2]
    assert "White 12+3=15" in screens[-2]
    assert sum("Not allowed" in screen for screen in screens) == 3
    assert sum("Ko: play" in screen for screen in screens) == 2
    assert "Page" not in machine.text()


@pytest.mark.parametrize("book", [book for books in SHELVES.values() for book in books], ids=lambda book: book.name)
def test_every_lesson_and_example_game(fast_core, machine, book):
    shelf, books = next((shelf, books) for shelf, books in SHELVES.items() if book in books)
    open_item(machine, shelf, books.index(book))
    Learner(machine).walk(book.scripts[0])
    assert line_with(machine, book.title).split()[-1] == "done"
    assert machine.text().count("done") == 1


@pytest.mark.parametrize(("item", "entries"), [("glossary", reading.glossary()), ("tips", reading.tips())])
def test_every_page_of_reading(machine, item, entries):
    open_item(machine, item)
    seen = ""
    while ", page " in machine.lines()[0]:
        seen += squeezed(machine.lines()[1:22])
        machine.type("{RIGHT}")
    for entry in entries:
        assert plain(entry.words) in seen, entry.where
    assert "Learn Go" in machine.text()


def test_vice_shows_the_same_demonstration_and_lesson(fast_core, vice, program, machine, tmp_path):
    class Both:
        """The harness, with VICE beside it taking the same keys."""

        lines, text = machine.lines, machine.text

        def type(self, keys):
            machine.type(keys)
            real.type(keys)

    def compare():
        assert real.text() == machine.text()

    image = tmp_path / "microgo64.d64"
    image.write_bytes(program.disk)
    with vice(image) as real:
        both = Both()
        learner = Learner(both, compare, other_right_moves=False)
        open_item(both, "demonstration")
        learner.walk(DEMONSTRATION.scripts[0])
        both.type("{DOWN}{RETURN*2}")
        learner.walk(LESSONS[0].scripts[0])
        assert "done" in real.text()
