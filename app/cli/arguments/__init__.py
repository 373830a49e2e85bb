"""Each command's arguments and help. Its work is imported only if it is run."""
