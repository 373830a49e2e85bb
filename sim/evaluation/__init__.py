"""Evaluating vehicles over many games: tournaments, ratings and sweeps."""
