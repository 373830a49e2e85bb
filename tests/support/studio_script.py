"""A program that opens a real studio and leaves unsaved work in two tabs."""

STUDIO = """
    import sys
    from pathlib import Path
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication
    import platformdirs
    from braitenberg.app.shell.window import StudioWindow
    from braitenberg.vehicles.edits.basic import SetMetadata
    platformdirs.user_state_path = lambda name: Path.cwd() / ".state" / name
    platformdirs.user_config_path = lambda name: Path.cwd() / ".config" / name
    application = QApplication([])
    window = StudioWindow()
    window.state.files.open(Path("mine.vehicle.json"))
    window.start()
    window.state.documents.apply(SetMetadata("author", "first tab"))
    window.state.files.new()
    window.state.documents.apply(SetMetadata("author", "second tab"))
    QTimer.singleShot(2000, lambda: print("edited two seconds ago", flush=True))
    application.exec()
"""
