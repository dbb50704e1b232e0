"""Every routine is held against its header, and the checker against routines whose faults are known."""

import pytest

from microgo64.assembler import assemble
from microgo64.build import EDITIONS, build
from microgo64.build.paths import ASM
from tools.headers.check import Checker

CONFIG = 'MEMORY { RAM: start = $1000, size = $1000, file = "resident"; } SEGMENTS { CODE: load = RAM, type = rw; }'
SPOILS = "; Clear.\n.proc spoil\nldx #0\nrts\n.endproc\n"
SPARES = "; Rest.\n.proc rest\nrts\n.endproc\n"


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_header_is_true(edition):
    checker = Checker(build().editions[edition].rooms.values(), ASM)
    assert len(checker.routines) > 900
    assert not (faults := checker.faults()), "\n".join(map(str, faults))


def routine(header, code):
    return (
        "".join(f"; {line}\n" for line in header.split("|")) + ".proc one\n" + code.replace("|", "\n") + "\n.endproc\n"
    )


@pytest.mark.parametrize(
    ("header", "code", "fault"),
    [
        ("uses: A", "lda #0|rts", None),
        ("uses: A", "lda $10|beq :+|ldx #0|: rts", "one changes X"),
        ("uses: A", "jmp spoil", "one changes X"),
        ("uses: A", "txa|pha|jsr spoil|pla|tax|rts", None),
        ("uses: nothing", "stx back+1|jsr spoil|back: ldx #0|rts", None),
        ("uses: A", "stx $10|inc $10|ldx $10|rts", "one changes X"),
        ("in:   X|uses: A", "dex|lda $10,x|inx|rts", None),
        ("Keeps Y.", "jsr spoil|.word 0|tay|rts", "one changes Y"),
        ("uses: A", "lda #1|bne :+|ldx #0|: rts", None),
        ("uses: A", "lda #0|sta call+1|call: jsr rest|rts", "one changes X"),
        ("uses: A", "lda $10,y|rts", "one reads Y"),
        ("out:  X = 0|uses: A", "ldx #0|rts", None),
        ("Store.", "jsr spoil|stx $10|rts", "spoil leaves a value in X"),
        ("Store.", "ldy #0|jsr rest|sty $10|rts", "rest keeps Y, but does not promise to"),
        ("uses: A", "lda $10|beq :+|jsr one|ldy #0|: rts", "one changes Y"),
    ],
)
def test_the_checker(tmp_path, header, code, fault):
    (tmp_path / "main.s").write_text(routine(header, code) + SPOILS + SPARES)
    faults = Checker(assemble(tmp_path / "main.s", CONFIG).rooms.values(), tmp_path).faults()
    assert any(fault in str(found) for found in faults) if fault else not faults, faults
