"""Files of any kind: opening one, and the rule for what may be written."""
