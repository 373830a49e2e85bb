"""The vehicle as an immutable value, and what can be worked out from it."""
