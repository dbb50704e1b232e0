"""The opponent, in plain Python and exact integers: the specification of asm/engine."""

from dataclasses import dataclass

from microgo64.reference.board import BLACK, EMPTY, WHITE
from microgo64.reference.game import Game

from .board import SIZES, USUAL_SIZE, Position
from .choice import Strength, Task, choose, judge
from .editions import DISK, net_of
from .judgement import Judgement
from .steps import STEP_NAMES

SIZE = USUAL_SIZE
BOOK_LEAD = 7  # Black's lead by area in an even opening
STRENGTHS = tuple(strength.name.lower() for strength in Strength)
OPPONENTS = STRENGTHS + STEP_NAMES  # as engine_strength numbers them


def named_strength(strength: str) -> str:
    """The strength itself, or for a step of the ladder the one whose net and time it has."""
    return "normal" if strength == STEP_NAMES[-1] else "quick" if strength in STEP_NAMES else strength


def check_size(size: int) -> None:
    if size not in SIZES:
        raise ValueError(f"the engine plays only {SIZES[0]}x{SIZES[0]} to {SIZES[-1]}x{SIZES[-1]}")


def position_of(game: Game) -> Position:
    check_size(game.size)
    recent = [None, None, *(move.point for move in game.moves)]
    ko = game.ko if game.moves and game.moves[-1].colour != game.turn else None
    points = (game.size**2 if point is None else point for point in (ko, recent[-1], recent[-2]))
    return Position(game.board.cells, game.turn, *points)


@dataclass(frozen=True)
class Thought:
    move: int | None
    lead: float  # Black's, estimated, in points
    logits: list[int] | None  # the net's, for the points' moves and then their owners; None if the book answered
    unsettled: int = 0  # how many points' worth has no sure owner
    last_logits: list[int] | None = None  # as `logits`, of the last position that a search looked at


def think(game: Game, strength: str, seed: int, cleanup: bool = False, edition: str = DISK, goal: int = 0) -> Thought:
    """`goal` is the stones that win at Capture Go."""
    black, white = (max(1, goal - taken) for taken in game.prisoners)
    cleanup = cleanup or game.rules.played_out
    barred = frozenset(point for point in game.board.stones(EMPTY) if game.would_repeat(point))
    step = STEP_NAMES.index(strength) + 1 if strength in STEP_NAMES else 0
    named = Strength[named_strength(strength).upper()]
    task = Task(
        position_of(game),
        min(game.number, 255),
        named,
        seed,
        cleanup,
        edition,
        barred,
        step,
        (black, white) if goal else None,
        round(2 * _settled_lead(game)),
    )
    move, judgement = choose(task)
    return _thought(game, None if move == game.size**2 else move, judgement)


def estimate(game: Game, edition: str = DISK) -> Thought:
    """The lead by the judgement that finds the dead stones. There is no move."""
    return _thought(game, None, judge(position_of(game), edition))


def glance(game: Game, large: bool, view: int = 0, edition: str = DISK) -> tuple[int | None, Judgement]:
    """One look at the position, and the net's move there, with no book, noise or manners."""
    judgement = Judgement(position_of(game), net_of(edition, "large" if large else "small"), view)
    good = [point for point in judgement.playable if judgement.scores[point] >= 0]
    return max(good, key=judgement.scores.__getitem__, default=None), judgement


def _settled_lead(game: Game) -> float:
    """What Black's lead is apart from the owners of the points."""
    taken = game.prisoners[0] - game.prisoners[1] - game.board.cells.count(BLACK) + game.board.cells.count(WHITE)
    return (0 if game.rules.area else taken) - game.white_bonus


def _thought(game: Game, move: int | None, judgement: Judgement | None) -> Thought:
    lead = (judgement.area_lead() / 2 if judgement else BOOK_LEAD) + _settled_lead(game)
    if not judgement:
        return Thought(move, lead, None)
    first, last = (looked.sums.flatten().tolist() for looked in (judgement, judgement.latest))
    return Thought(move, lead, first, judgement.unsettled(), last)


def choose_move(game: Game, strength: str, seed: int, cleanup: bool = False, edition: str = DISK) -> int | None:
    return think(game, strength, seed, cleanup, edition).move


def dead_stones(game: Game, edition: str = DISK) -> set[int]:
    return judge(position_of(game), edition).dead()
