"""A graph turned into arrays, and the kernels that run those for a tick."""
