"""SGF on the desktop: sgfmill, behind a step that tidies the forms found in real files."""

from microgo64.sgf.reader import read_sgf, read_sgf_file
from microgo64.sgf.record import Move, Point, Record, SgfError
from microgo64.sgf.writer import write_sgf

__all__ = ["Move", "Point", "Record", "SgfError", "read_sgf", "read_sgf_file", "write_sgf"]
