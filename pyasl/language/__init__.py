"""Private: from text to typed statements and situations."""
