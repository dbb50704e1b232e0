"""No term of the glossary is used before it is explained."""

import re

import pytest

from microgo64.build.course_code import EXPLAINED
from microgo64.content import reading, script

DEMONSTRATION, *BOOKS = script.lesson_books()
# Longer terms first, so that "ko threat" is not taken for "ko".
TERMS = sorted(
    (
        (spelling.lower(), entry.heading)
        for entry in reading.glossary()
        for spelling in entry.spellings or [entry.heading]
        if spelling != "-"
    ),
    key=lambda term: -len(term[0]),
)
TERM = re.compile(r"\b(?:" + "|".join(f"({re.escape(spelling)})" for spelling, _ in TERMS) + r")(?:e?s|e?d|ing)?\b")


def terms_in(words):
    return {TERMS[found.lastindex - 1][1] for found in TERM.finditer(words.lower())}


def early_uses(words, where, known):
    """Adds what the words explain to `known`, and lists the other terms that they use."""
    known |= terms_in(" / ".join(EXPLAINED.findall(words)))
    return [f"{where}: {term}" for term in sorted(terms_in(words) - known)]


def early_uses_in_answers(branches, known):
    """A learner may never see a side branch, so only the main line adds to `known`."""
    faults = []
    main = next((branch for branch in branches if branch.right), None)
    for branch in sorted(branches, key=lambda branch: branch is main):
        seen = known if branch is main else set(known)
        faults += early_uses(branch.words, branch.where, seen) + early_uses_in_answers(branch.branches, seen)
    return faults


def early_uses_in_script(one, known):
    faults = []
    for step in one.steps:
        if isinstance(step, script.Say | script.Ask):
            faults += early_uses(step.words, step.where, known)
        if isinstance(step, script.Ask):
            faults += early_uses_in_answers(step.branches, known)
    return faults


def test_the_demonstration_explains_its_own_terms():
    assert early_uses_in_script(DEMONSTRATION.scripts[0], set()) == []


def test_lessons_and_games_need_only_the_lessons_before_them():
    known = set()
    assert [fault for book in BOOKS for fault in early_uses_in_script(book.scripts[0], known)] == []


@pytest.mark.parametrize("problems", script.problem_books(), ids=lambda book: book.name)
def test_problems_need_only_the_lessons_up_to_their_own(problems):
    """A harder one may need all the lessons on fighting: a ko can be for a group's life."""
    for last, grades in (problems.name[:2], range(24, 31)), ("10", range(24)):
        known = set()
        for book in BOOKS:
            if book.name[:2] <= last:
                early_uses_in_script(book.scripts[0], known)
        graded = [one for one in problems.scripts if one.kyu in grades]
        assert [fault for one in graded for fault in early_uses_in_script(one, set(known))] == []


def test_an_early_use_is_found():
    text = "title T\nboard 9\nsay Two ko threats.\nsay This is a *ko*.\nsay Take the ko, with atari."
    assert early_uses_in_script(script.parse(text, "t").scripts[0], set()) == ["t:3: Ko threat", "t:5: Atari"]
