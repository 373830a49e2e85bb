"""The parts, a file for each. Any `Part` in a module here joins the catalogue."""
