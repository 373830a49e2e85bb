"""Where cards go on the canvas."""
