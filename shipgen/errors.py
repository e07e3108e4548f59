"""The error that stops a command."""


class CannotRunError(Exception):
    """A command cannot do its job, for a reason that the user can mend. It never means a bug."""
