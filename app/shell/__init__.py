"""The main window and what frames it: start-up, docking, the bars and the tutorial's coach."""
