"""Judging vehicles in the window: the scorecard, sweeps and tournaments."""
