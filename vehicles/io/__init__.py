"""Reading and writing JSON files, and the vehicle's own file."""
