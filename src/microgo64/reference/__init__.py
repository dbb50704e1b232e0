"""Rules, counting and engine in plain Python: the specification of the 6502 code."""
