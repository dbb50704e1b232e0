"""Files as people really save them, through the desktop reader and the 6502's."""

import pytest

from microgo64.sgf import Move, SgfError, read_sgf

CLEAN = "(;GM[1]FF[4]SZ[9]KM[6.5]RU[Chinese]PB[Ann]PW[Bo]AB[aa][ba]AW[ii];W[ee];B[cg];W[])"

SAME_GAME = {
    "blanks inside moves": CLEAN.replace("[ee]", " [ e\n e ]").replace("SZ[9]", "SZ [ 9 ]"),
    "CR LF": CLEAN.replace(";", "\r\n;\r\n"),
    "bare CR": CLEAN.replace("]", "]\r"),
    "tabs and no-break spaces": CLEAN.replace(";", "\t;\u00a0"),
    "long names": CLEAN.replace("SZ", "CoPyright[x]SiZe").replace(";W[", ";White[").replace("AB", "AddBlack"),
    "lower-case names": CLEAN.replace(";W[", ";w[").replace("SZ", "sz"),
    "capital points": CLEAN.replace("[cg]", "[CG]"),
    "vertices": CLEAN.replace("[ee]", "[E5]").replace("[cg]", "[C3]").replace("W[]", "W[Pass]"),
    "tt": CLEAN.replace("W[]", "W[tt]"),
    "compressed list": CLEAN.replace("[aa][ba]", "[aa:ba]"),
    "compressed backwards": CLEAN.replace("[aa][ba]", "[ba:aa]"),
    "repeated list": CLEAN.replace("[aa][ba]", "[aa]AB[ba]"),
    "repeated move": CLEAN.replace("W[ee]", "W[ee]W[ee]"),
    "repeated size": CLEAN.replace("SZ[9]", "SZ[9]SZ[9]"),
    "size last": CLEAN.replace("SZ[9]", "").replace("AW[ii]", "AW[ii]SZ[9]"),
    "size as a pair": CLEAN.replace("SZ[9]", "SZ[9:9]"),
    "set-up in the second node": CLEAN.replace("AB[", ";AB[ee][dd];AE[dd:ee]AB["),
    "decimal comma": CLEAN.replace("6.5", "6,50"),
    "text before": "From: a (see [1]) friend (;-) \n\n" + CLEAN,
    "text after": CLEAN + "\n-- \nSent from my phone\x1a",
    "byte order mark": "\ufeff" + CLEAN,
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 without a mark": CLEAN.encode("utf-16-be"),
    "padding": CLEAN + "\0" * 600,
    "no root semicolon": CLEAN.replace("(;", "(\r\n"),
    "empty nodes": CLEAN.replace(";B", ";;;B").replace(")", ";)"),
    "every move nested": CLEAN.replace(";W", "(;W").replace(";B", "(;B") + ")))",
    "escapes": CLEAN.replace("[ee]", r"[ee]C[a \] ;B[aa\] ) \\]"),
}


@pytest.mark.parametrize("form", SAME_GAME)
def test_real_world_forms_give_the_clean_game(read, game_of, form):
    record = read(SAME_GAME[form])
    assert game_of(record) == {
        "size": 9,
        "komi": 6.5,
        "rules": "chinese",
        "handicap": 0,
        "stones": ({(0, 0), (0, 1)}, {(8, 8)}),
        "to_move": "w",
        "moves": [("w", (4, 4)), ("b", (6, 2)), ("w", None)],
        "resumed": set(),
        "marks": (set(), set()),
    }
    assert (record.black_name, record.white_name, record.warnings, record.has_variations) == ("Ann", "Bo", [], False)


@pytest.mark.parametrize(
    ("data", "warning"),
    [
        (CLEAN[:-1], "parenthesis"),
        (CLEAN.replace("KM[6.5]", "KM[6.5]KM[7]"), "more than once"),
        (CLEAN.replace("W[]", "W[jj]"), "taken as a pass"),
        (CLEAN.replace(";B[cg]", "B[cg]"), "no semicolon"),
        (CLEAN.replace("[ee]", "[ee]C[Bo [2k]: good (I hope)]"), "part of the text"),
        (";SZ[9];B[aa]" + CLEAN, "damaged part"),
        (CLEAN.replace("6.5", "650"), "taken as komi"),
        (CLEAN.replace("6.5", "3.25"), "taken as komi"),
        (CLEAN.replace("6.5", "6.6"), "taken as komi"),
        (CLEAN.replace("FF[4]", "HA[many]"), "left out"),
    ],
)
def test_what_is_guessed_is_said(read, game_of, data, warning):
    record = read(data)
    assert game_of(record) == game_of(read(CLEAN))
    assert warning in " ".join(record.warnings)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ("Dear Ann (and Bo), no game today.", "not an SGF"),
        (bytes(range(256)) * 40, "not an SGF"),
        ("(;", "not an SGF"),
        ("(;GM[2]SZ[8])", "other than Go"),
        ("(;SZ[21];B[aa])", "2x2 to 19x19"),
        ("(;SZ[1])", "2x2 to 19x19"),
        ("(;SZ[265])", "2x2 to 19x19"),
        ("(;SZ[big])", "not a board size"),
        ("(;SZ[9]SZ[13])", "two sizes"),
        ("(;SZ[9];B[aa];W[ak])", "move 2.*not a point|not a point.*move 2"),
        ("(;SZ[9];B[aa];W[a])", "move 2.*not a point|not a point.*move 2"),
        ("(;SZ[9];B[aa];W[abc])", "move 2.*not a point|not a point.*move 2"),
        ("(;SZ[9];B[J10])", "not a point"),
        ("(;SZ[9]AB[aa:jj])", "not on the"),
        ("(;AB[zz])", "not on the"),
        ("(;SZ[9];B[aa];W[bb][cc])", "given twice"),
        ("(;SZ[9];B[aa];W[b", "cut off.*move 1"),
        ("(;SZ[9];B[aa];W", "cut off.*move 1"),
        ("(;SZ[9];B[aa]C[open;W[bb];B[cc])", "bracket is missing.*move 1"),
        ("(;SZ[9];B[aa]C[C:\\];W[bb])", "bracket is missing.*move 1"),
        ("(;SZ[9];B[aa] 2. ;W[bb])", "unexpected text.*move 1"),
        ("(;SZ[9];[aa])", "no property name"),
        ("(;SZ[5]HA[3];W[aa])", "no fixed places"),
        ("(;" + ";B[];W[]" * 300 + ";B[])", "more than 600"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_refusals_name_the_cause(read, data, cause):
    with pytest.raises(SgfError, match=cause):
        read(data)


def test_the_longest_record(read):
    assert len(read("(;" + ";B[];W[]" * 300 + ")").moves) == 600


def test_deep_nesting(read):
    assert read("(;SZ[9]" + "(;" * 2000 + "B[aa]" + ")" * 2001).moves == [Move("b", (0, 0))]


@pytest.mark.parametrize("rest", ["(;W[bb])(;W[cc];B[dd]))", ";W[bb])(;SZ[13];B[cc])"])
def test_variations_and_collections_give_the_first_line(read, rest):
    record = read("(;SZ[9];B[aa]" + rest)
    assert (record.size, record.moves, record.has_variations) == (9, [("b", (0, 0)), ("w", (1, 1))], True)


def test_comments_belong_to_their_move(read):
    record = read("(;C[start];C[ first \r\nline\\\r\n too]B[aa];C[more];W[bb]C[];B[cc]C[a]C[b])")
    assert record.comments == {0: "start", 1: "first\nline too\nmore", 3: "a\nb"}


def test_only_the_last_marks_are_kept(read):
    record = read("(;SZ[9];B[aa]TB[bb];W[ee]TB[aa];TB[dd]TW[cc:cd]B[];)")
    assert (record.black_territory, record.white_territory) == ({(3, 3)}, {(2, 2), (3, 2)})


def test_a_handicap_without_stones_is_placed_only_if_white_begins(read):
    assert read("(;SZ[9]HA[2];W[ee])").black_stones == {(6, 2), (2, 6)}
    assert read("(;SZ[9]HA[2];B[aa];B[bb];W[ee])").black_stones == set()


@pytest.mark.parametrize(
    ("written", "komi", "warned"),
    [
        *[("0", 0, False), ("0.500000", 0.5, False), (".5", 0.5, False), ("-5.5", -5.5, False), ("+7", 7, False)],
        *[("40", 40, True), ("50", 50, True), ("-59.5", -59.5, True), ("99.5", 99.5, True), ("2.75", 5.5, True)],
        *[("750", 7.5, True), ("-650", -6.5, True), ("651", 0, True), ("1e9", 0, True), ("six", 0, True)],
    ],
)
def test_komi(read, written, komi, warned):
    record = read(f"(;SZ[9]KM[{written}])")
    assert (record.komi or 0, bool(record.warnings)) == (komi, warned)


# The kinds of fault reported against other programs' readers


def test_fault_pass_written_as_an_off_board_point(read):
    assert read("(;SZ[9];B[ee];W[tt];B[])").moves == [("b", (4, 4)), ("w", None), ("b", None)]


def test_fault_compressed_point_lists(read):
    assert read("(;SZ[9]AB[cc:ed])").black_stones == {(row, column) for row in (2, 3) for column in (2, 3, 4)}


def test_fault_lower_case_letters_in_property_names(read):
    record = read("(;SiZe[9]CoPyright[x];Black[cc];White[gg];)")
    assert (record.size, record.moves) == (9, [("b", (2, 2)), ("w", (6, 6))])


@pytest.mark.parametrize(("info", "komi"), [("RU[Japanese]KM[50]", 0.5), ("RU[Chinese]KM[375]", 7.5)])
def test_fault_fox_komi(read, info, komi):
    record = read(f"(;SZ[19]{info}AP[GNU Go:3.8]AP[foxwq];B[pd])")
    assert record.komi == komi
    assert "taken as komi" in record.warnings[0]


def test_fault_rectangular_board(read):
    with pytest.raises(SgfError, match="square"):
        read("(;SZ[5:7];B[cg])")


# What only the C64 does


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_the_c64_folds_accents(c64_read, encoding):
    assert c64_read("(;PB[Émile Hrabánek créé])".encode(encoding)).black_name == "Emile Hrabanek cree"


def test_the_c64_gives_other_letters_a_stand_in(c64_read):
    assert c64_read("(;PB[\u201cGo\u201d \u2013 碁\u2019s \U0001f600])".encode()).black_name == '"Go" - ?\'s ?'


@pytest.mark.parametrize("ending", [";AE[ee];B[dd])", ";B[dd]AW[hh])"])
def test_stones_set_up_later_end_a_record_but_not_the_c64s_game(c64_read, game_of, ending):
    data = CLEAN.replace(")", ending).encode()
    assert game_of(read_sgf(data)) == game_of(read_sgf(CLEAN.encode()))
    assert "ends there" in read_sgf(data).warnings[0]
    assert (len(c64_read(data).moves), c64_read(data).warnings) == (4, [])


def test_the_c64_keeps_the_first_comments_and_all_the_moves(c64_read):
    record = c64_read(("(;SZ[9]" + f";B[]C[{'x' * 400}]" * 60 + ")").encode())
    assert len(record.moves) == 60
    assert 14_000 <= sum(map(len, record.comments.values())) < 24_000
    assert record.warnings == ["too large"]
