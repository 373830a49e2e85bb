"""What the scopes show: which lanes, and which stretch of time."""
