"""Every undoable change to a vehicle, a class each."""
