"""The panels of the window. Each is given the state, and none knows another."""
