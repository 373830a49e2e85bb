"""A scene as the editor sees it: its things, their handles, and the edits to them."""
