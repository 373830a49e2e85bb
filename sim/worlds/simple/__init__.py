"""Simple worlds: those that a plug-in declares with one kernel, which moves everything."""
