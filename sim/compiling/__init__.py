"""Getting a compiled engine while games go on: which one, in which process, and how far along."""
