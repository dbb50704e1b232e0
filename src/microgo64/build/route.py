"""The path as tables, which asm/teach/path/steps.s describes."""

from itertools import accumulate

from microgo64.build import course, problems, text
from microgo64.build.course_code import fitted
from microgo64.build.errors import BuildError
from microgo64.content import path
from microgo64.content.path import Lesson, Match, Practice, Problems, Route, Task
from microgo64.content.script import ScriptError
from microgo64.content.subjects import SUBJECTS
from microgo64.reference.engine import OPPONENTS

KINDS = (Lesson, Problems, Match, Practice)
STAGE_TITLE, STEP_TITLE, WORDS = (21, 1), (26, 1), (38, 5)
MOST_STAGES, MOST_IN_A_STAGE = 16, 14
ANY_SUBJECT = 0xFF
AS_WHITE, BEGINNER = 0x40, 0x80
# What a player can have done before there was a path: the lessons, and the problems up to each number, by subject.
EARLIER_LESSONS = range(1, 13)
EARLIER_SETS = {
    **{14: "capture", 22: "connect", 33: "ko", 46: "eyes", 69: "endgame"},
    **{81: "ladders", 93: "nets", 106: "races", 120: "tesuji", 148: "life"},
}


def _terms(task: Task) -> tuple[int, int, int, int]:
    match task:
        case Lesson():
            return task.number, task.part, 0, 0
        case Problems():
            return ANY_SUBJECT if task.subject is None else task.subject, task.kyu, task.count, task.need
        case Practice():
            return ANY_SUBJECT, 0, task.count, 0
        case Match():
            flags = task.handicap | (task.goal + 1) // 2 << 4 | AS_WHITE * task.white | BEGINNER * task.beginner
            return task.size, OPPONENTS.index(task.opponent), flags, round(2 * task.komi) & 0xFF


def _earlier_subjects() -> bytes:
    """The subject of each of those problems, from number 0."""
    keys = [subject.key for subject in SUBJECTS]
    numbers = range(max(EARLIER_SETS) + 1)
    return bytes(keys.index(next(key for last, key in EARLIER_SETS.items() if n <= last)) for n in numbers)


def tables(route: Route) -> str:
    """Raises ScriptError for what does not fit the screen."""
    stages, steps = route.stages, route.steps
    if len(stages) > MOST_STAGES:
        raise ScriptError(f"{stages[MOST_STAGES].where}: the map holds {MOST_STAGES} stages")
    for stage in stages:
        if len(stage.steps) > MOST_IN_A_STAGE:
            raise ScriptError(f"{stage.where}: a stage has at most {MOST_IN_A_STAGE} steps")
    words = [fitted(one.title, STEP_TITLE, one.where) + fitted(one.words, WORDS, one.where) for one in steps]
    starts = list(accumulate(map(len, words[:-1]), initial=0))
    constants = {
        **{f"KIND_{kind.__name__.upper()}": number for number, kind in enumerate(KINDS)},
        "STEP_COUNT": len(steps),
        "STAGE_COUNT": len(stages),
        "STAGE_TITLE_WIDTH": STAGE_TITLE[0],
        "STEP_TITLE_WIDTH": STEP_TITLE[0],
        "TEST_LESSON": route.test,
        "TEST_PARTS": route.test_parts,
        "TEST_NEED": route.test_need,
        "LAST_EARLIER_LESSON": EARLIER_LESSONS[-1],
        "LAST_EARLIER_PROBLEM": max(EARLIER_SETS),
        "AS_WHITE": AS_WHITE,
        "BEGINNER": BEGINNER,
        **{name: getattr(path, name) for name in ("SMALL_SIZE", "MOST_STONES_ON_SMALL", "MOST_STONES")},
        "EASIEST_KYU": path.KYUS[-1],
        "HARDEST_KYU": path.KYUS[0],
    }
    columns = {
        "step_numbers": bytes(step.number for step in steps),
        "step_kinds": bytes(KINDS.index(type(step.task)) for step in steps),
        **{f"step_terms{n}": bytes(_terms(step.task)[n] for step in steps) for n in range(4)},
        "step_words": b"".join(words),
        "stage_starts": bytes(accumulate((len(stage.steps) for stage in stages), initial=0)),
        "stage_rights": bytes(stage.placed[0] if stage.placed else 0xFF for stage in stages),
        "stage_kyus": bytes(stage.placed[1] if stage.placed else 0 for stage in stages),
        "stage_titles": b"".join(fitted(stage.title, STAGE_TITLE, stage.where) for stage in stages),
        "stage_helps": b"".join(fitted(stage.help, WORDS, stage.where) for stage in stages),
        "subject_names": b"".join(text.pack(subject.name) for subject in SUBJECTS),
        "subject_lessons": bytes(subject.lesson for subject in SUBJECTS),
        "earlier_subjects": _earlier_subjects(),
    }
    addresses = ", ".join(f"step_words + {start}" for start in starts)
    lines = [f"{name} = {value}" for name, value in constants.items()]
    lines += [f"{name}: .byte {', '.join(map(str, data))}" for name, data in columns.items()]
    return "\n".join([*lines, f"step_words_low: .lobytes {addresses}", f"step_words_high: .hibytes {addresses}", ""])


def files_in_order() -> list[str]:
    """The data files as a newcomer comes to need them, so that the disk's first side can have the earliest."""
    route, volumes = path.read(), course.shipped().volumes
    lessons = {volume.bits[0]: f"FILE_BOOK_{index}" for index, volume in enumerate(volumes) if volume.bits}
    books = list(enumerate(problems.shipped().books))
    names = [lessons[0], lessons[route.test]]
    for step in route.steps:
        if isinstance(step.task, Lesson):
            names.append(lessons[step.task.number])
        elif isinstance(step.task, Problems):
            hardest = min(step.task.kyu, problems.FIRST_SIDE_KYU)
            names += [f"FILE_PROBLEMS_{index}" for index, book in books if book.kyu >= hardest]
    return list(dict.fromkeys(names))


def source() -> str:
    try:
        return tables(path.read())
    except ScriptError as error:
        raise BuildError(str(error)) from None
