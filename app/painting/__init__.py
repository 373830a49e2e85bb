"""Showing a run to others: exports, animations and the projector."""
