"""Random trees and edits, on the binary and on the reference."""

import random
from copy import deepcopy

import pytest
from sgfmill import boards

from microgo64.reference import tree
from microgo64.reference.board import BLACK, EMPTY, WHITE, Board, Refusal
from microgo64.sgf.trees import read_trees, write_tree
from tools.benchmarks.round_trip import outlines

SIZE = 7
TEXTS = [b"", b"a", b"x] \\ [y", "é碁".encode(), b"line\r\nend", b"long " * 70]


def position(path):
    """The cells after these nodes, by sgfmill's captures."""
    board = boards.Board(SIZE)
    for node in path:
        for name, colour in tree.SET_UP.items():
            for x, y in node.points(name):
                board.board[y][x] = [None, "b", "w"][colour]
        for point in Board(SIZE, cells(board)).smothered():
            board.board[point // SIZE][point % SIZE] = None
        if node.move and node.move[1]:
            board.play(*node.move[1][::-1], " bw"[node.move[0]])
    return cells(board)


def cells(board):
    return tuple([None, "b", "w"].index(cell) for row in board.board for cell in row)


def as_sgfmill_has_it(node):
    if not node.move:
        return node.properties
    colour, point = node.move
    return node.properties | {" BW"[colour]: [tree.spell(point) if point else b""]}


def any_point(chance):
    return chance.randrange(SIZE), chance.randrange(SIZE)


def any_move(chance):
    return chance.choice([BLACK, WHITE]), any_point(chance) if chance.random() < 0.95 else None


def random_tree(chance):
    nodes = [tree.Node(properties={"SZ": [b"7"], "AB": [b"aa:bc"], "TR": [b"cc:ee"]})]
    for _ in range(chance.randrange(40)):
        node = tree.Node(any_move(chance) if chance.random() < 0.85 else None)
        if not node.move and chance.random() < 0.7:
            node.put_point(chance.choice(list(tree.SET_UP)), any_point(chance))
        if chance.random() < 0.3:
            node.put(chance.choice(["C", "XYZ", "N"]), chance.choice(TEXTS))
        chance.choice([nodes[-1], nodes[-1], chance.choice(nodes)]).children.append(node)
        nodes.append(node)
    return nodes[0]


def step(chance, binary, walker):
    kind = chance.choice(["next"] * 5 + ["back"] * 4 + ["choose"] * 3 + ["to_main", "again", "again"])
    if kind == "next":
        outcome = binary("next")
        assert outcome.a != Refusal.NO_MOVE or not outcome.carry or not walker.node.children
        assert outcome.carry or walker.next()
    elif kind == "back":
        assert binary("back").carry != walker.back()
    elif kind == "choose":
        index = chance.randrange(3)
        if not binary("choose", index).carry:
            walker.choose(index)
    elif kind == "to_main":
        binary("to_main")
        while any(walker.way):
            walker.back()
        walker.ahead = []
    else:
        binary("leave")
        binary.machine.call("overlay_forget")
        assert not binary("begin").carry


def edit(chance, binary, walker):
    kind = chance.choice(["play"] * 5 + ["replace", "insert", "delete", "cut", "promote", "add_node", "set_stone"])
    if kind in ("play", "replace", "insert"):
        move = any_move(chance)
        if not binary.move(kind, move).carry:
            getattr(walker, kind)(move)
        elif kind != "play":
            walker.pass_moveless()
        elif move in (moves := [child.move for child in walker.node.children]):
            walker.choose(moves.index(move))
    elif kind == "set_stone":
        colour, (x, y) = chance.choice([EMPTY, BLACK, WHITE]), any_point(chance)
        before = position(walker.path if walker.node.move else walker.path[:-1])[y * SIZE + x]
        assert not binary(kind, colour, x, y).carry
        walker.set_stone(colour, (x, y), before)
    else:
        binary(kind)
        walker.add(None) if kind == "add_node" else getattr(walker, kind)()


def annotate(chance, binary, walker):
    node, text, point = walker.node, chance.choice(TEXTS), any_point(chance)
    kind, name = chance.choice(
        [("put", "C"), ("put", "GC"), ("append", "C"), ("put_point", "TR"), ("put_point", "LB"), ("remove_point", "TR")]
    )
    if kind in ("put", "append"):
        assert not binary.named(kind, name, text).carry
        getattr(node, kind)(name, text)
    else:
        label = text if name == "LB" else None
        assert not binary.named(kind, name, label, point).carry
        node.put_point(name, point, label) if kind == "put_point" else node.remove_point(name, point)


def run(binary, seed, actions):
    chance = random.Random(seed)
    walker = tree.Walker(random_tree(chance))
    binary.open(write_tree(walker.root))
    assert binary.root == walker.root
    binary("goto", 0, 0)
    for _ in range(actions):
        chance.choice([step, step, step, edit, edit, annotate])(chance, binary, walker)
        assert (binary.root, len(binary.arena)) == (walker.root, tree.size_of(walker.root))
        assert binary.game.board.cells == position(walker.path)
        assert binary.game.number == sum(bool(node.move) for node in walker.path)
        assert binary("children")[:2] == (len(walker.node.children), walker.chosen)
        assert binary("siblings").x == [0, *walker.way][-1]
        assert binary("on_main").carry != any(walker.way)
    ahead = deepcopy(walker)
    while ahead.next():
        pass
    binary("fill")
    assert binary.game.length == sum(bool(node.move) for node in ahead.path)
    saved = binary.saved()
    assert read_trees(saved) == [walker.root]
    assert outlines(saved) == [[(as_sgfmill_has_it(node), len(node.children)) for node in walker.root.walk()]]


@pytest.mark.parametrize("seeds", [range(6), range(6, 12)])
def test_random_trees_and_edits(fast_core, binary, seeds):
    for seed in seeds:
        run(binary, seed, 80)


def test_on_every_medium(fast_core, each_binary):
    run(each_binary, 100, 40)
