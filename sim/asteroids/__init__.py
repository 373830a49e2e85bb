"""The Asteroids world."""
