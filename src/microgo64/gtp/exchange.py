"""Between SGF records and games, whether of the reference or of the binary."""

from collections.abc import Callable, Iterable
from typing import TypeVar, overload

from microgo64 import sgf
from microgo64.machine.game import AnyGame, BinaryGame
from microgo64.reference.board import BLACK, WHITE, IllegalMove, Refusal, other, parse_colour, vertex
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules, Status
from microgo64.reference.scoring import Count

G = TypeVar("G", bound=Game | BinaryGame)


def point_of(place: sgf.Point, size: int) -> int:
    return place[0] * size + place[1]


def moves_of(record: sgf.Record) -> list[tuple[int | None, int]]:
    """Each move's point and colour."""
    return [(point_of(at, record.size) if at else None, parse_colour(colour)) for colour, at in record.moves]


@overload
def game_from_record(record: sgf.Record, rules: Rules | None = None, *, moves: int | None = None) -> Game: ...
@overload
def game_from_record(
    record: sgf.Record,
    rules: Rules | None,
    new_game: Callable[[int, Rules], G],
    moves: int | None = None,
    warn: Callable[[str], None] | None = None,
) -> G: ...
def game_from_record(
    record: sgf.Record,
    rules: Rules | None = None,
    new_game: Callable[[int, Rules], AnyGame] = Game,
    moves: int | None = None,
    warn: Callable[[str], None] | None = None,
) -> AnyGame:
    """Play the first `moves` moves, or all. The rules are `rules`, else the file's, else Japanese.

    Set-up stones with no liberty are left out. A move that breaks superko is played, and `warn` is told.
    """
    game = new_game(record.size, Rules.parse(record.rules or "japanese") if rules is None else rules)
    start = record.set_up()
    for stone in (start.stones(BLACK) | start.stones(WHITE)) - start.smothered():
        game.setup(start[stone], stone)
    game.komi, game.handicap, game.turn = record.komi or 0.0, min(record.handicap, 255), parse_colour(record.to_move)
    for number, (point, colour) in enumerate(moves_of(record), 1):
        if moves is not None and number > moves:
            game.turn = colour
            break
        if warn and game.rules.superko and game.refusal(point, colour) is Refusal.SUPERKO:
            warn(f"move {number} at {vertex(point, record.size)} breaks superko, and was played all the same")
        try:
            game.follow(point, colour)
        except IllegalMove as error:
            raise sgf.SgfError(f"move {number} at {vertex(point, record.size)}: {error.reason}") from None
        if number in record.resumed and game.status is Status.PASSES:
            game.resume()
    return game


def marked_dead(record: sgf.Record, game: AnyGame) -> set[int] | None:
    """The stones that stand on the other colour's territory marks, or None if the file has no marks."""
    if not record.black_territory and not record.white_territory:
        return None
    black, white = (
        {point_of(place, record.size) for place in marks} for marks in (record.black_territory, record.white_territory)
    )
    return black & game.board.stones(WHITE) | white & game.board.stones(BLACK)


def record_from_game(game: AnyGame, count: Count | None = None) -> sgf.Record:
    """The whole record, with the result if the game has one or `count` gives it."""
    size, start, moves = game.size, game.start, game.record

    def places(points: Iterable[int]) -> frozenset[sgf.Point]:
        return frozenset(divmod(point, size) for point in points)

    record = sgf.Record(size, game.komi, game.rules.name.lower(), game.handicap)
    record.black_stones, record.white_stones = places(start.stones(BLACK)), places(start.stones(WHITE))
    for colour, point, _ in moves:
        record.moves.append(sgf.Move("b" if colour == BLACK else "w", None if point is None else divmod(point, size)))
    record.resumed = frozenset(number for number, move in enumerate(moves, 1) if move.resumed)
    if not moves and parse_colour(record.to_move) != game.turn:
        record.first = "b" if game.turn == BLACK else "w"
    if game.resigned:
        record.result = "W+R" if game.resigned == BLACK else "B+R"
    elif game.status is Status.REPEATED:
        record.result = "Void"
    elif count:
        record.result = count.result
        # A dead stone is known by the other colour's mark, so it gets that even in a region that is nobody's.
        marks = dict(enumerate(count.owner)) | {stone: other(game.board[stone]) for stone in count.dead}
        record.black_territory, record.white_territory = (
            places(point for point, owner in marks.items() if owner == colour) for colour in (BLACK, WHITE)
        )
    return record
