"""Seeing into a blackboard, and editing its tables."""
