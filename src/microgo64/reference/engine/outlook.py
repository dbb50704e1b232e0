"""What the engine's estimate is used for beside a move: whether it is worth showing, and when to resign."""

from microgo64.reference.board import BLACK, EMPTY
from microgo64.reference.game import Game

from .board import SIZES

HOPELESS_MOVES = 3


def stones_on(game: Game) -> int:
    return game.size**2 - game.board.cells.count(EMPTY)


def too_early(game: Game) -> bool:
    """Whether there are so few stones, beside a handicap, that a count or an estimate would be nonsense."""
    return game.size >= SIZES[0] and stones_on(game) < game.size + game.handicap


class Resolve:
    """One game's record of hopeless moves: those at which the side to move is behind by the unsettled points and two
    rows of the board more. It resigns at the third in a row, or at once if the margin is four rows."""

    def __init__(self) -> None:
        self.rows: dict[tuple[int, int], int] = {}  # by the colour and move number at which each would go on

    def resigns(self, game: Game, lead: float, unsettled: int) -> bool:
        """Asked once a move, with Black's lead."""
        before = self.rows.get((game.turn, game.number), 0)
        self.rows = {key: moves for key, moves in self.rows.items() if key[0] != game.turn}
        margin = min(int(-lead if game.turn == BLACK else lead), 255) - unsettled
        if stones_on(game) < game.size**2 // 8 * 3 + 4 * game.handicap or margin < 2 * game.size:
            return False
        if margin >= 4 * game.size:
            return True
        self.rows[game.turn, game.number + 2] = before + 1
        return before + 1 >= HOPELESS_MOVES
