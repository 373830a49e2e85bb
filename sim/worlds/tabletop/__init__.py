"""The world of the book: carts on a table, among sources and blocks."""
