"""What goes wrong with a map, in words for the player."""


class MapError(Exception):
    """A map cannot be used as asked. `message` gives the cause and `hint` what to try."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint


class BoardError(MapError):
    """A board is missing, or its archive cannot be read."""
