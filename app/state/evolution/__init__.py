"""Evolving and simplifying in a worker process, and the tabs for the results."""
