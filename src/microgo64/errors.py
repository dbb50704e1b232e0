"""The one kind of error that is a message for the user rather than a bug."""


class UserError(Exception):
    """Bad input, or a fault that the message explains in full. Commands print it and exit with status 1."""
