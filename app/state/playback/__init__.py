"""The game on show: playing, rewinding and changing it."""
