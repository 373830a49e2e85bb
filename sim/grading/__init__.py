"""Grades: whose each handed-in file is, and one row of points and feedback for each student."""
