"""The rules of the game, as Answer Set Programming."""
