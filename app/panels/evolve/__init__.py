"""Evolution in the window."""
