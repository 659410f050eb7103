"""Sample situations, which the page offers."""
