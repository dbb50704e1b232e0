"""Dealing with other Go programs, on the binary and on the reference alike.

`commands` has every GTP command that we answer, and `client` asks another program. `exchange` turns records into
games and back, and `opponent` gets the computer's move.
"""
