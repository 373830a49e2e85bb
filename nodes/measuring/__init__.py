"""The kernels that measure a game as it is played."""
