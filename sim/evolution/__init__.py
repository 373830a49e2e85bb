"""Tuning, breeding and simplifying vehicles, by the games that they play."""
