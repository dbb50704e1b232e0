"""Released constants that the program no longer has a use for."""

WORDS_UNDER = (38, 5)
TALL_BOARDS = tuple(range(2, 20))
"""The sizes on which a lesson's words stand beside the board: now all of them."""
