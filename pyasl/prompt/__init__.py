"""The interactive prompt, and asking one question of a file."""
