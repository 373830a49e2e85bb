"""The canvas, on which a vehicle is drawn and edited."""
