"""Watching a game closely: playback, breakpoints, explanations and death analysis."""
