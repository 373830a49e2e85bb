"""Declarations of parts. Any `Part` in a module here joins the catalogue."""
