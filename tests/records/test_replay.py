"""Replaying, correcting and setting up, by keys."""

from microgo64.reference.board import BLACK, WHITE, vertex

MOVES = ["E5", "C3", "G7", "C7", "G3", "E3", "E7", "D5", "F5", "E4", "E6", "D4"]
GAME = "(;SZ[9]PB[Ann]PW[Bo]RE[B+2.5];" + ";".join(f"{'BW'[n % 2]}[{at}]" for n, at in enumerate(MOVES)) + ")"
COMMENTED = GAME.replace("[C3]", "[C3]C[second]").replace("[G7]", "[G7]C[third]").replace("[C7]", "[C7]C[fourth]")
FIRE_HELD = "M"


def moves(player):
    if player.machine.peek("tree_walking"):
        player.machine.call("tree_fill")
    game = player.game
    return [vertex(move.point, game.size) for move in game.record]


def test_stepping(player):
    assert "Move 12 of 12, the end Result: B+2.5" in player.open(GAME)
    assert "Black: Ann White: Bo Move 0 of 12" in player("B")
    for keys, number in [
        ("{RIGHT}", 1),
        ("{DOWN}", 11),
        ("{LEFT}", 10),
        ("{UP}{UP}{LEFT}", 0),
        ("E{RIGHT}", 12),
        ("G7{RETURN}", 7),
        ("G10{RETURN}", 10),
        ("G3{STOP}", 10),
        ("G999{RETURN}", 12),
        ("G8{DEL}4{RETURN}", 4),
        ("{HOME}", 0),
    ]:
        assert f"Move {number} of 12" in player(keys), keys


def test_stepping_with_the_joystick(player):
    player.open(GAME)
    assert "Move 11 of" in player("{JOYLEFT}")
    assert "Move 0 of" in player(FIRE_HELD + "{FIRE}")
    assert "Move 9 of" in player(FIRE_HELD + "{JOYDOWN*2}{FIRE}{JOYUP}{JOYDOWN}{JOYLEFT}{FIRE}")
    assert "Replay" not in player(FIRE_HELD + "{JOYUP*3}{FIRE}")


def test_autoplay_runs_until_a_key_or_the_end(player):
    player.open(GAME)
    assert "Move 3 of" in player("{SPACE}{WAIT*125}")
    assert "Move 3 of" in player("X{WAIT*60}")
    assert "the end" in player("G10{RETURN}{SPACE}{WAIT*75}")
    assert "Autoplay Any key" not in player.screen


def test_leaving_returns_to_the_game_as_it_was(player):
    player("CC4{E5}{RETURN}{C3}{RETURN}{G7}{RETURN}U")
    player("RBEA")
    assert (player.game.number, moves(player)) == (2, ["E5", "C3", "G7"])


def test_a_stone_replaces_the_next_move_and_keeps_the_later_ones(player):
    player.open(GAME)
    assert "instead of move 3, Black G7" in player("G2{RETURN}{RETURN}")
    assert "Move 3 of 12" in player("{H8}{RETURN}")
    assert moves(player) == [*MOVES[:2], "H8", *MOVES[3:]]
    assert "Result: B+2.5" in player("E")


def test_replay_stops_at_a_move_that_has_become_impossible(player):
    player.open(GAME)
    player("G2{RETURN}{RETURN}{E3}{RETURN}")
    assert "Move 6: occupied" in player("E")
    assert "Move 6: occupied" in player("{RIGHT}")
    assert "Move 5 of 11" in player("DY")
    assert "the end" in player("E")


def test_a_refused_correction_changes_nothing(player):
    player.open(GAME)
    assert "Correct" in player("G2{RETURN}{RETURN}{E5}{RETURN}")
    player("A")
    assert moves(player) == MOVES


def test_insert_delete_and_cut(player):
    player.open(GAME)
    player("G1{RETURN}I{SPACE}{A1}{RETURN}IP")
    assert moves(player) == ["E5", "A1", "pass", *MOVES[1:]]
    assert [move.colour for move in player.game.record[:4]] == [BLACK, BLACK, WHITE, WHITE]
    assert "Delete the next move, 4, White C3?" in player("D")
    player("NDY")
    assert moves(player) == ["E5", "A1", "pass", *MOVES[2:]]
    assert "Result" not in player("{RIGHT}KY")
    assert moves(player) == ["E5", "A1", "pass", "G7"]
    assert "Step back first" in player("D")


def test_comments_follow_their_moves_through_corrections(player):
    player.open(COMMENTED)
    assert "second" in player("G2{RETURN}")
    assert "Move 3 of 13" in player("I{A1}{RETURN}")
    assert "third" in player("{RIGHT}")
    assert "fourth" in player("{LEFT}DY{RIGHT}")
    assert "fourth" in player("{LEFT}{RETURN}{A9}{RETURN}")
    assert "second" in player("G2{RETURN}")


def test_a_long_comment_is_read_page_by_page(player):
    words = [f"word{n}" for n in range(150)]
    screen = player.open(f"(;SZ[9];B[aa]C[{' '.join(words)}\n\n{'x' * 50}{' ' * 300}end])")
    assert "word0" in screen
    assert "C Read on" in screen
    pages = (player("C") + " " + player("{SPACE}")).split()
    assert [word for word in pages if word.startswith("word")] == words
    assert pages.count("x" * 38) == pages.count("x" * 12) == pages.count("end") == 1
    assert "Replay" in player("{SPACE}")


def test_names_and_comments_stay_text(player):
    assert "a/b (c) ?5 ' -" in player.open("(;SZ[9]PB[\x04\x0f{x}];B[aa]C[a\\\\b {c} $5 `\x02~])")
    assert "(x)" in player("B")


def test_comments_outlast_the_other_screens(player):
    player.open(COMMENTED)
    assert "second" in player("AIAGARG2{RETURN}")


def test_counting_keeps_the_comments(player):
    player.open(COMMENTED)
    assert "second" in player("G2{RETURN}TT")


def test_playing_on_against_the_computer(player):
    player("L{DOWN*3}{LEFT}L")  # the quick strength
    player.open(GAME)
    assert "will be lost" in player("G4{RETURN}P")
    player("Y{DOWN}{RETURN}")
    assert (player.game.length, moves(player)[:4]) == (5, MOVES[:4])
    assert "Result" not in player("R")


def test_a_side_can_be_taken_on_every_size_that_the_computer_plays(player):
    player.open("(;SZ[7];B[dd];W[cc])")
    assert "Take a side" in player("P")


def test_an_opened_game_waits_for_the_player(player):
    player.open(GAME[: GAME.rindex(";")] + ")")
    player("A{WAIT*100}")
    assert moves(player) == MOVES[:-1]


def test_details_and_names(player):
    player.open(GAME)
    player("NCY{RETURN}{STOP}")
    assert "CY White: Bo Result: B+2.5 Board: 9x9 Rules: Japanese" in player("L")


def test_setting_up_a_position(player):
    player("CC4{E5}{RETURN}")
    player("E{A1}{RETURN}{B2}{RETURN}{RETURN}{SPACE}{C3}{RETURN}{E5}{RETURN}T")
    assert "This replaces the game" in player("P")
    player("Y")
    game = player.game
    assert (game.length, game.turn) == (0, BLACK)
    assert (game.board.stones(BLACK), game.board.stones(WHITE)) == ({72}, {40, 56})


def test_a_set_up_needs_liberties_and_can_be_given_up(player):
    player("CC4{E5}{RETURN}{C3}{RETURN}U")
    assert "stones at A1 have no liberties" in player("EC{A1}{RETURN}{SPACE}{A2}{RETURN}{B1}{RETURN}P")
    player(FIRE_HELD + "{JOYUP}{FIRE}")
    assert (player.game.number, moves(player), player.game.board.stones(BLACK)) == (1, ["E5", "C3"], {40})


def test_steps_and_jumps_are_quick(player, fast_core, long_game):
    """Under 0.1 s for a step and 2 s for any jump, with a comment on every tenth move."""
    player.open(long_game)
    machine = player.machine

    def seconds(key):
        start = machine.cycles
        machine.press(key)
        machine.run_until("dispatch_key")
        machine.run_until("wait_key")
        taken = machine.cycles - start
        machine.run_until_idle()
        return taken / 985_248

    assert max(seconds(key) for key in "BEBE") < 2
    assert max(seconds(key) for key in ["{LEFT}"] * 300 + ["{RIGHT}"] * 300) < 0.1


def test_the_panel_names_an_opened_games_players(player):
    player.open("(;SZ[9]PB[Honinbo Shusaku of Edo]BR[4 dan];B[ee];W[cc])")
    panel = [line[23:].strip() for line in player.machine.lines()]
    assert panel[:3] == ["Black  4 dan", "Honinbo Shusaku", "of E"] and panel[5] == "White"
    assert "White Computer" in player("A")
