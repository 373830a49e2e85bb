"""Reading and writing files: JSON, headers and versions, and the vehicle's own file."""
