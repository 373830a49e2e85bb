"""Programs for real robots: Aseba for a Thymio, and MicroPython for a Pybricks hub."""
