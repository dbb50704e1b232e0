"""Holds every routine of the assembled program against its header. See docs/maintainers/testing.md."""
