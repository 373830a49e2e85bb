"""How things are shown: the theme, the workspace, the canvas and the game's view."""
