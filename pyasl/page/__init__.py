"""The page of `pyasl serve`: a map and a text, side by side. Its routes are private."""
