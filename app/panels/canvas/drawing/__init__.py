"""The picture of a vehicle: its items, their geometry, and the camera."""
