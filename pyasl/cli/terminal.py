"""The standard streams and Ctrl-C, made to behave alike on every system."""

import _thread
import io
import os
import sys
import threading

_STANDARD_OUTPUT, _ESCAPE_CODES = -11, 0x4  # of the Windows console


def prepare() -> None:
    """Write UTF-8 to a file or a pipe, never fail on a character, and never lose a Ctrl-C."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            as_it_is = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if as_it_is else "utf-8", errors="backslashreplace")
    sys.unraisablehook = _interrupt_again


def wants_color() -> bool:
    """Return whether standard output is a terminal that may be coloured."""
    allowed = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return allowed and sys.stdout.isatty() and _shows_color()


def _shows_color() -> bool:
    """Return whether the terminal obeys escape codes. The Windows console has to be asked to."""
    if sys.platform != "win32":
        return True
    import ctypes
    from ctypes import wintypes

    kernel, mode = ctypes.WinDLL("kernel32"), wintypes.DWORD()
    kernel.GetStdHandle.restype = wintypes.HANDLE
    console = wintypes.HANDLE(kernel.GetStdHandle(_STANDARD_OUTPUT))
    return bool(
        kernel.GetConsoleMode(console, ctypes.byref(mode))
        and kernel.SetConsoleMode(console, mode.value | _ESCAPE_CODES)
    )


def _interrupt_again(unraisable: "sys.UnraisableHookArgs") -> None:
    """Repeat a Ctrl-C that fell in a destructor, such as clingo's, where Python drops it."""
    if isinstance(unraisable.exc_value, KeyboardInterrupt):
        threading.Timer(0.01, _thread.interrupt_main).start()
    else:
        sys.__unraisablehook__(unraisable)
