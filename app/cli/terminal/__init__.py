"""Writing to the terminal: results, messages, tables and progress bars."""
