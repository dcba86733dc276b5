"""Errors whose message is meant for the user."""


class TensakuError(Exception):
    """A failure that the user can understand and mend; the message names the cause."""


class InputError(TensakuError):
    """A text, file or setting that cannot be used as it is."""


class LimitError(InputError):
    """Input past a stated limit."""


class ModelError(TensakuError):
    """A model that is damaged, incomplete or unsupported."""
