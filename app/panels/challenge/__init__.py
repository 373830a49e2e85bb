"""Solving and setting challenges: the strip under the canvas, and the teacher's editor."""
