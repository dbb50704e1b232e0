"""Encodings, limits and conversion, which are the desktop's job alone."""

import pytest

from microgo64.sgf import SgfError, read_sgf, read_sgf_file
from microgo64.sgf.convert import for_c64


@pytest.mark.parametrize("declared", [True, False])
@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("shift_jis", "表ゾソ本因坊"),  # second bytes that are \ and ]
        ("gbk", "黑方先行"),
        ("euc-kr", "바둑 기사"),
        ("latin-1", "Zoé créé"),
        ("utf-8", "Zoé 碁"),
        ("utf-16", "嵝崩"),
        ("utf-32", "碁"),
    ],
)
def test_encodings(encoding, name, declared):
    data = f"(;{f'CA[{encoding}]' * declared}SZ[9]PB[{name}];B[aa](;W[bb])(;W[cc]))".encode(encoding)
    record = read_sgf(data)
    assert (record.black_name, len(record.moves)) == (name, 2)
    converted, changes = for_c64(data)
    assert read_sgf(converted) == record
    assert b"(;W[cc])" in converted
    assert bool(changes) == (encoding not in ("utf-8", "latin-1"))


@pytest.mark.parametrize("name", ["rot13", "utf-16", "nonsense", "unicode_escape", "hex", "a\0"])
def test_a_wrong_encoding_name_is_reported(name):
    record = read_sgf(f"(;CA[{name}]PB[Zoé];B[aa])".encode("latin-1"))
    assert record.black_name == "Zoé"
    assert "not this file's encoding" in record.warnings[0]


def test_conversion_rewrites_the_komi_and_says_so():
    converted, changes = for_c64(b"(;CA[utf-8]KM[375]AP[foxwq];B[aa]LB[aa:1])")
    assert converted == b"(;CA[UTF-8]KM[7.5]AP[foxwq];B[aa]LB[aa:1])"
    assert changes == ["komi 375 is now written KM[7.5]"]


def test_conversion_gives_the_c64_the_same_game(c64_read, game_of):
    data = ("x" * 5000 + "(\nKO[黒6目半]RU[中国]PB[ソ]\u3000;B[aa])").encode("cp932")
    assert game_of(c64_read(for_c64(data)[0])) == game_of(read_sgf(data))
    assert (read_sgf(data).komi, read_sgf(data).rules) == (6.5, "chinese")


def test_a_collection_is_reported_even_after_variations():
    assert read_sgf(b"(;B[aa](;W[bb]C[(])(;W[cc]))(;B[dd])").warnings == [
        "the file holds more than one game; this is the first"
    ]


def test_a_file_over_5_mb_is_refused(tmp_path):
    path = tmp_path / "big.sgf"
    path.write_bytes(b"(;C[" + b"x" * 5 * 2**20 + b"])")
    with pytest.raises(SgfError, match=r"big\.sgf: the file is larger than 5 MB"):
        read_sgf_file(path)


def test_a_million_levels_of_nesting():
    assert len(read_sgf(b"(;" * 10**6 + b"B[aa]" + b")" * 10**6).moves) == 1


def test_messages_carry_no_control_codes(tmp_path):
    with pytest.raises(SgfError) as refusal:
        read_sgf(b"(;B[\x1b[2J\x07])")
    assert str(refusal.value).isprintable()
    with pytest.raises(SgfError, match="No such file"):
        read_sgf_file(tmp_path / "missing.sgf")


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("big5", "吳清源"),
        ("cp1251", "Белые"),  # read in pairs of bytes, it swallows the bracket
        ("cp1251", "Чёрные"),
        ("cp1252", "Émile Hrabánek"),
        ("cp874", "สวัสดีครับผม"),
    ],
)
def test_a_guess_is_reported(encoding, name):
    record = read_sgf(f"(;SZ[9]PB[{name}];B[ee])".encode(encoding))
    assert (record.black_name, len(record.moves)) == (name, 1)
    assert "guessed" in record.warnings[0]


@pytest.mark.parametrize(("declared", "encoding"), [("ISO-8859-1", "utf-8"), ("UTF-8", "cp1252"), ("utf-7", "cp1252")])
def test_an_editor_leaves_a_stale_declaration(declared, encoding):
    assert read_sgf(f"(;CA[{declared}]PB[Jürgen])".encode(encoding)).black_name == "Jürgen"


def test_a_character_that_fox_damaged_costs_no_other():
    record = read_sgf("(;PB[柯洁]PW[李".encode()[:-1] + b"?]AP[foxwq];B[aa])")
    assert (record.black_name, record.white_name) == ("柯洁", "\ufffd?")
    assert "were replaced" in record.warnings[0]
    assert read_sgf("(;PB[聂卫平]BR[9段]AP[foxwq])".encode("gbk")).black_name == "聂卫平"


def test_invisible_characters_change_nothing():
    clean, pasted = (f"(;SZ[1{x}3]KM[6{x}.5]PL[{x}W]AB[a{x}a])".encode() for x in ("", "\u200b"))
    assert read_sgf(pasted) == read_sgf(for_c64(pasted)[0]) == read_sgf(clean)
