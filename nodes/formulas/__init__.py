"""Formulas: reading one into a short program of numbers, and the kernel that runs that."""
