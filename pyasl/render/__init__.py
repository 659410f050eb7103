"""Private: rulings as text and JSON."""
