"""Playing one game: the run, its timeline, and the record of its signals."""
