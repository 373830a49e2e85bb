"""Keeping the user's work: files, recovery after a crash, and preferences."""
