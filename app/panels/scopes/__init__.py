"""The scopes: a lane for every wire, on one time axis."""
