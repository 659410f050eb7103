"""A module for each subcommand, imported only when it is run. Its `main` may raise InputError."""

BAD_INPUT = 2
