"""Painting a game and its signals, for the viewport, the projector, thumbnails and GIFs."""
