"""The window's panels, and the workspaces that they are arranged in."""
