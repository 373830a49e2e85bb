"""The ways out of the studio: web pages, and a tournament's report."""
