"""The one kind of error that a command or the page shows as a plain message."""

INTERRUPTED = 130  # the shell's exit code for Ctrl-C


class UserError(Exception):
    """Something the user can put right. The message names the cause and the next step."""
