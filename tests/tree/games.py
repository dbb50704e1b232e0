"""Large games, and a way to tell that nothing of one was lost."""

from microgo64.reference import tree

POINTS = [(x, y) for y in range(0, 13, 2) for x in range(13)]  # no stone on these is ever captured


def commented(size):
    """A game of 40 moves on 13x13 with variations and comments, whose tree takes exactly `size` bytes."""
    root = node = tree.Node(properties={"SZ": [b"13"], "PB": [b"Ann"], "GC": [b""]})
    nodes = []
    for number in range(40):
        colour = 1 + number % 2
        other = tree.Node((colour, POINTS[50 + number]), children=[tree.Node((3 - colour, POINTS[45]))])
        node.children = [tree.Node((colour, POINTS[number])), other]
        nodes += node.children
        node = node.children[0]
    words = (size - tree.size_of(root)) // len(nodes) // 8 - 1
    for number, node in enumerate(nodes):
        node.put("C", b" ".join(b"%03d-%03d" % (number, word) for word in range(words)))
    root.properties["GC"] = [b"x" * (size - tree.size_of(root))]
    return root


def facts(root):
    """Every value of a tree, and every node, with the moves that lead to it. A comment counts word by word."""
    found, waiting = set(), [((), root)]
    while waiting:
        way, node = waiting.pop()
        way = (*way, node.move)
        found.add((way,))
        for name, values in node.properties.items():
            found |= {(way, name, word) for value in values for word in value.split()}
        waiting += [(way, child) for child in node.children]
    return found
