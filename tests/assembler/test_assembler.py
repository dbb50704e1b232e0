"""The assembler on small sources. Each is also given to ca65 and ld65, which must agree on the bytes or the refusal."""

import subprocess

import pytest

from microgo64.assembler import AssemblyError, assemble
from microgo64.assembler.listings import memory_map, vice_labels
from microgo64.assembler.opcodes import OPCODES

CONFIG = """
SYMBOLS { WINDOW: type = weak, value = $3000; }
MEMORY {
    ZP:   start = $10, size = $10, file = "";
    RAM:  start = $1000, size = $1000, file = "ram", define = yes;   # a comment
    ONE:  start = WINDOW, size = $20, file = "one";
    TWO:  start = WINDOW, size = $10 * 2, file = "two";
}
SEGMENTS {
    ZEROPAGE: load = ZP, type = zp, optional = yes;
    CODE:     load = RAM, type = rw;
    PAGE:     load = RAM, type = rw, align = $10, optional = yes;
    MOVED:    load = RAM, run = ONE, type = rw, define = yes, optional = yes;
    BSS:      load = RAM, type = bss, optional = yes;
    TWO:      load = TWO, type = rw, optional = yes;
}
"""
POINTER = ".zeropage \n p: .res 2 \n .code \n"

# Lines are separated by backslashes, for brevity.
ACCEPTED = {
    "precedence": (r".byte 1+2*3, 1|2&4, 1+1<<2, 6^3+1, -(1-2), 7 .mod 4, 9/2", "07 01 05 06 01 03 04"),
    "division truncates": (r".byte <(-7/2), <(-7 .mod 2)", "fd ff"),
    "byte selectors bind tightly": (r".byte >$1234+1, <$1234, ^$123456, <~1, .hibyte($100)", "13 34 12 fe 01"),
    "truth": (r".byte 1<2 && 2>=3, 0||5, !1=2, 1<>1, 1 .xor 1, .max(3,4)", "00 01 01 00 00 04"),
    "literals": (r""".byte %101, 'a', ';', "b;" ; no \ .word $BEEF \ .dbyt $1234""", "05 61 3b 62 3b ef be 12 34"),
    "zero page if known": (POINTER + r"lda p+1 \ lda p,y \ ldx p,y \ lda a:p", "a5 11 b9 10 00 b6 10 ad 10 00"),
    "absolute if defined later": (r"lda p \ lda z:p \ stx p,y \ .zeropage \ p: .res 1", "ad 10 00 a5 10 96 10"),
    "zero page from inside a scope": (POINTER + r".proc q \ lda p \ lda p+N \ .endproc \ N=1", "a5 10 ad 11 00"),
    "outer constants keep their width": (r"N=$101 \ lda N-2 \ .proc q \ lda N-2 \ .endproc", "a5 ff ad ff 00"),
    "a use in between hides the width": (
        POINTER + r".scope \ lda p \ .proc q \ lda p \ .endproc \ .endscope",
        "a5 10 ad 10 00",
    ),
    "a negative step": (POINTER + r"u: lda u+-1 \ .proc q \ lda p+-1 \ lda ::u+-1 \ .endproc", "adff0f a50f adff0f"),
    "distance of labels": (r"u: nop \ v: lda v-u \ .res v-u, 7 \ lda <v", "ea ad 01 00 07 a5 01"),
    "a later local wins": (r"u: nop \ .proc q \ jmp u \ u: jmp ::u \ .endproc \ jmp q::u", "ea 4c0410 4c0010 4c0410"),
    "cheap labels": (r"u: bne @v \ @v: nop \ w: nop \ @v: bne @v", "d0 00 ea ea d0 fe"),
    "unnamed labels": (r": bne :++ \ : bne :-- \ : bne :-", "d0 02 d0 fc d0 fe"),
    "variables": (r"n .set 1 \ .byte n \ n .set n+1 \ .byte n", "01 02"),
    "conditionals": (
        r".if 0 \ .if 1 \ junk \ .endif \ .elseif 1 \ nop \ .else \ rts \ .endif \ .ifndef u \ brk \ .endif",
        "ea 00",
    ),
    "repeats": (r".repeat 2, i \ .repeat i+1, j \ .byte i*16+j \ .endrepeat \ .endrepeat", "00 10 11"),
    "macros": (
        r".macro m u, v \ .local l \ l: lda u \ .ifnblank v \ bne l \ .endif \ .endmacro \ m #1 \ m {(2),y}, 1",
        "a9 01 b1 02 d0 fc",
    ),
    "recursion": (
        r".macro m u, v \ .byte .paramcount \ .if .blank(v) \ .exitmacro \ .endif \ m v \ .endmacro \ m 5, 6",
        "02 01",
    ),
    "token functions": (
        r".macro m u \ .if .match(.left(1,{u}),#) \ .byte .right(.tcount({u})-1,{u}) \ .endif \ .endmacro \ m #2+3",
        "05",
    ),
    "string functions": (
        r""".ident(.sprintf("n%d",2)) = 7 \ .byte n2, .strlen("abc"), .strat("AB",1), .concat("a",.string(n2))""",
        "07 03 42 61 6e 32",
    ),
    "defines": (r".define L $102, $304 \ .lobytes L \ .hibytes L", "02 04 01 03"),
    "charmap": (r""".charmap 'a', 1 \ .asciiz "ab" \ lda #'a'""", "01 62 00 a9 01"),
    "enumerations": (r".enum \ u \ v = 5 \ w \ .endenum \ .enum E \ u \ .endenum \ .byte u,w,E::u", "00 06 00"),
    "structures": (
        r".struct S \ u .word \ .union \ v .byte 3 \ w .word \ .endunion \ t .res 2 \ .endstruct"
        r"\ .byte S::w, S::t, .sizeof(S), .sizeof(S::v) \ .tag S",
        "02 05 07 03" + "00" * 7,
    ),
    "sizes": (r"u: .byte 1,2 \ .proc q \ nop \ .endproc \ .byte .sizeof(u), .sizeof(q)", "01 02 ea 02 01"),
    "segments": (r".pushseg \ .bss \ u: .res 9 \ .popseg \ .word u", "02 10"),
    "alignment": (r'nop \ .segment "PAGE" \ nop \ .align 4, 1 \ .byte <*', "ea" + "00" * 15 + "ea 01 01 01 14"),
    "code that runs elsewhere": (
        r'.import __MOVED_LOAD__, __RAM_LAST__ \ .word __MOVED_LOAD__, __RAM_LAST__ \ .segment "MOVED" \ jmp *',
        "04 10 07 10 4c 00 30",
    ),
    "long branches": (r".macpack longbranch \ u: jeq u \ jcc v \ v:", "f0 fe b0 03 4c 07 10"),
}

REFUSED = {
    r"nop \ lda nowhere": "main.s:2: nowhere is not defined",
    r"u: nop \ u: nop": "main.s:2: u is already defined at main.s:1",
    r"lda #256": "main.s:1: 256 is out of range for a byte",
    r".byte -1": "main.s:1: -1 is out of range for a byte",
    r"bne u \ .res 130 \ u:": "main.s:1: the branch is 3 bytes out of reach",
    r"stx 1,x": "main.s:1: stx cannot take address,x",
    r"lda (1+2)*3": "main.s:1: an operand that starts with ( is indirect",
    r"lax 1": "main.s:1: unknown instruction or macro lax",
    r".bogus": "main.s:1: unknown directive .bogus",
    r"lda #": "main.s:1: expected a value",
    r"lda $12g": "main.s:1: $12g is not a number",
    r'.byte "open': "main.s:1: a string has no closing quote",
    r".byte 1/0": "main.s:1: division by zero",
    r"N = 1 \ .proc q \ .res N \ .endproc": "main.s:3: expected a constant: inside a scope, write ::N",
    r"jmp q::u \ .proc q \ u: \ .endproc": "main.s:1: no scope q has been opened before this line",
    r"u: nop \ @v: nop \ N = 1 \ bne @v": "main.s:4: @v is not defined",
    r"u: lda #u & 255": "main.s:1: an address where a byte must be",
    r"u: \ .proc q \ lda u + -1,x \ .endproc": "main.s:3: an address where a byte must be",
    r"x = 1": "main.s:1: x is a register",
    r"nop \ .proc q": "main.s:2: .proc has no .endproc",
    r".if 1": "main.s:1: .if has no .endif",
    r".macro m": "main.s:1: .macro has no .endmacro",
    r".macro m \ lda u \ .endmacro \ m": "main.s:2: u is not defined (in a macro used at main.s:4)",
    r".macro m \ .endmacro \ m: nop": "main.s:3: m is a macro and cannot be a label",
    r".macro m \ .endmacro \ m 1": "main.s:3: too many arguments for m",
    r'.include "absent.s"': "main.s:1: cannot find the file absent.s",
    r'.assert u < 5, error, "too far" \ u:': "main.s:1: too far",
    r'.segment "OTHER" \ nop': "main.s:2: segment OTHER is not in the memory configuration",
    r'.segment "TWO" \ .res 35': "memory.cfg:7: TWO outgrows its 32 bytes by 3",
}


@pytest.fixture
def ours(tmp_path):
    def run(source, config=CONFIG, **generated):
        (tmp_path / "main.s").write_text(source.replace("\\", "\n") + "\n")
        return assemble(tmp_path / "main.s", config, generated)

    return run


@pytest.fixture
def theirs(tmp_path, need):
    """The bytes that cc65 makes of the source last given to `ours`, or None if it refuses."""
    steps = [need("ca65"), "main.s"], [need("ld65"), "-C", "memory.cfg", "main.o"]

    def run():
        (tmp_path / "memory.cfg").write_text(CONFIG)
        accepted = all(
            subprocess.run(step, cwd=tmp_path, capture_output=True, timeout=10).returncode == 0 for step in steps
        )
        return (tmp_path / "ram").read_bytes() if accepted else None

    return run


@pytest.mark.parametrize("name", ACCEPTED)
def test_source_gives_bytes(ours, name):
    source, expected = ACCEPTED[name]
    assert ours(source).rooms["RAM"].data == bytes.fromhex(expected)


@pytest.mark.parametrize("source", REFUSED)
def test_errors_give_file_line_and_cause(ours, source):
    with pytest.raises(AssemblyError) as error:
        ours(source)
    assert REFUSED[source] in str(error.value)


def test_cc65_agrees_on_every_case(ours, theirs):
    for name, (source, _) in ACCEPTED.items():
        assert ours(source).rooms["RAM"].data == theirs(), name
    for source in REFUSED:
        with pytest.raises(AssemblyError):
            ours(source)
        assert theirs() is None, source


def test_every_documented_opcode(ours, theirs):
    operands = {"imp": "", "imm": "#1", "zp": "1", "zpx": "1,x", "zpy": "1,Y", "abs": "$100", "absx": "$100,x"}
    operands |= {"absy": "$100,y", "ind": "($100)", "indx": "(1,x)", "indy": "(1),y", "rel": "*"}
    lines = [f"{name} {operands[mode]}" for name, modes in OPCODES.items() for mode in modes]
    assert len(lines) == 151
    assert ours("\n".join([*lines, "ROL A"])).rooms["RAM"].data == theirs()


def test_includes_are_found_beside_the_file_then_beside_main_or_in_memory(ours, tmp_path):
    (tmp_path / "part").mkdir()
    (tmp_path / "part/first.s").write_text('.include "second.s"\n.include "third.s"\n.incbin "blob", 1, 2')
    (tmp_path / "part/second.s").write_text("nop")
    (tmp_path / "third.s").write_text("\nrts")
    room = ours('.include "part/first.s"', blob=b"abcd").rooms["RAM"]
    assert room.data == b"\xea\x60bc"
    assert room.instructions == {0x1000: ("part/second.s", 1), 0x1001: ("third.s", 2)}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (r"u = v \ v = u \ .byte u", "defined by itself"),
        ('.include "main.s"', "nested without end"),
        (r".macro m \ m \ m \ .endmacro \ m", "nested without end"),
        (r".bss \ .byte 1", "main.s:2: segment BSS is uninitialised"),
        (r'nop \ .segment "PAGE" \ .align 256', "segment PAGE uses .align, so it needs align = 256"),
    ],
)
def test_faults_that_cc65_lets_pass_or_hangs_on(ours, source, message):
    with pytest.raises(AssemblyError, match=message):
        ours(source)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("load = TWO", "load = THREE", "memory.cfg:15: there is no memory area THREE"),
        ("size = $20, ", "", "memory.cfg:6: ONE needs the attribute 'size'"),
        ("align =", "aligned =", "memory.cfg:12: unknown attribute aligned"),
        ('"ram",', '"ram";', "memory.cfg:5: expected 'NAME: key = value"),
    ],
)
def test_errors_in_the_configuration(ours, old, new, message):
    with pytest.raises(AssemblyError, match=message):
        ours("nop", CONFIG.replace(old, new))


def test_listings(ours):
    program = ours(r'N = 3 \ .proc play \ nop \ again: rts \ .endproc \ .segment "TWO" \ menu: .res 5')
    assert program.symbols == {"N": 3, "play": 0x1000, "play::again": 0x1001, "menu": 0x3000}
    assert vice_labels(program.rooms.values()) == "al C:1000 .play\nal C:1001 .play__again\nal C:3000 .menu\n"
    assert memory_map(program.rooms.values()).splitlines()[-1].split() == ["TWO", "$3000-$301F", "5", "27", "TWO", "5"]
