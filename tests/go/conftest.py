import pytest

from microgo64.machine.game import BinaryGame
from microgo64.reference.board import IllegalMove, parse_vertex
from microgo64.reference.game import Game


@pytest.fixture(params=[Game, BinaryGame], ids=["reference", "binary"])
def rules(request):
    """The class of a game: each test runs on the reference and on the binary."""
    return request.param


@pytest.fixture(scope="session")
def at():
    """at(game, "A1 B2") is that set of points."""
    return lambda game, vertices: {parse_vertex(vertex, game.size) for vertex in vertices.split()}


@pytest.fixture(scope="session")
def refused():
    """refused(action, *arguments) is the reason for which the action is refused."""

    def reason(action, *arguments):
        with pytest.raises(IllegalMove) as caught:
            action(*arguments)
        return caught.value.reason

    return reason
