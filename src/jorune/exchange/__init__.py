"""Making and rewriting a book's files: import, export, formatting and starters."""
