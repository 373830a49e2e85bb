"""The strip under the canvas that says how good the vehicle is."""
