"""The binary in a text terminal, for a machine with no emulator."""
