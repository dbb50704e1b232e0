"""The C64's SGF reader, fed from memory. The harness's drive is too slow for a fuzz run, and too small for 5 MB."""

from pathlib import Path

from microgo64.assembler import assemble
from microgo64.machine.c64 import Machine, Returned

# Stands in for file_read. It hands out a text, and goes round its middle part a number of times.
FEEDER = """
        jmp feed
marks:  .res 6                  ; the addresses of the middle, the tail and the end
turns:  .res 3                  ; still to go, after this one
feed:   lda at+1
        cmp marks+2
        bne ended
        lda at+2
        cmp marks+3
        bne ended
        dec turns
        lda turns
        cmp #$FF
        bne again
        dec turns+1
        cmp turns+1
        bne again
        dec turns+2
        bmi ended
again:  lda marks
        sta at+1
        lda marks+1
        sta at+2
ended:  lda at+1
        cmp marks+4
        lda at+2
        sbc marks+5
        bcs done
at:     lda $FFFF
        inc at+1
        bne done
        inc at+2
done:   rts
"""
LONGEST_TEXT = 3700
MOST_CYCLES_A_BYTE = 6000


class FedReader:
    """The feeder lies in the record of moves and the text over the glyphs, which the reader does not touch."""

    def __init__(self, machine: Machine | None = None) -> None:
        self.machine = machine or Machine.boot()
        self.machine.type("CC4")
        for overlay in "TREE", "FILES":
            self.machine.call("overlay_load", a=self.machine.symbols[f"OVERLAY_{overlay}"])
        self._text, start = self.machine.address("ARENA_END"), self.machine.address("go_record")
        config = f'MEMORY {{ RAM: start = {start}, size = 256, file = "ram"; }} SEGMENTS {{ CODE: load = RAM; }}'
        self._feeder = assemble(Path("feeder"), config, {"feeder": FEEDER})
        self.machine.write("file_read", self._feeder.rooms["RAM"].data[:3])

    def read(self, head: bytes, middle: bytes = b" ", times: int = 1, tail: bytes = b"") -> Returned:
        """Read head + middle * times + tail. The harness stops at a stray write, a stack fault or too many cycles."""
        if len(head + middle + tail) > LONGEST_TEXT or not middle or times < 1:
            raise ValueError("the text cannot be fed")
        symbols, write = self._feeder.symbols, self.machine.write
        self.machine.call("record_forget")
        write("go_record", self._feeder.rooms["RAM"].data)
        write(self._text, head + middle + tail)
        ends = len(head), len(head + middle), len(head + middle + tail)
        write(symbols["marks"], b"".join((self._text + end).to_bytes(2, "little") for end in ends))
        write(symbols["turns"], (times - 1).to_bytes(3, "little"))
        self.machine.poke_word(symbols["at"] + 1, self._text)
        length = ends[2] + len(middle) * (times - 1)
        return self.machine.call("sgf_read", limit=MOST_CYCLES_A_BYTE * length + 500_000)
