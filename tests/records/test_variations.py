"""Walking, trying, promoting and deleting variations in the replay, by keys."""

from sgfmill import sgf_grammar

from microgo64.machine import records
from microgo64.reference.board import vertex

GAME = "(;SZ[9];B[ee](;W[cc];B[gg]C[main];W[cg])(;W[gc]C[other];B[cc](;W[dd])(;W[bb]))(;W[]))"


def saved(player):
    def spelt(branch):
        moves = "".join(
            value[0].decode() or "--" for node in branch.sequence for name in "BW" if (value := node.get(name))
        )
        return moves + "".join(f"({spelt(child)})" for child in branch.children)

    return spelt(sgf_grammar.parse_sgf_game(records.saved_game(player.machine.copy())))


def line(player):
    game = player.game
    return [vertex(move.point, game.size) for move in game.record[: game.number]]


def test_variations_are_offered_entered_and_left(each_player):
    player = each_player
    player.open(GAME)
    assert "Next: 1 2 3" in player("G1{RETURN}")
    assert "other" in player("2") and "Variation" in player.screen
    assert "Move 4, in a variation, the end" in player("{RIGHT}2")
    assert line(player) == ["E5", "G7", "C7", "B8"]
    assert "Variation" not in player("H")
    assert "Move 4 of 4" in player("E")


def test_the_joystick_picks_a_variation_from_a_list(player):
    player.open(GAME)
    player("G1{RETURN}J")
    assert "3 O pass" in player.screen
    player("{JOYDOWN*2}{FIRE}")
    assert line(player) == ["E5", "pass"]


def test_plus_and_minus_go_to_comments_and_branchings(player):
    player.open(GAME)
    assert "main" in player("-")
    assert "Next: 1 2 3" in player("-")
    assert "main" in player("+")


def test_tried_moves_become_a_variation_and_known_ones_are_followed(each_player):
    player = each_player
    player.open(GAME)
    assert "other" in player("G1{RETURN}Y{G7}{RETURN}")
    player("{A1}{RETURN}PA")
    assert saved(player) == "ee(ccggcg)(gc(cc(dd)(bb))(ai--))(--)"


def test_moves_tried_at_the_end_do_not_lengthen_the_game(player):
    player.open(GAME)
    player("Y{A1}{RETURN}AH")
    assert "Move 4 of 4" in player("E")


def test_a_variation_is_promoted_and_the_old_line_kept(player):
    player.open(GAME)
    assert "Step into a variation first" in player("U")
    assert "now the main line" in player("G1{RETURN}2{RIGHT}2U")
    assert saved(player) == "ee(gccc(bb)(dd))(ccggcg)(--)"
    player("A")
    assert line(player) == ["E5", "G7", "C7", "B8"]


def test_a_variation_is_deleted_after_asking(player):
    player.open(GAME)
    assert "begins with move 2, White G7?" in player("G1{RETURN}2{RIGHT}X")
    player("N")
    assert saved(player) == "ee(ccggcg)(gccc(dd)(bb))(--)"
    player("2XY")
    assert saved(player) == "ee(ccggcg)(--)"


def test_counting_in_a_variation_comes_back_to_it(each_player):
    player = each_player
    player.open(GAME)
    assert "other" in player("G1{RETURN}2TT")
    player("{RIGHT}")
    assert line(player) == ["E5", "G7", "C7"]
