"""The worlds that vehicles live in, and the registry of them."""
