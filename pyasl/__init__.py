"""An unofficial rules referee for Advanced Squad Leader."""

__version__ = "0.1.0"
