"""A Commodore 64 in Python, just enough to run the real image; and the ways to run it in VICE or a terminal."""
