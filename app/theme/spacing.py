"""Margins and gaps between widgets, in pixels."""

MARGIN = 14
SPACING = 6
