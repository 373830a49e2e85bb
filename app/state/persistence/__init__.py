"""Keeping the user's work: opening and saving, watching files, and recovery after a crash."""
