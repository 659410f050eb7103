"""pyasl rule: look up a rule by its number or in words, or list what is covered."""

import argparse

from pyasl.lookup import look_up


def main(options: argparse.Namespace) -> int:
    """Print what is found, and return the exit status."""
    print(look_up(" ".join(options.words)))
    return 0
