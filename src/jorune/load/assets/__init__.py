"""The fonts, pictures and templates that a book names."""
