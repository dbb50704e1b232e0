"""Games of the teacher and a student, labelled move by move.

Komi is made fair again before each position is labelled, so the labels always play for points, however far one side
is ahead. The teacher also prices the moves that tempt the student, and labels the positions that they lead to.
"""

from typing import TYPE_CHECKING

import numpy as np

from microgo64.reference.board import BLACK, WHITE
from microgo64.reference.engine.net import LOGIT_UNIT

from .boards import OWNER_UNIT, Boards
from .native import Array
from .student import Lot, Student
from .targets import BARRED, TRIES, label_form

if TYPE_CHECKING:
    from .teacher import Opinion, Teacher

UNFAIR = 2.5  # a lead that calls for a new komi
TEMPTING = 0.08  # how likely the student must find a move for it to be priced
WILD = 0.015  # the share of moves that are any legal one, as people do play those
HANDICAP_GAMES, STONE_WORTH, KOMI = 0.12, 13, 6.5


def liking(student: Student, go: Boards, boards: Array) -> Array:
    """The log probabilities of a student's moves."""
    logits = np.pad(student.logits(Lot(go.described(boards)))[:, :, 0] / LOGIT_UNIT, ((0, 0), (0, 1)))
    logits = np.where(go.legal(boards), logits - logits.max(1, keepdims=True), -200)
    return np.asarray(logits - np.log(np.exp(logits).sum(1, keepdims=True)))


def choose(policy: Array, heat: Array, rng: np.random.Generator) -> Array:
    wild = (rng.random(len(policy)) < WILD)[:, None]
    scores = np.where(policy < BARRED, -np.inf, np.where(wild, 0, policy / heat[:, None]))
    return np.asarray((scores + rng.gumbel(size=policy.shape)).argmax(1))


def _fair(go: Boards, komi: Array, lead: Array) -> Array:
    return np.asarray(np.clip(np.floor(komi - lead) + 0.5, 1.5 - go.points, go.points - 1.5))


def _starts(go: Boards, count: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """Empty boards and a few with a handicap; and their komi for the side to move."""
    boards, komi = go.empty(count), np.full(count, -KOMI)
    near, middle = (3 if go.size > 11 else 2), go.size // 2
    far = go.size - 1 - near
    stars = [(near, far), (far, near), (near, near), (far, far), (middle, middle), (middle, near), (middle, far)]
    for game in np.flatnonzero(rng.random(count) < HANDICAP_GAMES * (go.size >= 7)):
        stones = rng.integers(2, min(go.size - 4, len(stars)) + 1)
        boards["cells"][game, [go.cells[row * go.size + column] for row, column in stars[:stones]]] = BLACK
        boards["turn"][game], komi[game] = WHITE, STONE_WORTH * stones - KOMI
    return boards, komi


def _skip_openings(go: Boards, boards: Array, student: Student, rng: np.random.Generator) -> None:
    """Let the student open most games unlabelled, one side often loosely: the teacher's time is better spent later."""
    lengths = rng.integers(go.points // 20, go.points // 4, len(boards)) * (rng.random(len(boards)) < 0.8)
    heat = rng.choice([0.5, 0.8, 1.2, 1.6], (len(boards), 3))
    for number in range(lengths.max()):
        games = np.flatnonzero(lengths > number)
        heats = np.maximum(heat[games, boards["turn"][games]], number < go.points // 13)
        boards[games] = go.played(boards[games], choose(liking(student, go, boards[games]), heats, rng))


def _tries(go: Boards, move: Array, teacher: Array, student: Array) -> Array:
    """The move played, then the teacher's best and the student's likely ones, each once."""
    likely = np.argsort(-student, 1)[:, : TRIES - 2]
    tempting = np.where(np.take_along_axis(student, likely, 1) > np.log(TEMPTING), likely, go.no_move)
    tried = np.column_stack([move, teacher.argmax(1), tempting])
    return np.where(np.tril(tried[:, :, None] == tried[:, None], -1).any(2), go.no_move, tried)


def _labels(go: Boards, boards: Array, view: "Opinion") -> Array:
    labels = np.zeros(len(boards), label_form(go))
    labels["board"], labels["policy"], labels["owner"] = boards, view.policy, np.rint(view.owner * OWNER_UNIT)
    labels["lead"], labels["tried"] = view.lead, go.no_move
    return labels


def play_games(go: Boards, teacher: "Teacher", student: Student, count: int, rng: np.random.Generator) -> Array:
    """The labelled positions of `count` games."""
    boards, komi = _starts(go, count, rng)
    _skip_openings(go, boards, student, rng)
    by_student = rng.random((count, 3)) < 0.6
    heat = np.where(by_student, rng.choice([0.3, 0.6, 1], (count, 3)), rng.choice([0.8, 1, 1.3, 1.7], (count, 3)))
    heat[rng.random(heat.shape) < 0.02] = 3
    games, ladders = np.arange(count), np.zeros((count, 2, go.points), np.uint8)
    view, labels = teacher(go, boards, komi, ladders), []
    for _ in range(go.points + 8):
        if len(unfair := np.flatnonzero(np.abs(view.lead) > UNFAIR)):
            komi[unfair] = _fair(go, komi, view.lead)[unfair]
            again = teacher(go, boards[unfair], komi[unfair], ladders[unfair])
            view.policy[unfair], view.owner[unfair], view.lead[unfair] = again.policy, again.owner, again.lead

        students, mover = liking(student, go, boards), (games, boards["turn"])
        policy = np.where(by_student[mover][:, None], students, view.policy)
        moves = choose(policy, np.maximum(heat[mover], 1.2 * (boards["recent"][:, -1] == go.no_move)), rng)
        tried = _tries(go, moves, view.policy, students)
        rows, columns = np.nonzero(tried != go.no_move)
        after = go.played(boards[rows], tried[rows, columns])
        after_komi = (tried[rows, columns] != go.passing) - _fair(go, komi, view.lead)[rows]
        replies = teacher(go, after, after_komi, view.ladders[rows])

        priced = _labels(go, boards, view)
        priced["tried"], priced["value"][rows, columns] = tried, -replies.lead
        labels += [priced[np.abs(view.lead) < 2 * UNFAIR], _labels(go, after, replies)[columns > 0]]

        kept = np.flatnonzero((columns == 0) & (after["recent"][:, :2] != go.passing).any(1))
        if len(kept) <= count // 32:
            break
        games, boards, komi, ladders = games[rows[kept]], after[kept], after_komi[kept], view.ladders[rows[kept]]
        view = replies.of(kept)
    return np.concatenate(labels)
