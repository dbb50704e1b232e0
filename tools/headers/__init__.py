"""Holds every routine of the assembled program against its header. docs/testing.md says what a header promises."""
