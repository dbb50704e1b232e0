"""What can go wrong while the binary runs."""

from microgo64.errors import UserError


class MachineError(UserError):
    """The program did something that it must never do, or the image cannot be run."""


class CycleLimitError(MachineError):
    """The program did not get where it was awaited in the cycles allowed."""


class HeaderError(MachineError):
    """A routine changed something that its header does not list."""
