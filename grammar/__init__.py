"""The grammar of the situation language."""
