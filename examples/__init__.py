"""Sample situations, which `pyasl rule` shows."""
