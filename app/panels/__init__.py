"""Panels and controls for finding out why a vehicle did what it did."""
