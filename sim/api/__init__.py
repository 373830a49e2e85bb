"""The public functions and their results. The commands call these too."""
