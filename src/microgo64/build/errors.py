"""The error of a build that cannot finish."""

from microgo64.errors import UserError


class BuildError(UserError):
    """The source or the content is at fault. The message gives file, line and cause."""
