"""Learning by building: the gallery's browser, challenges, the tutorial, and a teacher's tools."""
