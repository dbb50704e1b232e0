"""Games of the teacher and its student, labelled move by move.

Komi is made fair again before each position is labelled, so the labels always play for points, however far one side
is ahead. When a student takes part, the teacher also prices the moves that tempt it.
"""

from collections.abc import Callable
from dataclasses import astuple

import numpy as np

from . import boards as go
from .native import Array
from .targets import SAMPLE, TRIES
from .teacher import Opinion, Teacher

Student = Callable[[Array], Array]  # boards to the log probabilities of their moves

MAX_MOVES = 85
UNFAIR = 2.5  # a lead that calls for a new komi
HANDICAP = [24, 56, 20, 60, 40]


def _fair(komi: Array, lead: Array) -> Array:
    return np.asarray(np.clip(np.floor(komi - lead) + 0.5, -79.5, 79.5))


def _starts(count: int, rng: np.random.Generator) -> tuple[Array, Array]:
    boards, komi = go.empty(count), np.full(count, -6.5)
    for game in np.flatnonzero(rng.random(count) < 0.12):
        stones = rng.integers(2, 6)
        boards["cells"][game, go.CELLS[HANDICAP[:stones]]] = go.BLACK
        boards["turn"][game], komi[game] = go.WHITE, 13 * stones - 6.5
    return boards, komi


def _choose(policy: Array, heat: Array, rng: np.random.Generator) -> Array:
    """Sample a move; now and then any legal one, as people do play those."""
    wild = (rng.random(len(policy)) < 0.015)[:, None]
    scores = np.where(policy < -90, -1e9, np.where(wild, 0, policy / heat[:, None]))
    return np.asarray((scores + rng.gumbel(size=policy.shape)).argmax(1))


def _tries(move: Array, teacher: Array, student: Array | None, least: float) -> Array:
    """The move played, then the teacher's best and the student's likely ones, each once."""
    tried = np.full((len(move), TRIES), go.NO_MOVE)
    tried[:, 0] = move
    if student is not None:
        likely = np.argsort(-student, 1)[:, : TRIES - 2]
        tried[:, 1] = teacher.argmax(1)
        tried[:, 2:] = np.where(np.take_along_axis(student, likely, 1) > np.log(least), likely, go.NO_MOVE)
        for column in range(1, TRIES):
            tried[(tried[:, :column] == tried[:, column, None]).any(1), column] = go.NO_MOVE
    return tried


def _skip_openings(boards: Array, student: Student, rng: np.random.Generator) -> None:
    """Let the student open most games unlabelled, one side often loosely: the teacher's time is better spent later."""
    lengths = rng.integers(6, 26, len(boards)) * (rng.random(len(boards)) < 0.85)
    heat = rng.choice([0.5, 0.8, 1.2, 1.6], (len(boards), 3))
    for number in range(lengths.max()):
        games = np.flatnonzero(lengths > number)
        moves = _choose(student(boards[games]), np.maximum(heat[games, boards["turn"][games]], number < 6), rng)
        boards[games] = go.played(boards[games], moves)


def _samples(boards: Array, view: Opinion) -> Array:
    samples = np.zeros(len(boards), SAMPLE)
    samples["board"], samples["policy"], samples["owner"] = boards, view.policy, np.round(view.owner * 127)
    samples["lead"], samples["tried"] = view.lead, go.NO_MOVE
    return samples


def play_games(teacher: Teacher, student: Student | None, count: int, seed: int, least: float = 0.08) -> Array:
    """The labelled positions of `count` games. The student's moves are priced down to a probability of `least`."""
    rng = np.random.default_rng(seed)
    boards, komi = _starts(count, rng)
    if student:
        _skip_openings(boards, student, rng)
    by_student = rng.random((count, 3)) < (0.6 if student else 0)
    heat = np.where(by_student, rng.choice([0.3, 0.6, 1], (count, 3)), rng.choice([0.8, 1, 1.3, 1.7], (count, 3)))
    heat[rng.random(heat.shape) < 0.02] = 3
    games, ladders = np.arange(count), np.zeros((count, 2, go.POINTS), np.uint8)
    view = teacher(boards, komi, ladders)
    samples = []
    for _ in range(MAX_MOVES):
        unfair = np.flatnonzero(np.abs(view.lead) > UNFAIR)
        if len(unfair):
            komi[unfair] = _fair(komi, view.lead)[unfair]
            again = teacher(boards[unfair], komi[unfair], ladders[unfair])
            view.policy[unfair], view.owner[unfair], view.lead[unfair] = again.policy, again.owner, again.lead

        liking = student(boards) if student else None
        mover = games, boards["turn"]
        policy = view.policy if liking is None else np.where(by_student[mover][:, None], liking, view.policy)
        moves = _choose(policy, np.maximum(heat[mover], 1.2 * (boards["recent"][:, -1] == go.NO_MOVE)), rng)
        tried = _tries(moves, view.policy, liking, least)
        rows, columns = np.nonzero(tried != go.NO_MOVE)
        after = go.played(boards[rows], tried[rows, columns])
        after_komi = (tried[rows, columns] != go.PASS) - _fair(komi, view.lead)[rows]
        replies = teacher(after, after_komi, view.ladders[rows])

        sample = _samples(boards, view)
        sample["tried"], sample["value"][rows, columns] = tried, -replies.lead
        samples += [sample[np.abs(view.lead) < 2 * UNFAIR], _samples(after, replies)[columns > 0]]

        going_on = (after["recent"][:, :2] != go.PASS).any(1)
        kept = np.flatnonzero((columns == 0) & going_on)
        if not len(kept):
            break
        games, boards, komi, ladders = games[rows[kept]], after[kept], after_komi[kept], view.ladders[rows[kept]]
        view = Opinion(*(column[kept] for column in astuple(replies)))
    return np.concatenate(samples)
