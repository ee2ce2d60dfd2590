"""Files to a book, or to diagnostics that say where each fault is."""
