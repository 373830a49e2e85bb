"""The viewport, which is the panel titled Game."""
