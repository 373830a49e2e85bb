"""What the window shows, with no widgets: each part changes itself and says so by signals."""
