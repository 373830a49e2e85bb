"""The viewport, in which the game is watched."""
