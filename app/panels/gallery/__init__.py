"""The gallery window, which offers the built-in vehicles and challenges."""
