"""The pictures and other files that a book names."""
