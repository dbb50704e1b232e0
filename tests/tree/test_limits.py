"""The arena's limits: what fits is kept whole, and what does not is said and never lost."""

import pytest

from microgo64.build import DISK, EDITIONS, build
from microgo64.build.d64 import Disk
from microgo64.machine import records
from microgo64.reference import tree
from microgo64.reference.board import BLACK, WHITE
from microgo64.sgf import read_sgf
from microgo64.sgf.trees import read_trees, write_tree
from tests.records.conftest import Player
from tests.tree.games import POINTS, commented, facts
from tools.benchmarks.round_trip import outlines

pytestmark = pytest.mark.usefixtures("fast_core")
EDITED = tree.ROOM - tree.MARGIN


@pytest.fixture(scope="module")
def cartridges(new_machine):
    """Each edition from its cartridge, with a blank disk that has room for large games, and two people to play."""
    machines = {name: new_machine(build(name).cartridge, seed=1, disk=bytes(Disk.blank())) for name in EDITIONS}
    for machine in machines.values():
        machine.type("CC4")
    return machines


@pytest.fixture(params=EDITIONS)
def player(request, cartridges):
    return Player(cartridges[request.param].copy())


@pytest.fixture
def disk_player(cartridges):
    return Player(cartridges[DISK].copy())


def saved(player, name="B.SGF"):
    return read_trees(player.drive.files()[name])[0]


def main_line(root):
    return read_sgf(write_tree(root)).moves


def test_1500_nodes_and_8_kb_of_text_fit(each_binary):
    """In 150 variations and 200 comments, as a heavily commented game has them."""
    line = [tree.Node(properties={"SZ": [b"13"]})]
    for number in range(75):
        line.append(tree.Node((1 + number % 2, POINTS[number])))
        line[-2].children.append(line[-1])
    for fork in line[:-1] * 2:
        for number in range(10):
            fork.children.append(tree.Node((1 + number % 2, (number, 11))))
            fork = fork.children[-1]
    nodes = list(line[0].walk())
    for node in nodes[:1400:7]:
        node.put("C", b"Black must answer here, or the group dies")
    assert len(nodes) > 1500 and sum(len(b"".join(node.properties.get("C", []))) for node in nodes) > 8192
    assert each_binary.open(write_tree(line[0])) == []
    assert not each_binary.named("put", "GC", b"And there is room to add to it.").carry
    each_binary.named("remove", "GC")
    assert outlines(each_binary.saved()) == outlines(write_tree(line[0]))


def test_every_medium_has_the_same_limit(each_binary):
    root = commented(tree.ROOM)
    assert each_binary.open(write_tree(root)) == []
    assert read_trees(each_binary.saved()) == [root]
    assert "too large" in each_binary.open(write_tree(commented(tree.ROOM + 50)))[0]


def test_a_file_that_is_too_large_says_so_and_is_never_saved_over(player):
    root = commented(20_000)
    assert "too large to hold whole" in player.open(write_tree(root))
    assert "a new name is offered. Name: A 2_" in player("{SPACE}AS")
    assert "That file holds more" in player("{DEL*2}{RETURN}")
    player("{SPACE}{STOP}Q")
    player.machine.reset()
    assert "That file holds more" in player("{RETURN}S{DEL*2}{RETURN}")
    assert "Saved" in player("{SPACE}B{RETURN}")
    assert "That file holds more" in player("{SPACE}SA{RETURN}")
    assert saved(player, "A.SGF") == root
    assert facts(saved(player)) < facts(root) and main_line(saved(player)) == main_line(root)


def test_600_moves_fit_behind_a_full_arena(each_binary):
    passes = b"".join(b";B[]C[%b];W[]RS[1]" % (b"x" * 100) for _ in range(299))
    assert "too large" in each_binary.open(b"(;SZ[9]GC[%b]%b;B[aa];W[bb])" % (b"x" * 14_950, passes))[0]
    assert len(read_sgf(each_binary.saved()).moves) == 600


def test_one_game_of_a_collection_is_never_saved_over_it(player):
    data = b"(;SZ[5]GN[One];B[aa])(;SZ[7]GN[Two];B[bb])"
    assert "1 One 2 Two" in player.open(data)
    assert "That file holds more" in player("{DOWN}{RETURN}ASA{RETURN}")
    player("{SPACE}B{RETURN}")
    assert (player.drive.files()["A.SGF"], saved(player)) == (data, read_trees(data)[1])


EDITS = {
    "a comment": lambda binary: binary.named("put", "GC", b"x"),
    "more of a comment": lambda binary: binary.named("append", "C", b"x"),
    "a mark": lambda binary: binary.named("put_point", "TR", None, (1, 1)),
    "a label": lambda binary: binary.named("put_point", "LB", b"A", (1, 1)),
    "a move": lambda binary: binary.move("play", (BLACK, (1, 1))),
    "an inserted move": lambda binary: binary.move("insert", (BLACK, (1, 1))),
    "a node": lambda binary: binary("add_node"),
    "a stone": lambda binary: binary("set_stone", WHITE, 1, 1),
    "the turn": lambda binary: binary("set_turn", WHITE),
}


def test_a_full_arena_refuses_each_edit_and_changes_nothing(each_binary):
    each_binary.open(write_tree(commented(EDITED)))
    each_binary("goto", 20, 0)
    before = each_binary.arena, each_binary.game.board
    for name, edit in EDITS.items():
        outcome = edit(each_binary)
        assert (outcome.carry, outcome.a) == (True, tree.FULL), name
        assert (each_binary.arena, each_binary.game.board) == before, name
    assert not each_binary.named("put", "C", b"A shorter comment makes room.").carry
    assert not EDITS["a move"](each_binary).carry


def test_moves_played_on_use_the_margin_and_open_whole_again(player):
    root = commented(EDITED)
    player.open(write_tree(root))
    player("A{A2}{RETURN}{B2}{RETURN}SB{RETURN}{SPACE}")
    assert facts(saved(player)) > facts(root) and len(main_line(saved(player))) == 42
    assert records.open_game(player.machine, player.drive.files()["B.SGF"]) == []


def test_moves_that_have_no_room_go_on_as_a_game_of_their_own(player):
    root = commented(tree.ROOM)
    player.open(write_tree(root))
    assert "The game's memory is full" in player("A{A2}{RETURN}S")
    player("N")
    assert player.game.number == 41
    assert "Saved" in player("SYB{RETURN}")
    assert (saved(player, "A.SGF"), len(main_line(saved(player)))) == (root, 41)


def test_a_refused_file_leaves_a_large_tree_as_it_was(player):
    root = commented(14_000)
    player.open(write_tree(root))
    player("A")
    assert "unchanged" in player.open(b"(;SZ[9]C[%b];B[zz])" % (b"x" * 9000), "BAD.SGF")
    player("{SPACE}{STOP}SB{RETURN}")
    assert saved(player) == root


def test_a_large_file_opens_whole_beside_another_or_a_timed_game(each_binary):
    first, second = commented(14_000), commented(tree.ROOM)
    each_binary.open(write_tree(first))
    assert (each_binary.open(write_tree(second)), each_binary.root) == ([], second)
    each_binary.machine.call("record_forget")
    each_binary.machine.poke_word("tree_times", 300)
    assert (each_binary.open(write_tree(second)), each_binary.root) == ([], second)


def test_on_the_disk_a_large_tree_takes_turns_with_the_engine(disk_player):
    player = disk_player
    root = commented(14_000)
    player.open(write_tree(root))
    assert "Estimate" in player("AT")
    assert player.machine.peek("tree_away")
    player("T{A2}{RETURN}SB{RETURN}{SPACE}")
    assert facts(saved(player)) > facts(root) and len(main_line(saved(player))) == 41


def test_changes_are_saved_before_the_tree_gives_way(disk_player):
    player = disk_player
    root = commented(14_000)
    player.open(write_tree(root))
    assert "must be saved first" in player("A{A2}{RETURN}S{STOP}T")
    player("NT")  # it is counted without the engine
    assert not player.machine.peek("tree_away")
    assert "Estimate" in player("TYB{RETURN}{SPACE}")
    player("TSC{RETURN}")
    assert saved(player, "C.SGF") == saved(player) and facts(saved(player)) > facts(root)


def test_a_tree_whose_file_has_changed_is_not_mixed_with_it(disk_player):
    player = disk_player
    player.open(write_tree(commented(14_000)))
    player("ATT")
    player.drive.insert(bytes(Disk.blank()))
    player.drive.add("A.SGF", write_tree(commented(13_000)))
    assert "not on this disk" in player("S")
    assert "only the moves on the board" in player("N")
    player("YB{RETURN}")
    assert main_line(saved(player)) == main_line(commented(14_000))
