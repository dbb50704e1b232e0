"""Comments, details, marks, set-up stones and diagrams in the replay, by keys."""

import random

import pytest
from sgfmill import sgf_grammar

from microgo64.machine import records
from microgo64.reference import tree
from microgo64.sgf.trees import write_tree

GAME = "(;SZ[9]PB[Ann]PW[Bo]BR[3k]DT[2001-02-03]RE[B+2.5];B[ee];W[cg]C[second];B[gc];W[cc])"


def nodes(player):
    """The main line's nodes, as the game would be saved."""
    return list(sgf_grammar.main_sequence_iter(sgf_grammar.parse_sgf_game(records.saved_game(player.machine.copy()))))


def test_a_comment_is_written_with_capitals_signs_and_lines(each_player):
    player = each_player
    player.open(GAME)
    assert "Comment on move 4" in player("W")
    assert "Kill it [now]!" in player("{SHIFT+K}ill it [now]!{SHIFT+RETURN}ok?{RETURN}")
    assert nodes(player)[4]["C"] == [b"Kill it \\[now\\]!\nok?"]


def test_real_keys_give_small_letters_and_what_is_on_their_tops(player):
    player.open(GAME)
    player.machine.type("WA{SHIFT+B}1!(<?{RETURN}", matrix=True)
    assert nodes(player)[4]["C"] == [b"aB1!(<?"]
    assert not player.machine.peek("shift_wanted")


def test_editing_keeps_the_letters_that_the_font_lacks(player):
    player.open("(;SZ[9]CA[UTF-8];B[ee]C[café 黑 a\\]b])")
    assert "cafe ? a]b" in player("{SPACE}W")
    player("{LEFT}{DEL}{HOME}{RIGHT*4}s{RETURN}")
    assert nodes(player)[1]["C"] == ["cafés 黑 ab".encode()]


def test_backing_out_asks_and_changes_nothing(player):
    player.open(GAME)
    assert "Throw away" in player("G2{RETURN}Wxyz{STOP}")
    assert "secondxyz" in player("N")
    assert "xyz" not in player("{STOP}Y")
    assert not player.machine.peek("tree_changed")
    player("W{DEL*6}{RETURN}")
    assert "C" not in nodes(player)[2]


@pytest.mark.parametrize("seed", range(3))
def test_random_typing_gives_the_text_that_is_on_the_screen(player, seed):
    chance = random.Random(seed)
    text = " ".join("".join(chance.choices("abc", k=chance.randint(1, 9))) for _ in range(100 + 8 * seed))
    player.open(f"(;SZ[9];B[ee]C[{text}])")
    player("W")
    for _ in range(150):
        key = chance.choice(["{LEFT}", "{RIGHT}", "{UP}", "{DOWN}", "{DEL}", "{DEL}", "{SHIFT+RETURN}", *"xyz  "])
        at = player.machine.peek_word("replay_overlay::caret") - player.machine.address("replay_overlay::text")
        player(key)
        if key == "{DEL}":
            text = text[: max(at - 1, 0)] + text[at:]
        elif len(key) == 1 or "RETURN" in key:
            text = text[:at] + (key if len(key) == 1 else "\n") + text[at:]
        assert "".join("".join(player.machine.lines()[3:21]).split()) in "".join(text.split())
    player("{RETURN}")
    assert nodes(player)[1]["C"] == [text.encode()]


def test_a_comment_too_long_to_edit_is_added_to(player):
    long = "word " * 500
    player.open(f"(;SZ[9];B[ee]C[{long}])")
    assert "added to its end" in player("W")
    player("more{RETURN}")
    assert nodes(player)[1]["C"] == [f"{long}\nmore".encode()]


def test_a_comment_that_finds_no_room_stays_in_the_editor(player):
    root = tree.Node(properties={"SZ": [b"9"], "GC": [b"x" * 14_460]})
    player.open(write_tree(root))
    assert "no room" in player("Wtwenty letters or so{RETURN}")
    assert "twenty letters" in player.screen
    player("{DEL*19}{RETURN}")
    assert nodes(player)[0]["C"] == [b"t"]


def test_details_are_shown_and_edited(each_player):
    player = each_player
    player.open(GAME)
    assert "Black: Ann Rank: 3k White: Bo Result: B+2.5 Date: 2001-02-03" in player("L")
    player("{SPACE}O{RETURN}a{RETURN}{DOWN*3}{RETURN}1d{RETURN}{DOWN}{RETURN}{DEL*3}{SHIFT+R}{RETURN}")
    player("{DOWN*2}{RETURN}{SHIFT+C}lub night{RETURN}A")
    assert "Anna" in player.screen and "White 1d" in player.screen and "Result: B+R" in player.screen
    root = nodes(player)[0]
    assert [root[name] for name in ("PB", "WR", "RE", "EV")] == [[b"Anna"], [b"1d"], [b"B+R"], [b"Club night"]]


def test_a_game_played_here_keeps_the_details_that_it_is_given(player):
    player("CC4{E5}{RETURN}RO{RETURN}eve{RETURN}{DOWN*4}{RETURN}void{RETURN}AA{C3}{RETURN}")
    root, *moves = nodes(player)
    assert (root["PB"], root["PW"], len(moves)) == ([b"eve"], [b"White"], 2)


def test_marks_and_labels_go_on_and_off(each_player):
    player = each_player
    player.open(GAME)
    player("Q{A1}{RETURN}{B1}{RETURN}{SPACE}{RETURN}3{C1}{RETURN}4{D1}{RETURN}{E1}{RETURN}{RETURN}")
    player("5{A9}{RETURN}{B9}{RETURN}{E5}{RETURN}{B9}D6{J1}{RETURN}{J2}{RETURN}A")
    node = nodes(player)[4]
    assert [node[name] for name in ("CR", "TR", "MA", "SQ")] == [[b"ai"], [b"bi"], [b"ci"], [b"di"]]
    assert node["LB"] == [b"aa:A", b"ee:C", b"ii:1", b"ih:2"]


def test_numbers_go_on_from_the_highest(player):
    player.open("(;SZ[9]LB[aa:9][bb:a][cc:41][dd:100][ee:x2])")
    player("Q6{A1}{RETURN}5{B1}{RETURN}")
    assert nodes(player)[0]["LB"][-2:] == [b"ai:42", b"bi:B"]


def test_stones_are_set_up_in_a_step_of_their_own(player):
    player.open(GAME)
    player("Q7{A1}{RETURN}{E5}{RETURN}8{B2}{RETURN}TA")
    assert nodes(player)[5] == {"PL": [b"W"], "AB": [b"ai"], "AE": [b"ee"], "AW": [b"bh"]}
    player("{LEFT}")
    assert player.game.board.stones(1) == {40, 24}


def test_a_diagram_numbers_a_range_and_notes_what_it_cannot_show(each_player):
    player = each_player
    player.open("(;SZ[9]PB[Ann]RE[W+R];B[ba];W[aa];B[ab];W[];B[aa];W[ee])")
    assert "Number the moves from 1" in player("F")
    player("2{RETURN}5{RETURN}")
    assert "Moves 2 to 5 O 4 passes X 5 at 2" in " ".join(panel(player))
    assert "Black: Ann Result: W+R" in player.screen
    assert "Move 6 of 6" in player("{SPACE}")
    assert not player.machine.peek("tree_changed")


def panel(player):
    return " ".join(line[23:] for line in player.machine.lines()[:22]).split()


def test_a_long_range_takes_several_diagrams(player, fast_core, long_game):
    player.open(long_game)
    player("F1{RETURN}{RETURN}")
    ends = [0]
    while True:
        _, _, first, _, last, *_ = panel(player)
        assert int(first) == ends[-1] + 1
        ends.append(int(last))
        if "next diagram" not in player.screen:
            break
        player("{RIGHT}")
    assert ends[-1] == 300 and 4 <= len(ends) < 12
    player("A")
    assert player.game.number == 300
