"""The Asteroids world: one ship among rocks, saucers and missiles."""
