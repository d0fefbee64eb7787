"""What the package raises, beside `TypeError` for a value of the wrong type."""


class InputError(ValueError):
    """Bad input. The message is one line that names the cause."""


class StaleEntityError(InputError):
    """The entity that was read has been removed."""


class DropContradiction(InputError):
    """Falls that cannot all be true. The message names two items that disagree."""
