"""The panel that shows how a blackboard decides, and edits its tables."""
