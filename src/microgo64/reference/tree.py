"""The game tree, its edits and its form in the arena. asm/tree follows it; docs/maintainers/tree.md has the design."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from microgo64.reference import board

NODE, BRACKET = 2, 4
"""Bytes of a node, and of a branch's opening or closing bracket."""
OPEN, CLOSE = 0xFE, 0xFF
COORDINATE, PASS, NO_MOVE = 0x1F, 31, 30
JOINED, RESUMED = 0x20, 0x40
"""In a node's first byte: the file had its move in the parent's node; play was resumed after this pass."""
WHITE = 0x20
"""In its second byte."""
FULL = max(board.Refusal) + 1
ROOM = 15_000
"""The bytes of tree that every edition opens whole. Nothing makes a tree larger, so what is saved opens whole again."""
MARGIN = 500
"""The bytes of that which the player's edits leave for moves that are played on."""

Point = tuple[int, int]
"""Column and row, from the top left."""
Move = tuple[int, Point | None]
"""A colour, and a point or None for a pass."""
SET_UP = {"AE": board.EMPTY, "AB": board.BLACK, "AW": board.WHITE}


def spell(point: Point) -> bytes:
    return bytes(ord("a") + coordinate for coordinate in point)


def points_of(value: bytes) -> list[Point]:
    """The points of `aa`, of the rectangle `aa:cc`, or none."""
    left, top, right, bottom = (byte - ord("a") for byte in (value[:2] + value[-2:]).ljust(4))
    if len(value) not in (2, 5) or not all(0 <= coordinate < 26 for coordinate in (left, top, right, bottom)):
        return []
    return [(column, row) for row in range(top, bottom + 1) for column in range(left, right + 1)]


@dataclass
class Node:
    move: Move | None = None
    properties: dict[str, list[bytes]] = field(default_factory=dict)
    """The values as a file has them, with their escapes."""
    children: list["Node"] = field(default_factory=list)
    joined: bool = False
    resumed: bool = False

    def walk(self) -> Iterator["Node"]:
        """In the file's order."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children)

    def points(self, name: str) -> list[Point]:
        values = self.properties.get(name, [])
        return [point for value in values for point in points_of(value[:2] if name == "LB" else value)]

    def put(self, name: str, text: bytes) -> None:
        self.properties.pop(name, None)
        if text:
            self.append(name, text)

    def append(self, name: str, text: bytes) -> None:
        self.properties.setdefault(name, [b""])[-1] += _escaped(text)

    def put_point(self, name: str, point: Point, label: bytes | None = None) -> None:
        self.remove_point(name, point)
        self.properties.setdefault(name, []).append(spell(point) + (b"" if label is None else b":" + _escaped(label)))

    def remove_point(self, name: str, point: Point) -> None:
        values: list[bytes] = []
        for value in self.properties.get(name, []):
            points = points_of(value[:2] if name == "LB" else value)
            values += [spell(other) for other in points if other != point] if point in points else [value]
        if values:
            self.properties[name] = values
        else:
            self.properties.pop(name, None)


def _escaped(text: bytes) -> bytes:
    return text.replace(b"\\", b"\\\\").replace(b"[", b"\\[").replace(b"]", b"\\]")


class Walker:
    """A place in a tree, and the line through it. It knows no rules: the caller gives only legal moves."""

    def __init__(self, root: Node) -> None:
        self.root = root
        self.way: list[int] = []
        """The child taken at each node so far."""
        self.ahead: list[int] = []
        """Those chosen further on; after them the line goes by first children."""

    @property
    def path(self) -> list[Node]:
        nodes = [self.root]
        for index in self.way:
            nodes.append(nodes[-1].children[index])
        return nodes

    @property
    def node(self) -> Node:
        return self.path[-1]

    @property
    def chosen(self) -> int:
        return self.ahead[0] if self.ahead else 0

    def next(self) -> bool:
        if not self.node.children:
            return False
        self.way, self.ahead = [*self.way, self.chosen], self.ahead[1:]
        return True

    def back(self) -> bool:
        if not self.way:
            return False
        self.ahead.insert(0, self.way.pop())
        return True

    def choose(self, index: int) -> None:
        self.ahead = [index]

    def add(self, move: Move | None) -> None:
        self.node.children.append(Node(move))
        self.choose(len(self.node.children) - 1)
        self.next()

    def play(self, move: Move) -> None:
        moves = [child.move for child in self.node.children]
        if move in moves:
            self.choose(moves.index(move))
            self.next()
        else:
            self.add(move)

    def pass_moveless(self) -> None:
        while self.node.children and self.node.children[self.chosen].move is None:
            self.next()

    def replace(self, move: Move) -> None:
        self.pass_moveless()
        if self.next():
            self.node.move, self.node.joined, self.node.resumed = move, False, False
        else:
            self.add(move)

    def insert(self, move: Move) -> None:
        self.pass_moveless()
        self.node.children = [Node(move, children=self.node.children)]
        self.way.append(0)

    def delete(self) -> None:
        """The next node's children take its place."""
        if self.node.children:
            index = self.chosen
            heirs = self.node.children[index].children
            self.node.children[index : index + 1] = heirs
            self.ahead = [index + sum(self.ahead[1:2]), *self.ahead[2:]] if heirs else []

    def cut(self) -> None:
        if self.node.children:
            del self.node.children[self.chosen]
            self.ahead = []

    def promote(self) -> None:
        for node, index in zip(self.path, self.way, strict=False):
            node.children.insert(0, node.children.pop(index))
        self.way = [0] * len(self.way)

    def set_stone(self, colour: int, point: Point, before: int) -> None:
        """`before` is what the point holds without this node's own set-up."""
        if self.node.move:
            self.add(None)
        for name, wanted in SET_UP.items():
            self.node.remove_point(name, point)
            if wanted == colour != before:
                self.node.put_point(name, point)


def property_size(name: str, values: list[bytes]) -> int:
    return 4 + len(name) + sum(map(len, values)) + len(values)


def size_of(root: Node) -> int:
    """The bytes that a tree takes in the arena."""
    size = 2 * BRACKET
    for node in root.walk():
        size += NODE + (2 * BRACKET * len(node.children) if len(node.children) > 1 else 0)
        size += sum(property_size(name, values) for name, values in node.properties.items())
    return size


def decode(arena: bytes) -> Node:
    """The tree that fills `arena`. Raises ValueError unless every size is right, from both ends."""
    top = last = Node()
    branches: list[tuple[int, Node]] = []
    at = 0
    while at < len(arena):
        first, second = arena[at : at + 2]
        size = BRACKET if first >= OPEN else NODE
        if first == OPEN:
            branches.append((at, last))
        elif first == CLOSE:
            start, last = branches.pop()
            length = (at + BRACKET - start).to_bytes(2, "little")
            if arena[start : start + BRACKET] + arena[at : at + BRACKET] != b"\xfe%b\xfe\xff%b\xff" % (length, length):
                raise ValueError(f"the branch at {start} has wrong brackets")
        elif first & 0x80:
            size = (first & 0x7F) << 8 | second
            _decode_property(arena[at : at + size], last)
        else:
            last.children.append(_decode_node(first, second))
            last = last.children[-1]
        at += size
    if branches or len(top.children) != 1:
        raise ValueError("it is not one whole tree")
    return top.children[0]


def _decode_node(first: int, second: int) -> Node:
    column, colour = first & COORDINATE, board.WHITE if second & WHITE else board.BLACK
    move = None if column == NO_MOVE else (colour, None if column == PASS else (column, second & COORDINATE))
    return Node(move, joined=bool(first & JOINED), resumed=bool(first & RESUMED))


def _decode_property(token: bytes, node: Node) -> None:
    if token[-3:] != bytes([0, token[1], token[0]]):
        raise ValueError(f"the property {token[:20]!r} has a wrong end")
    name_end = next(at for at in range(2, len(token)) if token[at] & 0x80) + 1
    name = bytes(byte & 0x7F for byte in token[2:name_end]).decode()
    node.properties.setdefault(name, []).extend(token[name_end:-3].split(b"\0"))
