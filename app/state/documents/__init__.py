"""The vehicles that are open, the edits made to them, and the selection."""
