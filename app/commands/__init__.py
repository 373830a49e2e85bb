"""What the user can ask for, and the menus, bars and search boxes that offer it."""
