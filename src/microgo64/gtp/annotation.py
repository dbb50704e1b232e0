"""A review, written into an SGF file's own tree as comments, marks and variations."""

from collections.abc import Iterable
from contextlib import suppress

from microgo64.build.coach import lesson_title
from microgo64.machine.coach import Finding, Review
from microgo64.reference.board import BLACK, COLOUR_NAMES, other, vertex
from microgo64.reference.coach.mistakes import LESSONS, Mistake
from microgo64.reference.tree import Node
from microgo64.sgf import Record, SgfError, write_sgf
from microgo64.sgf.encoding import decode
from microgo64.sgf.trees import read_trees, write_tree

from .exchange import moves_of

_MARKS = ("CR", "MA", "SQ", "TR", "SL")  # a point may have only one of them
_VERDICTS = ("BM", "DO", "IT", "TE")  # and so may a move


def headline(finding: Finding, colour: int, size: int) -> str:
    played, better = (vertex(line[0], size) for line in (finding.played, finding.better))
    name = COLOUR_NAMES[colour].title()
    return f"Move {finding.number}, {name} {played}, cost about {finding.cost:g} points; better is {better}."


class AnnotatedFile:
    """All the games of a file, in UTF-8. Reviews go into the first, whose main line is `record`."""

    def __init__(self, data: bytes, record: Record) -> None:
        self.size, self.warnings = record.size, list[str]()
        self.games, self.line = list[Node](), list[Node]()
        with suppress(SgfError):
            self._read(decode(data).text.encode())
        moves = [(colour, self._place(point)) for point, colour in moves_of(record)]
        if [node.move for node in self.line[1 : 1 + len(moves)]] != moves:
            self.warnings.append("the file is not regular SGF, so the copy has only its main line and comments")
            self._read(write_sgf(record))
        for game in self.games:
            game.put("CA", b"UTF-8")
        self._estimated = set[int]()

    def _read(self, data: bytes) -> None:
        """Find `line`: by move number, the node of that move; for 0, the last node before the first move."""
        self.games = read_trees(data)
        node = self.games[0]
        if node.move:
            node.move, node.children = None, [Node(node.move, children=node.children)]
        self.line, self._parents = [node], [node]
        while node.children:
            parent, node = node, node.children[0]
            if node.move:
                self.line.append(node)
                self._parents.append(parent)

    def __bytes__(self) -> bytes:
        return b"".join(map(write_tree, self.games))

    def add(self, review: Review, colour: int) -> None:
        for number, lead in review.leads.items():
            if number not in self._estimated:
                self._estimated.add(number)
                self._estimate(self.line[number], lead if colour == BLACK else -lead)
        for finding in review.findings:
            self._explain(finding, colour)

    def _estimate(self, node: Node, lead: float) -> None:
        node.properties.setdefault("V", [f"{lead + 0:g}".encode()])
        words = f"{'Black' if lead > 0 else 'White'} leads by about {abs(lead):g}." if lead else "The game is even."
        _comment(node, words)

    def _explain(self, finding: Finding, colour: int) -> None:
        node, better = self.line[finding.number], finding.better[0]
        lesson = lesson_title(LESSONS[Mistake(finding.mistake.kind)])
        _comment(node, f"{headline(finding, colour, self.size)}\n{finding.mistake.words}\nLesson: {lesson}")
        if node.properties.keys().isdisjoint(_VERDICTS):
            node.put("BM", b"1")
        self._mark(node, "CR", [] if better is None else [better])
        self._mark(node, "SQ", finding.mistake.marked)
        answer = self._branch(node, other(colour), finding.played[1:])
        _comment(answer, f"What {COLOUR_NAMES[other(colour)].title()} could do after move {finding.number}.")
        instead = self._branch(self._parents[finding.number], colour, finding.better)
        _comment(instead, f"Better than {vertex(finding.played[0], self.size)}. {finding.reason.words}")
        self._mark(instead, "SQ", finding.reason.marked)

    def _place(self, point: int | None) -> tuple[int, int] | None:
        return None if point is None else (point % self.size, point // self.size)

    def _mark(self, node: Node, name: str, points: Iterable[int]) -> None:
        taken = {place for mark in _MARKS for place in node.points(mark)}
        for place in map(self._place, sorted(points)):
            if place and place not in taken:
                node.put_point(name, place)

    def _branch(self, node: Node, colour: int, moves: list[int | None]) -> Node:
        """Add a line after a node, as far as the tree lacks it, and give its first node.

        The game's own end stays the end of the main line.
        """
        nodes = []
        for point in moves:
            move = colour, self._place(point)
            if not node.children and node is self.line[-1]:
                node.children.append(Node())
            child = next((child for child in node.children if child.move == move), None)
            if child is None:
                node.children.append(child := Node(move))
            nodes.append(child)
            node, colour = child, other(colour)
        return nodes[0]


def _comment(node: Node, words: str) -> None:
    node.append("C", b"\n\n" * ("C" in node.properties) + f"MicroGo 64: {words}".encode())
