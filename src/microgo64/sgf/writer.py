"""Write a Record as plain FF[4] SGF."""

from sgfmill import sgf, sgf_grammar

from microgo64.reference.rules import Rules
from microgo64.sgf.record import Point, Record


def _rules_name(record: Record) -> str:
    as_read = Rules.recognise(record.rules_as_written)
    if record.rules is None:
        return "" if as_read else record.rules_as_written
    found = Rules.recognise(record.rules)
    if found is None:
        return record.rules.capitalize()
    return record.rules_as_written if as_read and as_read[0] is found[0] else found[0].row.names[0]


def write_sgf(record: Record) -> bytes:
    """The record in UTF-8, such that reading it gives the same record."""
    game = sgf.Sgf_game(size=record.size)
    root = game.get_root()
    root.set_raw("AP", b"MicroGo 64:1")

    def from_below(point: Point) -> Point:
        return record.size - 1 - point[0], point[1]

    def set_points(node: sgf.Tree_node, name: str, points: frozenset[Point]) -> None:
        if points:
            node.set(name, set(map(from_below, points)))

    def set_text(node: sgf.Tree_node, name: str, text: str) -> None:
        if text:  # an escaped [ cannot be mistaken for a move whose comment was left open
            node.set_raw(name, sgf_grammar.escape_text(text.encode(errors="replace")).replace(b"[", b"\\["))

    if record.komi is not None:
        root.set("KM", record.komi)
    if record.handicap:
        root.set("HA", record.handicap)
    if record.first:
        root.set("PL", record.first)
    set_text(root, "RU", _rules_name(record))
    set_text(root, "PB", record.black_name)
    set_text(root, "PW", record.white_name)
    set_text(root, "RE", record.result)
    set_text(root, "C", record.comments.get(0, ""))
    set_points(root, "AB", record.black_stones)
    set_points(root, "AW", record.white_stones)
    node = root
    for number, (colour, point) in enumerate(record.moves, 1):
        node = node.new_child()
        if point is None:
            node.set_raw(colour.upper(), b"")  # sgfmill would write tt
        else:
            node.set_move(colour, from_below(point))
        if number in record.resumed:
            node.set_raw("RS", b"1")
        set_text(node, "C", record.comments.get(number, ""))
    set_points(node, "TB", record.black_territory)
    set_points(node, "TW", record.white_territory)
    return bytes(game.serialise())
