"""Scene files: their keys, and reading and writing them."""
