"""The panels of the World workspace: its palette, its list, its inspector and its bar."""
