"""Whole game trees, with every value byte for byte, and their splitting into parts that the C64 can hold."""

import re
from collections.abc import Iterator
from dataclasses import replace

from microgo64.reference import tree
from microgo64.reference.board import BLACK, WHITE
from microgo64.reference.tree import SET_UP, Node
from microgo64.sgf import tidy
from microgo64.sgf.record import SgfError

_COLOURS = {"B": BLACK, "W": WHITE}
# What each part of a game needs beside its moves.
_SHARED = (*SET_UP, *_COLOURS, "RS", "PL", "GM", "FF", "CA", "SZ", "KM", "HA", "RU", "PB", "PW", "BR", "WR", "RE", "DT")
_MOVE = re.compile(b"|tt|[a-s]{2}")
_PIECE = re.compile(rb"(?:\\.|[\xc2-\xf4][\x80-\xbf]{1,3}|.){1,2000}", re.DOTALL)


def read_trees(data: bytes) -> list[Node]:
    """Every game of a file whose encoding keeps ASCII apart. Raises SgfError."""
    text = data.decode("latin-1")
    return [_read_tree(text, start) for start in tidy.game_starts(text)]


def _read_tree(text: str, start: int) -> Node:
    top = node = Node()
    forks: list[Node] = []
    for name, raw, _ in tidy.tokens(text, start):
        if name == "(":
            forks.append(node)
        elif name == ")":
            node = forks.pop()
        else:
            if name == ";" or node is forks[-1]:
                node.children.append(Node())
                node = node.children[-1]
            if name != ";":
                _add(node, name, raw.encode("latin-1"))
    if len(top.children) != 1:
        raise SgfError("the game has no root")
    return top.children[0]


def _add(node: Node, name: str, value: bytes) -> None:
    if name in _COLOURS and not node.move and _MOVE.fullmatch(value):
        node.move = _COLOURS[name], None if value in (b"", b"tt") else tree.points_of(value)[0]
    else:
        node.properties.setdefault(name, []).append(value)


def room_to_read(data: bytes) -> int:
    """No fewer bytes than the C64 needs to read a file's first game as it is written. Raises SgfError.

    That is more than the tree takes in the end, if a variation that has no siblings stands in parentheses.
    """
    text = data.decode("latin-1")
    size, moved = tree.NODE, False  # the root hands its move on to a node of its own
    for name, raw, first in tidy.tokens(text, next(tidy.game_starts(text))):
        if name in "(;)":
            size, moved = size + (tree.NODE if name == ";" else tree.BRACKET), False
        elif name in _COLOURS and not moved and _MOVE.fullmatch(raw.encode("latin-1")):
            moved = True
        else:
            size += len(raw) + 1 + first * (tree.property_size(name, []) + tree.NODE * (name in SET_UP))
    return size


def write_tree(root: Node) -> bytes:
    pieces = []
    waiting: list[Node | bytes] = [b")\n", root, b"("]
    while waiting:
        node = waiting.pop()
        if isinstance(node, bytes):
            pieces.append(node)
            continue
        pieces.append(b";")
        if node.move:
            colour, point = node.move
            pieces.append(b"%c[%b]" % (b" BW"[colour], tree.spell(point) if point else b""))
        pieces += [b"RS[1]"] * (node.resumed and "RS" not in node.properties)
        pieces += [b"%b[%b]" % (name.encode(), b"][".join(values)) for name, values in node.properties.items()]
        for child in reversed(node.children):
            waiting += [b")", child, b"\n("] if len(node.children) > 1 else [child]
    return b"".join(pieces)


def split(root: Node, room: int) -> Iterator[Node]:
    """Trees of at most `room` bytes that hold all of this one between them, each with the whole main line.

    A text too long for one is shared out. Raises SgfError if the moves and stones alone leave too little room.
    """
    parents = {id(child): node for node in root.walk() for child in node.children}
    last = root
    while last.children:
        last = last.children[0]
    part = _Part(parents, last)
    for node in root.walk():
        for name, values in [("", []), *_pieces(node, room // 4)]:
            if part.size + part.cost(node, name, values) > room:
                yield part.copies[id(root)]
                part = _Part(parents, last)
            part.add(node, name, values)
            if part.size > room:
                raise SgfError("its moves and stones alone are too many")
    yield part.copies[id(root)]


def _pieces(node: Node, longest: int) -> Iterator[tuple[str, list[bytes]]]:
    for name, values in node.properties.items():
        if name in _SHARED:
            continue
        if sum(map(len, values)) + len(values) <= longest:
            yield name, values
        elif len(values) > 1:
            yield from ((name, [value]) for value in values)
        else:
            yield from ((name, [piece]) for piece in _PIECE.findall(values[0]))


class _Part:
    """Copies of some nodes, and of all that leads to them."""

    def __init__(self, parents: dict[int, Node], last: Node) -> None:
        self._parents = parents
        self.copies: dict[int, Node] = {}
        self.size = 2 * tree.BRACKET
        self.add(last, "", [])

    def _missing(self, node: Node | None) -> list[tuple[Node, Node]]:
        """From the top down, each with its copy."""
        nodes = []
        while node and id(node) not in self.copies:
            shared = {name: values for name, values in node.properties.items() if name in _SHARED}
            nodes.append((node, replace(node, properties=shared, children=[])))
            node = self._parents.get(id(node))
        return nodes[::-1]

    def cost(self, node: Node, name: str, values: list[bytes]) -> int:
        """No less than `add` takes."""
        missing = self._missing(node)
        size = sum(tree.size_of(copy) - 2 * tree.BRACKET for _, copy in missing)
        size += sum(tree.NODE for _, copy in missing for name in SET_UP if name in copy.properties)  # see room_to_read
        if missing and (fork := self.copies.get(id(self._parents.get(id(missing[0][0]))))) and fork.children:
            size += (2 if len(fork.children) > 1 else 4) * tree.BRACKET
        return size + (tree.property_size(name, values) if name else 0)

    def add(self, node: Node, name: str, values: list[bytes]) -> None:
        self.size += self.cost(node, name, values)
        for original, copy in self._missing(node):
            self.copies[id(original)] = copy
            if parent := self._parents.get(id(original)):
                self.copies[id(parent)].children.append(copy)
        if name:
            kept = self.copies[id(node)].properties.setdefault(name, [])
            kept[:] = [b"".join(kept + values)] if len(node.properties[name]) == 1 else kept + values
