"""Every undoable change to a vehicle, a class each, and ways to name and compare its settings."""
