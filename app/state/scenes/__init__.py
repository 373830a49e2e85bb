"""Editing the current tab's scene, and its files."""
