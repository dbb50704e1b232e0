"""The 151 documented opcodes of the 6502."""

_TABLE = """
     imp imm zp  zpx zpy abs absx absy ind indx indy rel
adc  -   69  65  75  -   6d  7d   79   -   61   71   -
and  -   29  25  35  -   2d  3d   39   -   21   31   -
asl  0a  -   06  16  -   0e  1e   -    -   -    -    -
bit  -   -   24  -   -   2c  -    -    -   -    -    -
cmp  -   c9  c5  d5  -   cd  dd   d9   -   c1   d1   -
cpx  -   e0  e4  -   -   ec  -    -    -   -    -    -
cpy  -   c0  c4  -   -   cc  -    -    -   -    -    -
dec  -   -   c6  d6  -   ce  de   -    -   -    -    -
eor  -   49  45  55  -   4d  5d   59   -   41   51   -
inc  -   -   e6  f6  -   ee  fe   -    -   -    -    -
jmp  -   -   -   -   -   4c  -    -    6c  -    -    -
jsr  -   -   -   -   -   20  -    -    -   -    -    -
lda  -   a9  a5  b5  -   ad  bd   b9   -   a1   b1   -
ldx  -   a2  a6  -   b6  ae  -    be   -   -    -    -
ldy  -   a0  a4  b4  -   ac  bc   -    -   -    -    -
lsr  4a  -   46  56  -   4e  5e   -    -   -    -    -
ora  -   09  05  15  -   0d  1d   19   -   01   11   -
rol  2a  -   26  36  -   2e  3e   -    -   -    -    -
ror  6a  -   66  76  -   6e  7e   -    -   -    -    -
sbc  -   e9  e5  f5  -   ed  fd   f9   -   e1   f1   -
sta  -   -   85  95  -   8d  9d   99   -   81   91   -
stx  -   -   86  -   96  8e  -    -    -   -    -    -
sty  -   -   84  94  -   8c  -    -    -   -    -    -
"""
_BRANCHES = "bpl 10 bmi 30 bvc 50 bvs 70 bcc 90 bcs b0 bne d0 beq f0"
_IMPLIED = """brk 00 php 08 clc 18 plp 28 sec 38 rti 40 pha 48 cli 58 rts 60 pla 68 sei 78 dey 88 txa 8a
              tya 98 txs 9a tay a8 tax aa clv b8 tsx ba iny c8 dex ca cld d8 inx e8 nop ea sed f8"""

MODE_NAMES = {
    "imp": "no operand",
    "imm": "#value",
    "abs": "an address",
    "absx": "address,x",
    "absy": "address,y",
    "ind": "(address)",
    "indx": "(pointer,x)",
    "indy": "(pointer),y",
}


def _read_tables() -> dict[str, dict[str, int]]:
    modes, *rows = (line.split() for line in _TABLE.strip().splitlines())
    opcodes = {
        name: {mode: int(code, 16) for mode, code in zip(modes, codes, strict=True) if code != "-"}
        for name, *codes in rows
    }
    for mode, text in ("rel", _BRANCHES), ("imp", _IMPLIED):
        words = text.split()
        opcodes |= {name: {mode: int(code, 16)} for name, code in zip(words[::2], words[1::2], strict=True)}
    return opcodes


OPCODES = _read_tables()
