"""How the window looks: colours, fonts, icons, and the wording of numbers and text."""
