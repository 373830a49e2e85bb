"""Copying a vehicle with mistakes: its genes, mutations, and crossing two parents."""
