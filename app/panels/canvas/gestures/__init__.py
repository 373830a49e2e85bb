"""One class for each thing that a drag on the canvas can mean."""
