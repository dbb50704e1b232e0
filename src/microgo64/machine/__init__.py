"""Our program on the emulator or in VICE: its keys, screen, routines and game, reached by name."""
