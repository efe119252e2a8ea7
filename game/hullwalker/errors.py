"""The one kind of error that a player is meant to read."""


class UserError(Exception):
    """Bad input or an unusable file. The message is one line that names the cause."""
