"""The work of each `braitenberg` command, a file each."""
