"""What the user can ask for, as functions of the state, and the menus that offer it."""
