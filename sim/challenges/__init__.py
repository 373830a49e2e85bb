"""Challenges: a scene, some goals, and the marking of answers."""
